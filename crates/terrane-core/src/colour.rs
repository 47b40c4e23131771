//! Colours as rules files give them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Red, green and blue in sRGB, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(into = "String", try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').unwrap_or_default();
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, rgb @ ..]) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(rgb)),
            _ => Err(format!("{text:?} is not a colour; write it as \"#rrggbb\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
