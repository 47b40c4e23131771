//! The npm package beside the native command, and the studio in Chromium.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use super::Options;
use crate::ci::{self, cargo, target};
use crate::web;

pub fn run(options: &Options) -> Result<()> {
    web::build()?;
    ci::run(&mut cargo("build --quiet --release --locked --package terrane-cli"))?;
    let mut bench = web::npm(&format!("run --silent bench --workspaces -- {}", options.seed));
    ci::run(bench.env("TERRANE", target().join(format!("release/terrane{EXE_SUFFIX}"))))
}
