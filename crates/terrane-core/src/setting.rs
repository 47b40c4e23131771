//! Helpers for settings, which are declared once as types and parsed from text everywhere.

use std::fmt::Display;

use strum::VariantArray;

/// The name of every value of `T`.
pub fn names<T: VariantArray + Display>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

/// Reads "WxH", with an x, X or × between the numbers and any spaces round them.
pub fn dimensions(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// A command-line parser that offers `names` in help and completions, and reads them as `T`.
#[cfg(feature = "clap")]
pub fn one_of<T>(names: Vec<String>) -> impl clap::builder::TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err: Into<Box<dyn std::error::Error + Send + Sync>>>,
    T: Clone + Send + Sync + 'static,
{
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
