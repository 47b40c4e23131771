//! `make`.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use terrane::{CodeError, Error, ShareCode};

use super::generate::generate;
use crate::outputs::Outputs;
use crate::rules::RulesFile;
use crate::{Common, Failure};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
`world`, `battle` and `info` print a map's code.

Examples:
  terrane make CODE -o world.png
  terrane make CODE --rules my-rules.toml -o world.json")]
pub struct Make {
    /// The share code; letter case, spaces and dashes do not matter
    #[arg(required = true)]
    code: Vec<String>,
    /// The rules that the map was made with, if they were not the built-in ones
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rules: Option<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

impl Make {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        self.outputs.admit_names(1)?;
        let code: ShareCode = self.code.concat().parse().map_err(Failure::refused)?;
        let rules = self.rules.as_deref().map(RulesFile::read).transpose()?;
        let request = code.request(rules.as_ref().map(|rules| &*rules.text));
        let request = request.map_err(|error| match (&error, &rules) {
            (Error::Rules(mistake), Some(rules)) => rules.blame(mistake),
            (Error::Code(CodeError::RulesMissing), _) => {
                Failure::refused(format_args!("{error}: pass it with --rules FILE"))
            }
            _ => Failure::refused(error),
        })?;
        generate(&request, 1, &self.outputs, common)
    }
}
