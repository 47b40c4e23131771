//! The files that a command writes.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use terrane::{Area, Document, Format, Kind, Picture, Seed, Staged};

use crate::Failure;
use crate::interrupt::Guard;

/// Stands for each map's seed in the name of an output.
const SEED: &str = "{seed}";

#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Picture (.png)")]
pub struct Outputs {
    /// Write FILE as .terrane, .json or .png; may be repeated, and {seed} stands for the seed
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    output: Vec<PathBuf>,
    /// Pixels per tile; by default, what gives a handy size
    #[arg(long, value_name = "PIXELS")]
    zoom: Option<f64>,
    /// Draw only this part: its north-west corner and size, in coordinates
    #[arg(long, value_name = "X,Y,WxH", allow_hyphen_values = true)]
    viewport: Option<Area>,
    #[arg(long, value_name = "NAME", value_delimiter = ',', help = overlay_help())]
    overlay: Vec<String>,
    /// Outline every tile of a world
    #[arg(long)]
    grid_lines: bool,
    /// Leave out the names of a world's starts
    #[arg(long)]
    no_labels: bool,
    /// Draw the whole map in flat colours, within PIXELS a side (256 if left out)
    #[arg(long, visible_alias = "thumbnail", value_name = "PIXELS", num_args = 0..=1)]
    #[arg(default_missing_value = "256", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = ["zoom", "viewport", "overlay", "grid_lines"])]
    minimap: Option<u32>,
}

fn overlay_help() -> String {
    let names = |kind| Picture::overlay_names(kind).join(", ");
    format!(
        "For a world, one of: {}\nFor a battle map, any of: {}",
        names(Kind::World),
        names(Kind::Battle)
    )
}

impl Outputs {
    pub fn is_empty(&self) -> bool {
        self.output.is_empty()
    }

    /// Refuses, before any work, names that could not hold `count` maps.
    pub fn admit_names(&self, count: u64) -> Result<(), Failure> {
        let mut draws = false;
        for path in &self.output {
            let wrong =
                |why: &dyn std::fmt::Display| Failure::usage(format!("{}: {why}", path.display()));
            draws |= Format::of(path).map_err(|why| wrong(&why))? == Format::Png;
            if count > 1 && !has_seed(path) {
                return Err(wrong(&format!(
                    "{count} maps would overwrite it; put {SEED} in the name"
                )));
            }
            let folder = path.ancestors().skip(1).find(|folder| !has_seed(folder));
            if let Some(folder) = folder.filter(|each| *each != Path::new("") && !each.is_dir()) {
                return Err(Failure::at(path, format!("there is no folder {}", folder.display())));
            }
            if path.is_dir() {
                return Err(Failure::at(path, "it is a folder"));
            }
        }
        if !draws && self.picture() != Picture::default() {
            return Err(Failure::usage("the picture flags need a picture: add -o FILE.png"));
        }
        Ok(())
    }

    /// Refuses picture flags that do not suit maps of `kind`.
    pub fn admit_picture(&self, kind: Kind) -> Result<(), Failure> {
        self.picture().validate(kind).map_err(Failure::usage)
    }

    /// Writes every file of `document` under a temporary name.
    pub fn stage(&self, document: &Document) -> Result<Pending, Failure> {
        let (picture, seed) = (self.picture(), document.provenance().seed);
        let mut pending = Pending { files: Vec::new(), guard: (!self.is_empty()).then(Guard::new) };
        for pattern in &self.output {
            pending.go_on()?;
            let path = with_seed(pattern, seed);
            if let Some(folder) = path.parent().filter(|&folder| Some(folder) != pattern.parent()) {
                fs::create_dir_all(folder).map_err(|why| Failure::at(folder, why))?;
            }
            let staged = document.stage(&path, &picture).map_err(|why| Failure::at(&path, why))?;
            pending.files.push((path, staged));
        }
        Ok(pending)
    }

    fn picture(&self) -> Picture {
        let Self { zoom, viewport, grid_lines, no_labels, minimap, .. } = *self;
        let overlays = self.overlay.clone();
        Picture { zoom, viewport, overlays, grid_lines, labels: !no_labels, minimap }
    }
}

/// One map's files, written but not yet in place.
pub struct Pending {
    files: Vec<(PathBuf, Staged)>,
    /// Dropped after the files.
    guard: Option<Guard>,
}

impl Pending {
    pub fn paths(&self) -> Vec<String> {
        self.files.iter().map(|(path, _)| path.display().to_string()).collect()
    }

    pub fn commit(mut self) -> Result<(), Failure> {
        self.go_on()?;
        let mut files = self.files.drain(..);
        files.try_for_each(|(path, staged)| staged.commit().map_err(|why| Failure::at(&path, why)))
    }

    fn go_on(&self) -> Result<(), Failure> {
        let interrupted = self.guard.as_ref().is_some_and(Guard::is_interrupted);
        if interrupted { Err(Failure::refused("interrupted")) } else { Ok(()) }
    }
}

fn has_seed(path: &Path) -> bool {
    path.iter().any(|part| part.to_str().is_some_and(|part| part.contains(SEED)))
}

fn with_seed(pattern: &Path, seed: Seed) -> PathBuf {
    let fill = |part: &std::ffi::OsStr| match part.to_str() {
        Some(text) => text.replace(SEED, &seed.to_string()).into(),
        None => part.to_owned(),
    };
    pattern.iter().map(fill).collect()
}
