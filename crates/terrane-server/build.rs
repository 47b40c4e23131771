//! `rust-embed` notices a file that changes, but not one that appears.

fn main() {
    let embeds = std::env::var_os("CARGO_FEATURE_STUDIO").is_some();
    let watched = if embeds { "../../web/studio/dist" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
