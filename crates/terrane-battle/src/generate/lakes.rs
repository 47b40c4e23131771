//! Standing water, and what a faction of lava makes of it.

use super::canvas::CELL;
use crate::land::{Field, LEVEL, ease, mix};
use crate::{BattleMap, Fluid, Source, Surface};

/// Lowers the lowest `percent` of `ground` under a waterline, and returns that level. Lanes
/// cross the lakes on necks of land and on fords.
pub(super) fn sink(ground: &mut Field, percent: usize, lanes: &Field, lane_width: i32) -> i32 {
    /// The least level of the waterline, which leaves the lakes room to be deep.
    const LOWEST: i32 = 6;
    let shore = ground.quantile(percent);
    let waterline = ((shore + LEVEL) / LEVEL).max(LOWEST);
    // Ground rounds to the nearest level, so the shore lies half a level under the surface.
    let new_shore = waterline * LEVEL - LEVEL / 2;
    ground.combine(lanes, |height, lane| {
        let above = height - shore;
        // Steep beds keep the wadeable rim narrow.
        let lakebed = (3 * above).max(above - 2 * LEVEL).max(-5 * LEVEL);
        let ford = lakebed.max(-LEVEL / 2);
        let bed = mix(ford, lakebed, ease(lane, lane_width * CELL, 3 * lane_width * CELL));
        new_shore + if above < 0 { bed } else { above }
    });
    waterline
}

/// Floods all ground below `waterline`.
pub(super) fn fill(map: &mut BattleMap, waterline: u8) {
    let layers = &mut map.layers;
    layers.depth = layers.height.map(|&height| waterline.saturating_sub(height));
    layers.fluid = layers.depth.map(|&depth| if depth > 0 { Fluid::Water } else { Fluid::None });
}

/// Gives the map its owner's fluid, and a source at its lowest cell if it has no symmetry.
/// Lava takes the place of deep water and leaves the shallows dry, so no route changes.
pub(super) fn spring(map: &mut BattleMap, fluid: Fluid) {
    let wading = map.rules.movement().wading_depth;
    let layers = &mut map.layers;
    if fluid == Fluid::Lava {
        for cell in map.grid.cells() {
            let depth = layers.depth[cell];
            layers.set_fluid(cell, fluid, depth.saturating_sub(wading));
            layers.surface[cell] =
                if depth > 0 { Surface::Basalt } else { scorched(layers.surface[cell]) };
        }
    }
    if map.orbits().order() == 1 {
        let layers = &map.layers;
        let lowest =
            map.grid.cells().min_by_key(|&cell| (layers.depth[cell] == 0, layers.height[cell]));
        map.source =
            lowest.map(|cell| map.grid.point(cell)).map(|at| Source { x: at.x, y: at.y, fluid });
    }
}

fn scorched(surface: Surface) -> Surface {
    match surface {
        Surface::Grass | Surface::Steppe | Surface::Snow => Surface::Ash,
        Surface::Moss => Surface::Heath,
        Surface::Heath => Surface::Gravel,
        Surface::Rock => Surface::Basalt,
        other => other,
    }
}
