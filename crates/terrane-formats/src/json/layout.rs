//! Writes JSON with its two outer levels one item a line, and the rest compact: nearly as
//! small as can be, and still fit for `grep` and `diff`.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use crate::{FormatError, Limit};

const BUFFER_BYTES: usize = 1 << 16;
/// The line break before an item, by its depth.
const BREAKS: [&[u8]; 3] = [b"\n", b"\n ", b"\n  "];

pub(super) fn write(document: &impl Serialize, out: &mut dyn Write) -> Result<(), FormatError> {
    let mut counted = Counted { out, bytes: 0 };
    let written = {
        let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, &mut counted);
        let mut json = serde_json::Serializer::with_formatter(&mut buffer, Layout::default());
        (document.serialize(&mut json).map_err(io::Error::from))
            .and_then(|()| buffer.write_all(b"\n"))
            .and_then(|()| buffer.flush())
    };
    Limit::Json.admit(counted.bytes)?;
    Ok(written?)
}

/// Fails as soon as more has been written than a reader would admit.
struct Counted<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes += bytes.len() as u64;
        Limit::Json.admit(self.bytes).map_err(io::Error::other)?;
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[derive(Default)]
struct Layout {
    /// The arrays and objects that are open.
    depth: usize,
    /// Whether the innermost has no items yet.
    empty: bool,
}

impl Layout {
    #[inline]
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    #[inline]
    fn item<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.empty = false;
        if !first {
            out.write_all(b",")?;
        }
        BREAKS.get(self.depth).map_or(Ok(()), |line_break| out.write_all(line_break))
    }

    #[inline]
    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.depth < BREAKS.len() && !self.empty {
            out.write_all(BREAKS[self.depth - 1])?;
        }
        (self.depth, self.empty) = (self.depth - 1, false);
        out.write_all(bracket)
    }
}

impl Formatter for Layout {
    #[inline]
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    #[inline]
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    #[inline]
    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    #[inline]
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    #[inline]
    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    #[inline]
    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
