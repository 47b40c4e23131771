//! Cuts the river, the rift and the basin into which both run.

use terrane_core::{Cell, Layer, Point};

use super::Canvas;
use super::canvas::{CELL, press};
use crate::area::{Area, distance, squared};
use crate::land::{FULL, Field, LEVEL, curve, ease, mix};
use crate::{BattleMap, Bed, Deposit, Fluid, Surface, beds};

const BASIN_LEVEL: u8 = 2;
const MOUTH_LEVEL: u8 = BASIN_LEVEL + 1;
/// All other ground lies above the mouths, so nothing runs round the basin between them.
pub(super) const LOWEST_LAND: i32 = MOUTH_LEVEL as i32 + 1;
/// How far the points between a bed's ends stray, in per cent of the shorter side.
const SWAY_PERCENT: i32 = 9;

/// The courses of the two beds.
pub(super) struct Channels {
    /// The river, then the rift.
    lines: [Vec<Point>; 2],
    middle: Point,
    /// Each mouth lies this far from the middle along both axes.
    mouth_offset: i32,
    /// Half the width of a bed near its mouth, in [`CELL`]s.
    half_width: i32,
    /// A sketch, in [`CELL`]s.
    pub river_distance: Field,
}

impl Channels {
    pub fn plan(canvas: &Canvas) -> Self {
        let (middle, mouth_offset) = (canvas.at(500, 500), (canvas.side / 52).clamp(2, 18));
        let (stream, inland) = (&mut canvas.stream("beds"), Area::inside(&canvas.grid, 3));
        let lines = [(canvas.at(300, 75), -1), (canvas.at(700, 925), 1)].map(|(head, side)| {
            let out = |cells: i32| Point::new(middle.x + side * cells, middle.y + side * cells);
            let (head, approach) = (inland.nearest(head), out(2 * mouth_offset));
            let sway = (canvas.side * SWAY_PERCENT + 50) / 100;
            let bends = (distance(head, approach) * 9 / (7 * sway))
                .clamp(2, 60)
                .min(distance(head, approach) / 4);
            let controls = curve::meander(head, approach, bends.max(2), sway, stream).into_iter();
            curve::trace(
                &controls
                    .map(|at| inland.nearest(at))
                    .chain([out(mouth_offset)])
                    .collect::<Vec<_>>(),
            )
        });
        let half_width = (canvas.side * CELL / 100).min((beds::WIDEST as i32 - 2) * CELL);
        let river_distance = canvas.distance_from(lines[0].iter().copied());
        Self { lines, middle, mouth_offset, half_width, river_distance }
    }

    /// Sinks the land round the basin and along the river, so that erosion drains into them.
    pub fn open_valleys(&self, canvas: &Canvas, ground: &mut Field, hardness: &mut Field) {
        let (floor, valley) = (LOWEST_LAND * LEVEL, (canvas.side / 14).min(30) * CELL);
        ground.combine(&self.river_distance, |height, away| {
            mix(height, floor, ease(away, valley, 0) / 3)
        });
        let inner = self.mouth_offset * 2;
        press(ground, self.middle, inner, inner + (canvas.side / 7).min(60), floor);
        press(hardness, self.middle, inner, 2 * inner, -8 * FULL);
    }

    /// Cuts the basin and both beds, and records them. They are left dry.
    pub fn cut(&self, map: &mut BattleMap, grain: &Field) {
        let mut sunken = Layer::filled(&map.grid, false);
        let mut floors = Vec::new();
        for (line, fluid) in self.lines.iter().zip([Fluid::Water, Fluid::Lava]) {
            floors.extend(self.cut_bed(map, line, fluid, grain, &mut sunken));
            map.beds.push(Bed { name: beds::name_for(fluid).to_owned(), cells: line.clone() });
        }
        for (cell, at) in Area::round(&map.grid, self.middle, 2 * self.mouth_offset as u32).places()
        {
            // It bulges across the line between the mouths, which stay on its rim.
            let across = (at.x - self.middle.x - at.y + self.middle.y).pow(2);
            let bulge = across * (1500 + grain[cell.index()]).clamp(0, 3000) / 12_000;
            let inside = (squared(at, self.middle) as i32) < 2 * self.mouth_offset.pow(2) + bulge;
            if inside
                && !self.lines.iter().any(|line| line.iter().rev().take(64).any(|&each| each == at))
            {
                map.layers.set_height(cell, BASIN_LEVEL);
                map.basin.push(at);
                sunken[cell] = true;
            }
        }
        for (cell, brim) in floors {
            for bank in map.grid.neighbours(cell).filter(|&bank| !sunken[bank]) {
                map.layers.set_height(bank, map.layers.height[bank].max(brim));
            }
        }
    }

    /// Cuts one bed, and returns each cell of its floor with the level that its banks need.
    fn cut_bed(
        &self,
        map: &mut BattleMap,
        line: &[Point],
        fluid: Fluid,
        grain: &Field,
        sunken: &mut Layer<bool>,
    ) -> Vec<(Cell, u8)> {
        let profile = profile(map, line);
        // A river's banks slope gently; the rift's walls are cliffs.
        let (steepness, reach) =
            (if fluid == Fluid::Lava { 3 } else { 1 }, self.half_width / CELL + 5);
        let mut nearest: Vec<(Cell, u32, usize)> = Vec::new();
        for (index, &centre) in line.iter().enumerate() {
            let near = Area::round(&map.grid, centre, reach as u32).places();
            let neighbours = [line[index.saturating_sub(1)], line[(index + 1).min(line.len() - 1)]];
            let own = near.filter(|&(_, at)| {
                neighbours.iter().all(|&other| squared(at, centre) <= squared(at, other))
            });
            nearest.extend(own.map(|(cell, at)| (cell, squared(at, centre), index)));
        }
        nearest.sort_unstable();
        nearest.dedup_by_key(|&mut (cell, ..)| cell);
        let mut floor = Vec::new();
        for (cell, square, index) in nearest {
            let level = profile[index];
            let brim = level
                + if fluid == Fluid::Lava { 1 } else { beds::river_depth(level - MOUTH_LEVEL) };
            // A bed widens from a third of its width at the head.
            let grown = mix(
                self.half_width / 3,
                self.half_width,
                ease(index as i32, -20, line.len() as i32 / 2),
            );
            let half_width = grown + grown * grain[cell.index()].clamp(-2000, 2000) / 9000;
            let beyond = (square as i32 * CELL * CELL).isqrt() - half_width;
            if square == 0 || beyond <= 0 {
                map.layers.set_height(cell, level);
                sunken[cell] = true;
                floor.push((cell, brim));
            } else if !sunken[cell] {
                let slope = (i32::from(brim) + steepness * (beyond - 1) / CELL) as u8;
                map.layers.set_height(cell, map.layers.height[cell].min(slope));
            }
        }
        floor
    }

    /// Floors the beds with stones, and clears whatever grew on them.
    pub fn line(&self, map: &mut BattleMap) {
        for (index, surface) in [Surface::Gravel, Surface::Basalt].into_iter().enumerate() {
            for cell in beds::channel(map, &map.beds[index]) {
                map.layers.surface[cell] = surface;
                map.layers.set_deposit(cell, Deposit::NONE, 0);
            }
        }
    }
}

/// The level of each cell of `line`: under the ground, never rising, and at the mouths'
/// level for the last stretch.
fn profile(map: &BattleMap, line: &[Point]) -> Vec<u8> {
    /// The most levels that a bed falls, and the fewest cells for each.
    const FALL: usize = 6;
    const REACH: usize = 10;
    let fall = FALL.min(line.len() / REACH);
    let mut level = u8::MAX;
    let lower = |(index, &at): (usize, &Point)| {
        let even = MOUTH_LEVEL + ((line.len() - 1 - index) * (fall + 1) / line.len()) as u8;
        let ground = map.grid.cell(at).map_or(0, |cell| map.layers.height[cell]);
        level = level.min(even).min(ground.saturating_sub(1)).max(MOUTH_LEVEL);
        level
    };
    line.iter().enumerate().map(lower).collect()
}
