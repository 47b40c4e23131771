//! The content of a native file: named runs of bytes, so that a later format can add more.

use terrane_core::Layer;
use terrane_core::source::Invalid;

use crate::FormatError;

/// The section that holds all but the layers, as JSON.
pub(super) const METADATA: &str = "metadata";
/// Far more sections than any file has.
const MOST_SECTIONS: usize = 256;

/// Content being written.
pub(super) struct Content(pub Vec<u8>);

impl Content {
    pub fn new(metadata: &[u8]) -> Self {
        let mut content = Self(Vec::new());
        content.layer(METADATA, metadata, |&byte| [byte]);
        content
    }

    /// Adds the first byte of every value, then the second of every value, and so on: like
    /// bytes side by side pack better.
    pub fn layer<T, const N: usize>(
        &mut self,
        name: &str,
        values: &[T],
        encode: impl Fn(&T) -> [u8; N],
    ) -> &mut Self {
        self.0.push(name.len() as u8);
        self.0.extend(name.as_bytes());
        self.0.extend(((values.len() * N) as u32).to_le_bytes());
        for plane in 0..N {
            self.0.extend(values.iter().map(|value| encode(value)[plane]));
        }
        self
    }
}

/// Content being read: the names and bytes of the sections not yet taken.
pub(super) struct Sections<'a>(Vec<(&'a [u8], &'a [u8])>);

impl<'a> Sections<'a> {
    pub fn split(mut content: &'a [u8]) -> Result<Self, FormatError> {
        let mut next = || {
            let name_length = usize::from(*content.split_off_first()?);
            let name = content.split_off(..name_length)?;
            let length = u32::from_le_bytes(content.split_off(..4)?.try_into().ok()?);
            Some((name, content.split_off(..length as usize)?, content.is_empty()))
        };
        let mut sections = Vec::new();
        while let Some((name, bytes, last)) = next().filter(|_| sections.len() < MOST_SECTIONS) {
            sections.push((name, bytes));
            if last {
                return Ok(Self(sections));
            }
        }
        Err(FormatError::Damaged("its sections do not fit its content"))
    }

    pub fn take(&mut self, name: &str) -> Result<&'a [u8], Invalid> {
        let index = self.0.iter().position(|section| section.0 == name.as_bytes());
        Ok(self.0.remove(index.ok_or_else(|| Invalid::new(name, "the section is missing"))?).1)
    }

    /// Takes a layer of `cells` values that [`Content::layer`] wrote.
    pub fn layer<T, const N: usize>(
        &mut self,
        name: &str,
        cells: usize,
        decode: impl Fn([u8; N]) -> Option<T>,
    ) -> Result<Layer<T>, Invalid>
    where
        T: Default,
    {
        let bytes = self.take(name)?;
        if bytes.len() != cells * N {
            let message = format!("it has {} values for {cells} tiles", bytes.len() / N);
            return Err(Invalid::new(name, message));
        }
        let planes: [&[u8]; N] = std::array::from_fn(|plane| &bytes[plane * cells..][..cells]);
        let values = (0..cells).map(|cell| decode(planes.map(|plane| plane[cell])));
        // Two passes, each of which vectorises, beat one that can stop early.
        if !values.clone().all(|value| value.is_some()) {
            return Err(Invalid::new(name, "it holds a value that has no meaning"));
        }
        Ok(values.map(Option::unwrap_or_default).collect())
    }

    /// Refuses sections that nothing took, which saving the map again would lose.
    pub fn finish(self) -> Result<(), Invalid> {
        self.0.first().map_or(Ok(()), |(name, _)| {
            Err(Invalid::new(name.escape_ascii().to_string(), "this format has no such section"))
        })
    }
}
