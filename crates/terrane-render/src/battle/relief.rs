//! Light and shade from whole-number levels, with no trace of their contours.

use super::plane::{Plane, Window};
use super::texture::{ease, mottle};

/// How many cells away anything in here looks.
pub(super) const REACH: i32 = 44;

/// Below this, light fades more slowly, so that deep shade keeps its detail.
const DARKEST: f32 = 0.68;

/// The lighting of a window.
pub(super) struct Relief {
    /// The smooth surface that the levels were rounded from.
    pub height: Plane,
    /// At each cell's north-west corner: the light, which is 1 on open level ground; what
    /// cast shadows leave of it; how surely a cliff is there; and the levels by which the
    /// corner stands above its surroundings.
    pub corners: Vec<[f32; 4]>,
}

impl Relief {
    pub fn new(window: &Window, levels: &Plane, roughness: &Plane, max_step: u8) -> Self {
        let height = unround(levels);
        let step = f32::from(max_step);
        // Each slope is split into a gentle part, which is smoothed further, and a cliff's.
        let [east, south] = [(1, 0), (0, 1)].map(|(dx, dy)| {
            let slope = height.map_indexed(|index| {
                let rise = |x: isize, y: isize| {
                    height.beside(index, x, y) - height.beside(index, x - dx, y - dy)
                };
                (rise(0, 0) + rise(-dy, -dx)) / 2.0
            });
            let gentle = slope.map_indexed(|index| slope.values[index].clamp(-0.7, 0.7));
            let smooth = gentle.blurred(1);
            let smooth = smooth.with(&gentle, |soft, hard| 0.8 * soft + 0.2 * hard);
            slope
                .with(&gentle, |slope, gentle| slope - gentle)
                .with(&smooth, |steep, gentle| steep + gentle)
        });
        // Bumps far smaller than a level, in the light alone.
        let bumps = levels.map_indexed(|index| {
            let (x, y) = window.place(index);
            0.13 * mottle(x, y, 1.9)[1] - 0.34 * mottle(x, y, 4.7)[2].abs()
        });
        let (near, far) = (height.blurred(2), height.blurred(6).blurred(4));
        let shadows = shadows(&height).blurred(1);
        let corner = |index: usize| {
            let mean = |plane: &Plane| {
                [(0, 0), (-1, 0), (0, -1), (-1, -1)]
                    .iter()
                    .map(|&(x, y)| plane.beside(index, x, y))
                    .sum::<f32>()
                    / 4.0
            };
            let here = mean(&height);
            // Hollows are darker and crests lighter, whichever way they face.
            let openness = 0.07 * (here - mean(&near)).clamp(-2.0, 1.5)
                + 0.035 * (here - mean(&far)).clamp(-4.0, 3.0);
            let around =
                [(0, 0), (-1, 0), (-1, -1), (0, -1)].map(|(x, y)| levels.beside(index, x, y));
            let barred =
                (0..4).filter(|&side| (around[side] - around[(side + 1) % 4]).abs() > step).count();
            let shadow = 1.0 - 0.3 * mean(&shadows);
            let bump =
                (bumps.values[index] - bumps.beside(index, -1, -1)) * roughness.values[index];
            let light = (sunlight(east.values[index], south.values[index]) + openness + 0.7 * bump)
                * shadow;
            [
                light.max(DARKEST + 0.3 * (light - DARKEST)),
                shadow,
                (barred as f32 / 2.0).min(1.0),
                here - mean(&near),
            ]
        };
        Self { corners: (0..levels.values.len()).map(corner).collect(), height }
    }
}

/// The smoothest surface that still rounds to `levels`.
pub(super) fn unround(levels: &Plane) -> Plane {
    let relax = |surface: Plane, radius| {
        surface.blurred(radius).with(levels, |smooth, level| smooth.clamp(level - 0.5, level + 0.5))
    };
    [7, 5, 4, 3, 2, 2, 1, 1, 1].into_iter().fold(levels.clone(), relax)
}

/// The light from a north-western sun on ground with these slopes, in levels a cell.
fn sunlight(east: f32, south: f32) -> f32 {
    // Gentle slopes are exaggerated most, as on a drawn map, so that plains show their roll.
    let steepness = (east * east + south * south).sqrt();
    let gain = 2.7 / (1.0 + 2.1 * steepness);
    let facing = (0.74 * east + 0.67 * south) * gain;
    1.0 + facing * (if facing > 0.0 { 0.33 } else { 0.42 }) - 0.06 * steepness * gain
}

/// How deep in the shadow of higher ground each cell is, from 0 to 1.
fn shadows(height: &Plane) -> Plane {
    /// The levels that the sun's rays fall over one diagonal step.
    const FALL: f32 = 0.95;
    let mut over = height.map_indexed(|_| 0.0);
    for steps in 1..=12 {
        let behind = over.values[steps * (height.width + 1)..].iter_mut();
        let pairs = height.values[steps * (height.width + 1)..].iter().zip(&height.values);
        for (over, (here, there)) in behind.zip(pairs) {
            *over = (there - here - FALL * steps as f32).max(*over);
        }
    }
    over.map_indexed(|index| ease(over.values[index], 0.0, 2.0))
}
