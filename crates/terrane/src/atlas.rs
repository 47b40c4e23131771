//! One continuous world, cut into seamless battle maps, and the folder that holds it.
//!
//! ```
//! use terrane::atlas::{self, Folder, Recipe, Resources};
//! use terrane::{Format, battle::Rules};
//!
//! let recipe = Recipe::invent("Lemuria".into(), 2, 2, 128)?;
//! let atlas = atlas::generate(&recipe, &Rules::builtin())?;
//!
//! let place = tempfile::tempdir()?;
//! let folder = Folder::new(place.path(), Format::Native);
//! let draft = folder.stage(&atlas, &recipe)?;
//! for faction in &atlas.rules().file().factions {
//!     draft.add(atlas.variants(&faction.name, Resources::Specialised)?)?;
//! }
//! draft.commit()?;
//!
//! let (loaded, report) = folder.check()?;
//! assert!(loaded == atlas && report.passed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempfile::TempDir;
use terrane_battle::BattleMap;
pub use terrane_battle::atlas::*;

use crate::{Document, Error, Format, MAX_RULES_BYTES, Report};

/// The folder of the maps that have no owner. No faction may have this name.
const BASE: &str = "base";

/// Why an atlas was not read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {why}", path.display())]
pub struct FolderError {
    /// The file or folder at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub why: Box<dyn std::error::Error + Send + Sync>,
}

fn at<E: Into<Box<dyn std::error::Error + Send + Sync>>>(
    path: &Path,
) -> impl FnOnce(E) -> FolderError {
    move |why| FolderError { path: path.to_owned(), why: why.into() }
}

/// An atlas on disk: `base/00.terrane` and so on, the same under each faction's name, and the
/// recipe that they came from.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    format: Format,
}

impl Folder {
    /// The name of the recipe in the folder.
    pub const RECIPE: &str = "recipe.toml";
    /// The name of the picture of the whole.
    pub const PICTURE: &str = "atlas.png";

    /// The atlas at `path`, whose maps are in `format`.
    pub fn new(path: impl Into<PathBuf>, format: Format) -> Self {
        Self { path: path.into(), format }
    }

    /// The atlas at `path` in each format that it is there in.
    pub fn find(path: &Path) -> Vec<Self> {
        let folders = [Format::Native, Format::Json].map(|format| Self::new(path, format));
        folders.into_iter().filter(|folder| folder.file(None, 0).exists()).collect()
    }

    /// The file of territory `id` as `faction` owns it, or of its base.
    pub fn file(&self, faction: Option<&str>, id: u32) -> PathBuf {
        self.path.join(faction.unwrap_or(BASE)).join(format!("{id:02}.{}", self.format.extension()))
    }

    /// The bases.
    pub fn bases(&self) -> Result<Atlas, FolderError> {
        let first = self.map(None, 0)?.territory;
        let most = Recipe::TERRITORIES.end().pow(2);
        let count = first.map_or(1, |place| place.columns.saturating_mul(place.rows).min(most));
        Atlas::new(self.maps(None, count)?).map_err(at(&self.path.join(BASE)))
    }

    /// The maps of `faction` that go with the bases of `atlas`.
    pub fn variants(&self, atlas: &Atlas, faction: &str) -> Result<Vec<BattleMap>, FolderError> {
        self.maps(Some(faction), atlas.maps().len() as u32)
    }

    /// The recipe, if the folder has one.
    pub fn recipe(&self) -> Result<Option<Recipe>, FolderError> {
        let path = self.path.join(Self::RECIPE);
        let read = |file: File| io::read_to_string(file.take(MAX_RULES_BYTES as u64 + 1));
        match File::open(&path).and_then(read) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => Recipe::from_toml(&text.map_err(at(&path))?).map(Some).map_err(at(&path)),
        }
    }

    /// The bases, and the report on them, their borders and every faction's variants. Pockets
    /// are counted by the folder's recipe, or else by the stock one.
    pub fn check(&self) -> Result<(Atlas, Report), FolderError> {
        let atlas = self.bases()?;
        let pockets = self.recipe()?.map(|recipe| recipe.file().pockets).unwrap_or_default();
        let mut inspection = Inspection::new(&atlas, pockets);
        for faction in &atlas.rules().file().factions {
            inspection.add(&self.variants(&atlas, &faction.name)?);
        }
        let report = inspection.finish();
        Ok((atlas, report))
    }

    /// Begins to write `atlas` and its `recipe`. The folder is made if need be, and none of
    /// its files changes before [`Draft::commit`].
    pub fn stage(&self, atlas: &Atlas, recipe: &Recipe) -> Result<Draft, FolderError> {
        fs::create_dir_all(&self.path).map_err(at(&self.path))?;
        let temporary = TempDir::with_prefix_in(".terrane-", &self.path).map_err(at(&self.path))?;
        let draft = Draft { folder: self.clone(), temporary };
        draft.attach(Self::RECIPE, recipe.toml().as_bytes())?;
        draft.add(atlas.maps().to_vec())?;
        Ok(draft)
    }

    fn maps(&self, faction: Option<&str>, count: u32) -> Result<Vec<BattleMap>, FolderError> {
        let maps: Vec<_> = (0..count).into_par_iter().map(|id| self.map(faction, id)).collect();
        maps.into_iter().collect()
    }

    fn map(&self, faction: Option<&str>, id: u32) -> Result<BattleMap, FolderError> {
        let path = self.file(faction, id);
        match Document::load(&path).map_err(at(&path))? {
            Document::Battle(map)
                if map.faction.as_deref() == faction
                    && map.territory.is_some_and(|place| place.id == id) =>
            {
                Ok(map)
            }
            _ => {
                let owner =
                    faction.map_or("its base".into(), |faction| format!("the map of {faction}"));
                Err(at(&path)(format!("this should be territory {id} of an atlas, as {owner}")))
            }
        }
    }
}

/// An atlas that is being written. Dropping it deletes it.
#[derive(Debug)]
#[must_use = "nothing is saved until `commit`"]
pub struct Draft {
    folder: Folder,
    temporary: TempDir,
}

impl Draft {
    /// Adds `maps`, each in the place that its owner and territory give it.
    pub fn add(&self, maps: Vec<BattleMap>) -> Result<(), FolderError> {
        let staging = Folder::new(self.temporary.path(), self.folder.format);
        maps.into_par_iter().try_for_each(|map| {
            let place =
                map.territory.ok_or("a map is not a territory").map_err(at(&self.folder.path))?;
            let [path, meant] =
                [&staging, &self.folder].map(|each| each.file(map.faction.as_deref(), place.id));
            let write = || -> Result<(), Error> {
                let bytes = Document::from(map).to_bytes(staging.format)?;
                path.parent().map(fs::create_dir_all).transpose()?;
                Ok(fs::write(&path, bytes)?)
            };
            write().map_err(at(&meant))
        })
    }

    /// Adds a file called `name`, such as [`Folder::PICTURE`].
    pub fn attach(&self, name: &str, bytes: &[u8]) -> Result<(), FolderError> {
        fs::write(self.temporary.path().join(name), bytes).map_err(at(&self.folder.path.join(name)))
    }

    /// Puts every file in place. Other files in the folder are left as they are.
    pub fn commit(self) -> Result<(), FolderError> {
        let mut moves = Vec::new();
        plan_moves(self.temporary.path(), &self.folder.path, &mut moves)?;
        moves.iter().try_for_each(|(from, to)| fs::rename(from, to).map_err(at(to)))
    }
}

/// Lists each file under `from` with its place under `to`, and finds what would stop a move
/// before any is made.
fn plan_moves(
    from: &Path,
    to: &Path,
    moves: &mut Vec<(PathBuf, PathBuf)>,
) -> Result<(), FolderError> {
    fs::create_dir_all(to).map_err(at(to))?;
    for entry in fs::read_dir(from).map_err(at(from))? {
        let entry = entry.map_err(at(from))?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            plan_moves(&from, &to, moves)?;
        } else if fs::metadata(&to).is_ok_and(|old| !old.is_file() || old.permissions().readonly())
        {
            return Err(at(&to)("it is read-only, or not an ordinary file"));
        } else {
            moves.push((from, to));
        }
    }
    Ok(())
}
