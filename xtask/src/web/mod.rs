//! The npm package and the studio, which alone need Node and the WebAssembly target.

mod toolchain;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::ci::{cargo, root, run, target};

/// The package's modules, each with the features of `terrane-wasm` that it has.
const MODULES: [(&str, &str); 2] = [("core", ""), ("tools", "tools")];
const COMMAND_WITH_STUDIO: &str = "--release --locked --package terrane-cli --features studio";

/// Builds the package and the studio.
pub fn build() -> Result<()> {
    build_package()?;
    run(&mut npm("run --silent build --workspace studio"))
}

pub fn build_package() -> Result<()> {
    install()?;
    let package = root().join("web/package");
    for (name, features) in MODULES {
        // Its own folder keeps two toolchains from rebuilding each other's work.
        let folder = target().join("wasm-build");
        let mut build = toolchain::cargo()?;
        build.current_dir(root()).args(["rustc", "--locked", "--package", "terrane-wasm", "--lib"]);
        build.args(["--crate-type", "cdylib", "--profile", "wasm", "--features", features]);
        run(build.args(["--target", toolchain::TARGET, "--target-dir"]).arg(&folder))?;
        let module = folder.join(toolchain::TARGET).join("wasm/terrane_wasm.wasm");
        let out = package.join("wasm").join(name);
        run(cargo("run --quiet --locked --package xtask-glue --").args([module, out]))?;
    }
    empty(&package.join("dist"))?;
    run(&mut npm("run --silent build --workspace package"))
}

/// Builds everything, and serves the studio with `arguments` for `terrane serve`.
pub fn studio(arguments: &[String]) -> Result<()> {
    build()?;
    run(cargo(&format!("run {COMMAND_WITH_STUDIO} -- serve --open")).args(arguments))
}

/// Leaves the packed package, and the command with the studio inside, in `dist`.
pub fn dist() -> Result<()> {
    build()?;
    let (dist, command) = (root().join("dist"), format!("terrane{EXE_SUFFIX}"));
    run(&mut cargo(&format!("build {COMMAND_WITH_STUDIO}")))?;
    empty(&dist)?;
    fs::copy(target().join("release").join(&command), dist.join(command))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root().join(licence), root().join("web/package").join(licence))?;
    }
    run(npm("pack --silent --workspace package --pack-destination").arg(&dist))
}

/// Writes `web/package/src/generated` from the Rust types.
pub fn types() -> Result<()> {
    install()?;
    let mut print = cargo("run --quiet --package terrane-wasm --features schema --example schema");
    let printed = print.stderr(Stdio::inherit()).output()?;
    ensure!(printed.status.success(), "{print:?} failed");
    fs::write(root().join("web/package/src/generated/schema.ts"), printed.stdout)?;
    run(&mut npm("run --silent types --workspace package"))
}

/// Installs the locked npm packages, unless they are there.
pub fn install() -> Result<()> {
    let (lock, stamp) = (web().join("package-lock.json"), web().join("node_modules/.installed"));
    let lock = fs::read(lock)?;
    if fs::read(&stamp).ok().as_ref() != Some(&lock) {
        run(&mut npm("ci --no-audit --ignore-scripts"))
            .context("the studio and the npm package need Node 20.19 or later, with npm")?;
        fs::write(stamp, lock)?;
    }
    Ok(())
}

/// npm in `web`, with `arguments` split at spaces.
pub fn npm(arguments: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(web()).args(arguments.split(' '));
    command
}

fn web() -> PathBuf {
    root().join("web")
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
