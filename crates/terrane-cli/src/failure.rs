//! Why a command stopped, and its exit status.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use crate::console::{self, BAD, plain};

/// The status for wrong usage, which is also clap's.
const USAGE: u8 = 2;

pub struct Failure {
    /// Ready for the terminal.
    text: String,
    status: ExitCode,
}

impl Failure {
    /// An input was refused.
    pub fn refused(why: impl Display) -> Self {
        Self::rendered(format!("{BAD}error:{BAD:#} {}", plain(why)))
    }

    /// The file at `path` was refused, or could not be read or written.
    pub fn at(path: &Path, why: impl Display) -> Self {
        Self::refused(format_args!("{}: {why}", path.display()))
    }

    /// The command line makes no sense.
    pub fn usage(why: impl Display) -> Self {
        Self { status: USAGE.into(), ..Self::refused(why) }
    }

    /// An input was refused, and `text` is already styled and safe to print.
    pub fn rendered(text: String) -> Self {
        Self { text, status: ExitCode::FAILURE }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        console::say(&self.text);
        self.status
    }
}
