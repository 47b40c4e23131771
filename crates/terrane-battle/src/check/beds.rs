//! Whether the beds fall to the basin, and the source's fluid keeps to its own.

use terrane_core::{Cell, Finding, Layer, Outcome, Point, Report};

use crate::area::chebyshev;
use crate::{BattleMap, Bed, Fluid, pour};

pub(super) fn check(map: &BattleMap, report: &mut Report) {
    if map.beds.is_empty() {
        return;
    }
    let level = |at: Point| map.grid.cell(at).map(|cell| map.layers.height[cell]);
    let steps = map.beds.iter().flat_map(|bed| bed.cells.windows(2));
    let wrong =
        steps.filter(|step| level(step[1]) > level(step[0]) || chebyshev(step[0], step[1]) > 1);
    let beds = Finding::at(wrong.map(|step| step[1]), "beds", Outcome::Shortfall, |count| {
        format!("the beds rise or break off at {count} cells")
    });

    let floor = map.layers.height.iter().copied().min();
    let mouths = map.beds.iter().filter_map(|bed| bed.cells.last().copied());
    let odd_mouths = mouths
        .filter(|&mouth| map.basin.is_empty() || level(mouth) != floor.map(|level| level + 1));
    let raised = map.basin.iter().copied().filter(|&at| level(at) != floor);
    let basin = Finding::at(odd_mouths.chain(raised), "basin", Outcome::Shortfall, |count| {
        format!(
            "{count} cells keep the basin from being the lowest ground, a level below the mouths"
        )
    });
    report.findings.extend([beds, basin, source(map)]);
}

fn source(map: &BattleMap) -> Finding {
    let finding = |holds, detail: &str| {
        Finding::unless(holds, "source", Outcome::Shortfall, detail.to_owned())
    };
    let cells = |points: &[Point]| -> Vec<Cell> {
        points.iter().filter_map(|&at| map.grid.cell(at)).collect()
    };
    let Some((source, spring)) =
        map.source.and_then(|each| Some((each, map.grid.cell(each.at())?)))
    else {
        return finding(false, "the map has beds and no source");
    };
    let mut wetted = Layer::filled(&map.grid, false);
    pour::wetted(map, spring).into_iter().for_each(|cell| wetted[cell] = true);
    let (fed, dry): (Vec<&Bed>, _) =
        map.beds.iter().partition(|bed| bed.cells.contains(&source.at()));
    let mut fed_cells = fed.iter().flat_map(|bed| cells(&bed.cells));
    let mut dry_cells = dry.iter().flat_map(|bed| cells(&bed.cells));
    if fed.len() != 1 || fed_cells.any(|cell| map.layers.fluid[cell] != source.fluid) {
        finding(false, "the source must lie on one bed and fill it")
    } else if dry_cells.any(|cell| wetted[cell] || map.layers.fluid[cell] != Fluid::None) {
        finding(false, "fluid reaches the dry bed")
    } else if !cells(&map.basin).into_iter().any(|cell| wetted[cell]) {
        finding(false, "fluid from the source does not reach the basin")
    } else {
        finding(true, "fluid from the source reaches the basin and never the dry bed")
    }
}
