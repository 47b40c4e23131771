//! The channels of a quadrants map, and the fluid in them.

use terrane_core::{Cell, Layer};

use crate::area::Area;
use crate::{BattleMap, Bed, Deposit, Fluid, Source};

/// No channel is wider than this many cells on either side of its centre line.
pub(crate) const WIDEST: u32 = 7;

/// The bed that carries `fluid`.
pub(crate) fn name_for(fluid: Fluid) -> &'static str {
    if fluid == Fluid::Lava { "rift" } else { "river" }
}

/// The depth of a river whose bed is `above_mouth` levels above its mouth. Pools and fords
/// alternate, and the surface never rises from one to the next.
pub(crate) fn river_depth(above_mouth: u8) -> u8 {
    1 + above_mouth % 2
}

/// The centre line of `bed`, and the cells near it that fluid on it would cover.
pub(crate) fn channel(map: &BattleMap, bed: &Bed) -> Vec<Cell> {
    let (grid, height) = (&map.grid, &map.layers.height);
    let mut near = Layer::filled(grid, false);
    for &at in &bed.cells {
        Area::round(grid, at, WIDEST).rows().for_each(|row| (*near)[row].fill(true));
    }
    map.basin.iter().filter_map(|&at| grid.cell(at)).for_each(|cell| near[cell] = false);
    let mut cells: Vec<Cell> = bed.cells.iter().filter_map(|&at| grid.cell(at)).collect();
    cells.iter().for_each(|&cell| near[cell] = false);
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        done += 1;
        let below = grid.side_neighbours(cell).filter(|&next| height[next] <= height[cell]);
        cells.extend(below.filter(|&next| std::mem::take(&mut near[next])));
    }
    cells
}

/// Puts the source at the head of the bed for `fluid`, fills that bed and the basin, and
/// dries the others. Does nothing if the map has no such bed.
pub(crate) fn fill(map: &mut BattleMap, fluid: Fluid) {
    let Some(wet) = map.beds.iter().position(|bed| bed.name == name_for(fluid)) else { return };
    let line = &map.beds[wet].cells;
    map.source = Some(Source { x: line[0].x, y: line[0].y, fluid });
    let mouth = map.grid.cell(line[line.len() - 1]).map_or(0, |cell| map.layers.height[cell]);
    for index in 0..map.beds.len() {
        for cell in channel(map, &map.beds[index]) {
            let above_mouth = map.layers.height[cell].saturating_sub(mouth);
            let depth = if fluid == Fluid::Lava { 1 } else { river_depth(above_mouth) };
            map.layers.set_fluid(cell, fluid, if index == wet { depth } else { 0 });
            map.layers.set_deposit(cell, Deposit::NONE, 0);
        }
    }
    for cell in map.basin.iter().filter_map(|&at| map.grid.cell(at)) {
        map.layers.set_fluid(cell, fluid, 1);
    }
}
