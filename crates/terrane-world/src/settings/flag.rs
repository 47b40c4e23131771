//! Command-line parsers for the settings.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::TypedValueParser;
use strum::VariantArray;
use terrane_core::setting::{names, one_of};

use super::{CIVS, Choice};

pub(super) trait Named:
    VariantArray + Display + FromStr<Err = strum::ParseError> + Clone + Send + Sync
{
}

impl<T> Named for T where
    T: VariantArray + Display + FromStr<Err = strum::ParseError> + Clone + Send + Sync
{
}

pub(super) fn fixed<T: Named>() -> impl TypedValueParser<Value = T> {
    one_of(names::<T>())
}

pub(super) fn choice<T: Named>() -> impl TypedValueParser<Value = Choice<T>> {
    one_of([names::<T>(), vec![Choice::<T>::Random.to_string()]].concat())
}

pub(super) fn number(allowed: RangeInclusive<u8>) -> impl TypedValueParser<Value = Choice<u8>> {
    move |text: &str| {
        let within = |choice: &Choice<u8>| allowed.contains(&choice.or(*allowed.start()));
        text.trim_end_matches('%').parse().ok().filter(within).ok_or_else(|| {
            format!("give a whole number from {} to {}, or random", allowed.start(), allowed.end())
        })
    }
}

pub(super) fn civs() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(i64::from(*CIVS.start())..=i64::from(*CIVS.end()))
}
