//! The rules that every start meets, on any world.

use terrane_core::Outcome::{Shortfall, Unplayable};
use terrane_core::{Decimal, Finding, Rooms};

use super::Survey;
use crate::guarantee::{self, START_SPACING_REDUCED};

impl Survey<'_> {
    pub(super) fn starts(&mut self, rooms: &Rooms) {
        let world = self.world;
        let (rules, cells, civs) = (&*world.rules, world.start_cells(), world.resolved.civs);

        let detail = format!("{} starts for {civs} civilizations", cells.len());
        let finding =
            Finding::unless(cells.len() == usize::from(civs), "start_count", Unplayable, detail);
        self.report.findings.push(finding);

        let unfit = cells
            .iter()
            .filter(|&&cell| !rules.start_ground().contains(world.layers.terrain[cell]));
        let fault = "starts are not on ground of move cost 1 that allows a city";
        self.forbid("start_ground", Unplayable, unfit.copied(), fault);

        let needs = &rules.file().starts;
        let fed: Vec<u32> = cells.iter().map(|&cell| world.fed_tiles(cell)).collect();
        let hungry = cells.iter().zip(&fed).filter(|(_, fed)| **fed < needs.fed_tiles.into());
        let fault = format!(
            "starts have fewer than {} other tiles of {} {}; the poorest has {}",
            needs.fed_tiles,
            needs.fed_food,
            needs.food,
            fed.iter().min().unwrap_or(&0)
        );
        self.forbid("start_food", Shortfall, hungry.map(|(&cell, _)| cell), &fault);

        let least = guarantee::least_room(self.land_tiles, civs);
        let cramped = cells.iter().zip(rooms.sizes()).filter(|(_, size)| **size < least);
        let smallest =
            Decimal::ratio(rooms.sizes().iter().copied().min().unwrap_or(0), Rooms::TILE);
        let least = Decimal::ratio(least, Rooms::TILE);
        let fault = format!("starts have room of under {least} tiles; the smallest has {smallest}");
        self.forbid("start_room", Shortfall, cramped.map(|(&cell, _)| cell), &fault);
        self.figure("smallest_room", smallest);
    }

    pub(super) fn start_spacing(&mut self) {
        let world = self.world;
        let wanted = world.wanted_spacing();
        let achieved = guarantee::closest_spacing(&world.grid, &world.start_cells());
        let least = guarantee::least_spacing(wanted, self.land_tiles, world.resolved.civs);
        let detail =
            format!("the closest starts are {achieved} apart; {wanted} wanted, {least} needed");
        self.require("start_spacing", achieved >= least, detail);
        self.figure("start_spacing", achieved);

        let (stored, warned) = (world.start_spacing, self.has_warning(START_SPACING_REDUCED));
        let holds =
            (stored.wanted, stored.achieved, warned) == (wanted, achieved, achieved < wanted);
        let detail = format!(
            "the document says {} of {} wanted, {} {START_SPACING_REDUCED}",
            stored.achieved,
            stored.wanted,
            if warned { "with" } else { "without" }
        );
        self.require("spacing_record", holds, detail);
    }
}
