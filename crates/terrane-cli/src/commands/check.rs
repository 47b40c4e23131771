//! `check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueHint};
use terrane::battle;

use super::inspect::each_file;
use super::load;
use super::verdict::Verdict;
use crate::summary::Identity;
use crate::{Common, Failure, console};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
A broken guarantee is a shortfall if a game can still be played on the map, and otherwise
makes it unplayable. Either gives exit status 1. A battle map is also analysed.

Examples:
  terrane check world.terrane
  terrane check --json edited.json")]
pub struct Check {
    /// .terrane or .json files, or the folder of an atlas
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, common: Common) -> Result<ExitCode, Failure> {
        each_file(&self.files, common, |path| check_file(path, common))
    }
}

fn check_file(path: &Path, common: Common) -> Result<(String, ExitCode), Failure> {
    if path.is_dir() {
        return super::atlas::check::check_folder(path, common);
    }
    let document = load(path)?;
    let (mut report, analysis) = (document.check(), document.battle().map(battle::analyse));
    analysis.iter().for_each(|analysis| analysis.add_to(&mut report));
    let verdict = Verdict::new(Identity::of(&document, Some(path)), &report, analysis.as_ref());
    let text = if common.json { console::json_line(&verdict) } else { verdict.to_string() };
    Ok((text, if report.passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE }))
}
