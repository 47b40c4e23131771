//! What every change must pass.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::sweep;

/// Maps of each kind in the sweep that goes with the tests.
const QUICK_SWEEP: u64 = 3000;

pub fn test() -> Result<()> {
    run(&mut cargo("test --workspace --all-features --locked"))?;
    sweep::run(&sweep::Options::first(QUICK_SWEEP))
}

pub fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-targets --all-features --locked -- -D warnings"))?;
    // The command is left out because its binary has the library's name.
    let mut doc = cargo("doc --workspace --exclude terrane-cli --no-deps --all-features --locked");
    run(doc.env("RUSTDOCFLAGS", "-D warnings"))
}

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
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
