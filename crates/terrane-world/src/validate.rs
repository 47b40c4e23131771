//! Whether a world's parts agree with each other. This is about being a document at all;
//! whether it is a good map is for `check`.

use std::collections::BTreeSet;

use terrane_core::source::Invalid;
use terrane_core::{Cell, Directions};

use crate::rules::TerrainId;
use crate::settings::CIVS;
use crate::{Layers, Resolved, Settings, World};

impl World {
    /// Checks that metadata, layers and lists agree. Readers and writers both call this.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.validate_settings()?;
        self.validate_layers()?;
        self.validate_lists()
    }

    fn validate_settings(&self) -> Result<(), Invalid> {
        let (used, grid) = (&self.resolved, &self.grid);
        used.check_limits(&self.rules).map_err(|why| Invalid::new("resolved", why.to_string()))?;
        let named = |name| self.rules.civilization_named(name);
        let human = named(&used.human).map_err(|why| Invalid::new("resolved.human", why))?;
        let Settings {
            size,
            grid: shape,
            landform,
            water,
            climate,
            temperature,
            age,
            wrap,
            civs,
            balance,
            human: asked_human,
        } = &self.requested;
        let asked = Resolved {
            size: *size,
            grid: *shape,
            landform: landform.or(used.landform),
            water: water.or(used.water),
            climate: climate.or(used.climate),
            temperature: temperature.or(used.temperature),
            age: age.or(used.age),
            wrap: *wrap,
            civs: civs.unwrap_or(used.civs),
            balance: *balance,
            human: used.human.clone(),
        };
        let same_human = asked_human.as_deref().is_none_or(|name| named(name) == Ok(human));
        require(
            asked == *used && same_human,
            "resolved",
            "they contradict the requested settings",
        )?;
        let size = used.size_rules(&self.rules);
        let geometry = (grid.shape(), grid.wrap(), grid.width(), grid.height());
        let expected = (used.grid, used.wrap, size.width, size.height);
        require(geometry == expected, "grid", "it contradicts the resolved settings")?;
        let mut names = self.streams.keys().chain([&self.provenance.model]);
        let plain = names.all(|name| name.len() <= 64 && !name.contains(char::is_control));
        require(plain, "model", "the names of the model and streams must be short, plain text")
    }

    fn validate_layers(&self) -> Result<(), Invalid> {
        let Layers { base, terrain, resource, bonus, hut, elevation, rivers } = &self.layers;
        let lengths = [
            base.len(),
            terrain.len(),
            resource.len(),
            bonus.len(),
            hut.len(),
            elevation.len(),
            rivers.len(),
        ];
        let whole = lengths.iter().all(|&length| length == self.grid.len());
        require(whole, "tiles", "a layer does not have one value for each tile of the grid")?;

        let file = self.rules.file();
        let known = |terrain: TerrainId| terrain.index() < file.terrains.len();
        let sides: Directions = self.grid.shape().sides().iter().copied().collect();
        let fault = |cell: Cell| {
            if !known(base[cell]) || !known(terrain[cell]) {
                Some("a terrain that is not in the rules")
            } else if resource[cell].is_some_and(|id| id.index() >= file.resources.len()) {
                Some("a resource that is not in the rules")
            } else {
                (rivers[cell].0 & !sides.0 != 0).then_some("a river on a side that this grid lacks")
            }
        };
        match self.grid.cells().find_map(|cell| Some((self.grid.point(cell), fault(cell)?))) {
            Some((point, fault)) => Err(Invalid::new("tiles", format!("{point} has {fault}"))),
            None => Ok(()),
        }
    }

    fn validate_lists(&self) -> Result<(), Invalid> {
        let on_map = |cell: Cell| cell.index() < self.grid.len();
        let most = usize::from(*CIVS.end());
        require(self.starts.len() <= most, "starts", &format!("there are more than {most}"))?;
        let mut civs = BTreeSet::new();
        for start in &self.starts {
            require(on_map(start.cell), "starts", "one lies off the map")?;
            let known = start.civ.index() < self.rules.file().civilizations.len();
            require(known, "starts", "one has a civilization that is not in the rules")?;
            require(civs.insert(start.civ), "starts", "two have the same civilization")?;
        }
        let sides = self.grid.shape().sides();
        let mut all = self.reaches.iter().map(|reach| reach.side);
        let exist = all.all(|side| on_map(side.cell) && sides.contains(&side.direction));
        require(exist, "reaches", "one is on a side that the map lacks")?;
        let ordered = self.reaches.is_sorted_by(|a, b| a.side < b.side);
        require(ordered, "reaches", "they are repeated or out of order")
    }
}

fn require(holds: bool, path: &str, message: &str) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid::new(path, message)) }
}
