//! Judges a world from its stored layers alone.

mod fairness;
mod land;
mod rivers;
mod starts;

use terrane_core::{Cell, Decimal, Figure, Finding, Layer, Outcome, Report};

use crate::World;

/// Measures every guarantee on `world`, which must be [valid](World::validate).
pub fn check(world: &World) -> Report {
    let land = world.land();
    let land_tiles = land.iter().filter(|&&land| land).count() as u32;
    let mut survey = Survey { world, land, land_tiles, report: Report::default() };
    survey.water_share();
    survey.landform();
    survey.tiles();
    survey.rivers();
    let rooms = world.rooms();
    survey.starts(&rooms);
    survey.start_spacing();
    survey.fairness(&rooms);
    survey.report
}

/// A check in progress.
struct Survey<'a> {
    world: &'a World,
    land: Layer<bool>,
    land_tiles: u32,
    report: Report,
}

impl Survey<'_> {
    fn figure(&mut self, name: &str, value: impl Into<Decimal>) {
        self.report.figures.push(Figure::new(name, value));
    }

    /// Records a rule about the whole map, whose breach leaves it playable.
    fn require(&mut self, rule: &'static str, holds: bool, detail: String) {
        self.report.findings.push(Finding::unless(holds, rule, Outcome::Shortfall, detail));
    }

    /// Records a rule that no tile may break. `fault` completes "3 …".
    fn forbid(
        &mut self,
        rule: &'static str,
        otherwise: Outcome,
        cells: impl IntoIterator<Item = Cell>,
        fault: &str,
    ) {
        let places = cells.into_iter().map(|cell| self.world.grid.point(cell));
        let finding = Finding::at(places, rule, otherwise, |count| format!("{count} {fault}"));
        self.report.findings.push(finding);
    }

    fn has_warning(&self, code: &str) -> bool {
        self.world.warnings.iter().any(|warning| warning.code == code)
    }
}
