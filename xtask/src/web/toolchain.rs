//! A Rust toolchain that can build for WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::ci::{root, run, target};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no WebAssembly library for 1.95.
const CONDA_VERSION: &str = "1.96.0";

/// A cargo that has the target. If this one lacks it, rustup adds it; where rustup cannot,
/// micromamba puts a whole toolchain in the target folder.
pub fn cargo() -> Result<Command> {
    let conda = target().join("wasm-toolchain");
    let ready = || has_target(&conda.join("bin/rustc"));
    let own = has_target(Path::new("rustc")) || (!ready() && rustup_adds_target());
    if own {
        return Ok(Command::new(env!("CARGO")));
    }
    if !ready() {
        eprintln!("Installing Rust {CONDA_VERSION} for WebAssembly in {}", conda.display());
        let mut install = Command::new("micromamba");
        install.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        install.arg(&conda).arg(format!("rust={CONDA_VERSION}"));
        run(install.arg(format!("rust-std-{TARGET}={CONDA_VERSION}"))).with_context(|| {
            format!("Rust lacks a target; run `rustup target add {TARGET}`, or install micromamba")
        })?;
    }
    let (bin, path) = (conda.join("bin"), env::var_os("PATH").unwrap_or_default());
    let mut cargo = Command::new(bin.join("cargo"));
    cargo.env("RUSTC", bin.join("rustc"));
    cargo.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let mut ask = Command::new(rustc);
    ask.current_dir(root()).args(["--print", "target-libdir", "--target", TARGET]);
    let folder = ask.output().map(|out| PathBuf::from(String::from_utf8_lossy(&out.stdout).trim()));
    folder.is_ok_and(|folder| folder.is_dir())
}

fn rustup_adds_target() -> bool {
    eprintln!("Asking rustup for {TARGET}");
    let asked = Command::new("rustup").args(["target", "add", TARGET]).output();
    asked.is_ok() && has_target(Path::new("rustc"))
}
