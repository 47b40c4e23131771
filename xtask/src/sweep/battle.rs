//! The cases of the battle sweep.

use std::sync::{Arc, LazyLock};

use strum::VariantArray;
use terrane_battle::{
    BattleMap, Fluid, Moves, Rules, Settings, Size, Style, Symmetry, analyse, check, generate,
};
use terrane_core::{Decimal, Figure, Seed, Stream};

use super::{Case, Verdict, flags_of};

const FRONTIER_PATH: &str = "crates/terrane-battle/rules/frontier.toml";

static FRONTIER: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    let text = include_str!("../../../crates/terrane-battle/rules/frontier.toml");
    Arc::new(Rules::from_toml(text).expect("the second ruleset is valid"))
});

/// The square sizes that are summarised on their own.
const SIDES: [u32; 6] = [32, 48, 64, 96, 192, 288];
/// One case in this many is also analysed, or compared with the next seed's map.
const STUDIED: u64 = 10;

/// One case in eight has the second ruleset, and one in three any two sides from 32 to 288.
pub fn case(number: u64) -> Case {
    let mut stream = Stream::new(Seed(number), "sweep");
    let is_frontier = stream.below(8) == 0;
    let rules = if is_frontier { Arc::clone(&FRONTIER) } else { Rules::builtin() };
    let settings = draw_settings(&rules, &mut stream);
    let mut flags = flags_of(serde_json::json!(settings));
    flags.extend(is_frontier.then(|| ("rules".to_owned(), FRONTIER_PATH.to_owned())));

    let Size { width, height } = settings.size;
    let group = match settings.style {
        _ if is_frontier => "second ruleset".to_owned(),
        Style::Quadrants if width == height && SIDES.contains(&width) => {
            format!("quadrants, {width:3}")
        }
        style if width.min(height) < 96 => format!("{style}, any size below 96"),
        style => format!("{style}, any size from 96"),
    };
    Case { flags, group, run: Box::new(move || judge(Seed(number), &settings, &rules)) }
}

fn draw_settings(rules: &Rules, stream: &mut Stream) -> Settings {
    let size = match stream.below(3) {
        0 => Size { width: 32 + stream.below(257), height: 32 + stream.below(257) },
        _ => Size::square(SIDES[stream.below(SIDES.len() as u32) as usize]),
    };
    let factions = &rules.file().factions;
    let faction = Some(factions[stream.below(factions.len() as u32) as usize].name.clone());
    let settings = Settings { size, faction, bastion: stream.chance(25), ..Settings::default() };
    // The default style is drawn twice as often as each of the others.
    match Style::VARIANTS.get(stream.below(6) as usize) {
        None | Some(Style::Quadrants) => settings,
        Some(&style) => {
            let choices = if size.width.min(size.height) < Settings::CROWD_SIDE { 2 } else { 4 };
            let players = 2 + 2 * stream.below(choices) as u8;
            Settings { style, players, symmetry: stream.pick(Symmetry::VARIANTS), ..settings }
        }
    }
}

fn judge(seed: Seed, settings: &Settings, rules: &Arc<Rules>) -> Verdict {
    let make = |seed| generate(seed, settings, rules).map_err(|error| error.to_string());
    let map = make(seed)?;
    map.validate().map_err(|error| error.to_string())?;
    let report = check(&map);
    if let Some(broken) = report.broken().next() {
        return Err(format!("{}: {}", broken.rule, broken.detail));
    }
    // Check infers these two from a wide route; here each is searched for directly.
    let (moves, starts) = (Moves::new(&map), map.start_cells());
    let steps = moves.distances(starts[0]);
    if starts.len() != usize::from(settings.players)
        || starts.iter().any(|&start| steps[start] == terrane_core::flood::UNREACHED)
    {
        return Err("a start is missing or separated".to_owned());
    }
    if let Some(&cell) = moves.one_cell_chokepoints(&starts).first() {
        return Err(format!("a one-cell chokepoint at {}", map.grid.point(cell)));
    }

    let is_kit =
        |figure: &Figure| figure.name.ends_with("_fairness") && figure.name != "room_fairness";
    let (kits, mut figures): (Vec<Figure>, _) = report.figures.into_iter().partition(is_kit);
    figures.extend(
        kits.iter().map(|kit| kit.value).min().map(|least| Figure::new("kit_fairness", least)),
    );
    if seed.0.is_multiple_of(STUDIED) {
        let contested = analyse(&map).expansions.iter().filter(|site| site.contested).count();
        figures.push(Figure::new("contested_sites", contested as u32));
        if settings.style == Style::Quadrants {
            figures.push(Figure::new("bed_overlap", overlap(&map, &make(Seed(seed.0 + 1))?)));
        }
    }
    Ok(figures)
}

/// The share of the wet bed of `map` that is wet on `other` too. The basin is not a bed.
fn overlap(map: &BattleMap, other: &BattleMap) -> Decimal {
    let wet = map.layers.fluid.cells_where(|&fluid| fluid != Fluid::None);
    let bed: Vec<_> = wet.filter(|&cell| !map.basin.contains(&map.grid.point(cell))).collect();
    let shared = bed.iter().filter(|&&cell| other.layers.fluid[cell] != Fluid::None).count();
    Decimal::ratio(shared as u64, bed.len() as u64)
}
