//! Pins the generator. Once released, a change here needs a new `MODEL`.

use std::sync::Arc;

use terrane_core::Seed;
use terrane_world::{MODEL, Rules, generate};

const GOLDEN: [(u64, &str, &str); 5] = [
    (7, "{}", ""),
    (1, r#"{"grid": "hex", "landform": "archipelago", "wrap": "xy", "climate": "wet"}"#, ""),
    (2, r#"{"grid": "square", "landform": "pangaea", "wrap": "none", "balance": "natural"}"#, ""),
    (3, r#"{"size": "tiny", "water": 80, "civs": 31, "temperature": "cool", "age": 3}"#, ""),
    (u64::MAX, r#"{"size": "400x250", "landform": "random", "water": "random"}"#, ""),
];

fn fingerprint(seed: u64, settings: &str, rules: &Arc<Rules>) -> String {
    let world = generate(Seed(seed), &serde_json::from_str(settings).unwrap(), rules).unwrap();
    world.fingerprint().to_string()[..16].to_owned()
}

#[test]
fn golden_requests_keep_their_fingerprints() {
    assert_eq!(MODEL, "world-1");
    let found = GOLDEN.map(|(seed, settings, _)| fingerprint(seed, settings, &Rules::builtin()));
    assert_eq!(found, GOLDEN.map(|(.., expected)| expected));
}

#[test]
fn the_second_ruleset_keeps_its_fingerprint() {
    let rules = Arc::new(Rules::from_toml(include_str!("../rules/ember.toml")).unwrap());
    assert_eq!(fingerprint(7, "{}", &rules), "EMBER");
}
