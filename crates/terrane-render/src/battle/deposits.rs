//! Trees, boulders, crops and crystals: one for each cell that holds a deposit.

use terrane_battle::{Layers, Look, Rules, Surface};
use terrane_core::Grid;

use super::palette::{Rgb, WHITE};
use super::plane::{Window, floor};
use super::texture::{dice, ease, mottle};

/// The deposits in a window.
pub(super) struct Deposits {
    things: Vec<Option<Thing>>,
    /// Whether anything stands on each cell or on one of its eight neighbours.
    near: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Thing {
    look: Look,
    colour: Rgb,
}

impl Deposits {
    pub fn new(grid: &Grid, layers: &Layers, rules: &Rules, window: &Window) -> Self {
        const CONIFER: Rgb = Rgb::hex(0x1f4f43);
        let things = window.gather(grid, |cell| {
            let resource = rules.resource(layers.deposit[cell])?;
            let hardy = matches!(
                layers.surface[cell],
                Surface::Heath | Surface::Rock | Surface::Gravel | Surface::Snow
            );
            let share = if hardy && resource.look == Look::Trees { 0.55 } else { 0.0 };
            Some(Thing {
                look: resource.look,
                colour: Rgb::from(resource.colour).mix(CONIFER, share),
            })
        });
        let (width, mut near) = (window.xs.len(), vec![false; things.len()]);
        for index in (width + 1..things.len() - width - 1).filter(|&index| things[index].is_some())
        {
            [index - width, index, index + width]
                .into_iter()
                .for_each(|middle| near[middle - 1..=middle + 1].fill(true));
        }
        Self { things, near }
    }

    /// `ground` at a point, with whatever stands over it or casts a shadow there.
    #[inline]
    pub fn over(
        &self,
        ground: Rgb,
        window: &Window,
        (x, y): (f32, f32),
        light: f32,
        zoom: f32,
    ) -> Rgb {
        let (column, row) = (floor(x), floor(y));
        if !self.near[window.index(column, row)] {
            return ground;
        }
        let light = 1.0 + 0.75 * (light - 1.0);
        if zoom < 2.0 {
            let dot = |thing: Thing| {
                ground.mix(thing.colour.lit(light + 0.14 * dice(column, row)[2]), 0.9)
            };
            return self.things[window.index(column, row)].map_or(ground, dot);
        }
        let foliage = if zoom > 6.0 { mottle(x, y, 0.24)[0] * ease(zoom, 6.0, 12.0) } else { 0.0 };
        let (mut shadow, mut top, mut cover) = (0.0_f32, ground, 0.0);
        // North to south, so that nearer things overlap those behind.
        for (column, row) in (0..9).map(|place| (column + place % 3 - 1, row + place / 3 - 1)) {
            let Some(thing) = self.things[window.index(column, row)] else { continue };
            let (offset, luck) =
                ((x - column as f32 - 0.5, y - row as f32 - 0.5), dice(column, row));
            let (outside, colour) = thing.shape(offset, luck, foliage);
            if thing.look != Look::Crops {
                let (dx, dy) = (offset.0 - 0.36, offset.1 - 0.36);
                shadow = shadow.max(ease(dx * dx + dy * dy, 1.2, 0.25));
            }
            let share = (0.5 - outside * zoom).clamp(0.0, 1.0);
            if share > 0.0 {
                cover += (1.0 - cover) * share;
                top = top.mix(colour, share / cover);
            }
        }
        ground.lit(1.0 - 0.42 * shadow).mix(top.lit(light), cover)
    }
}

impl Thing {
    /// How far outside the thing a point is, in cells from the middle of its own, and its
    /// colour there. `luck` makes each one a little different, and `foliage` dapples leaves.
    #[inline]
    fn shape(self, (x, y): (f32, f32), luck: [f32; 4], foliage: f32) -> (f32, Rgb) {
        let (dx, dy) = (x - 0.24 * luck[0], y - 0.24 * luck[1]);
        // Turned by a random angle.
        let (u, v) = (dx + dy * luck[3], dy - dx * luck[3]);
        let scale = 1.0 / (1.0 + luck[3] * luck[3]).sqrt();
        let (u, v) = (u * scale, v * scale);
        match self.look {
            Look::Trees => {
                let (radius, away) = (0.76 + 0.13 * luck[2], (dx * dx + dy * dy).sqrt());
                let lobes = 0.45 * (u * v * (u * u - v * v)).abs() / (away * away + 0.01).powi(2);
                let crown =
                    1.16 - 0.42 * (dx + dy) / radius - 0.3 * away * away / (radius * radius);
                let leaves = self.colour.mix(Rgb::hex(0x7f8f38), 0.2 + 0.2 * luck[3]);
                (away + lobes - radius, leaves.lit(crown + 0.06 * luck[1] + 0.13 * foliage))
            }
            Look::Rocks => {
                let reach = u.abs().max(v.abs()).max(0.76 * (u.abs() + v.abs()));
                let radius = 0.58 + 0.1 * luck[2];
                // A flat top, and facets that face the sun or turn from it.
                let facet = if reach < 0.5 * radius {
                    1.04
                } else if dx + dy < 0.0 {
                    1.2
                } else {
                    0.58
                };
                (reach - radius, self.colour.lit(facet + 0.06 * luck[0]))
            }
            Look::Crystals => {
                let reach = 0.85 * (1.25 * u.abs() + v.abs());
                let facet = self.colour.lit(if dx + dy < 0.0 { 1.1 } else { 0.7 });
                (reach - 0.62 - 0.1 * luck[2], facet.mix(WHITE, 0.5 * ease(reach, 0.3, 0.0)))
            }
            Look::Crops => {
                let furrow = ((2.0 * y + 4.0).fract() - 0.5).abs();
                (
                    x.abs().max(y.abs()) - 0.6,
                    self.colour.lit(0.78 + 0.5 * furrow + 0.04 * luck[2] + 0.08 * foliage),
                )
            }
        }
    }
}
