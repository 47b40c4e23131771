//! Files that were cut short or changed get an error that says so, and never a panic.

use proptest::prelude::*;
use proptest::sample::Index;
use terrane_formats::{FormatError, Limit, Map, json, native};

const NATIVE: [&[u8]; 2] =
    [include_bytes!("fixtures/1-world.terrane"), include_bytes!("fixtures/1-battle.terrane")];
const JSON: [&[u8]; 2] =
    [include_bytes!("fixtures/1-world.json"), include_bytes!("fixtures/1-battle.json")];

#[test]
fn a_native_file_cut_at_any_length_is_truncated() {
    for file in NATIVE {
        for length in 0..file.len() {
            let outcome = native::read(&file[..length]);
            assert!(matches!(outcome, Err(FormatError::Truncated { .. })), "{length}");
        }
    }
}

#[test]
fn a_native_file_with_any_byte_changed_is_damaged() {
    for place in 0..NATIVE[1].len() {
        let mut file = NATIVE[1].to_vec();
        file[place] ^= 1 << (place % 8);
        match native::read(&file) {
            Err(FormatError::NotAMap) => assert!(place < 8),
            outcome => assert!(matches!(outcome, Err(FormatError::Damaged(_))), "{place}"),
        }
    }
}

#[test]
fn the_common_accidents_are_named() {
    let complaint = |file: &[u8]| native::read(file).unwrap_err().to_string();
    let unix: Vec<u8> = NATIVE[0].iter().copied().filter(|&byte| byte != b'\r').collect();
    assert!(complaint(&unix).contains("line ends"));
    assert!(complaint(&NATIVE.concat()).contains("extra bytes"));
    assert!(complaint(b"\x89PNG\r\n\x1a\n").contains("not a map"));
}

#[test]
fn input_over_a_limit_is_refused() {
    // Zeroed pages cost nothing until they are touched.
    let padded = |start: &[u8], limit: Limit| {
        let mut bytes = vec![0; limit.bytes() as usize + 1];
        bytes[..start.len()].copy_from_slice(start);
        bytes
    };
    let packed = native::read(&padded(NATIVE[0], Limit::Packed));
    assert!(matches!(packed, Err(FormatError::TooLarge(Limit::Packed))));
    let text = json::read(&padded(JSON[0], Limit::Json));
    assert!(matches!(text, Err(FormatError::TooLarge(Limit::Json))));
    let wordy = format!(r#"{{"model": "{}"}}"#, "m".repeat(Limit::Metadata.bytes() as usize));
    assert!(matches!(json::read(wordy.as_bytes()), Err(FormatError::TooLarge(Limit::Metadata))));
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let nest = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
    let text =
        format!(r#"{{"kind": "world", "format": 1, "model": "m", "seed": "1", "rules": {nest}}}"#);
    assert!(matches!(json::read(text.as_bytes()), Err(FormatError::Malformed { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_native_file_cut_and_changed_is_refused(
        kind in 0..2_usize,
        kept: Index,
        changes in prop::collection::vec((any::<Index>(), 1..=u8::MAX), 1..8),
    ) {
        let mut file = NATIVE[kind].to_vec();
        for (place, bits) in changes {
            *place.get_mut(&mut file) ^= bits;
        }
        prop_assume!(file != NATIVE[kind]);
        prop_assert!(native::read(&file).is_err());
        prop_assert!(native::read(&file[..kept.index(file.len())]).is_err());
    }

    #[test]
    fn json_cut_short_is_truncated(kind in 0..2_usize, kept: Index) {
        let text = JSON[kind].trim_ascii_end();
        let outcome = json::read(&text[..kept.index(text.len())]);
        prop_assert!(matches!(outcome, Err(FormatError::Truncated { .. })), "{outcome:?}");
    }

    #[test]
    fn json_with_changed_digits_is_refused_or_can_be_checked_and_saved(
        kind in 0..2_usize,
        changes in prop::collection::vec((any::<Index>(), b'0'..=b'9'), 1..4),
    ) {
        let mut text = JSON[kind].to_vec();
        let digits: Vec<usize> = (0..text.len()).filter(|&at| text[at].is_ascii_digit()).collect();
        for (place, digit) in changes {
            text[*place.get(&digits)] = digit;
        }
        let Ok(map) = json::read(&text) else { return Ok(()) };
        let (report, file) = match &map {
            Map::World(world) => (terrane_world::check(world), native::write_world(world)?),
            Map::Battle(map) => (terrane_battle::check(map), native::write_battle(map)?),
        };
        prop_assert!(!report.findings.is_empty());
        prop_assert!(native::read(&file)? == map);
    }
}
