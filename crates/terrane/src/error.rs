//! Everything that can go wrong.

use std::io;

use crate::{CodeError, Format, FormatError, SourceError};

/// Why a map was not made, read, written or drawn. Each message says what to change.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No world meets the request.
    #[error(transparent)]
    World(#[from] terrane_world::GenerateError),
    /// No battle map meets the request.
    #[error(transparent)]
    Battle(#[from] terrane_battle::GenerateError),
    /// A rules file has a mistake.
    #[error(transparent)]
    Rules(#[from] SourceError),
    /// A share code gives no request.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// Bytes are not a map, or a map cannot be stored.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// A file's name ends in no known extension.
    #[error("the extension picks the format, so the name must end in one of: {}", Format::list())]
    Extension,
    /// A [`Picture`](crate::Picture) asks for what cannot be drawn.
    #[error("{0}")]
    Picture(String),
    /// An [`Edit`](crate::Edit) cannot be made.
    #[error("{0}")]
    Edit(String),
    /// The renderer failed.
    #[cfg(feature = "render")]
    #[error(transparent)]
    Render(#[from] terrane_render::RenderError),
    /// A file could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}
