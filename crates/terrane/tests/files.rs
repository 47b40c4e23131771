//! Documents in files.

use std::fs::{self, File};
use std::path::Path;

use terrane::world::{Landform, Size};
use terrane::{Document, Error, FormatError, Limit, Picture, Request, Shape, battle, world};

fn names(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    fs::read_dir(folder).unwrap().map(name).collect()
}

#[test]
fn the_fixed_map_never_changes() {
    let document = Document::fixed();
    let world = document.world().unwrap();
    assert_eq!(
        document.fingerprint().to_string(),
        "20351fc9ade06137d7a08178e1d91375e8d1193ab3eb61f06f771461d4bca86a"
    );
    assert_eq!((world.resolved.landform, document.code()), (Landform::Pangaea, None));
    assert!(document.check().passed() && world.warnings.is_empty());
}

#[test]
fn every_kind_and_grid_comes_back_whole_from_each_format() {
    let folder = tempfile::tempdir().unwrap();
    let world =
        |grid| Request::world(5, world::Settings { size: Size::Tiny, grid, ..Default::default() });
    let size = battle::Size { width: 70, height: 48 };
    let battle = |style| Request::battle(5, battle::Settings { size, style, ..Default::default() });
    let worlds = [Shape::Staggered, Shape::Hex, Shape::Square].map(world);
    for request in
        worlds.into_iter().chain([battle::Style::Quadrants, battle::Style::Lakes].map(battle))
    {
        let document = request.generate().unwrap();
        for name in ["карта 1.TERRANE", "map.Json"] {
            document.save(folder.path().join(name)).unwrap();
            assert!(Document::load(folder.path().join(name)).unwrap() == document, "{name}");
        }
    }
    assert_eq!(names(folder.path()).len(), 2);
}

#[test]
fn a_failed_or_abandoned_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.json");
    fs::write(&path, "old").unwrap();
    let mut document = Document::fixed();
    drop(document.stage(&path, &Picture::default()).unwrap());
    let world = document.world_mut().unwrap();
    world.layers.hut = Vec::new().into();
    assert!(matches!(document.save(&path), Err(Error::Format(FormatError::Inconsistent(_)))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(names(folder.path()), ["map.json"]);
}

#[test]
#[cfg(unix)]
fn saving_keeps_ordinary_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [usual, path, link] =
        ["usual", "map.terrane", "link.terrane"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&usual, "").unwrap();
    Document::fixed().save(&path).unwrap();
    assert_eq!(mode(&path), mode(&usual));

    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    Document::fixed().save(&link).unwrap();
    assert!(link.is_symlink() && Document::load(&path).is_ok());
    assert_eq!(mode(&path), 0o640);

    fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(Document::fixed().save(&path).unwrap_err().to_string().contains("read-only"));
}

#[test]
fn a_file_over_its_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (name, limit) in [("big.terrane", Limit::Packed), ("big.json", Limit::Json)] {
        let path = folder.path().join(name);
        Document::fixed().save(&path).unwrap();
        File::options().write(true).open(&path).unwrap().set_len(limit.bytes() + 1).unwrap();
        let outcome = Document::load(&path);
        assert!(matches!(outcome, Err(Error::Format(FormatError::TooLarge(met))) if met == limit));
    }
}
