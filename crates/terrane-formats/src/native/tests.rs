//! Content that is wrong under a checksum that is right, as a faulty writer would leave it.

use proptest::prelude::*;

use super::*;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../tests/fixtures/1-world.terrane"),
    include_bytes!("../../tests/fixtures/1-battle.terrane"),
];

fn read_changed(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Result<Map, FormatError> {
    let mut content = frame::unpack(file).unwrap();
    change(&mut content);
    read(&frame::pack(&content).unwrap())
}

fn complaint(from: &str, to: &str) -> String {
    let outcome = read_changed(FILES[0], |content| {
        let at = content.windows(from.len()).position(|each| each == from.as_bytes()).unwrap();
        content[at..at + from.len()].copy_from_slice(to.as_bytes());
    });
    outcome.unwrap_err().to_string()
}

#[test]
fn inconsistent_metadata_is_named() {
    assert!(complaint(r#""width":24"#, r#""width":26"#).contains("inconsistent: base: it has"));
    assert!(complaint(r#""wrap_x":true"#, r#""wrap_x":null"#).contains("in `grid`"));
    assert!(complaint(r#""turn":1"#, r#""turn":2"#).contains("inconsistent: fingerprint"));
    assert!(complaint(r#""kind":"world""#, r#""kind":"globe""#).contains("a newer one may"));
}

#[test]
fn an_unknown_section_is_not_dropped_silently() {
    let outcome = read_changed(FILES[0], |content| content.extend(b"\x05roads\0\0\0\0"));
    assert!(outcome.unwrap_err().to_string().contains("roads: this format has no such section"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn changed_content_is_refused_or_is_the_same_map(
        kind in 0..FILES.len(),
        place: prop::sample::Index,
        bit in 0..8_u8,
    ) {
        let fingerprint = |map| match map {
            Map::World(world) => world.fingerprint(),
            Map::Battle(map) => map.fingerprint(),
        };
        if let Ok(map) = read_changed(FILES[kind], |content| *place.get_mut(content) ^= 1_u8 << bit) {
            prop_assert_eq!(fingerprint(map), fingerprint(read(FILES[kind]).unwrap()));
        }
    }
}
