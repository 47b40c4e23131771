//! Turns sides of tiles into winding streams.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};
use terrane_core::{Cell, Corner, Direction, Side};
use terrane_world::{Reach, World};

use super::frame::{Frame, Placed, Stroke};
use super::paint::{Dice, lesser};
use super::plane::{along_side, towards};

/// In paces: how far from its edge a river shapes the land.
pub(super) const BANK: f32 = 0.24;
/// In paces: half the width of a river where it rises, and of the greatest.
const HALF_WIDTHS: (f32, f32) = (0.016, 0.14);
/// The flow at which a river has half the greatest width.
const MIDDLING_FLOW: f32 = 330.0;

/// A place that a river passes, relative to a tile's centre.
#[derive(Clone, Copy, PartialEq)]
struct Station {
    at: Vec2,
    half_width: f32,
    /// In paces: how far the river meanders to each side about here.
    swing: f32,
}

/// A river from the middle of one side, round a corner, to the middle of the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Course {
    pub cell: Cell,
    /// The spring, if no river feeds this one.
    spring: Option<Station>,
    start: Station,
    corner: Vec2,
    end: Station,
}

impl Course {
    /// One for each side of river, in the order of tiles.
    pub fn all(world: &World, salt: u32) -> Vec<Self> {
        let (grid, shape, reaches) = (&world.grid, world.grid.shape(), reaches(world));
        let on = |side: Side| {
            reaches.binary_search_by_key(&side, |reach| reach.side).ok().map(|at| reaches[at])
        };
        // Rivers cut corners, and the corners themselves are nudged out of line.
        let nudge = |corner: Corner| match grid.corner_slot(corner) {
            Some(slot) if grid.tiles_at(corner).all(|cell| world.is_land(cell)) => {
                Dice::new(!salt, slot as u32)
                    .offset(0.2 * along_side(shape, shape.sides()[0]).length())
            }
            _ => Vec2::ZERO,
        };
        // From the corner where a reach begins to its middle.
        let middle = |Reach { side, flow }: Reach| {
            let along = along_side(shape, side.direction);
            let nudged = grid.ends(side).map_or(Vec2::ZERO, |(from, to)| nudge(from) + nudge(to));
            let swing = Dice::new(salt ^ side.direction as u32, side.cell.0).between(0.025, 0.14);
            let (at, swing) = ((along + nudged) * 0.5, swing * along.length_squared());
            Station { at, half_width: half_width(flow), swing }
        };
        let course = |&reach: &Reach| {
            let Side { cell, direction } = reach.side;
            let (first, last) = grid.ends(reach.side)?;
            let along = along_side(shape, direction);
            let head = (towards(shape, direction) - along) * 0.5;
            let (start, corner) = (middle(reach).from(head), head + along);
            let onward = grid.sides_into(last).filter_map(|(side, _)| on(grid.reversed(side)?));
            let mouth = grid.sides_into(last).find(|(side, _)| !world.is_land(side.cell));
            let end = match (onward.max_by_key(|next| next.flow), mouth) {
                (Some(next), _) => {
                    // A tributary keeps its own width until it has joined.
                    let end = middle(next).from(corner);
                    Station { half_width: end.half_width.min(1.35 * start.half_width), ..end }
                }
                (None, Some((side, _))) => {
                    let inward = towards(shape, side.direction) + along_side(shape, side.direction);
                    let half_width = 1.9 * start.half_width + 0.04;
                    Station { at: corner - inward * 0.45, half_width, swing: 0.0 }
                }
                (None, None) => Station { at: corner + nudge(last), ..start },
            };
            let fed = grid.sides_into(first).any(|(side, _)| on(side).is_some());
            let spring = Station { at: head + nudge(first), half_width: 0.0, swing: 0.0 };
            let corner = corner + nudge(last);
            Some(Self { cell, spring: (!fed).then_some(spring), start, corner, end })
        };
        reaches.iter().filter_map(course).collect()
    }

    /// Adds the strokes of this course, for a tile centred on `centre`.
    fn trace(&self, centre: Vec2, pieces: usize, strokes: &mut Vec<Stroke>) {
        let mut curve = |from: Station, via: Vec2, to: Station, waves: f32| {
            let station = |piece: usize| {
                let along = piece as f32 / pieces as f32;
                let (behind, ahead) = (from.at.lerp(via, along), via.lerp(to.at, along));
                // Every course ends on a whole wave, so that meanders run on smoothly.
                let swing = from.swing.lerp(to.swing, along) * (TAU * waves * (along - 1.0)).sin();
                let aside = (ahead - behind).perp().normalize_or_zero() * swing;
                (
                    centre + behind.lerp(ahead, along) + aside,
                    from.half_width.lerp(to.half_width, along),
                )
            };
            let mut last = station(0);
            for next in (1..=pieces).map(station) {
                strokes.push(Stroke { from: last.0, to: next.0, values: [last.1, next.1] });
                last = next;
            }
        };
        if let Some(spring) = self.spring {
            curve(spring, spring.at.midpoint(self.start.at), self.start, 0.5);
        }
        curve(self.start, self.corner, self.end, 1.0);
    }
}

impl Station {
    fn from(self, origin: Vec2) -> Self {
        Self { at: origin + self.at, ..self }
    }
}

fn half_width(flow: u32) -> f32 {
    let size = flow as f32 / MIDDLING_FLOW;
    HALF_WIDTHS.0 + (HALF_WIDTHS.1 - HALF_WIDTHS.0) * size / (1.0 + size)
}

/// The world's reaches, and a trickle on any side that an edit flagged without giving it one.
fn reaches(world: &World) -> Vec<Reach> {
    let mut listed = world.layers.rivers.map(|_| terrane_core::Directions::default());
    let mut list = |side: Side| {
        let new = !listed[side.cell].contains(side.direction);
        for each in [Some(side), world.grid.reversed(side)].into_iter().flatten() {
            listed[each.cell].insert(each.direction);
        }
        new
    };
    let flagged = world.layers.rivers.cells_where(|sides| !sides.is_empty()).flat_map(|cell| {
        let trickle =
            move |direction: Direction| Reach { side: Side { cell, direction }, flow: 50 };
        world.layers.rivers[cell].iter().map(trickle)
    });
    let all = world.reaches.iter().copied().chain(flagged);
    let mut reaches: Vec<Reach> = all.filter(|reach| list(reach.side)).collect();
    reaches.sort();
    reaches
}

/// For each pixel of `frame`, the paces to the edge of a river, up to [`BANK`]; or nothing if
/// `tiles` have no river.
pub(super) fn distances(courses: &[Course], frame: &Frame, tiles: &[Placed]) -> Vec<f32> {
    let pace = frame.scale.pace;
    let pieces = ((pace.x / 3.5) as usize).clamp(4, 24);
    let mut strokes = Vec::new();
    for tile in tiles.iter().filter(|tile| tile.on_map) {
        let first = courses.partition_point(|course| course.cell < tile.cell);
        for course in courses[first..].iter().take_while(|course| course.cell == tile.cell) {
            course.trace(tile.at, pieces, &mut strokes);
        }
    }
    // From afar rivers are drawn wider than they are, or they would vanish.
    let boost = 0.4 / pace.x;
    let mut distances = vec![BANK; if strokes.is_empty() { 0 } else { frame.rect.area() }];
    for stroke in strokes {
        let reach = |half_width| BANK + boost + half_width;
        stroke.sweep(&mut distances, frame.rect.width, pace, reach, |nearest, half_width, away| {
            *nearest = lesser(away - half_width - boost, *nearest);
        });
    }
    distances
}
