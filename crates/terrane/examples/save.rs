//! Saves a battle map and two pictures of it, then loads it: `cargo run -p terrane --example save`

use terrane::{Document, Error, Picture, Request};

fn main() -> Result<(), Error> {
    let folder = std::env::temp_dir();
    let document = Request::battle(7, Default::default()).generate()?;
    document.save(folder.join("map.terrane"))?;
    document.save(folder.join("map.png"))?;
    let thumbnail = Picture { minimap: Some(128), ..Picture::default() };
    document.stage(folder.join("map-small.png"), &thumbnail)?.commit()?;

    let loaded = Document::load(folder.join("map.terrane"))?;
    println!("saved {} in {}", loaded.fingerprint(), folder.display());
    for finding in loaded.check().findings {
        println!("{}: {}", finding.outcome, finding.detail);
    }
    Ok(())
}
