//! The one dispatch over kinds and formats.

use std::io::Write;
use std::path::Path;

use strum::VariantArray;
use terrane_formats::{json, native};

use crate::{Document, Error, FormatError, Picture};

/// A way to write a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Format {
    /// The compact, checksummed `.terrane` file.
    Native,
    /// The whole document as JSON, for other programs to read and edit.
    Json,
    /// A picture. It cannot be read back.
    #[cfg(feature = "render")]
    Png,
}

impl Format {
    /// The format that the extension of `path` names, in any letter case.
    ///
    /// ```
    /// use terrane::Format;
    ///
    /// assert_eq!(Format::of("maps/WORLD.JSON")?, Format::Json);
    /// assert!(Format::of("world.jpg").is_err());
    /// # Ok::<(), terrane::Error>(())
    /// ```
    pub fn of(path: impl AsRef<Path>) -> Result<Self, Error> {
        let extension = path.as_ref().extension().unwrap_or_default();
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or(Error::Extension)
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Native => "terrane",
            Self::Json => "json",
            #[cfg(feature = "render")]
            Self::Png => "png",
        }
    }

    /// Every extension, for a message.
    pub(crate) fn list() -> String {
        let dotted = Self::VARIANTS.iter().map(|format| format!(".{}", format.extension()));
        dotted.collect::<Vec<_>>().join(", ")
    }
}

impl Document {
    /// The map in `bytes`, whose content tells their format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        if native::begins(bytes) { native::read(bytes) } else { json::read(bytes) }.map(Self::from)
    }

    /// The map in `format`. A picture is the default one.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.write(format, &Picture::default(), &mut bytes)?;
        Ok(bytes)
    }

    /// Writes the map to `out`, which needs no buffer. Only PNG uses `picture`.
    #[cfg_attr(not(feature = "render"), expect(unused_variables, reason = "nothing draws"))]
    pub fn write(
        &self,
        format: Format,
        picture: &Picture,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match (format, self) {
            (Format::Native, Self::World(world)) => out.write_all(&native::write_world(world)?)?,
            (Format::Native, Self::Battle(map)) => out.write_all(&native::write_battle(map)?)?,
            (Format::Json, Self::World(world)) => json::write_world(world, out)?,
            (Format::Json, Self::Battle(map)) => json::write_battle(map, out)?,
            #[cfg(feature = "render")]
            (Format::Png, _) => out.write_all(&self.draw(picture)?.to_png()?)?,
        }
        Ok(())
    }
}
