//! Paints the exact shapes of tiles: an overlay's tints, its borders, and grid lines.

use glam::{Vec2, Vec4};
use terrane_core::Grid;

use super::canvas::Canvas;
use super::frame::{Frame, Placed, samples_between};
use super::overlay::Chart;
use super::paint::{Rgb, brightness, ramp, unpack};
use super::plane::towards;

/// In paces: no part of a tile is further from its centre along either axis.
const RADIUS: f32 = 0.72;

/// Calls `visit` with each pixel's index, and the pixels from it to each side of `tile`
/// (negative beyond the side), for every pixel that the tile touches.
fn each_pixel(frame: &Frame, tile: &Placed, mut visit: impl FnMut(usize, &[f32])) {
    let (rect, shape, pace) = (frame.rect, frame.scale.shape, frame.scale.pace);
    let mut normals = [(Vec2::ZERO, 0.0); 6];
    for (normal, &side) in normals.iter_mut().zip(shape.sides()) {
        let out = towards(shape, side);
        *normal = (out, (out / pace).length().recip());
    }
    let margin = RADIUS + pace.recip();
    let (low, high, sides) = (tile.at - margin, tile.at + margin, shape.sides().len());
    for row in samples_between(low.y, high.y, pace.y, rect.height) {
        for column in samples_between(low.x, high.x, pace.x, rect.width) {
            let offset = frame.ground(column, row) - tile.at;
            let inside = normals.map(|(out, pixels)| (0.5 - offset.dot(out)) * pixels);
            if inside[..sides].iter().all(|&pixels| pixels > -0.5) {
                visit(row * rect.width + column, &inside[..sides]);
            }
        }
    }
}

fn least(pixels: impl Iterator<Item = f32>) -> f32 {
    pixels.fold(f32::MAX, f32::min)
}

/// Lays `chart` over `canvas`, whose frame is `frame`.
pub(super) fn tint(grid: &Grid, chart: &Chart, frame: &Frame, canvas: &mut Canvas) {
    let border = (frame.scale.pace.x / 14.0).clamp(0.8, 5.0);
    // Close up, borders say whose land it is, and more of the landscape can show through.
    let thinned = chart.bordered && !chart.opaque;
    let strength = if thinned { 1.0 - 0.4 * ramp(10.0, 45.0, frame.scale.pace.x) } else { 1.0 };
    // Premultiplied tints, and the weights of the tiles that share each pixel.
    let mut sums = vec![(Vec4::ZERO, 0.0); canvas.rect.area()];
    for tile in frame.tiles(grid, 1.0) {
        let own = chart.tints[tile.cell];
        let differs = |&side: &_| {
            let next = grid.neighbour(tile.cell, side).filter(|_| chart.bordered && tile.on_map);
            own[3] > 0 && next.is_some_and(|next| chart.tints[next] != own)
        };
        let borders: Vec<bool> = grid.shape().sides().iter().map(differs).collect();
        let (colour, alpha) = (Rgb::from_vec4(unpack(own)), unpack(own).w * strength);
        let (fill, line) = (
            (colour * alpha).extend(alpha),
            (colour * if thinned { 0.9 } else { 0.72 }).extend(1.0),
        );
        each_pixel(frame, &tile, |at, inside| {
            let weight = (least(inside.iter().copied()) + 0.5).min(1.0);
            let edge =
                least(inside.iter().zip(&borders).filter(|side| *side.1).map(|side| *side.0));
            sums[at].0 += fill.lerp(line, (border + 0.5 - edge).clamp(0.0, 1.0)) * weight;
            sums[at].1 += weight;
        });
    }
    for (colour, (sum, weight)) in canvas.colours.iter_mut().zip(sums) {
        *colour = glazed(*colour, sum / weight);
    }
}

/// `landscape` under a premultiplied `tint`. It loses its own colour, to keep the tint true.
pub(super) fn glazed(landscape: Rgb, tint: Vec4) -> Rgb {
    let grey = landscape.lerp(Rgb::splat(brightness(landscape)), (0.35 + tint.w).min(1.0));
    grey * (1.0 - tint.w) + Rgb::from_vec4(tint)
}

/// Outlines every tile.
pub(super) fn rule(grid: &Grid, frame: &Frame, canvas: &mut Canvas) {
    let pace = frame.scale.pace.x;
    let (half_width, strength) = ((pace / 110.0).max(0.5), (pace / 80.0).min(0.3));
    let mut cover = vec![0.0_f32; canvas.rect.area()];
    for tile in frame.tiles(grid, 1.0).iter().filter(|tile| tile.on_map) {
        each_pixel(frame, tile, |at, inside| {
            let line = half_width + 0.5 - least(inside.iter().copied()).abs();
            cover[at] = cover[at].max(line.min(1.0));
        });
    }
    for (colour, cover) in canvas.colours.iter_mut().zip(cover) {
        *colour *= 1.0 - strength * cover;
    }
}
