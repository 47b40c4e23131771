//! `library import` and `library export`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use rayon::prelude::*;
use terrane::atlas::Folder;
use terrane::{Format, Picture};
use terrane_server::Library;
use terrane_server::library::{BASE, Change, Entry, Key, Stock};

use super::{Data, FirstRun, list};
use crate::commands::load;
use crate::interrupt::Guard;
use crate::{Common, Failure};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
A file becomes a new loose map, unless --to says where it goes. An atlas folder goes to the
slots that it has files for. If there is no library yet, one is made: from that folder, or
else with the stock atlas.")]
pub struct Import {
    /// .terrane or .json files, or an atlas folder
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
    /// The slot or loose map that one file is a new version of
    #[arg(long, value_name = "KEY")]
    to: Option<Key>,
    /// Refuse if the latest version of --to is no longer N
    #[arg(long, value_name = "N", requires = "to")]
    from: Option<u32>,
    /// The name of one loose map; by default, its file's
    #[arg(long)]
    name: Option<String>,
    /// One line for the history
    #[arg(long, default_value = "Imported")]
    note: String,
}

impl Import {
    pub fn run(self, data: &Data, common: Common) -> Result<(), Failure> {
        let (folders, files): (Vec<_>, Vec<_>) = self.files.iter().partition(|path| path.is_dir());
        if (self.to.is_some() || self.name.is_some()) && (files.len(), folders.len()) != (1, 0) {
            return Err(Failure::usage("--to and --name are for one file"));
        }
        let mut documents = files.iter().map(|path| load(path)).collect::<Result<Vec<_>, _>>()?;
        let library = match (data.find()?, &self.to) {
            (Some(library), _) => library,
            (None, Some(_)) => data.open()?,
            (None, None) => data.open_or_create(&FirstRun {
                atlas: folders.first().map(Into::into),
                rules: None,
            })?,
        };
        let mut changes = Vec::new();
        for (path, document) in files.iter().zip(&documents) {
            changes.push(self.change(&library, path, document.fingerprint().to_string())?);
        }
        for path in folders {
            let folder = Stock::folder(path).map_err(Failure::refused)?;
            for (path, entry) in
                slot_files(&library, &folder)?.into_iter().filter(|(path, _)| path.exists())
            {
                let (document, version) = (load(&path)?, entry.version);
                let fingerprint = document.fingerprint().to_string();
                // An empty slot that was exported comes back empty.
                let stays_empty = version.empty && fingerprint == version.document.fingerprint;
                changes.push(Change::to(
                    entry.key,
                    version.number,
                    (!stays_empty).then_some(fingerprint),
                ));
                documents.push(document);
            }
        }
        let saved =
            library.save_with(&documents, &changes, &self.note).map_err(Failure::refused)?;
        list::show(&saved, common)
    }

    fn change(
        &self,
        library: &Library,
        path: &Path,
        fingerprint: String,
    ) -> Result<Change, Failure> {
        let Some(key) = self.to.clone() else {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            return Ok(Change::new_map(self.name.as_deref().unwrap_or(&stem), fingerprint));
        };
        let latest = library.entry(&key).map_err(Failure::refused)?.version.number;
        let change = Change::to(key, self.from.unwrap_or(latest), Some(fingerprint));
        Ok(Change { name: self.name.clone(), ..change })
    }
}

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "An empty slot gives the map of its seed.")]
pub struct Export {
    /// The slot or loose map; without it, every slot
    key: Option<Key>,
    /// A .terrane, .json or .png file; for every slot, a folder
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    output: PathBuf,
    /// Write version N, and not the latest
    #[arg(long, value_name = "N", requires = "key")]
    at: Option<u32>,
    /// The format of the maps in a folder
    #[arg(long, value_parser = ["terrane", "json"], ignore_case = true, conflicts_with = "key")]
    format: Option<String>,
}

impl Export {
    pub fn run(self, library: &Library, common: Common) -> Result<(), Failure> {
        let files = match (self.key, Format::of(&self.output)) {
            (Some(_), Err(why)) => return Err(Failure::usage(why)),
            (None, Ok(_)) => {
                return Err(Failure::usage("name the map to write, or a folder for every slot"));
            }
            (Some(key), Ok(_)) => {
                let entry = match self.at {
                    Some(number) => {
                        library.version(&key, number).map(|version| Entry { key, version })
                    }
                    None => library.entry(&key),
                };
                vec![(self.output, entry.map_err(Failure::refused)?)]
            }
            (None, Err(_)) => {
                let json = self.format.is_some_and(|format| format.eq_ignore_ascii_case("json"));
                let folder =
                    Folder::new(self.output, if json { Format::Json } else { Format::Native });
                let files = slot_files(library, &folder)?;
                for folder in files.iter().filter_map(|(path, _)| path.parent()) {
                    fs::create_dir_all(folder).map_err(|why| Failure::at(folder, why))?;
                }
                files
            }
        };
        let guard = Guard::new();
        let stage = |(path, entry): &(PathBuf, Entry)| {
            if guard.is_interrupted() {
                return Err(Failure::refused("interrupted"));
            }
            let document =
                library.document(&entry.version.document.fingerprint).map_err(Failure::refused)?;
            document.stage(path, &Picture::default()).map_err(|why| Failure::at(path, why))
        };
        let staged = files.par_iter().map(stage).collect::<Result<Vec<_>, _>>()?;
        for (file, (path, _)) in staged.into_iter().zip(&files) {
            file.commit().map_err(|why| Failure::at(path, why))?;
        }
        list::show(&files.into_iter().map(|(_, entry)| entry).collect::<Vec<_>>(), common)
    }
}

/// Every slot, with its file in `folder`.
fn slot_files(library: &Library, folder: &Folder) -> Result<Vec<(PathBuf, Entry)>, Failure> {
    let catalogue = library.catalogue().map_err(Failure::refused)?;
    let mut files = Vec::new();
    for territory in catalogue.territories {
        for (variant, slot) in catalogue.variants.iter().zip(territory.slots) {
            let faction = (variant != BASE).then_some(&**variant);
            files.push((folder.file(faction, territory.id), slot.entry));
        }
    }
    Ok(files)
}
