//! A world's layers as a list of tiles. One tile at a time passes between text and layers.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use terrane_core::{Direction, Directions, Grid, Layer, Point};
use terrane_world::{Layers, Rules, World};

use crate::v1::tile_at;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct WorldTiles<'a> {
    /// Every tile once. They are written row by row from the north-west.
    #[serde(serialize_with = "write_tiles")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Tile>"))]
    pub tiles: &'a World,
}

/// One tile. Its names are those of the rules.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Tile<'a> {
    /// Grows eastwards.
    x: i32,
    /// Grows southwards.
    y: i32,
    /// The ground beneath, or the water itself.
    #[serde(borrow)]
    base: Cow<'a, str>,
    /// The effective terrain.
    #[serde(borrow)]
    terrain: Cow<'a, str>,
    /// The resource, if any.
    resource: Option<Cow<'a, str>>,
    /// Bonus ground.
    #[serde(default)]
    bonus: bool,
    /// A goody hut.
    #[serde(default)]
    hut: bool,
    /// Metres above sea level.
    elevation: i16,
    /// The sides that carry a river.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Direction>"))]
    rivers: Sides,
}

fn write_tiles<S: Serializer>(world: &World, serializer: S) -> Result<S::Ok, S::Error> {
    let World { grid, rules, layers, .. } = world;
    serializer.collect_seq(grid.cells().map(|cell| {
        let Point { x, y } = grid.point(cell);
        Tile {
            x,
            y,
            base: rules.terrain(layers.base[cell]).name.as_str().into(),
            terrain: rules.terrain(layers.terrain[cell]).name.as_str().into(),
            resource: layers.resource[cell].map(|id| rules.resource(id).name.as_str().into()),
            bonus: layers.bonus[cell],
            hut: layers.hut[cell],
            elevation: layers.elevation[cell],
            rivers: Sides(layers.rivers[cell]),
        }
    }))
}

pub(super) struct TileReader<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
}

impl TileReader<'_> {
    fn place(&self, tile: Tile, layers: &mut Layers, seen: &mut Layer<bool>) -> Result<(), String> {
        let (rules, point) = (self.rules, Point::new(tile.x, tile.y));
        let cell = tile_at(self.grid, point)?;
        if std::mem::replace(&mut seen[cell], true) {
            return Err(format!("the tile {point} appears twice"));
        }
        let at = |why: String| format!("at {point} {why}");
        let resource = tile.resource.map(|name| rules.resource_named(&name));
        layers.base[cell] = rules.terrain_named(&tile.base).map_err(at)?;
        layers.terrain[cell] = rules.terrain_named(&tile.terrain).map_err(at)?;
        layers.resource[cell] = resource.transpose().map_err(at)?;
        layers.bonus[cell] = tile.bonus;
        layers.hut[cell] = tile.hut;
        layers.elevation[cell] = tile.elevation;
        layers.rivers[cell] = tile.rivers.0;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for TileReader<'_> {
    type Value = Layers;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Layers, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for TileReader<'_> {
    type Value = Layers;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tiles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tiles: A) -> Result<Layers, A::Error> {
        let grid = self.grid;
        let mut seen = Layer::filled(grid, false);
        let mut layers = Layers {
            base: Layer::filled(grid, Default::default()),
            terrain: Layer::filled(grid, Default::default()),
            resource: Layer::filled(grid, None),
            bonus: Layer::filled(grid, false),
            hut: Layer::filled(grid, false),
            elevation: Layer::filled(grid, 0),
            rivers: Layer::filled(grid, Directions::default()),
        };
        while let Some(tile) = tiles.next_element()? {
            self.place(tile, &mut layers, &mut seen).map_err(de::Error::custom)?;
        }
        match seen.cells_where(|&seen| !seen).next() {
            Some(cell) => {
                Err(de::Error::custom(format!("the tile {} is missing", grid.point(cell))))
            }
            None => Ok(layers),
        }
    }
}

/// A set of sides, as a list of their names.
#[derive(Default)]
struct Sides(Directions);

impl Serialize for Sides {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter())
    }
}

impl<'de> Deserialize<'de> for Sides {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Sides {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of sides")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut sides: A) -> Result<Self, A::Error> {
        while let Some(side) = sides.next_element::<Direction>()? {
            self.0.insert(side);
        }
        Ok(self)
    }
}
