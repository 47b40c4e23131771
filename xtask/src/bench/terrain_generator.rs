//! Runs `terrain-generator`, a heightfield generator from crates.io, as a peer.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;

use super::time;
use crate::ci;

pub const NAME: &str = "terrain-generator 0.3.1";

/// The installed program.
pub struct Peer(PathBuf);

impl Peer {
    /// Builds it under `target/`, unless that has been done.
    pub fn install() -> Result<Self> {
        let root = ci::root().join("target/peers");
        let program = root.join(format!("bin/terrain-generator{}", std::env::consts::EXE_SUFFIX));
        if !program.exists() {
            ci::run(ci::cargo("install terrain-generator --version =0.3.1 --root").arg(root))?;
        }
        Ok(Self(program))
    }

    /// Its time for each of `count` square maps on one thread. It cannot be run without
    /// writing a file, so this includes its smallest: a PNG of the heights.
    pub fn time(&self, side: u32, seed: u64, count: u32) -> Result<Duration> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new(&self.0);
        command.args(
            format!("-W {side} -H {side} -s {seed} -n {count} --layers height -o").split(' '),
        );
        command.arg(folder.path()).env("RAYON_NUM_THREADS", "1").stdout(Stdio::null());
        Ok(time(|| ci::run(&mut command))? / count)
    }
}
