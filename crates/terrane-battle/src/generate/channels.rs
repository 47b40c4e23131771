//! Cuts the river, the rift and the basin into which both run.

use terrane_core::{Layer, Point};

use super::Canvas;
use super::canvas::{CELL, press};
use crate::area::{Area, distance, squared};
use crate::land::trench::{Section, Trenches};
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
        let (middle, mouth_offset) = (canvas.at(500, 500), (canvas.side / 60).clamp(2, 18));
        let (stream, inland) = (&mut canvas.stream("beds"), Area::inside(&canvas.grid, 3));
        let lines = [(canvas.at(300, 75), -1), (canvas.at(700, 925), 1)].map(|(head, side)| {
            let out = |cells: i32| Point::new(middle.x + side * cells, middle.y + side * cells);
            let (head, approach) = (inland.nearest(head), out(mouth_offset * 4 / 3));
            let sway = (canvas.side * SWAY_PERCENT + 50) / 100;
            let bends = (2 * distance(head, approach) / (3 * sway + 6)).clamp(1, 40)
                + stream.between(0..=1);
            // The small swings come on top of the large ones, within the same limit.
            let bends = curve::meander(head, approach, bends, sway - sway / 10, stream);
            let controls = curve::wiggle(&bends, sway / 12, stream).into_iter();
            curve::trace(
                &controls
                    .map(|at| inland.nearest(at))
                    .chain([out(mouth_offset)])
                    .collect::<Vec<_>>(),
            )
        });
        let half_width = (canvas.side * CELL / 135).min((beds::WIDEST as i32 - 2) * CELL);
        let river_distance = canvas.distance_from(lines[0].iter().copied());
        Self { lines, middle, mouth_offset, half_width, river_distance }
    }

    /// Sinks the land round the basin and along the river, so that erosion drains into them.
    pub fn open_valleys(&self, canvas: &Canvas, ground: &mut Field, hardness: &mut Field) {
        let (floor, valley) = (LOWEST_LAND * LEVEL, (canvas.side / 14).min(30) * CELL);
        ground.combine(&self.river_distance, |height, away| {
            mix(height, floor, ease(away, valley, 0) / 4)
        });
        let inner = self.mouth_offset * 2;
        press(ground, self.middle, inner, inner + (canvas.side / 9).min(60), floor);
        press(hardness, self.middle, inner, 2 * inner, -8 * FULL);
    }

    /// Cuts the basin and both beds, and records them. They are left dry.
    pub fn cut(&self, map: &mut BattleMap, grain: &Field) {
        let mut trenches = Trenches::new(Layer::filled(&map.grid, false));
        // A river's banks slope gently; the rift's walls are cliffs.
        for (line, (fluid, steepness)) in
            self.lines.iter().zip([(Fluid::Water, 1), (Fluid::Lava, 3)])
        {
            let sections = self.sections(map, line, fluid);
            trenches.cut(map, &sections, steepness, grain);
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
                trenches.sunken[cell] = true;
            }
        }
        trenches.seal(map);
    }

    /// The shape of a bed: under the ground, never rising, at the mouths' level for the last
    /// stretch, and widening from its head.
    fn sections(&self, map: &BattleMap, line: &[Point], fluid: Fluid) -> Vec<Section> {
        /// The most levels that a bed falls, and the fewest cells for each.
        const FALL: usize = 6;
        const REACH: usize = 10;
        let fall = FALL.min(line.len() / REACH);
        let mut floor = u8::MAX;
        let section = |(index, &at): (usize, &Point)| {
            let even = MOUTH_LEVEL + ((line.len() - 1 - index) * (fall + 1) / line.len()) as u8;
            let ground = map.grid.cell(at).map_or(0, |cell| map.layers.height[cell]);
            floor = floor.min(even).min(ground.saturating_sub(1)).max(MOUTH_LEVEL);
            let depth =
                if fluid == Fluid::Lava { 1 } else { beds::river_depth(floor - MOUTH_LEVEL) };
            let grown = mix(
                self.half_width / 4,
                self.half_width,
                ease(index as i32, -12, line.len() as i32 / 2),
            );
            Section { at, floor, brim: floor + depth, half_width: grown }
        };
        line.iter().enumerate().map(section).collect()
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
