//! What a picture of a map shows.

use std::str::FromStr;

/// How to draw a map of either kind. The default is the whole landscape, at a handy size.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Pixels per tile width.
    pub zoom: Option<f64>,
    /// The part of the map to show.
    pub viewport: Option<Area>,
    /// The names of overlays: one for a world, any number for a battle map.
    pub overlays: Vec<String>,
    /// Outlines every tile of a world.
    pub grid_lines: bool,
    /// Names each start of a world.
    pub labels: bool,
    /// In place of all the above: the whole map in flat colours, within this many pixels a side.
    pub minimap: Option<u32>,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            zoom: None,
            viewport: None,
            overlays: Vec::new(),
            grid_lines: false,
            labels: true,
            minimap: None,
        }
    }
}

/// A rectangle in a map's coordinates, written `X,Y,WxH`. It may reach past an edge, and a
/// wrapped map then repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The western edge.
    pub x: i32,
    /// The northern edge.
    pub y: i32,
    /// Eastwards.
    pub width: u32,
    /// Southwards.
    pub height: u32,
}

impl FromStr for Area {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Vec<_> =
            text.split([',', 'x', 'X', '×']).map(|number| number.trim().parse().ok()).collect();
        match numbers[..] {
            [Some(x), Some(y), Some(width @ 1..), Some(height @ 1..)] => {
                Ok(Self { x, y, width: width as u32, height: height as u32 })
            }
            _ => {
                Err("give a north-west corner and a size in coordinates, such as 40,20,30x24"
                    .into())
            }
        }
    }
}
