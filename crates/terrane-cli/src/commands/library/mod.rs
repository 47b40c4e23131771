//! `library`, and the flags that it shares with `serve`.

mod list;
mod transfer;

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, Subcommand, ValueHint};
use terrane::atlas::{self, Recipe};
use terrane::battle::Rules;
use terrane_server::library::{Key, Stock};

use crate::console::{self, plain};
use crate::rules::RulesFile;
use crate::{Common, Failure};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
A key names a slot, like 12-base or 12-elves, or a loose map, like map-3. These commands also
work while `terrane serve` runs.

Examples:
  terrane library list
  terrane library export 12-base -o twelve.json
  terrane library import twelve.json --to 12-base --from 1
  terrane library backup monday.sqlite")]
pub struct Library {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    data: Data,
}

#[derive(Subcommand)]
enum Action {
    /// List the slots and loose maps, or every version of one
    List {
        /// The slot or loose map whose history to list
        key: Option<Key>,
    },
    /// Save maps or an atlas folder as new versions, all or none
    Import(transfer::Import),
    /// Write one map, or the whole atlas as a folder
    Export(transfer::Export),
    /// Copy the library and its history to a new file
    Backup {
        /// The file to make; to restore it, put it in an empty folder as library.sqlite
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
}

impl Library {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        match self.action {
            Action::List { key } => list::run(&self.data.open()?, key, common),
            Action::Import(import) => import.run(&self.data, common),
            Action::Export(export) => export.run(&self.data.open()?, common),
            Action::Backup { file } => {
                self.data.open()?.backup(&file).map_err(Failure::refused)?;
                let file = file.display().to_string();
                console::print(&match common.json {
                    true => console::json_line(&serde_json::json!({ "file": file })),
                    false => format!("wrote {}\n", plain(file)),
                })
            }
        }
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Data {
    /// The folder of the library
    #[arg(long = "data", global = true, value_name = "DIR", default_value = "terrane-data")]
    #[arg(value_hint = ValueHint::DirPath)]
    pub path: PathBuf,
}

#[derive(Args, Default)]
#[command(about = None, long_about = None, next_help_heading = "First run")]
pub struct FirstRun {
    /// Fill the slots from this folder of `terrane atlas`, and not with the stock atlas
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    atlas: Option<PathBuf>,
    /// Your own battle rules; an atlas folder brings its own
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rules: Option<PathBuf>,
}

impl Data {
    fn find(&self) -> Result<Option<terrane_server::Library>, Failure> {
        terrane_server::Library::open(&self.path).map_err(Failure::refused)
    }

    fn open(&self) -> Result<terrane_server::Library, Failure> {
        let why = "there is no library here; name its folder with --data, or make one with `terrane serve`";
        self.find()?.ok_or_else(|| Failure::at(&self.path, why))
    }

    pub fn open_or_create(&self, first_run: &FirstRun) -> Result<terrane_server::Library, Failure> {
        let path = plain(self.path.display());
        if let Some(library) = self.find()? {
            if first_run.atlas.is_some() || first_run.rules.is_some() {
                console::say(&format!(
                    "{path} already holds a library, so --atlas and --rules are not used; \
                     see `terrane library import`"
                ));
            }
            return Ok(library);
        }
        console::say(&format!("Making a library in {path}"));
        terrane_server::Library::create(&self.path, first_run.stock()?).map_err(Failure::refused)
    }
}

impl FirstRun {
    fn stock(&self) -> Result<Stock, Failure> {
        let parse =
            |file: RulesFile| Rules::from_toml(&file.text).map_err(|error| file.blame(&error));
        let rules = self.rules.as_deref().map(|path| parse(RulesFile::read(path)?)).transpose()?;
        let stock = match &self.atlas {
            Some(folder) => Stock::from_folder(folder, rules.as_ref()),
            None => {
                let rules = rules.map_or_else(Rules::builtin, Arc::new);
                Stock::of(atlas::generate(&Recipe::stock(), &rules).map_err(Failure::refused)?)
            }
        };
        stock.map_err(Failure::refused)
    }
}
