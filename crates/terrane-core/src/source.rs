//! Reads the TOML files that authors write, with errors that point at the line.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The longest text that [`read_toml`] accepts, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A mistake in an author's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SourceError {
    /// What is wrong, and what to write instead.
    pub message: String,
    /// Counted from 1.
    pub line: usize,
    /// The offending bytes of the text.
    pub span: Range<usize>,
}

/// A mistake in data that is well formed, with the path to it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {message}")]
pub struct Invalid {
    /// Keys and list positions joined by dots, such as `terrain.3.on.0`.
    pub path: String,
    /// What is wrong, and what to write instead.
    pub message: String,
}

impl Invalid {
    /// The mistake `message` at `path`.
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        let (path, message) = (path.into(), message.into());
        Self { path, message }
    }
}

/// Parses `text` as a `File` and hands it to `build`, whose complaints are traced back to
/// their line.
pub fn read_toml<File: DeserializeOwned, T>(
    text: &str,
    build: impl FnOnce(File) -> Result<T, Invalid>,
) -> Result<T, SourceError> {
    let error_at = |span: Range<usize>, message: String| {
        let before = text.bytes().take(span.start);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        SourceError { message, line, span }
    };
    if text.len() > MAX_BYTES {
        return Err(error_at(0..0, "the file is over the limit of 1 MiB".into()));
    }
    let file = toml::from_str(text)
        .map_err(|error| error_at(error.span().unwrap_or(0..0), explain(error.message())))?;
    build(file).map_err(|invalid| error_at(locate(text, &invalid.path), invalid.message))
}

/// The span of the value at `path`, or of the nearest thing round it that exists.
fn locate(text: &str, path: &str) -> Range<usize> {
    let root = Spanned::new(0..0, DeValue::Table(DeTable::parse_recoverable(text).0.into_inner()));
    let mut value = &root;
    for key in path.split('.') {
        let inner = match key.parse::<usize>() {
            Ok(index) => value.get_ref().get(index),
            Err(_) => value.get_ref().get(key),
        };
        let Some(inner) = inner else { break };
        value = inner;
    }
    value.span()
}

/// Adds a suggestion to serde's "unknown field `a`, expected one of `b`, `c`" and to its
/// like for variants.
pub fn explain(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let unknown = quoted.next().filter(|_| message.starts_with("unknown "));
    match unknown.and_then(|name| closest(name, quoted)) {
        Some(meant) => format!("{message}; did you mean `{meant}`?"),
        None => message.to_owned(),
    }
}

/// Says that there is no `what` called `name`, and offers the likeliest of the `known` names.
pub fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let offer = match closest(name, known.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the choices are: {}", known.collect::<Vec<_>>().join(", ")),
    };
    format!("there is no {what} `{}`; {offer}", name.escape_debug())
}

fn closest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.trim().to_lowercase();
    // Lengths are compared first, so that an absurdly long name costs nothing.
    let alike = known.filter(|each| each.len().abs_diff(name.len()) <= 8);
    let (edits, best) = alike.map(|each| (strsim::osa_distance(&name, each), each)).min()?;
    (edits <= name.chars().count().div_ceil(3)).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        colour: String,
        heights: Vec<u8>,
    }

    #[test]
    fn a_misspelt_key_gets_its_line_and_a_suggestion() {
        let error = read_toml::<Sample, _>("heights = []\ncolor = 'red'", Ok).unwrap_err();
        assert_eq!(error.line, 2);
        assert!(error.message.ends_with("did you mean `colour`?"), "{error}");
    }

    #[test]
    fn a_complaint_is_traced_to_its_value() {
        let text = "\u{feff}colour = 'red'\r\nheights = [\r\n1,\r\n99]";
        let error = read_toml(text, |sample: Sample| {
            assert_eq!((&*sample.colour, &*sample.heights), ("red", &[1, 99][..]));
            Err::<(), _>(Invalid::new("heights.1", "too high"))
        });
        let error = error.unwrap_err();
        assert_eq!((error.line, &text[error.span]), (4, "99"));
    }
}
