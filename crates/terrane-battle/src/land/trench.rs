//! Cuts a channel with banks along a line.

use terrane_core::{Cell, Layer, Point};

use super::Field;
use crate::BattleMap;
use crate::area::{Area, squared};

/// Widths are in this many parts of a cell.
const FINE: i32 = 16;

/// The cross-section of a channel at one cell of its centre line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Section {
    pub at: Point,
    /// The level of the floor.
    pub floor: u8,
    /// The least level of the banks.
    pub brim: u8,
    /// In sixteenths of a cell.
    pub half_width: i32,
}

/// The channels cut in a map so far.
pub(crate) struct Trenches {
    /// Their floors, and any other hollow that needs no bank against them.
    pub sunken: Layer<bool>,
    /// Each cell of their floors, with the level of its brim.
    pub floors: Vec<(Cell, u8)>,
}

impl Trenches {
    pub fn new(sunken: Layer<bool>) -> Self {
        Self { sunken, floors: Vec::new() }
    }

    /// Cuts one channel and its copies, with banks that rise by `steepness` levels a cell
    /// and that the noise `grain` roughens.
    pub fn cut(
        &mut self,
        map: &mut BattleMap,
        sections: &[Section],
        steepness: i32,
        grain: &Field,
    ) {
        /// How far beyond the floor the banks are sloped, in cells.
        const BANK: i32 = 4;
        // The cell, its squared distance and its section, packed so that they sort quickly.
        let mut nearest: Vec<u64> = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let near =
                Area::round(&map.grid, section.at, (section.half_width / FINE + BANK) as u32);
            let rivals = [index.saturating_sub(2), index.saturating_sub(1), index + 1, index + 2];
            let rivals = rivals.map(|rival| sections[rival.min(sections.len() - 1)].at);
            near.places().for_each(|(cell, at)| {
                let square = squared(at, section.at);
                if rivals.iter().all(|&rival| square <= squared(at, rival)) {
                    nearest.push(u64::from(cell.0) << 32 | u64::from(square) << 20 | index as u64);
                }
            });
        }
        nearest.sort_unstable();
        nearest.dedup_by_key(|key| *key >> 32);
        nearest.retain(|key| !self.sunken[Cell((key >> 32) as u32)]);
        let orbits = map.orbits();
        for key in nearest {
            let (cell, square, index) =
                (Cell((key >> 32) as u32), key as u32 >> 20, key & 0xf_ffff);
            let Section { floor, brim, half_width, .. } = sections[index as usize];
            let half_width =
                half_width + half_width * grain[cell.index()].clamp(-2000, 2000) / 8000;
            let beyond = (square as i32 * FINE * FINE).isqrt() - half_width;
            for cell in orbits.cells(cell) {
                if square == 0 || beyond <= 0 {
                    map.layers.set_height(cell, floor);
                    self.sunken[cell] = true;
                    self.floors.push((cell, brim));
                } else if !self.sunken[cell] {
                    let slope = (i32::from(brim) + steepness * (beyond - 1) / FINE) as u8;
                    map.layers.set_height(cell, map.layers.height[cell].min(slope));
                }
            }
        }
    }

    /// Raises the ground beside every floor to its brim, so that nothing leaks out.
    pub fn seal(&self, map: &mut BattleMap) {
        for &(cell, brim) in &self.floors {
            for bank in map.grid.neighbours(cell).filter(|&bank| !self.sunken[bank]) {
                map.layers.set_height(bank, map.layers.height[bank].max(brim));
            }
        }
    }
}
