//! `world` and `battle`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use terrane::{Document, Figure, Request, Seed, battle, world};

use crate::outputs::{Outputs, Pending};
use crate::rules::RulesFile;
use crate::summary::Summary;
use crate::{Common, Failure, batch, console};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
Examples:
  terrane world --seed 7 -o world.png -o world.terrane
  terrane world --seed Atlantis --size huge --grid hex --landform archipelago -o isles.json
  terrane world --seed 1 --count 100 --json -o \"world-{seed}.terrane\"
  terrane world --seed 7 --overlay room -o rooms.png
  terrane world --fixed -o tutorial.json")]
pub struct World {
    /// Give the small fixed map, which is the same in every release
    #[arg(long, conflicts_with_all = ["Settings", "Run"])]
    fixed: bool,
    #[command(flatten)]
    run: Run,
    #[command(flatten, next_help_heading = "Settings")]
    settings: world::Settings,
    #[command(flatten)]
    outputs: Outputs,
}

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
Examples:
  terrane battle --seed 7 -o map.png -o map.terrane
  terrane battle --faction dwarves --bastion --size 192 -o hold.json
  terrane battle --style highlands --players 2 --symmetry mirror -o duel.png
  terrane battle --seed 1 --count 20 --minimap -o \"map-{seed}.png\"")]
pub struct Battle {
    #[command(flatten)]
    run: Run,
    #[command(flatten, next_help_heading = "Settings")]
    settings: battle::Settings,
    #[command(flatten)]
    outputs: Outputs,
}

/// Which maps to make.
#[derive(Args)]
#[command(about = None, long_about = None)]
struct Run {
    /// An unsigned 64-bit number, or any text; by default, one is drawn and printed
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Make N maps, from the seed upwards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Your own rules; `terrane template` prints the built-in ones to start from
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rules: Option<PathBuf>,
}

impl World {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        if !self.fixed {
            return self.run.make(Request::world(0, self.settings), &self.outputs, common);
        }
        let document = Document::fixed();
        self.outputs.admit_names(1)?;
        self.outputs.admit_picture(document.kind())?;
        Made::new(&document, &document.check().figures, &self.outputs, |it| {
            it.in_full(common.json)
        })?
        .deliver()
    }
}

impl Battle {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        self.run.make(Request::battle(0, self.settings), &self.outputs, common)
    }
}

impl Run {
    fn make(self, mut request: Request, outputs: &Outputs, common: Common) -> Result<(), Failure> {
        outputs.admit_names(self.count)?;
        // A drawn seed has 32 bits: short to type, and exact in any program's numbers.
        let draw = || getrandom::u32().map(|bits| Seed(bits.into())).map_err(Failure::refused);
        request.seed = self.seed.map_or_else(draw, Ok)?;
        if request.seed.0.checked_add(self.count - 1).is_none() {
            let why = format!("the seeds would pass {}; lower --seed or --count", u64::MAX);
            return Err(Failure::usage(why));
        }
        if let Some(path) = &self.rules {
            let rules = RulesFile::read(path)?;
            request = request.with_rules(&rules.text).map_err(|error| rules.blame(&error))?;
        }
        generate(&request, self.count, outputs, common)
    }
}

/// Makes `count` maps from the seed of `request` upwards, and stops at the first failure.
pub fn generate(
    request: &Request,
    count: u64,
    outputs: &Outputs,
    common: Common,
) -> Result<(), Failure> {
    outputs.admit_picture(request.kind())?;
    let describe = |summary: &Summary| match count {
        1 => summary.in_full(common.json),
        _ => summary.in_brief(common.json),
    };
    let work = |index| {
        let request = request.with_seed(request.seed.0 + index);
        let made = request.generate_with_report();
        let (document, report) =
            made.map_err(|why| Failure::refused(format_args!("{why} (seed {})", request.seed)))?;
        Made::new(&document, &report.figures, outputs, describe)
    };
    batch::in_order(count, work, |made| {
        made?.deliver()?;
        let in_vain = console::is_closed() && outputs.is_empty();
        Ok(if in_vain { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })
}

/// A map's files and summary, awaiting their turn.
struct Made {
    files: Pending,
    summary: String,
}

impl Made {
    fn new(
        document: &Document,
        figures: &[Figure],
        outputs: &Outputs,
        describe: impl FnOnce(&Summary) -> String,
    ) -> Result<Self, Failure> {
        let files = outputs.stage(document)?;
        let summary = Summary::of(document, None).checked(figures).written(files.paths());
        Ok(Self { summary: describe(&summary), files })
    }

    fn deliver(self) -> Result<(), Failure> {
        self.files.commit()?;
        console::print(&self.summary)
    }
}
