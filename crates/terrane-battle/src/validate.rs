//! Whether a document's parts fit together, whatever its merits as a map.

use terrane_core::source::Invalid;
use terrane_core::{Cell, Point, Shape, Wrap};

use crate::{BattleMap, Bonus, Deposit, Fluid, MAX_HEIGHT, Size};

impl BattleMap {
    /// Finds parts that contradict each other. Nothing panics on a map that passes.
    pub fn validate(&self) -> Result<(), Invalid> {
        let (grid, sides) = (&self.grid, Size::MIN_SIDE..=Size::MAX_SIDE);
        if grid.shape() != Shape::Square || grid.wrap() != Wrap::None {
            return Err(Invalid::new("grid", "a battle map is made of squares and does not wrap"));
        }
        if !sides.contains(&grid.width()) || !sides.contains(&grid.height()) {
            let message = format!("a side must be from {} to {}", sides.start(), sides.end());
            return Err(Invalid::new("width", message));
        }
        self.validate_layers()?;
        self.validate_places()?;
        let factions = &self.rules.file().factions;
        match &self.faction {
            Some(name) if !factions.iter().any(|each| each.name == *name) => {
                return Err(Invalid::new("faction", self.rules.unknown_faction(name)));
            }
            None if self.bonus != Bonus::None => {
                return Err(Invalid::new("bonus", "a map with no faction has no bonus"));
            }
            _ => {}
        }
        match self.territory {
            Some(place) if place.id >= place.columns.saturating_mul(place.rows) => {
                Err(Invalid::new("territory", "its id lies outside its atlas"))
            }
            _ => Ok(()),
        }
    }

    fn validate_layers(&self) -> Result<(), Invalid> {
        let (layers, cells) = (&self.layers, self.grid.len());
        let lengths = [
            ("height", layers.height.len()),
            ("original_height", layers.original_height.len()),
            ("surface", layers.surface.len()),
            ("fluid", layers.fluid.len()),
            ("depth", layers.depth.len()),
            ("deposit", layers.deposit.len()),
            ("amount", layers.amount.len()),
        ];
        if let Some((name, length)) = lengths.into_iter().find(|&(_, length)| length != cells) {
            let message = format!("it has {length} values, and the map has {cells} cells");
            return Err(Invalid::new(format!("layers.{name}"), message));
        }
        let too_high = |levels: &[u8]| levels.iter().position(|&level| level > MAX_HEIGHT);
        let known = self.rules.file().resources.len() as u8;
        let mut fluids = layers.fluid.iter().zip(&*layers.depth);
        let mut deposits = layers.deposit.iter().zip(&*layers.amount);
        let faults = [
            ("height", too_high(&layers.height), "is above level 40"),
            ("original_height", too_high(&layers.original_height), "is above level 40"),
            ("depth", too_high(&layers.depth), "is over 40 levels"),
            (
                "depth",
                fluids.position(|(&fluid, &depth)| (fluid == Fluid::None) != (depth == 0)),
                "must be 0 where there is no fluid, and at least 1 where there is",
            ),
            (
                "deposit",
                layers.deposit.iter().position(|deposit| deposit.0 > known),
                "is not in the legend",
            ),
            (
                "amount",
                deposits.position(|(&deposit, &amount)| deposit == Deposit::NONE && amount > 0),
                "must be 0 where there is no deposit",
            ),
        ];
        for (name, index, fault) in faults {
            if let Some(index) = index {
                let message =
                    format!("the value at {} {fault}", self.grid.point(Cell(index as u32)));
                return Err(Invalid::new(format!("layers.{name}.{index}"), message));
            }
        }
        Ok(())
    }

    fn validate_places(&self) -> Result<(), Invalid> {
        let inside = |path: &str, at: Point| match self.grid.cell(at) {
            Some(_) => Ok(()),
            None => Err(Invalid::new(path, format!("{at} lies outside the map"))),
        };
        if self.starts.len() > Self::MAX_STARTS {
            let message = format!("a map has at most {} starts", Self::MAX_STARTS);
            return Err(Invalid::new("starts", message));
        }
        for (index, start) in self.starts.iter().enumerate() {
            inside(&format!("starts.{index}"), start.at())?;
            if start.radius > Size::MIN_SIDE {
                let message = format!("a radius is at most {}", Size::MIN_SIDE);
                return Err(Invalid::new(format!("starts.{index}.radius"), message));
            }
        }
        if let Some(source) = self.source {
            inside("source", source.at())?;
            if source.fluid == Fluid::None {
                return Err(Invalid::new("source.fluid", "a source gives water or lava"));
            }
        }
        for (index, bed) in self.beds.iter().enumerate() {
            let path = format!("beds.{index}.cells");
            if bed.cells.is_empty() {
                return Err(Invalid::new(path, "a bed has at least one cell"));
            }
            bed.cells.iter().try_for_each(|&at| inside(&path, at))?;
        }
        self.basin.iter().try_for_each(|&at| inside("basin", at))
    }
}
