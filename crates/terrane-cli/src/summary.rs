//! What the commands say about one map, to people and to programs.

use std::fmt::{Display, Write};
use std::path::Path;

use serde::{Serialize, Serializer};
use terrane::{Document, Figure, Kind, Origin, Seed, Warning, battle, world};

use crate::console::{self, BOLD, DIM, DOUBTFUL, plain};
use crate::preview::preview;

/// What every line of `--json` holds.
#[derive(Serialize)]
pub struct Identity {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    kind: Kind,
    seed: Seed,
    code: Option<String>,
    pub fingerprint: String,
    model: String,
    origin: Origin,
    pub warnings: Vec<Warning>,
}

impl Identity {
    pub fn of(document: &Document, file: Option<&Path>) -> Self {
        let provenance = document.provenance();
        Self {
            file: file.map(|path| path.display().to_string()),
            kind: document.kind(),
            seed: provenance.seed,
            code: document.code().map(|code| code.to_string()),
            fingerprint: document.fingerprint().to_string(),
            model: provenance.model.clone(),
            origin: provenance.origin,
            warnings: document.warnings().to_vec(),
        }
    }

    /// One line for each warning.
    pub fn warning_lines(&self) -> String {
        let line = |Warning { code, message }: &Warning| {
            format!("  {DOUBTFUL}warning{DOUBTFUL:#} {}: {}\n", plain(code), plain(message))
        };
        self.warnings.iter().map(line).collect()
    }
}

/// Figures as one JSON object, in their order.
pub struct Figures<'a>(pub &'a [Figure]);

impl Serialize for Figures<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|figure| (&figure.name, figure.value)))
    }
}

/// A map that was made, read or converted.
#[derive(Serialize)]
pub struct Summary<'a> {
    #[serde(skip)]
    document: &'a Document,
    #[serde(flatten)]
    identity: Identity,
    width: u32,
    height: u32,
    tiles: usize,
    starts: usize,
    settings: Settings<'a>,
    custom_rules: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    figures: Option<Figures<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outputs: Vec<String>,
}

/// As they were used.
#[derive(Serialize)]
#[serde(untagged)]
enum Settings<'a> {
    World(&'a world::Resolved),
    Battle(&'a battle::Settings),
}

impl<'a> Summary<'a> {
    pub fn of(document: &'a Document, file: Option<&Path>) -> Self {
        let (starts, settings) = match document {
            Document::World(world) => (world.starts.len(), Settings::World(&world.resolved)),
            Document::Battle(map) => (map.starts.len(), Settings::Battle(&map.requested)),
        };
        let grid = document.grid();
        Self {
            document,
            identity: Identity::of(document, file),
            width: grid.width(),
            height: grid.height(),
            tiles: grid.len(),
            starts,
            settings,
            custom_rules: document.has_custom_rules(),
            figures: None,
            outputs: Vec::new(),
        }
    }

    /// Says that the map passed its check, with any figures of that.
    pub fn checked(self, figures: &'a [Figure]) -> Self {
        Self { figures: Some(Figures(figures)), ..self }
    }

    /// Adds the files that the map went to.
    pub fn written(self, outputs: Vec<String>) -> Self {
        Self { outputs, ..self }
    }

    /// A line of JSON, or a paragraph with a preview where the terminal can show one.
    pub fn in_full(&self, json: bool) -> String {
        if json {
            return console::json_line(self);
        }
        let Identity { file, seed, code, fingerprint, model, origin, .. } = &self.identity;
        let mut text =
            if console::shows_colours() { preview(self.document) } else { String::new() };
        let title = file.iter().map(|file| format!("{file}: ")).collect::<String>() + &self.title();
        let _ = writeln!(text, "{BOLD}{}{BOLD:#}", plain(title));
        let mut row = |label: &str, value: &dyn Display| {
            let _ = writeln!(text, "  {DIM}{label:12}{DIM:#} {}", plain(value));
        };
        let no_code = match origin {
            Origin::Edited => "none: the map is edited, so share its file",
            Origin::Generated => "none: this release has no request that gives this map",
        };
        row("seed", seed);
        row("code", &code.as_deref().unwrap_or(no_code));
        row("settings", &self.settings);
        row("rules", &if self.custom_rules { "custom" } else { "built in" });
        row("model", model);
        row("fingerprint", fingerprint);
        if let Some(verdict) = self.verdict() {
            row("check", &verdict);
        }
        self.outputs.iter().for_each(|path| row("wrote", path));
        text + &self.identity.warning_lines()
    }

    /// One line, for a map of a batch.
    pub fn in_brief(&self, json: bool) -> String {
        if json {
            return console::json_line(self);
        }
        let Identity { seed, code, warnings, .. } = &self.identity;
        let mut parts = vec![format!("seed {seed}")];
        parts.extend(code.iter().cloned().chain(self.verdict()));
        parts.extend(warnings.iter().map(|warning| warning.code.clone()));
        parts.extend_from_slice(&self.outputs);
        plain(parts.join("  ")) + "\n"
    }

    fn title(&self) -> String {
        let Self { width, height, tiles, starts, .. } = self;
        match self.document {
            Document::World(world) => {
                let shape = world.grid.shape();
                format!("world, {width}x{height} {shape}, {tiles} tiles, {starts} civilizations")
            }
            Document::Battle(_) => format!("battle map, {width}x{height}, {starts} starts"),
        }
    }

    fn verdict(&self) -> Option<String> {
        let fairness =
            self.figures.as_ref()?.0.iter().filter(|each| each.name.contains("fairness"));
        let figures =
            fairness.map(|each| format!(", {} {}", each.name.replace('_', " "), each.value));
        Some(format!("passed{}", figures.collect::<String>()))
    }
}

impl Display for Settings<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::World(used) => {
                let world::Resolved { size, landform, water, climate, temperature, .. } = used;
                let world::Resolved { age, wrap, balance, human, .. } = used;
                write!(f, "{size}, {landform}, {water}% water, {climate}, {temperature}, ")?;
                write!(f, "age {age}, wrap {wrap}, {balance}, as {human}")
            }
            Self::Battle(used) => {
                write!(f, "{}, symmetry {}", used.style, used.symmetry.unwrap_or_default())?;
                used.faction.iter().try_for_each(|faction| write!(f, ", {faction}"))?;
                f.write_str(if used.bastion { ", bastion" } else { "" })
            }
        }
    }
}
