//! The colours of battle maps.

use terrane_battle::{BattleMap, Style, Surface};
use terrane_core::Colour;

/// Red, green and blue in sRGB, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rgb(pub [f32; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red as f32, green as f32, blue as f32])
    }

    /// This colour covered by a share of `other`.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| self.0[part] + (other.0[part] - self.0[part]) * share))
    }

    #[inline]
    pub fn times(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }

    /// Under `light`, which is 1 on level ground: sunlight is warm, and shade is cool.
    #[inline]
    pub fn lit(self, light: f32) -> Self {
        let ([red, green, blue], extra) = (self.0, light - 1.0);
        Self([
            red * (1.0 + 1.06 * extra),
            green * (1.0 + 0.95 * extra),
            blue * (1.0 + 0.68 * extra),
        ])
    }

    #[inline]
    pub fn to_pixel(self) -> [u8; 4] {
        let [red, green, blue] = self.0.map(|part| (part + 0.5) as u8);
        [red, green, blue, 255]
    }

    pub fn of_pixel([red, green, blue, _]: [u8; 4]) -> Self {
        Colour([red, green, blue]).into()
    }
}

impl From<Colour> for Rgb {
    fn from(colour: Colour) -> Self {
        Self(colour.0.map(f32::from))
    }
}

pub(super) const VOID: Rgb = Rgb::hex(0x14171c);
pub(super) const WHITE: Rgb = Rgb::hex(0xffffff);
pub(super) const SHALLOWS: Rgb = Rgb::hex(0x5ba6b8);
pub(super) const WATER: Rgb = Rgb::hex(0x357fab);
pub(super) const DEEPS: Rgb = Rgb::hex(0x245c8e);
pub(super) const FOAM: Rgb = Rgb::hex(0xd4efea);
pub(super) const CRUST: Rgb = Rgb::hex(0x6e1c0e);
pub(super) const LAVA: Rgb = Rgb::hex(0xf0520f);
pub(super) const LAVA_HEART: Rgb = Rgb::hex(0xffc444);

pub(super) fn surface(surface: Surface) -> Rgb {
    Rgb::hex(match surface {
        Surface::Grass => 0x809e55,
        Surface::Moss => 0x5f874a,
        Surface::Steppe => 0xa6ab68,
        Surface::Heath => 0x82895c,
        Surface::Dirt => 0xa79668,
        Surface::Sand => 0xd6c08e,
        Surface::Gravel => 0x99948a,
        Surface::Rock => 0x85837f,
        Surface::Sandstone => 0xb4865f,
        Surface::Snow => 0xccd3dc,
        Surface::Ash => 0x82766e,
        Surface::Basalt => 0x5e5555,
    })
}

/// The face of a cliff under ground of this kind.
pub(super) fn cliff(above: Surface) -> Rgb {
    Rgb::hex(match above {
        Surface::Sandstone => 0x9a6242,
        Surface::Ash | Surface::Basalt => 0x5c5050,
        _ => 0x7f766c,
    })
}

/// How much small bumps show on `surface`.
pub(super) fn roughness(surface: Surface) -> f32 {
    match surface {
        Surface::Rock | Surface::Basalt => 1.0,
        Surface::Gravel | Surface::Ash | Surface::Sandstone => 0.65,
        Surface::Heath | Surface::Snow => 0.5,
        Surface::Grass | Surface::Moss | Surface::Steppe | Surface::Dirt | Surface::Sand => 0.25,
    }
}

/// Whether `surface` is plant cover, whose kinds merge gradually.
pub(super) fn is_sward(surface: Surface) -> bool {
    matches!(surface, Surface::Grass | Surface::Moss | Surface::Steppe | Surface::Heath)
}

/// The colour of start number `index`: its quadrant's faction's, or else a player's.
pub fn start_colour(map: &BattleMap, index: usize) -> Colour {
    const PLAYERS: [u32; 8] =
        [0x3f7fe0, 0xdc3545, 0xf2c12e, 0x9b59d0, 0x20c9c0, 0xf07f24, 0xf078b8, 0xf2f2f2];
    let factions = map.rules.file().factions.len();
    if map.requested.style == Style::Quadrants && map.starts.len() == 4 && factions >= 4 {
        return map.rules.quadrant_faction(index).colour;
    }
    let [_, rgb @ ..] = PLAYERS[index % PLAYERS.len()].to_be_bytes();
    Colour(rgb)
}
