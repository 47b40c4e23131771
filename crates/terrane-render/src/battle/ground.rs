//! The colour of any point of the land.

use terrane_battle::{Fluid, Layers, Rules, Surface};
use terrane_core::{Cell, Grid};

use super::deposits::Deposits;
use super::palette::{self, Rgb};
use super::plane::{Plane, Window};
use super::relief::{self, Relief};
use super::texture::{ease, mottle};

/// Everything needed to colour the points between two corners of the plane.
pub(super) struct Ground {
    window: Window,
    extent: (f32, f32),
    /// Pixels per cell.
    zoom: f32,
    corners: Vec<[f32; 4]>,
    /// At each cell's centre: the soil's colour and lava's glow; the cliffs' colour and the
    /// depth of fluid; the cover of water, of deep water, of lava, of lava further off,
    /// and of ash.
    cells: Vec<[f32; 13]>,
    deposits: Deposits,
}

impl Ground {
    pub fn new(
        grid: &Grid,
        layers: &Layers,
        rules: &Rules,
        corners: [(f64, f64); 2],
        zoom: f32,
    ) -> Self {
        let window = Window::new(grid, corners, relief::REACH);
        let plane = |value: &dyn Fn(Cell) -> f32| window.plane(grid, value);
        let mask = |test: &dyn Fn(Cell) -> bool| plane(&|cell| f32::from(test(cell)));
        // Rounds the corners of a mask, and keeps lines one cell wide.
        let rounded =
            |mask: &Plane| mask.blurred(1).with(mask, |soft, hard| 0.62 * soft + 0.38 * hard);

        // Fluid is lit as the level surface that it is.
        let levels = plane(&|cell| {
            f32::from(layers.height[cell]) + f32::from(layers.depth[cell].saturating_sub(1))
        });
        let roughness = plane(&|cell| palette::roughness(layers.surface[cell])).blurred(1);
        let relief = Relief::new(&window, &levels, &roughness, rules.movement().max_step);
        let sward = mask(&|cell| palette::is_sward(layers.surface[cell]));
        let sward_share = sward.blurred(1).blurred(1);
        let soil = [0, 1, 2].map(|part| {
            let sharp = plane(&|cell| palette::surface(layers.surface[cell]).0[part]);
            let blend =
                sharp.clone().with(&sward, |colour, sward| colour * sward).blurred(1).blurred(1);
            let merged = sharp.map_indexed(|index| match sward.values[index] {
                0.0 => sharp.values[index],
                _ => {
                    0.15 * sharp.values[index]
                        + 0.85 * blend.values[index] / sward_share.values[index]
                }
            });
            merged.blurred(1).with(&merged, |soft, hard| 0.5 * soft + 0.5 * hard)
        });
        let rock = [0, 1, 2]
            .map(|part| plane(&|cell| palette::cliff(layers.surface[cell]).0[part]).blurred(1));
        let wading = rules.movement().wading_depth;
        let water = rounded(&mask(&|cell| layers.fluid[cell] == Fluid::Water));
        let deep = mask(&|cell| layers.depth[cell] > wading).blurred(1).blurred(1);
        let depth = plane(&|cell| layers.depth[cell].into()).blurred(2).blurred(2);
        let ash = mask(&|cell| layers.surface[cell] == Surface::Ash).blurred(1);
        let lava = mask(&|cell| layers.fluid[cell] == Fluid::Lava);
        let (heat, glow, lava) =
            (lava.blurred(1).blurred(1), lava.blurred(3).blurred(3), rounded(&lava));

        let cell = |index: usize| {
            let (x, y) = window.place(index);
            let [red, green, blue] = tint(
                Rgb(soil.each_ref().map(|part| part.values[index])),
                relief.height.values[index],
                x,
                y,
            )
            .0;
            let [rock_red, rock_green, rock_blue] = rock.each_ref().map(|part| part.values[index]);
            let [glow, depth, water, deep, lava, heat, ash] =
                [&glow, &depth, &water, &deep, &lava, &heat, &ash].map(|plane| plane.values[index]);
            [
                red, green, blue, glow, rock_red, rock_green, rock_blue, depth, water, deep, lava,
                heat, ash,
            ]
        };
        Self {
            cells: (0..levels.values.len()).map(cell).collect(),
            corners: relief.corners,
            deposits: Deposits::new(grid, layers, rules, &window),
            extent: (grid.width() as f32, grid.height() as f32),
            window,
            zoom,
        }
    }

    pub fn colour(&self, x: f32, y: f32) -> Rgb {
        if !((0.0..self.extent.0).contains(&x) && (0.0..self.extent.1).contains(&y)) {
            return palette::VOID;
        }
        // Detail finer than a pixel would only flicker.
        let detail = ease(self.zoom, 1.0, 4.0);
        let [sway_x, sway_y, crag, grit] = mottle(x, y, 1.15).map(|noise| noise * detail);
        // Seen close, the ground needs a finer grain still.
        let close = ease(self.zoom, 5.0, 12.0);
        let [fray_x, fray_y, chip, speck] =
            if close > 0.0 { mottle(y, x, 0.33).map(|noise| noise * close) } else { [0.0; 4] };
        let (swayed_x, swayed_y) =
            (x + 0.22 * sway_x + 0.06 * fray_x, y + 0.22 * sway_y + 0.06 * fray_y);
        let [light, shadow, cliff, lip] = self.window.sample(&self.corners, swayed_x, swayed_y);
        let [red, green, blue, glow, rock @ .., depth, water, deep, lava, heat, ash] =
            self.window.sample(&self.cells, swayed_x - 0.5, swayed_y - 0.5);
        // Half the width of a mask's edge, which is a pixel at any zoom.
        let edge = (0.4 / self.zoom).clamp(0.02, 0.4);
        let covers = |mask: f32| ease(mask, 0.47 - edge, 0.47 + edge);

        let mut colour = Rgb([red, green, blue]).times(1.0 + 0.03 * grit + 0.03 * speck);
        if ash > 0.5 && detail > 0.0 {
            // Hairline crazing, where either of two noises crosses zero.
            let [first, second, fade, _] = mottle(swayed_x, swayed_y, 4.4);
            let hair = ease(first.abs().min(second.abs()), 0.035 + 0.14 / self.zoom, 0.0);
            colour = colour
                .times(1.0 - 0.2 * hair * detail * ease(ash, 0.5, 1.0) * ease(fade, -0.7, 0.4));
        }
        if cliff > 0.1 {
            // The face is lightest at its lip and darkest at its foot.
            let facet = ease(crag + 0.3 * chip, -edge, edge)
                + ease(sway_x + 0.3 * speck, -edge, edge)
                - 1.0;
            let face =
                Rgb(rock).times(0.9 + 0.13 * facet + 0.05 * chip + 0.2 * lip.clamp(-1.2, 1.0));
            colour =
                colour.mix(face, ease(cliff + 0.14 * grit, 0.36 - 1.5 * edge, 0.36 + 1.5 * edge));
        }
        colour = colour.lit(light).mix(palette::LAVA, 0.5 * glow.min(0.6));
        if water > 0.0 {
            let body = palette::WATER.mix(palette::DEEPS, ease(depth, 1.6, 5.0));
            let ripple = mottle(0.5 * x, 1.4 * y, 1.0)[0] * detail;
            let sheet = palette::SHALLOWS.mix(colour, 0.14).mix(body, ease(deep, -0.05, 0.8));
            let sheet = sheet.mix(palette::FOAM, 0.5 * detail * ease(water, 0.72, 0.45));
            let shore = colour.times(1.0 - 0.16 * ease(water, 0.1, 0.47));
            colour = shore.mix(sheet.lit(shadow + 0.018 * ripple), covers(water));
        }
        if lava > 0.0 {
            let veins = 1.0 - 2.0 * (mottle(x, y, 3.1)[0] + 0.3 * crag).abs();
            let warmth = ease(heat, 0.15, 0.8) * (0.72 + 0.26 * veins);
            let flow = palette::CRUST
                .mix(palette::LAVA, ease(warmth, -0.1, 0.6))
                .mix(palette::LAVA_HEART, ease(warmth, 0.6, 1.1));
            colour = colour.mix(flow, covers(lava));
        }
        self.deposits.over(colour, &self.window, (x, y), light, self.zoom)
    }
}

/// Soil varies a little from place to place, and pales with height.
fn tint(soil: Rgb, height: f32, x: f32, y: f32) -> Rgb {
    let ([warm, bright, ..], [patch, ..]) = (mottle(x, y, 19.0), mottle(x, y, 4.3));
    let [red, green, blue] = soil.times(0.92 + 0.0062 * height + 0.02 * bright + 0.018 * patch).0;
    Rgb([red * (1.0 + 0.03 * warm), green, blue * (1.0 - 0.02 * warm)])
}
