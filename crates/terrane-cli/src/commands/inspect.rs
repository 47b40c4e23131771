//! `info` and `convert`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::load;
use crate::outputs::Outputs;
use crate::summary::Summary;
use crate::{Common, Failure, batch, console};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
Examples:
  terrane info world.terrane
  terrane info --json maps/*.terrane")]
pub struct Info {
    /// .terrane or .json files
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
}

#[derive(Args)]
#[command(about = None, long_about = None, mut_arg("output", |output| output.required(true)))]
#[command(after_help = "\
Examples:
  terrane convert world.terrane -o world.json
  terrane convert edited.json -o edited.terrane -o edited.png
  terrane convert world.terrane --viewport 40,20,30x40 --zoom 96 -o close.png")]
pub struct Convert {
    /// A .terrane or .json file
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    outputs: Outputs,
}

impl Info {
    pub fn run(self, common: Common) -> Result<ExitCode, Failure> {
        each_file(&self.files, common, |path| {
            Ok((Summary::of(&load(path)?, Some(path)).in_full(common.json), ExitCode::SUCCESS))
        })
    }
}

impl Convert {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        self.outputs.admit_names(1)?;
        let document = load(&self.file)?;
        self.outputs.admit_picture(document.kind())?;
        let files = self.outputs.stage(&document)?;
        let summary = Summary::of(&document, Some(&self.file)).written(files.paths());
        files.commit()?;
        console::print(&summary.in_full(common.json))
    }
}

/// Prints what `examine` says of each file, in order. One that fails does not stop the rest,
/// but it does decide the exit status.
pub fn each_file(
    files: &[PathBuf],
    common: Common,
    examine: impl Fn(&Path) -> Result<(String, ExitCode), Failure> + Sync,
) -> Result<ExitCode, Failure> {
    let (mut worst, mut gap) = (ExitCode::SUCCESS, "");
    let work = |index| examine(&files[index as usize]);
    batch::in_order(files.len() as u64, work, |examined| {
        let status = match examined {
            Ok((text, status)) => console::print(&(gap.to_owned() + &text)).map(|()| status)?,
            Err(failure) => failure.report(),
        };
        gap = if common.json { "" } else { "\n" };
        worst = if status == ExitCode::SUCCESS { worst } else { status };
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(worst)
}
