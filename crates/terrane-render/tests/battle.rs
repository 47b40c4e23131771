//! Pictures of battle maps.

use strum::VariantArray;
use terrane_battle::{BattleMap, Fluid, Layers, Rules, Settings, Size, generate};
use terrane_core::{Grid, Layer, Seed, Shape, Wrap};
use terrane_render::battle::{self, Overlay};
use terrane_render::{Image, Viewport};

fn map(faction: &str) -> BattleMap {
    let size = Size { width: 150, height: 110 };
    let settings = Settings { size, faction: Some(faction.into()), ..Settings::default() };
    generate(Seed(3), &settings, &Rules::builtin()).unwrap()
}

fn pixel(image: &Image, x: u32, y: u32) -> [u8; 4] {
    image.pixels()[(y * image.width() + x) as usize]
}

#[test]
fn a_part_of_the_picture_is_the_same_drawn_alone() {
    let map = map("demons");
    let whole = battle::draw(&map, &Viewport::whole((150.0, 110.0), 4.0), &[]).unwrap();
    let view = Viewport { left: 70.0, top: 60.25, zoom: 4.0, width: 130, height: 90 };
    let part = battle::draw(&map, &view, &[]).unwrap();
    for (x, y) in (0..90).flat_map(|y| (0..130).map(move |x| (x, y))) {
        assert_eq!(pixel(&part, x, y), pixel(&whole, x + 280, y + 241), "at {x}, {y}");
    }
}

#[test]
fn an_even_slope_shows_no_contours() {
    let grid = Grid::new(Shape::Square, 200, 200, Wrap::None).unwrap();
    let layers = Layers::bare(&grid, Layer::from_fn(&grid, |cell| (grid.point(cell).x / 8) as u8));
    let image =
        battle::draw_land(&grid, &layers, &Rules::builtin(), &Viewport::whole((200.0, 200.0), 1.0))
            .unwrap();
    // The mean green at each distance from a step, over twelve steps.
    let green = |phase: u32| {
        let places = (6..18).flat_map(|step| (0..200).map(move |y| (8 * step + phase, y)));
        places.map(|(x, y)| f64::from(pixel(&image, x, y)[1])).sum::<f64>() / 2400.0
    };
    let mut greens: Vec<f64> = (0..8).map(green).collect();
    greens.sort_by(f64::total_cmp);
    assert!(greens[7] - greens[0] < 2.0, "{greens:?}");
}

#[test]
fn any_viewport_can_be_drawn_and_each_overlay_shows() {
    let map = map("humans");
    for (left, zoom) in [(-40.0, 0.3), (149.0, 90.0), (1e9, 2.0), (-1e9, 1e-6), (f64::NAN, 0.0)] {
        let view = Viewport { left, top: left, zoom, width: 120, height: 80 };
        assert_eq!(battle::draw(&map, &view, Overlay::VARIANTS).unwrap().width(), 120);
    }
    let view = Viewport::whole((150.0, 110.0), 2.0);
    let plain = battle::draw(&map, &view, &[]).unwrap();
    for &overlay in Overlay::VARIANTS {
        assert!(battle::draw(&map, &view, &[overlay]).unwrap() != plain, "{overlay}");
    }
}

#[test]
fn a_thumbnail_keeps_the_shape_and_shows_the_fluid() {
    for (faction, fluid) in [("humans", Fluid::Water), ("demons", Fluid::Lava)] {
        let map = map(faction);
        let thumbnail = battle::thumbnail(&map, 75).unwrap();
        assert_eq!((thumbnail.width(), thumbnail.height()), (75, 55));
        let [red, _, blue, _] = pixel(&thumbnail, 37, 27);
        assert_eq!(red > blue, fluid == Fluid::Lava);
        assert!(battle::thumbnail(&map, 0).is_err());
    }
}
