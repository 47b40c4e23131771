//! What every picture of a tile world must get right.

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::VariantArray;
use terrane_core::{Cell, Seed, Shape, Stream, Wrap};
use terrane_render::world::{
    Overlay, Painter, Style, default_zoom, draw, extent, minimap, tile_at, tile_centre,
};
use terrane_render::{Image, RenderError, Viewport};
use terrane_world::rules::{Icon, Look, ResourceId, Role, RulesFile, TerrainId};
use terrane_world::{Rules, Settings, Size, World, generate};

fn world(grid: Shape, wrap: Wrap) -> World {
    let settings = Settings { size: Size::Tiny, grid, wrap, ..Settings::default() };
    generate(Seed(5), &settings, &Rules::builtin()).unwrap()
}

fn with_rules(mut world: World, change: impl FnOnce(&mut RulesFile)) -> World {
    let mut file = world.rules.file().clone();
    change(&mut file);
    world.rules = Arc::new(Rules::new(file).unwrap());
    world
}

/// `world` with nothing standing on it.
fn bare(mut world: World) -> World {
    world.starts.clear();
    world.layers.resource.fill(None);
    world.layers.hut.fill(false);
    world
}

fn overlaid(overlay: Overlay) -> Style {
    Style { overlay, ..Style::default() }
}

/// A view of `width` × `height` pixels with `cell` in the middle.
fn around(world: &World, cell: Cell, zoom: f64, width: u32, height: u32) -> Viewport {
    let (x, y) = tile_centre(world, cell);
    let edge = |middle: f64, length: u32| ((middle * zoom).round() - f64::from(length / 2)) / zoom;
    Viewport { left: edge(x, width), top: edge(y, height), zoom, width, height }
}

fn pixel(image: &Image, x: u32, y: u32) -> [u8; 4] {
    image.pixels()[(y * image.width() + x) as usize]
}

fn pixel_on(world: &World, image: &Image, zoom: f64, cell: Cell) -> [u8; 4] {
    let (x, y) = tile_centre(world, cell);
    pixel(image, (x * zoom) as u32 % image.width(), (y * zoom) as u32 % image.height())
}

/// How many pixels differ by more than `tolerance` in some channel.
fn differences(a: &Image, b: &Image, tolerance: u8) -> usize {
    let differ = |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).any(|at| a[at].abs_diff(b[at]) > tolerance);
    a.pixels().iter().zip(b.pixels()).filter(differ).count()
}

fn is_blue([red, green, blue, _]: [u8; 4]) -> bool {
    blue > red.saturating_add(30) && blue.saturating_add(12) > green
}

#[test]
fn a_part_equals_the_same_part_of_a_larger_picture() {
    for &shape in Shape::VARIANTS {
        let world = world(shape, Wrap::X);
        for zoom in [0.7, 5.3, 37.7, 900.0] {
            let style = Style { grid_lines: true, ..Style::default() };
            let view = around(&world, world.starts[0].cell, zoom, 300, 220);
            let whole = draw(&world, &view, &style).unwrap();
            let (left, top) = view.to_plane(113.0, 71.0);
            let part = Viewport { left, top, width: 101, height: 57, zoom };
            let part = draw(&world, &part, &style).unwrap();
            for (x, y) in (0..101).flat_map(|x| (0..57).map(move |y| (x, y))) {
                assert_eq!(pixel(&part, x, y), pixel(&whole, x + 113, y + 71), "{shape} at {zoom}");
            }
        }
    }
}

#[test]
fn threads_do_not_change_the_picture() {
    let world = world(Shape::Staggered, Wrap::X);
    let view = Viewport::whole(extent(&world), 30.0);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| draw(&world, &view, &Style::default()).unwrap())
    });
    assert!(one == five);
}

/// Each copy of the map is cut into blocks at different places, so this also finds anything
/// that shows at the edge of a block.
#[test]
fn a_wrapped_map_repeats() {
    for &shape in Shape::VARIANTS {
        let (world, zoom) = (world(shape, Wrap::Xy), 42.0);
        let (width, height) = extent(&world);
        let view = Viewport { left: -3.0, top: -2.0, ..Viewport::whole((width, height), zoom) };
        // Rows of hexagons do not come to a whole number of pixels.
        let top = view.top + if shape == Shape::Hex { 0.0 } else { height };
        let moved = Viewport { left: view.left - 1001.0 * width, top, ..view };
        let [here, there] =
            [view, moved].map(|view| draw(&world, &view, &Style::default()).unwrap());
        let count = differences(&here, &there, 3);
        assert!(count < 20, "{count} pixels differ on {shape}");
    }
}

#[test]
fn a_wrapped_edge_has_no_seam() {
    for &shape in Shape::VARIANTS {
        let world = bare(world(shape, Wrap::Xy));
        let (zoom, size) = (40.0, Viewport::whole(extent(&world), 40.0));
        let across = Viewport { left: -0.5, width: 40, ..size };
        let down = Viewport { top: -0.5, height: 40, ..size };
        let [across, down] =
            [across, down].map(|view| draw(&world, &view, &Style::default()).unwrap());
        let gap = |a: [u8; 4], b: [u8; 4]| u32::from(a[1].abs_diff(b[1]));
        let column =
            |x| (0..size.height).map(|y| gap(pixel(&across, x - 1, y), pixel(&across, x, y))).sum();
        let row =
            |y| (0..size.width).map(|x| gap(pixel(&down, x, y - 1), pixel(&down, x, y))).sum();
        for step in [&column as &dyn Fn(u32) -> u32, &row] {
            let usual = (1..40).map(step).sum::<u32>() / 39;
            assert!(step(zoom as u32 / 2) < usual * 3 / 2, "{shape}");
        }
    }
}

#[test]
fn picking_finds_the_tile_that_is_drawn() {
    let mut stream = Stream::new(Seed(1), "picks");
    for &shape in Shape::VARIANTS {
        let (world, zoom) = (world(shape, Wrap::X), 20.0);
        let (width, height) = extent(&world);
        for cell in world.grid.cells() {
            let (x, y) = tile_centre(&world, cell);
            assert_eq!(tile_at(&world, x - 3.0 * width, y), Some(cell));
        }
        for y in [-0.01, height + 0.01, f64::NAN, f64::MAX] {
            assert_eq!(tile_at(&world, 1.0, y), None);
        }
        let view = Viewport::whole((width, height), zoom);
        let image = draw(&world, &view, &overlaid(Overlay::Biomes)).unwrap();
        let mut judged = 0;
        for _ in 0..4000 {
            let (x, y) = (stream.below(view.width), stream.below(view.height));
            let picks = [(-0.5, -0.5), (1.5, -0.5), (-0.5, 1.5), (1.5, 1.5)].map(|(dx, dy)| {
                let (x, y) = view.to_plane(f64::from(x) + dx, f64::from(y) + dy);
                tile_at(&world, x, y)
            });
            if let Some(cell) = picks[0].filter(|_| picks == [picks[0]; 4]) {
                let colour = world.rules.terrain(world.layers.terrain[cell]).colour;
                assert_eq!(pixel(&image, x, y)[..3], colour.0, "{shape} at {x}, {y}");
                judged += 1;
            }
        }
        assert!(judged > 1500);
    }
}

#[test]
fn the_middle_of_every_tile_shows_whether_it_is_land() {
    for &shape in Shape::VARIANTS {
        // Scattered tiles make the hardest coast.
        let (mut world, zoom) = (bare(world(shape, Wrap::X)), 32.0);
        let mut stream = Stream::new(Seed(2), "coast");
        let kinds = [world.rules.fertile(), world.rules.shallows()];
        world.layers.base.fill_with(|| stream.pick(&kinds).unwrap());
        world.layers.terrain = world.layers.base.clone();
        world.layers.rivers.fill(Default::default());
        world.layers.bonus.fill(false);
        world.reaches.clear();
        let image =
            draw(&world, &Viewport::whole(extent(&world), zoom), &Style::default()).unwrap();
        for cell in world.grid.cells() {
            let shown = pixel_on(&world, &image, zoom, cell);
            assert_ne!(is_blue(shown), world.is_land(cell), "{shape} {cell:?} is {shown:?}");
        }
        // Land that meets only at a corner is one landmass, and must look it.
        for &way in shape.steps().iter().filter(|way| !shape.sides().contains(way)).take(2) {
            for cell in world.grid.cells().filter(|&cell| world.is_land(cell)) {
                let Some(next) = world.grid.neighbour(cell, way) else { continue };
                let [a, b] = [cell, next].map(|cell| tile_centre(&world, cell));
                let flanks = [7, 1].map(|turn| world.grid.neighbour(cell, way.turned(turn)));
                let parted = flanks.iter().all(|flank| flank.is_some_and(|it| !world.is_land(it)));
                if parted && world.is_land(next) && (a.0 - b.0).abs() < 2.0 {
                    let (x, y) = (a.0.midpoint(b.0) * zoom, a.1.midpoint(b.1) * zoom);
                    let shown = pixel(&image, x as u32 % image.width(), y as u32);
                    assert!(!is_blue(shown), "{shape} {cell:?} {way}");
                }
            }
        }
    }
}

#[test]
fn rivers_follow_their_sides_and_widen_with_flow() {
    for &shape in Shape::VARIANTS {
        let (mut world, zoom) = (bare(world(shape, Wrap::None)), 24.0);
        let view = Viewport::whole(extent(&world), zoom);
        let mut wet = |flow| {
            world.reaches.iter_mut().for_each(|reach| reach.flow = flow);
            draw(&world, &view, &overlaid(Overlay::Rivers)).unwrap()
        };
        let (brooks, streams) = (wet(10), wet(5000));
        let dark = |[red, ..]: [u8; 4]| red < 100;
        let area = |image: &Image| image.pixels().iter().filter(|&&it| dark(it)).count();
        assert!(area(&streams) > 2 * area(&brooks), "{shape}");
        for reach in &world.reaches {
            let banks = [reach.side, world.grid.reversed(reach.side).unwrap()];
            let [a, b] = banks.map(|side| tile_centre(&world, side.cell));
            let between = |share: f64| {
                let (x, y) = view.to_pixels(a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share);
                dark(pixel(&streams, x as u32, y as u32))
            };
            assert!([0.3, 0.4, 0.5, 0.6, 0.7].into_iter().any(between), "{shape} {reach:?}");
        }
    }
}

#[test]
fn highlands_take_the_colour_of_the_ground_round_them() {
    let mut world = bare(world(Shape::Staggered, Wrap::X));
    let named = |name| world.rules.terrain_named(name).unwrap();
    let (desert, grassland, hills) = (named("desert"), named("grassland"), named("hills"));
    world.layers.base.fill(desert);
    world.layers.terrain.fill(desert);
    world.layers.rivers.fill(Default::default());
    world.reaches.clear();
    let middle = Cell(world.grid.len() as u32 / 2);
    for cell in world.grid.city_radius(middle) {
        (world.layers.base[cell], world.layers.terrain[cell]) = (grassland, hills);
    }
    let image = draw(&world, &around(&world, middle, 40.0, 120, 60), &Style::default()).unwrap();
    let green = image.pixels().iter().filter(|[red, green, ..]| green.saturating_sub(*red) > 8);
    assert_eq!(green.count(), 0);
}

#[test]
fn rooms_are_tinted_by_their_owners() {
    let (mut world, zoom) = (world(Shape::Hex, Wrap::X), 5.0);
    world.starts.truncate(2);
    let civs = [0, 1].map(|start| world.starts[start].civ.index());
    let world = with_rules(world, |rules| {
        rules.civilizations[civs[0]].colour.0 = [255, 0, 0];
        rules.civilizations[civs[1]].colour.0 = [0, 255, 0];
    });
    let style = Style { labels: false, ..overlaid(Overlay::Room) };
    let rooms = world.rooms();
    for zoom in [zoom, 12.0] {
        let image = draw(&world, &Viewport::whole(extent(&world), zoom), &style).unwrap();
        for &cell in rooms.reached().iter().filter(|&&cell| rooms.steps(cell) > Some(2)) {
            if let Some(owner) = rooms.sole_owner(cell) {
                let shown = pixel_on(&world, &image, zoom, cell);
                assert!(shown[owner] > shown[1 - owner].saturating_add(50), "{cell:?} at {zoom}");
            }
        }
    }
}

#[test]
fn every_overlay_icon_and_name_has_its_own_picture() {
    let world = world(Shape::Staggered, Wrap::X);
    let start = world.starts[0];
    let mut seen = BTreeSet::new();
    let mut is_new = |world: &World, cell, style: Style| {
        let image = draw(world, &around(world, cell, 48.0, 160, 90), &style).unwrap();
        seen.insert(image.pixels().to_vec())
    };
    for &overlay in Overlay::VARIANTS {
        assert!(is_new(&world, start.cell, overlaid(overlay)), "{overlay}");
    }
    assert!(is_new(&world, start.cell, Style { grid_lines: true, ..Style::default() }));
    assert!(is_new(&world, start.cell, Style { labels: false, ..Style::default() }));
    // Letters that the font lacked would all be drawn as the same box.
    for name in ["Ж", "Я", "é", "ř", "ễ", "Ω", "京"] {
        let rename =
            |rules: &mut RulesFile| rules.civilizations[start.civ.index()].cities[0] = name.into();
        assert!(is_new(&with_rules(world.clone(), rename), start.cell, Style::default()), "{name}");
    }
    let mut world = bare(world);
    world.layers.resource[start.cell] = Some(ResourceId(0));
    for &icon in Icon::VARIANTS {
        let world = with_rules(world.clone(), |rules| rules.resources[0].icon = icon);
        assert!(is_new(&world, start.cell, overlaid(Overlay::Resources)), "{icon}");
    }
}

#[test]
fn any_valid_world_draws_in_any_look() {
    let mut stream = Stream::new(Seed(3), "nonsense");
    for (round, &look) in Look::VARIANTS.iter().enumerate() {
        let (shape, wrap) = (Shape::VARIANTS[round % 3], Wrap::VARIANTS[round % 4]);
        let mut world = with_rules(world(shape, wrap), |rules| {
            for terrain in &mut rules.terrains {
                let usual = terrain.role == Role::Ground;
                terrain.look = if usual { look } else { stream.pick(Look::VARIANTS).unwrap() };
            }
        });
        let terrains = world.rules.file().terrains.len() as u32;
        for cell in world.grid.cells() {
            let layers = &mut world.layers;
            layers.base[cell] = TerrainId(stream.below(terrains) as u8);
            layers.terrain[cell] = TerrainId(stream.below(terrains) as u8);
            layers.elevation[cell] = stream.bits() as i16;
            (layers.bonus[cell], layers.hut[cell]) = (stream.chance(20), stream.chance(5));
            layers.rivers[cell] =
                shape.sides().iter().copied().filter(|_| stream.chance(15)).collect();
        }
        world
            .reaches
            .iter_mut()
            .for_each(|reach| reach.flow = stream.pick(&[0, u32::MAX]).unwrap());
        world.starts[0].cell = Cell(0);
        world.validate().unwrap();
        let overlay = Overlay::VARIANTS[round % Overlay::VARIANTS.len()];
        for (zoom, overlay) in
            [(3.0, overlay), (11.0, Overlay::None), (30.0, overlay), (97.0, Overlay::None)]
        {
            let view = around(&world, Cell(0), zoom, 120, 120);
            let image =
                draw(&world, &view, &Style { overlay, grid_lines: true, labels: true }).unwrap();
            // Arithmetic gone wrong would show as black.
            let black = image.pixels().iter().filter(|&&pixel| pixel == [0, 0, 0, 255]).count();
            assert_eq!(black, 0, "{look} on {shape} at {zoom}");
        }
    }
}

#[test]
fn absurd_viewports_are_refused_and_extreme_ones_drawn() {
    let world = world(Shape::Staggered, Wrap::Xy);
    let view = Viewport { left: 0.0, top: 0.0, zoom: 8.0, width: 9, height: 9 };
    let drawn = |view| draw(&world, &view, &Style::default());
    for zoom in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e-300, 1e300] {
        assert!(matches!(drawn(Viewport { zoom, ..view }), Err(RenderError::Viewport)), "{zoom}");
    }
    assert!(matches!(drawn(Viewport { left: f64::NAN, ..view }), Err(RenderError::Viewport)));
    for (width, height) in [(0, 9), (u32::MAX, u32::MAX)] {
        assert!(matches!(drawn(Viewport { width, height, ..view }), Err(RenderError::Size { .. })));
    }
    for (left, zoom) in [(0.0, 1e-9), (5.0, 1e9), (-1e10, 50.0)] {
        assert_eq!(drawn(Viewport { left, zoom, ..view }).unwrap().pixels().len(), 81);
    }
}

#[test]
fn the_default_picture_and_the_minimap_fit_any_map() {
    let sizes = [(100, 100), (2048, 2000), (256_000, 16), (16, 256_000), (16, 16)];
    for (width, height) in sizes {
        let mut world = world(Shape::Staggered, Wrap::X);
        world.grid = terrane_core::Grid::new(Shape::Staggered, width, height, Wrap::X).unwrap();
        let view = Viewport::whole(extent(&world), default_zoom(&world));
        assert!(view.width * view.height <= 12_100_000 && view.width.min(view.height) >= 8);
    }
    for &shape in Shape::VARIANTS {
        let world = world(shape, Wrap::X);
        assert!(minimap(&world, 0, 40).is_err());
        assert_eq!(minimap(&world, 1, 1).unwrap().pixels().len(), 1);
        let image = minimap(&world, 80, 40).unwrap();
        assert!(image.width() <= 80 && image.height() <= 40);
        assert!(image.width() == 80 || image.height() == 40);
        let water = image.pixels().iter().filter(|&&pixel| is_blue(pixel)).count();
        assert!((62..=78).contains(&(100 * water / image.pixels().len())), "{shape}");
        for start in &world.starts {
            let colour = world.rules.civilization(start.civ).colour;
            assert!(image.pixels().iter().any(|pixel| pixel[..3] == colour.0));
        }
    }
}

#[test]
fn a_painter_draws_what_draw_does_through_pans_zooms_and_edits() {
    let mut stream = Stream::new(Seed(4), "session");
    for (&shape, overlay) in
        Shape::VARIANTS.iter().zip([Overlay::None, Overlay::Site, Overlay::None])
    {
        let (mut world, style) = (world(shape, Wrap::X), overlaid(overlay));
        let mut painter = Painter::new(Arc::new(world.clone()), style);
        let mut view = around(&world, world.starts[0].cell, 50.0, 500, 300);
        assert!(!painter.warm(&view, 1).unwrap());
        for step in 0..9 {
            assert!(
                painter.draw(&view).unwrap() == draw(&world, &view, &style).unwrap(),
                "{shape} {step}"
            );
            assert!(painter.warm(&view, 0).unwrap());
            let (x, y) = view.to_plane(stream.below(500).into(), stream.below(300).into());
            if let Some(cell) = tile_at(&world, x, y) {
                world.layers.terrain[cell] = TerrainId(stream.below(14) as u8);
            }
            painter.set_world(Arc::new(world.clone()));
            view.left += 0.37;
            view.zoom *= if step == 6 { 0.1 } else { 1.0 };
        }
    }
}
