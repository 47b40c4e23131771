//! Pins the generator. Once released, a change here needs a new `MODEL`.

use std::sync::Arc;

use terrane_core::Seed;
use terrane_world::{MODEL, Rules, generate};

const GOLDEN: [(u64, &str, &str); 5] = [
    (7, "{}", "3432f3919e8765e3"),
    (
        1,
        r#"{"grid": "hex", "landform": "archipelago", "wrap": "xy", "climate": "wet"}"#,
        "fb851954c768eb68",
    ),
    (
        2,
        r#"{"grid": "square", "landform": "pangaea", "wrap": "none", "balance": "natural"}"#,
        "7cdfcf7706fc1178",
    ),
    (
        3,
        r#"{"size": "tiny", "water": 80, "civs": 31, "temperature": "cool", "age": 3}"#,
        "8a4cefbcdd1a7788",
    ),
    (
        u64::MAX,
        r#"{"size": "400x250", "landform": "random", "water": "random"}"#,
        "a85b06e8bb960f9a",
    ),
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
    assert_eq!(fingerprint(7, "{}", &rules), "8563616104774a3f");
}
