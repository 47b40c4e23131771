//! Prints `web/package/src/generated/schema.ts`; `cargo xtask types` runs it.

fn main() {
    print!("{}", terrane_wasm::schema());
}
