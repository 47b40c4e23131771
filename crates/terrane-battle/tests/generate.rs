//! What the generator promises beyond the rules of `check`.

mod common;

use common::*;
use strum::VariantArray;
use terrane_battle::{
    BattleMap, Fluid, GenerateError, Rules, Settings, Size, Style, Surface, Symmetry, analyse,
    check, generate, pour,
};
use terrane_core::{Cell, Point, Seed};

#[test]
fn every_style_symmetry_and_player_count_keeps_its_guarantees() {
    let mut seed = 0;
    for rules in [Rules::builtin(), frontier()] {
        for &style in &Style::VARIANTS[1..] {
            for (players, &symmetry) in [2, 4, 6, 8]
                .into_iter()
                .flat_map(|players| Symmetry::VARIANTS.iter().map(move |each| (players, each)))
            {
                seed += 1;
                let size = ["64", "97", "128x99", "65x170", "100"][seed % 5];
                let faction = Some(rules.quadrant_faction(seed / 5).name.clone());
                let settings = Settings { faction, ..arena(style, size, players, symmetry) };
                let map = generate(Seed(seed as u64), &settings, &rules).unwrap();
                assert_eq!(
                    (broken(&map), map.starts.len()),
                    (vec![], players.into()),
                    "{settings:?}"
                );
                assert_eq!(map.source.is_some(), symmetry == Symmetry::None);
                assert_eq!(map.layers.height, map.layers.original_height);
            }
        }
        for size in ["32", "33x47", "96", "32x400", "600x96"] {
            let map = generate(Seed(5), &arena(Style::Quadrants, size, 4, Symmetry::None), &rules);
            assert_eq!(broken(&map.unwrap()), [""; 0]);
        }
    }
}

#[test]
fn each_symmetry_is_the_documented_one() {
    type Image = fn(Point) -> Point;
    let cases: [(Symmetry, u8, Image); 4] = [
        (Symmetry::Mirror, 4, |at| Point::new(70 - at.x, at.y)),
        (Symmetry::Rotate, 6, |at| Point::new(70 - at.x, 70 - at.y)),
        (Symmetry::Rotate, 4, |at| Point::new(70 - at.y, at.x)),
        (Symmetry::Rotate, 8, |at| Point::new(at.y, 70 - at.x)),
    ];
    for (symmetry, players, image) in cases {
        let map =
            generate(Seed(2), &arena(Style::Lakes, "71", players, symmetry), &Rules::builtin())
                .unwrap();
        let layers = &map.layers;
        let holds = |cell: Cell| {
            let fluid = (layers.fluid[cell], layers.depth[cell]);
            (
                layers.height[cell],
                layers.surface[cell],
                fluid,
                layers.deposit[cell],
                layers.amount[cell],
            )
        };
        assert!(
            map.grid
                .cells()
                .all(|cell| holds(cell) == holds(at(&map, image(map.grid.point(cell)))))
        );
        assert!(map.start_points().iter().all(|&start| map.start_points().contains(&image(start))));
    }
}

#[test]
fn refusals_say_what_to_change() {
    let refusal = |settings: Settings| {
        generate(Seed(1), &settings, &Rules::builtin()).unwrap_err().to_string()
    };
    let cases = [
        (arena(Style::Lakes, "31x64", 2, Symmetry::None), "at least 32"),
        (arena(Style::Lakes, "2049", 2, Symmetry::None), "at most 2048"),
        (arena(Style::Lakes, "64", 3, Symmetry::None), "2, 4, 6 or 8"),
        (arena(Style::Lakes, "63x200", 6, Symmetry::None), "at least 64"),
        (arena(Style::Quadrants, "64", 2, Symmetry::None), "use the style highlands"),
        (arena(Style::Quadrants, "64", 4, Symmetry::Mirror), "use the style highlands"),
        (Settings { faction: Some("elfs".into()), ..Settings::default() }, "did you mean `elves`"),
    ];
    for (settings, advice) in cases {
        let message = refusal(settings);
        assert!(message.contains(advice), "{message}");
    }
    let mut file = Rules::builtin().file().clone();
    file.starts.spacing_percent = 50;
    let crowd = arena(Style::Plains, "64", 8, Symmetry::Rotate);
    assert!(matches!(
        generate(Seed(1), &crowd, &Rules::new(file).unwrap().into()),
        Err(GenerateError::Unmet { .. })
    ));
}

#[test]
fn spelling_out_a_default_gives_the_same_map() {
    let plain = Settings { size: Size::square(48), ..Settings::default() };
    assert_eq!(generate(Seed(4), &plain, &Rules::builtin()).unwrap(), quadrants(4, 48, " Humans"));
}

#[test]
fn fluid_from_the_source_reaches_the_basin_and_never_the_dry_bed() {
    for (seed, side) in (0..).zip([32, 32, 49, 49, 96, 96, 200, 200]) {
        let (faction, wet, fluid) =
            [("elves", 0, Fluid::Water), ("demons", 1, Fluid::Lava)][seed as usize % 2];
        let map = quadrants(seed, side, faction);
        let (source, other) = (map.source.unwrap(), quadrants(seed + 100, side, faction));
        assert_eq!((source.at(), source.fluid), (map.beds[wet].cells[0], fluid));
        for (bed, twin) in map.beds.iter().zip(&other.beds) {
            assert_eq!(
                (bed.cells.first(), bed.cells.last()),
                (twin.cells.first(), twin.cells.last())
            );
        }
        let flow = pour(&map, at(&map, source.at()));
        let mut pool: Vec<Point> = flow.pool.iter().map(|&cell| map.grid.point(cell)).collect();
        pool.sort_by_key(|at| (at.y, at.x));
        assert_eq!(pool, map.basin);
        let falls = |step: &[Cell]| {
            map.grid.steps(step[0], step[1]) == 1
                && map.layers.height[step[1]] <= map.layers.height[step[0]]
        };
        assert!(flow.course.windows(2).all(falls));
        assert!(flow.wetted.iter().all(|&cell| map.layers.fluid[cell] == fluid));
    }
}

#[test]
fn wet_beds_overlap_by_a_third_or_less() {
    for side in [32, 64, 128] {
        let bed = |seed| {
            let map = quadrants(seed, side, "humans");
            let wet =
                map.layers.depth.cells_where(|&depth| depth > 0).map(|cell| map.grid.point(cell));
            wet.filter(|at| !map.basin.contains(at)).collect::<std::collections::BTreeSet<_>>()
        };
        let beds: Vec<_> = (0..60).map(bed).collect();
        let pairs = beds
            .iter()
            .enumerate()
            .flat_map(|(index, a)| beds[..index].iter().map(move |b| (a, b)));
        let shares: Vec<usize> =
            pairs.map(|(a, b)| 1000 * a.intersection(b).count() / a.len()).collect();
        let mean = shares.iter().sum::<usize>() / shares.len();
        assert!(mean <= 333, "{mean} thousandths at {side}");
    }
}

#[test]
fn the_quadrants_have_their_relief_and_their_starts() {
    for side in [96, 288] {
        let maps: Vec<BattleMap> = (0..9).map(|seed| quadrants(seed, side, "humans")).collect();
        let figure = |map: &BattleMap, name| check(map).figure(name).unwrap().thousandths;
        let mut barred: Vec<u64> = maps.iter().map(|map| figure(map, "barred_percent")).collect();
        barred.sort_unstable();
        assert!((3000..=7000).contains(&barred[4]), "{barred:?}");
        for map in &maps {
            assert!((24_000..=32_000).contains(&figure(map, "relief_span")));
            let quadrant = |at: Point| {
                usize::from(2 * at.x >= side as i32) + 2 * usize::from(2 * at.y >= side as i32)
            };
            assert!(map.start_points().into_iter().map(quadrant).eq(0..4));
            let mut heights = [0; 4];
            map.grid.cells().for_each(|cell| {
                heights[quadrant(map.grid.point(cell))] += u32::from(map.layers.height[cell])
            });
            let [plain, hills, massif, wastes] = heights;
            assert!(plain < hills && hills.max(wastes) < massif, "{heights:?}");
        }
    }
}

#[test]
fn the_owners_landscape_reaches_further() {
    let ash = |faction| {
        quadrants(6, 128, faction).layers.surface.cells_where(|&each| each == Surface::Ash).count()
    };
    assert!(10 * ash("demons") > 11 * ash("humans"));
}

#[test]
fn the_styles_differ_as_named_and_have_contested_sites() {
    let [highlands, lakes, canyons, plains] =
        [Style::Highlands, Style::Lakes, Style::Canyons, Style::Plains].map(|style| {
            let map =
                generate(Seed(8), &arena(style, "192", 4, Symmetry::Rotate), &Rules::builtin())
                    .unwrap();
            assert!(
                analyse(&map).expansions.iter().filter(|site| site.contested).count() >= 4,
                "{style}"
            );
            let water =
                100 * map.layers.depth.cells_where(|&depth| depth > 0).count() / map.grid.len();
            (check(&map).figure("barred_percent").unwrap().thousandths / 1000, water)
        });
    assert!(
        plains.0 < 1 && highlands.0 >= 2 && canyons.0 > highlands.0,
        "{plains:?} {highlands:?} {canyons:?}"
    );
    assert!(lakes.1 >= 20 && plains.1 < 10, "{lakes:?} {plains:?}");
}

/// If this fails, requests give other maps than before: change `MODEL`, and pin these anew.
#[test]
fn fingerprints_are_those_of_the_model() {
    let lava = Settings { faction: Some("demons".into()), bastion: true, ..Settings::default() };
    let cases = [
        (Settings::default(), Rules::builtin()),
        (Settings { size: Size::square(32), ..lava.clone() }, Rules::builtin()),
        (arena(Style::Highlands, "128", 8, Symmetry::Rotate), Rules::builtin()),
        (
            Settings { faction: lava.faction, ..arena(Style::Lakes, "161x96", 6, Symmetry::None) },
            Rules::builtin(),
        ),
        (arena(Style::Canyons, "96", 2, Symmetry::Mirror), Rules::builtin()),
        (arena(Style::Plains, "160", 4, Symmetry::None), frontier()),
    ];
    let found = cases.map(|(settings, rules)| {
        generate(Seed(7), &settings, &rules).unwrap().fingerprint().to_string()[..16].to_owned()
    });
    assert_eq!(
        found,
        [
            "179a97ed28fa24bf",
            "3fd58c736c6c0306",
            "ef5a2abe20b06c00",
            "845577f56bfc640e",
            "e983e7d11b0f08e9",
            "8ede4aef2bfded36"
        ]
    );
}
