//! Placing starts and the source.

use terrane_core::{Cell, Dab};

use super::sheet::Sheet;
use crate::{BattleMap, Fluid, Source, Start};

impl Sheet<'_> {
    pub(super) fn put_source(&mut self, cell: Cell, fluid: Fluid) {
        let (index, at) = self.holder(cell);
        self.map_mut(index).source =
            (fluid != Fluid::None).then_some(Source { x: at.x, y: at.y, fluid });
    }

    pub(super) fn add_start(&mut self, cell: Cell) -> Result<(), String> {
        for image in self.orbits.cells(cell) {
            let (index, at) = self.holder(image);
            let map = self.map_mut(index);
            if map.starts.iter().all(|start| start.at() != at) {
                map.starts.push(Start::new(at, map.rules.tier(&map.grid).base_radius));
            }
            if map.starts.len() > BattleMap::MAX_STARTS {
                return Err(format!("a map has at most {} starts", BattleMap::MAX_STARTS));
            }
        }
        Ok(())
    }

    /// Moves start `number` of the map under `grabbed` to `cell`, and on a lone map its twins
    /// likewise. A start never leaves its territory.
    pub(super) fn move_start(
        &mut self,
        grabbed: Cell,
        number: usize,
        cell: Cell,
    ) -> Result<(), String> {
        let (index, orbits) = (self.holder(grabbed).0, self.orbits);
        let old = self.maps[index]
            .starts
            .get(number)
            .ok_or_else(|| format!("there is no start {number}"))?
            .at();
        let (_, new) = self
            .holders(cell)
            .find(|holder| holder.0 == index)
            .ok_or("a start must stay in its territory")?;
        let has_twins = self.maps.len() == 1;
        for (other, start) in self.map_mut(index).starts.iter_mut().enumerate() {
            let copy = orbits.points(old).position(|image| image == start.at());
            if let Some(copy) = copy.filter(|&copy| other == number || has_twins && copy > 0) {
                *start = Start::new(orbits.image(new, copy), start.radius);
            }
        }
        Ok(())
    }

    pub(super) fn erase_starts(&mut self, dabs: &[Dab]) {
        self.paint(dabs, |map, cell| {
            let at = map.grid.point(cell);
            map.starts.retain(|start| start.at() != at);
        });
    }
}
