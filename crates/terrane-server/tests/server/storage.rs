//! The data folder: first run, upgrades, backups and the token.

use std::fs;

use terrane::atlas::{Folder, Recipe, Resources};
use terrane::battle::{Bonus, Rules};
use terrane::{Document, Format};
use terrane_server::library::{Change, Stock};
use terrane_server::{AdminToken, Library};

use crate::{ATLAS, count, edited, key, put, small_library, sql};

fn refusal(data: &tempfile::TempDir) -> String {
    let file = || fs::read(data.path().join(Library::FILE)).unwrap();
    let before = file();
    let message = Library::open(data.path()).err().expect("it opened").to_string();
    assert!(file() == before, "the file was changed");
    message
}

#[test]
fn a_library_of_schema_1_opens_with_all_its_history() {
    let data = tempfile::tempdir().unwrap();
    sql(&data).execute_batch(include_str!("../fixtures/schema-1.sql")).unwrap();
    let library = Library::open(data.path()).unwrap().unwrap();
    let catalogue = library.catalogue().unwrap();
    assert_eq!((catalogue.columns, catalogue.rows, catalogue.size), (2, 2, 128));
    assert_eq!(catalogue.territories[3].seed, "2311994941");
    assert_eq!(catalogue.maps[0].version.name.as_deref(), Some("Île <d'essai>"));
    let slots = catalogue.territories.iter().flat_map(|each| &each.slots).map(|slot| &slot.entry);
    let histories = slots.chain(&catalogue.maps).map(|entry| library.history(&entry.key).unwrap());
    let versions: Vec<_> = histories.flatten().collect();
    assert_eq!((versions.len(), versions.iter().filter(|each| each.empty).count()), (22, 1));
    for fingerprint in versions.iter().map(|version| &version.document.fingerprint) {
        assert_eq!(&library.document(fingerprint).unwrap().fingerprint().to_string(), fingerprint);
    }
    assert_eq!(library.restore(&key("3-demons"), 1, 2).unwrap().version.number, 3);
}

#[test]
fn a_file_that_is_newer_foreign_or_damaged_is_refused_untouched() {
    let (newer, library) = small_library();
    drop(library);
    sql(&newer).execute_batch("PRAGMA user_version = 1000").unwrap();
    assert!(refusal(&newer).contains("update Terrane"));

    let other = tempfile::tempdir().unwrap();
    sql(&other).execute_batch("CREATE TABLE songs (title)").unwrap();
    assert!(refusal(&other).contains("another program"));

    fs::write(other.path().join(Library::FILE), "words ".repeat(200)).unwrap();
    assert!(refusal(&other).contains("not a database"));
}

#[test]
fn a_first_run_that_fails_at_its_last_step_leaves_no_library() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(Library::FILE), "").unwrap();
    assert!(Library::open(data.path()).unwrap().is_none());
    let trap =
        "CREATE TRIGGER trap BEFORE INSERT ON atlas BEGIN SELECT RAISE(FAIL, 'no room'); END";
    sql(&data).execute_batch(trap).unwrap();
    let create = || Library::create(data.path(), Stock::of(ATLAS.clone()).unwrap());
    assert!(create().is_err() && Library::open(data.path()).unwrap().is_none());
    assert_eq!((count(&data, "documents"), count(&data, "versions")), (0, 0));

    sql(&data).execute_batch("DROP TRIGGER trap").unwrap();
    assert_eq!(create().unwrap().catalogue().unwrap().territories.len(), 4);
    assert!(create().err().unwrap().to_string().contains("already holds"));
}

#[test]
fn an_atlas_folder_brings_its_own_maps_and_the_rest_are_derived() {
    let (place, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let draft = Folder::new(place.path(), Format::Native).stage(&ATLAS, &Recipe::stock()).unwrap();
    draft.add(ATLAS.variants("elves", Resources::Plain).unwrap()).unwrap();
    draft.commit().unwrap();
    let library =
        Library::create(data.path(), Stock::from_folder(place.path(), None).unwrap()).unwrap();
    let bonus = |slot| {
        let fingerprint = library.entry(&key(slot)).unwrap().version.document.fingerprint;
        library.document(&fingerprint).unwrap().battle().unwrap().bonus
    };
    assert_eq!(["0-elves", "0-demons"].map(bonus), [Bonus::None, Bonus::Owner]);
    let other = Rules::from_toml(&Rules::TEMPLATE.replace("\"elves\"", "\"fae\"")).unwrap();
    assert!(Stock::from_folder(place.path(), Some(&other)).is_err());
}

#[test]
fn a_backup_of_an_open_library_restores_it_and_replaces_nothing() {
    let (_data, library) = small_library();
    library.save(&[put(&library, "0-base", 1, &edited(0, 0))], "").unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let path = elsewhere.path().join(Library::FILE);
    library.backup(&path).unwrap();
    assert!(library.backup(&path).is_err());
    let restored = Library::open(elsewhere.path()).unwrap().unwrap();
    assert_eq!(restored.catalogue().unwrap(), library.catalogue().unwrap());
    assert_eq!(restored.history(&key("0-base")).unwrap().len(), 2);
}

#[test]
fn an_upload_that_no_save_uses_is_deleted_after_a_day() {
    let (data, library) = small_library();
    let [used, unused] = [1, 2].map(|cell| library.upload(&edited(0, cell)).unwrap().fingerprint);
    library.save(&[Change::new_map("Kept", used.clone())], "").unwrap();
    library.upload(&edited(0, 1)).unwrap();
    assert!(library.bytes(&unused).is_ok());
    sql(&data).execute("UPDATE uploads SET uploaded_at = uploaded_at - 25 * 3600", []).unwrap();
    library.upload(&Document::fixed()).unwrap();
    assert!(library.bytes(&used).is_ok() && library.bytes(&unused).is_err());
}

#[test]
fn the_token_is_made_once_and_survives_an_editor() {
    let (data, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let load = |data: &tempfile::TempDir| {
        AdminToken::load_or_create(data.path()).map(|token| token.reveal())
    };
    let (token, path) = (load(&data).unwrap(), data.path().join(AdminToken::FILE));
    assert_ne!(load(&other).unwrap(), token);
    fs::write(&path, format!("\u{feff} {}\r\n", token.to_uppercase())).unwrap();
    assert_eq!(load(&data).unwrap(), token);
    fs::write(&path, "").unwrap();
    assert!(load(&data).is_err());
}

#[cfg(unix)]
#[test]
fn other_users_cannot_read_the_token() {
    use std::os::unix::fs::PermissionsExt;
    let data = tempfile::tempdir().unwrap();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let path = data.path().join(AdminToken::FILE);
    for _ in 0..2 {
        AdminToken::load_or_create(data.path()).unwrap();
        assert_eq!(mode(&path), 0o600);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    }
    assert_eq!(mode(&AdminToken::launch_page(data.path(), "http://localhost/").unwrap()), 0o600);
}
