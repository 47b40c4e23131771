//! Generates a world and reads its tiles, as a game would: `cargo run -p terrane --example tiles`

use terrane::world::{Landform, Settings, Size};
use terrane::{Error, Request, Shape};

fn main() -> Result<(), Error> {
    let settings = Settings {
        size: Size::Tiny,
        grid: Shape::Hex,
        landform: Landform::Pangaea.into(),
        ..Settings::default()
    };
    let document = Request::world("Atlantis", settings).generate()?;
    let world = document.world().expect("a world was asked for");
    for start in &world.starts {
        let name = |cell| world.rules.terrain(world.layers.terrain[cell]).name.as_str();
        let around: Vec<&str> = world.grid.neighbours(start.cell).map(name).collect();
        println!(
            "{} stands on {} at {}, beside {}",
            world.rules.civilization(start.civ).cities[0],
            name(start.cell),
            world.grid.point(start.cell),
            around.join(", ")
        );
    }
    Ok(())
}
