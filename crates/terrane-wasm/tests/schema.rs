//! The package's types follow the Rust ones.

#[test]
fn the_committed_schema_is_current() {
    let committed = include_str!("../../../web/package/src/generated/schema.ts");
    assert!(committed.lines().eq(terrane_wasm::schema().lines()), "run `cargo xtask types`");
}
