//! What every change must pass.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{sweep, web};

/// Maps of each kind in the sweep that goes with the tests.
const QUICK_SWEEP: u64 = 3000;

pub fn test() -> Result<()> {
    web::install()?;
    // This fails at once, with the command to run, if there is no Chromium.
    run(&mut web::npm("run --silent browser --workspace package"))?;
    // The `studio` feature embeds what this builds.
    web::build()?;
    let everything = "--workspace --exclude xtask-glue --all-features --locked";
    // With the tests, so that the command is built from the same features as they are.
    run(&mut cargo(&format!("build {everything} --bins --tests")))?;
    run(&mut cargo(&format!("test {everything}")))?;
    let command = target().join(format!("debug/terrane{}", env::consts::EXE_SUFFIX));
    run(web::npm("test --workspaces").env("TERRANE", command))?;
    sweep::run(&sweep::Options::first(QUICK_SWEEP))
}

pub fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    web::install()?;
    run(&mut web::npm("run --silent lint"))?;
    // The `studio` feature embeds what this builds.
    web::build()?;
    run(&mut cargo("clippy --workspace --all-targets --all-features --locked -- -D warnings"))?;
    // The command is left out because its binary has the library's name.
    let mut doc = cargo("doc --workspace --exclude terrane-cli --no-deps --all-features --locked");
    run(doc.env("RUSTDOCFLAGS", "-D warnings"))
}

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Where cargo builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The cargo that built this program, in the workspace, with `arguments` split at spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root()).args(arguments.split(' '));
    command
}

/// Runs `command` to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
