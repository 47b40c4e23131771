//! The rules about land, water and what stands on them.

use terrane_core::Outcome::Shortfall;
use terrane_core::flood::Regions;
use terrane_core::{Cell, Decimal, Shape};

use super::Survey;
use crate::Landform;

impl Survey<'_> {
    pub(super) fn water_share(&mut self) {
        let (tiles, asked) = (self.world.grid.len() as u64, self.world.resolved.water);
        let water = tiles - u64::from(self.land_tiles);
        let share = Decimal::ratio(100 * water, tiles);
        let holds = 2 * (100 * water).abs_diff(u64::from(asked) * tiles) <= tiles;
        self.require("water_share", holds, format!("{share}% water; {asked}% ± 0.5 asked"));
        self.figure("water_share", share);
        self.figure("land_tiles", self.land_tiles);
    }

    pub(super) fn landform(&mut self) {
        let (grid, landform) = (&self.world.grid, self.world.resolved.landform);
        let landmasses = Regions::find(&self.land, |cell| grid.neighbours(cell));
        let mut sizes: Vec<u32> = landmasses.iter().map(|cells| cells.len() as u32).collect();
        sizes.sort_unstable();
        sizes.reverse();

        let land = u64::from(self.land_tiles);
        let percent = |&size: &u32| Decimal::ratio(100 * u64::from(size), land);
        let largest: Vec<_> = sizes
            .iter()
            .take(5)
            .map(|&size| format!("{}%", 100 * size / self.land_tiles))
            .collect();
        let needs = match landform {
            Landform::Pangaea => "exactly one",
            Landform::Continents => "2 to 5 of 10% or more, together 80% or more, none over 70%",
            Landform::Archipelago => "5 of 3% or more, none over 35%, the largest 3 under 70%",
        };
        let detail = format!(
            "{} in all, the largest {}; {landform} needs {needs}",
            sizes.len(),
            largest.join(", ")
        );
        self.require("landform", landform.describes(&sizes), format!("landmasses: {detail}"));
        self.figure("landmasses", sizes.len() as u32);
        self.figure("largest_landmass_share", sizes.first().map(percent).unwrap_or_default());
    }

    pub(super) fn tiles(&mut self) {
        let world = self.world;
        let (grid, rules, layers) = (&world.grid, &*world.rules, &world.layers);

        let open_water =
            layers.terrain.map(|&each| each != rules.shallows() && !rules.land().contains(each));
        let exposed = |&cell: &Cell| grid.neighbours(cell).any(|next| open_water[next]);
        let exposed: Vec<Cell> = self.land.cells_where(|&land| land).filter(exposed).collect();
        let shallows = &rules.terrain(rules.shallows()).name;
        self.forbid(
            "coast",
            Shortfall,
            exposed,
            &format!("land tiles touch water other than {shallows}"),
        );

        if grid.shape() == Shape::Staggered {
            let mut corners: Vec<_> = world.clashes().collect();
            corners.sort_unstable();
            corners.dedup();
            let cells = corners.into_iter().filter_map(|corner| grid.tiles_at(corner).next());
            self.forbid("art", Shortfall, cells, "corners join terrains that the art cannot draw");
        }

        let misplaced = |&cell: &Cell| {
            let (base, terrain) = (layers.base[cell], layers.terrain[cell]);
            !rules.bases(terrain).contains(&base)
                || layers.bonus[cell] && rules.bonus_terrain() != Some(base)
                || layers.hut[cell] && !rules.passable().contains(terrain)
        };
        let fault = "tiles have a terrain, bonus or hut that their ground does not allow";
        self.forbid("terrain", Shortfall, grid.cells().filter(misplaced), fault);

        let stray = |&cell: &Cell| {
            layers.resource[cell]
                .is_some_and(|id| !rules.habitat(id).contains(layers.terrain[cell]))
        };
        let fault = "resources stand on terrain that does not allow them";
        self.forbid("resources", Shortfall, grid.cells().filter(stray), fault);
    }
}
