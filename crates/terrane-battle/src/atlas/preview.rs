//! Maps reduced for a view of the whole world.

use terrane_core::{Cell, Layer};

use crate::{BattleMap, Deposit, Layers};

/// A map with fewer samples. The samples along each edge are true cells of the map's border,
/// so the previews of neighbours, and meshes made from them, meet exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The map's column under each column of samples, from the first to the last.
    pub xs: Vec<u32>,
    /// The map's row under each row of samples.
    pub ys: Vec<u32>,
    /// The samples, row by row. Inside the border, a sample with a river or a pocket anywhere
    /// near takes that cell instead of the one under it, so that neither drops out of view.
    pub layers: Layers,
}

impl Preview {
    /// A [valid](BattleMap::validate) `map` with `samples` along each side: at least 2, and
    /// at most as many as it has cells.
    pub fn new(map: &BattleMap, samples: u32) -> Self {
        let (width, layers) = (map.grid.width(), &map.layers);
        let [xs, ys] = [width, map.grid.height()].map(|cells| {
            let gaps = samples.clamp(2, cells) - 1;
            (0..=gaps).map(|sample| (sample * (cells - 1) + gaps / 2) / gaps).collect::<Vec<_>>()
        });
        // The cells nearer to a sample than to the next.
        let span =
            |all: &[u32], at: usize| (all[at - 1] + all[at]) / 2 + 1..=(all[at] + all[at + 1]) / 2;
        let choose = |column: usize, row: usize| {
            let (x, y) = (xs[column], ys[row]);
            let under = Cell(y * width + x);
            if column == 0 || row == 0 || column == xs.len() - 1 || row == ys.len() - 1 {
                return under;
            }
            let near = span(&ys, row).flat_map(|y| span(&xs, column).map(move |x| (x, y)));
            let notable = near.filter_map(|(near_x, near_y)| {
                let cell = Cell(near_y * width + near_x);
                let away = near_x.abs_diff(x) + near_y.abs_diff(y);
                (layers.depth[cell] > 0 || layers.deposit[cell] != Deposit::NONE)
                    .then_some((away, cell))
            });
            notable.min().map_or(under, |(_, cell)| cell)
        };
        let places = (0..ys.len()).flat_map(|row| (0..xs.len()).map(move |column| (column, row)));
        let cells: Vec<Cell> = places.map(|(column, row)| choose(column, row)).collect();
        fn pick<T: Copy>(layer: &Layer<T>, cells: &[Cell]) -> Layer<T> {
            cells.iter().map(|&cell| layer[cell]).collect()
        }
        let layers = Layers {
            height: pick(&layers.height, &cells),
            original_height: pick(&layers.original_height, &cells),
            surface: pick(&layers.surface, &cells),
            fluid: pick(&layers.fluid, &cells),
            depth: pick(&layers.depth, &cells),
            deposit: pick(&layers.deposit, &cells),
            amount: pick(&layers.amount, &cells),
        };
        Self { xs, ys, layers }
    }
}
