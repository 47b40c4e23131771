//! Request → map, as a list of named stages.

mod arena;
mod canvas;
mod channels;
mod expansions;
mod lakes;
mod layout;
mod quadrants;
mod reroll;
mod scars;

use std::ops::RangeInclusive;
use std::sync::Arc;

use terrane_core::{Finding, Outcome, Report, Seed};

use crate::area::shorter_side;
use crate::repair::{Works, settle};
use crate::{BattleMap, Bonus, GenerateError, Rules, Settings, Style, repair, variant};
use canvas::Canvas;
use layout::Layout;
pub use reroll::reroll_resources;

/// Fresh countries that are tried before a request is refused. Nearly all need one.
const ATTEMPTS: u32 = 24;
/// Room is made this many per cent fairer than it must be, since later pockets take some.
const ROOM_MARGIN: u32 = 2;

/// The map of `seed` and `settings`, which has passed [`check`](crate::check).
pub fn generate(
    seed: Seed,
    settings: &Settings,
    rules: &Arc<Rules>,
) -> Result<BattleMap, GenerateError> {
    generate_with_report(seed, settings, rules).map(|(map, _)| map)
}

/// Like [`generate`], but also returns the report that the map passed.
pub fn generate_with_report(
    seed: Seed,
    settings: &Settings,
    rules: &Arc<Rules>,
) -> Result<(BattleMap, Report), GenerateError> {
    let settings = settings.resolve(rules)?;
    let mut attempt = 0;
    loop {
        let (map, report) = build(&Canvas::new(seed, attempt, &settings, rules));
        attempt += 1;
        let broken = report.broken().next().cloned();
        match broken {
            None => return Ok((map, report)),
            Some(Finding { rule, detail, .. }) if attempt == ATTEMPTS => {
                return Err(GenerateError::Unmet { rule, detail });
            }
            Some(_) => {}
        }
    }
}

fn build(canvas: &Canvas) -> (BattleMap, Report) {
    let layout = Layout::new(canvas);
    let land = match canvas.settings.style {
        Style::Quadrants => quadrants::land(canvas, &layout),
        style => arena::land(canvas, &layout, style),
    };
    let (mut works, rooms) = settle(Works::new(land), ROOM_MARGIN, &mut canvas.stream("starts"));
    expansions::contested(&mut works, &rooms, &layout.sites, &mut canvas.stream("expansions"));
    expansions::scattered(&mut works, &rooms, &mut canvas.stream("outcrops"));
    works.even_kits(1.into());

    let bonus = if canvas.settings.bastion { Bonus::Bastion } else { Bonus::Owner };
    variant::rescale(&mut works.map, &canvas.owner.name, bonus);
    let added = variant::added_resource(&works.map);
    if let Some(deposit) = added {
        variant::add_pockets(&mut works, deposit, &mut canvas.stream("variant"));
    }
    let mut map = works.map;
    if map.beds.is_empty() {
        lakes::spring(&mut map, canvas.owner.fluid);
    }
    let mut report = repair(&mut map);
    report.findings.extend(relief_span(&map, &report));
    (map, report)
}

/// What the quadrants style promises of its relief; an edited map is not held to it.
fn relief_span(map: &BattleMap, report: &Report) -> Option<Finding> {
    const FROM_SIDE: i32 = 96;
    const LEVELS: RangeInclusive<u64> = 24..=32;
    let applies = map.requested.style == Style::Quadrants && shorter_side(&map.grid) >= FROM_SIDE;
    let span = report.figure("relief_span").filter(|_| applies)?;
    let holds = LEVELS.contains(&(span.thousandths / 1000));
    Some(Finding::unless(holds, "relief_span", Outcome::Shortfall, format!("{span} levels")))
}
