//! The analysis, on maps whose answers are known.

mod common;

use common::*;
use terrane_battle::{analyse, check};

#[test]
fn each_gap_in_a_wall_is_a_chokepoint_and_a_route() {
    let analysis = analyse(&walled(&[10..=12, 46..=51, 80..=88]));
    let gaps: Vec<_> = analysis.chokepoints.iter().map(|gap| (gap.width, gap.at.y / 10)).collect();
    assert_eq!(gaps, [(3, 1), (6, 4), (9, 8)]);
    assert_eq!(analysis.regions.len(), 2);
    assert_eq!((analysis.links[0].steps, analysis.links[0].routes), (47, 3));
    assert_eq!(analyse(&walled(&[10..=12])).links[0].routes, 1);
    assert!(analyse(&walled(&[])).links.is_empty());
}

#[test]
fn a_site_is_contested_or_counts_for_one_start() {
    let mut map = field();
    paint(&mut map, 47..=48, 20..=21, |layers, cell| layers.set_deposit(cell, STONE, 400));
    paint(&mut map, 2..=3, 48..=49, |layers, cell| layers.set_deposit(cell, STONE, 300));
    let analysis = analyse(&map);
    let sites: Vec<_> =
        analysis.expansions.iter().map(|site| (site.contested, site.resources["stone"])).collect();
    assert_eq!(sites, [(true, 1600), (false, 1200)]);
    let [west, east] = &analysis.holdings[..] else { panic!("two starts") };
    assert_eq!((west.resources["stone"], east.resources["stone"]), (1800, 600));
    assert_eq!(west.building_room + 4, analyse(&field()).holdings[0].building_room);

    let mut report = check(&map);
    analysis.add_to(&mut report);
    assert_eq!(report.figure("contested_sites"), Some(1.into()));
}
