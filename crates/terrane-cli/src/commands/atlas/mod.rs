//! `atlas`, and what `check` and `template` do for one.

pub mod check;
mod recipe;
pub mod template;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum, ValueHint};
use serde::Serialize;
use terrane::atlas::{self, Folder, Inspection, Recipe, Resources};
use terrane::battle::{BattleMap, Bonus, Rules};
use terrane::{Document, Format, render};

use crate::console::{self, BOLD, DIM, DOUBTFUL, plain};
use crate::interrupt::Guard;
use crate::rules::RulesFile;
use crate::summary::Identity;
use crate::{Common, Failure};
use recipe::Invention;

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
Without --seed or --recipe it builds the stock world. Without -o it builds and checks the
bases, and writes nothing.

Examples:
  terrane atlas -o atlas
  terrane atlas --seed Lemuria --grid 3 --borders -o lemuria
  terrane template atlas --seed 7 > world.toml
  terrane atlas --recipe world.toml --format json -o world")]
pub struct Atlas {
    #[command(flatten)]
    invention: Invention,
    /// Your own recipe, from `terrane template atlas`; --seed then changes only its fine detail
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["grid", "size"])]
    recipe: Option<PathBuf>,
    /// Your own battle rules; `terrane template battle` prints the built-in ones
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rules: Option<PathBuf>,
    /// Write the bases, each faction's variants, atlas.png and recipe.toml into DIR
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Output")]
    output: Option<PathBuf>,
    /// The format of the maps
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    format: MapFormat,
    /// Give the factions plain copies, with no change to the resources
    #[arg(long, requires = "output", help_heading = "Output")]
    plain: bool,
    /// Show the territories' borders and starts in the picture
    #[arg(long, requires = "output", help_heading = "Output")]
    borders: bool,
    /// Pixels per cell in the picture; by default, what gives a handy size
    #[arg(long, value_name = "PIXELS", requires = "output", help_heading = "Output")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=16))]
    zoom: Option<u8>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum MapFormat {
    #[default]
    Terrane,
    Json,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    identity: Identity,
    territory: u32,
    faction: Option<&'a str>,
    bonus: Bonus,
}

impl Atlas {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        let recipe = self.invention.recipe(self.recipe.as_deref())?;
        let rules = match self.rules.as_deref().map(RulesFile::read).transpose()? {
            Some(file) => {
                Arc::new(Rules::from_toml(&file.text).map_err(|error| file.blame(&error))?)
            }
            None => Rules::builtin(),
        };
        let atlas = atlas::generate(&recipe, &rules).map_err(Failure::refused)?;
        let format = match self.format {
            MapFormat::Terrane => Format::Native,
            MapFormat::Json => Format::Json,
        };
        let folder = self.output.as_ref().map(|path| Folder::new(path, format));
        let mut lines = String::new();
        let mut list = |maps: &[BattleMap]| {
            lines.extend(maps.iter().filter(|_| common.json).map(|map| line(map, folder.as_ref())));
        };
        list(atlas.maps());
        if let Some(folder) = &folder {
            self.write(folder, &atlas, &recipe, list)?;
        }
        console::print(&if common.json {
            lines
        } else {
            summary(&atlas, &recipe, self.output.as_deref())
        })
    }

    /// Writes everything or nothing, holding one faction's maps at a time.
    fn write(
        &self,
        folder: &Folder,
        atlas: &atlas::Atlas,
        recipe: &Recipe,
        mut list: impl FnMut(&[BattleMap]),
    ) -> Result<(), Failure> {
        let guard = Guard::new();
        let go_on =
            || if guard.is_interrupted() { Err(Failure::refused("interrupted")) } else { Ok(()) };
        let draft = folder.stage(atlas, recipe).map_err(Failure::refused)?;
        let mut inspection = Inspection::new(atlas, recipe.file().pockets);
        let resources = if self.plain { Resources::Plain } else { Resources::Specialised };
        for faction in &atlas.rules().file().factions {
            go_on()?;
            let variants = atlas.variants(&faction.name, resources).map_err(Failure::refused)?;
            inspection.add(&variants);
            list(&variants);
            draft.add(variants).map_err(Failure::refused)?;
        }
        if let Some(finding) = inspection.finish().broken().next() {
            let (rule, detail) = (finding.rule, &finding.detail);
            return Err(Failure::refused(format_args!(
                "the rule `{rule}` is {detail}; use a larger size, or --plain"
            )));
        }
        draft
            .attach(Folder::PICTURE, &self.picture(atlas).map_err(Failure::refused)?)
            .map_err(Failure::refused)?;
        go_on()?;
        draft.commit().map_err(Failure::refused)?;
        let beyond = folder.file(None, atlas.maps().len() as u32);
        if beyond.exists() {
            let beyond = plain(beyond.display());
            console::say(&format!(
                "{DOUBTFUL}warning:{DOUBTFUL:#} {beyond} and those after it are left from a larger atlas"
            ));
        }
        Ok(())
    }

    fn picture(&self, atlas: &atlas::Atlas) -> Result<Vec<u8>, render::RenderError> {
        let grid = atlas.grid();
        let zoom = self.zoom.map_or(render::battle::viewport(&grid).zoom, f64::from);
        let viewport = render::Viewport::whole((grid.width().into(), grid.height().into()), zoom);
        let mut image = render::atlas::draw(atlas, &viewport)?;
        if self.borders {
            render::atlas::draw_borders(&mut image, atlas, &viewport);
        }
        image.to_png()
    }
}

fn line(map: &BattleMap, folder: Option<&Folder>) -> String {
    let (territory, faction) = (map.territory.map_or(0, |place| place.id), map.faction.as_deref());
    let file = folder.map(|folder| folder.file(faction, territory));
    let identity = Identity::of(&Document::from(map.clone()), file.as_deref());
    console::json_line(&Line { identity, territory, faction, bonus: map.bonus })
}

fn summary(atlas: &atlas::Atlas, recipe: &Recipe, output: Option<&Path>) -> String {
    let (columns, rows, size, grid) = (atlas.columns(), atlas.rows(), atlas.size(), atlas.grid());
    let (width, height, bases) = (grid.width(), grid.height(), atlas.maps().len());
    let mut text = format!(
        "{BOLD}atlas, {columns}x{rows} territories of {size}, {width}x{height} cells{BOLD:#}\n"
    );
    let mut row = |label: &str, value: &dyn std::fmt::Display| {
        let _ = writeln!(text, "  {DIM}{label:12}{DIM:#} {}", plain(value));
    };
    row("seed", &recipe.file().seed);
    row("model", &atlas::MODEL);
    row("fingerprint", &atlas.fingerprint());
    match output {
        None => row("check", &format!("passed: {bases} bases and their borders")),
        Some(path) => {
            let variants = bases * atlas.rules().file().factions.len();
            row("check", &format!("passed: {bases} bases, their borders and {variants} variants"));
            row(
                "wrote",
                &format!("{}, with {} and {}", path.display(), Folder::PICTURE, Folder::RECIPE),
            );
        }
    }
    text
}
