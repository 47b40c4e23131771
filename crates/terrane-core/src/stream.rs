//! Seeds, and the named random streams derived from them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The number from which a map grows. It is written as a decimal string, because JSON
/// readers lose the low bits of large numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(into = "String", from = "String")]
pub struct Seed(pub u64);

impl From<&str> for Seed {
    /// Reads an unsigned 64-bit number, and hashes any other text. Outer spaces do not count.
    fn from(text: &str) -> Self {
        let text = text.trim();
        Self(text.parse().unwrap_or_else(|_| {
            let mut bytes = [0; 8];
            let mut hasher = blake3::Hasher::new();
            hasher.update(text.as_bytes()).finalize_xof().fill(&mut bytes);
            u64::from_le_bytes(bytes)
        }))
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl FromStr for Seed {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A xoshiro256++ sequence that depends only on a seed and a name, so that one stage's
/// draws never disturb another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream called `name` of `seed`.
    pub fn new(seed: Seed, name: &str) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&seed.0.to_le_bytes()).update(name.as_bytes());
        Self::from_state(hasher.finalize().into())
    }

    /// Resumes the stream whose [`Stream::state`] this was.
    pub fn from_state(state: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// Everything needed to resume the stream.
    pub fn state(&self) -> [u8; 32] {
        self.0.state()
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `bound` − 1, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `range`.
    #[inline]
    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = range.end().abs_diff(*range.start()) + 1;
        range.start().wrapping_add_unsigned(self.below(count))
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// 32 well-mixed bits for item `index` under `salt`: randomness that depends on a place and
/// not on the order of visits.
#[inline]
pub fn scatter(salt: u32, index: u32) -> u32 {
    let mut bits = index.wrapping_mul(0x9e37_79b1) ^ salt;
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_its_number_or_a_hash_of_its_text() {
        assert_eq!(Seed::from(" 7 "), Seed(7));
        assert_eq!(Seed::from("18446744073709551615"), Seed(u64::MAX));
        assert_eq!(Seed::from("Atlantis "), Seed::from("Atlantis"));
        assert_ne!(Seed::from("Atlantis"), Seed::from("Lemuria"));
    }

    #[test]
    fn streams_differ_by_name_and_resume_from_their_state() {
        let mut land = Stream::new(Seed(7), "land");
        assert_ne!(land, Stream::new(Seed(7), "rivers"));
        land.bits();
        assert_eq!(Stream::from_state(land.state()).bits(), land.bits());
    }

    #[test]
    fn draws_cover_their_range_and_no_more() {
        let mut stream = Stream::new(Seed(1), "test");
        let drawn: std::collections::BTreeSet<_> =
            (0..200).map(|_| stream.between(-2..=2)).collect();
        assert!(drawn.into_iter().eq(-2..=2));
    }
}
