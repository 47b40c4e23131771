//! Files that a release wrote. They must open in every later one with the same fingerprint, so
//! they are never made again: a new format adds files beside them.

use std::fs;

use terrane_core::{Origin, Provenance};
use terrane_formats::{Map, json, native};

const FIXTURES: [(&str, &str); 4] = [
    ("1-world", "b18e095e929282a055983670e7d376c9ed21b15fd5b7d09c5c8ee1dcc2f7db50"),
    ("1-world-custom", "35673a76dc181dd7b949302b5a7d35e3547e664d3266aa0f398d72f5b0a15c28"),
    ("1-battle", "8d706aa0a778dcae5c01fe0f31e50b7421bab1b137634edea9b775da73664fb5"),
    ("1-battle-custom", "911b86c3944501fd5c7254a2ea9866552e579d98528de4ce3dde5937f8bc7b35"),
];

fn identity(map: &Map) -> (String, &Provenance) {
    match map {
        Map::World(world) => (world.fingerprint().to_string(), &world.provenance),
        Map::Battle(map) => (map.fingerprint().to_string(), &map.provenance),
    }
}

#[test]
fn every_stored_file_opens_whole() {
    for (name, recorded) in FIXTURES {
        let bytes = |extension| fs::read(format!("tests/fixtures/{name}.{extension}")).unwrap();
        let map = native::read(&bytes("terrane")).unwrap();
        let (fingerprint, provenance) = identity(&map);
        assert_eq!((&*fingerprint, provenance.origin), (recorded, Origin::Generated), "{name}");
        assert!(json::read(&bytes("json")).unwrap() == map, "{name}");
    }
}
