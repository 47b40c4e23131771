//! A setting that can be left to chance.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A value, or `random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{T}OrRandom"))]
#[serde(rename_all = "lowercase")]
pub enum Choice<T> {
    /// Drawn from the seed.
    Random,
    /// Exactly this.
    #[serde(untagged)]
    Fixed(T),
}

impl<T: Copy> Choice<T> {
    /// The fixed value, or `drawn` if there is none.
    pub(crate) fn or(self, drawn: T) -> T {
        match self {
            Self::Fixed(value) => value,
            Self::Random => drawn,
        }
    }
}

impl<T> From<T> for Choice<T> {
    fn from(value: T) -> Self {
        Self::Fixed(value)
    }
}

impl<T: Display> Display for Choice<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Fixed(value) => value.fmt(f),
        }
    }
}

impl<T: FromStr> FromStr for Choice<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        match text.trim() {
            text if text.eq_ignore_ascii_case("random") => Ok(Self::Random),
            text => text.parse().map(Self::Fixed),
        }
    }
}

/// Written out because a derived reader would hide `T`'s own message about a wrong value.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Choice<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = Choice<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name, a whole number or \"random\"")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Choice<T>, E> {
                match text {
                    "random" => Ok(Choice::Random),
                    _ => T::deserialize(de::value::StrDeserializer::new(text)).map(Choice::Fixed),
                }
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Choice<T>, E> {
                T::deserialize(de::value::U64Deserializer::new(number)).map(Choice::Fixed)
            }
        }

        deserializer.deserialize_any(Visitor(PhantomData))
    }
}
