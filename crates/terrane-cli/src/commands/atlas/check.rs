//! `check` on a folder.

use std::path::Path;
use std::process::ExitCode;

use terrane::Document;
use terrane::atlas::Folder;

use crate::commands::verdict::Verdict;
use crate::summary::Identity;
use crate::{Common, Failure, console};

/// The verdict on the atlas at `path`, once for each format that it is there in.
pub fn check_folder(path: &Path, common: Common) -> Result<(String, ExitCode), Failure> {
    let folders = Folder::find(path);
    if folders.is_empty() {
        let why = "it is a folder but not an atlas, which has base/00.terrane or base/00.json; name the files in it";
        return Err(Failure::at(path, why));
    }
    let (mut texts, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for folder in folders {
        let (atlas, report) = folder.check().map_err(Failure::refused)?;
        let mut identity = Identity::of(&Document::from(atlas.maps()[0].clone()), Some(path));
        identity.fingerprint = atlas.fingerprint().to_string();
        let verdict = Verdict::new(identity, &report, None);
        texts.push(if common.json { console::json_line(&verdict) } else { verdict.to_string() });
        status = if report.passed() { status } else { ExitCode::FAILURE };
    }
    Ok((texts.join(if common.json { "" } else { "\n" }), status))
}
