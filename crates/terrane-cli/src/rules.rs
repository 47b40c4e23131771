//! An author's rules file, whose mistakes are shown on their line.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use terrane::{MAX_RULES_BYTES, SourceError};

use crate::Failure;
use crate::console::plain;

pub struct RulesFile {
    path: PathBuf,
    pub text: String,
}

impl RulesFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_RULES_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|why| Failure::at(path, why))?;
        if bytes.len() > MAX_RULES_BYTES {
            return Err(Failure::at(
                path,
                format!("rules have at most {} MiB", MAX_RULES_BYTES >> 20),
            ));
        }
        let text = String::from_utf8(bytes)
            .map_err(|_| Failure::at(path, "it is not UTF-8 text; save it as UTF-8"))?;
        Ok(Self { path: path.to_owned(), text })
    }

    /// `error` with the line that it points at.
    pub fn blame(&self, error: &SourceError) -> Failure {
        // The renderer shows low control characters as symbols, but passes on the high ones.
        // Each of those is two bytes long, like what replaces it, so the span still fits.
        let text = self.text.replace(|letter| ('\u{80}'..='\u{9f}').contains(&letter), "¿");
        let snippet = Snippet::source(&text)
            .path(plain(self.path.display()))
            .annotation(AnnotationKind::Primary.span(error.span.clone()));
        let report = [Level::ERROR.primary_title(plain(error)).element(snippet)];
        Failure::rendered(Renderer::styled().render(&report))
    }
}
