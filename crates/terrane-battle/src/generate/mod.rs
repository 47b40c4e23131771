//! Request → map.

use std::sync::Arc;

use terrane_core::{Grid, Noise, Point, Provenance, Seed, Shape, Stream, Wrap};

use crate::area::{Area, squared};
use crate::{BattleMap, GenerateError, Layers, MODEL, Rules, Settings, Start, check};

/// The map of `seed` and `settings`, which has passed [`check`].
pub fn generate(
    seed: Seed,
    settings: &Settings,
    rules: &Arc<Rules>,
) -> Result<BattleMap, GenerateError> {
    let requested = settings.resolve(rules)?;
    let size = requested.size;
    let grid = Grid::new(Shape::Square, size.width, size.height, Wrap::None).expect("a valid size");
    let relief = Noise::spanning(64, 32, 40).layer(&grid, &mut Stream::new(seed, "relief"));
    let layers = Layers::bare(&grid, relief.map(|value| (12 + value / 1000) as u8));
    let mut map = BattleMap::new(Provenance::generated(MODEL, seed), grid, rules.clone(), layers);
    (map.faction, map.requested) = (requested.faction.clone(), requested);
    let tier = rules.tier(&map.grid);
    for (east, south) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
        let at = Point::new(size.width as i32 * east / 4, size.height as i32 * south / 4);
        map.starts.push(Start { x: at.x, y: at.y, radius: tier.base_radius });
        for (cell, place) in Area::round(&map.grid, at, 16).places() {
            let slack = squared(at, place).isqrt().saturating_sub(2 * tier.base_radius) as u8;
            let level = map.layers.height[cell].clamp(12_u8.saturating_sub(slack), 12 + slack);
            map.layers.set_height(cell, level);
        }
        for ((deposit, resource), side) in rules.kit().zip([-1, 1]) {
            for along in 0..tier.kit_cells as i32 {
                let place =
                    Point::new(at.x + along - 1, at.y + side * (tier.base_radius as i32 + 2));
                if let Some(cell) = map.grid.cell(place) {
                    map.layers.set_deposit(cell, deposit, resource.amount);
                }
            }
        }
    }
    match check(&map).broken().next() {
        Some(broken) => {
            Err(GenerateError::Unmet { rule: broken.rule, detail: broken.detail.clone() })
        }
        None => Ok(map),
    }
}
