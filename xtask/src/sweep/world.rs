//! The cases of the world sweep.

use std::sync::{Arc, LazyLock};

use strum::VariantArray;
use terrane_core::{Figure, Seed, Shape, Stream, Wrap};
use terrane_world::settings::{CIVS, MIN_SIDE, WATER};
use terrane_world::{Balance, Choice, Rules, Settings, Size, check, generate};

use super::{Case, Verdict, flags_of};

const EMBER_PATH: &str = "crates/terrane-world/rules/ember.toml";

static EMBER: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    let text = include_str!("../../../crates/terrane-world/rules/ember.toml");
    Arc::new(Rules::from_toml(text).expect("the second ruleset is valid"))
});

/// One case in eight has the second ruleset, and one in four a custom size. Only those may be
/// refused, and are then drawn again.
pub fn case(number: u64) -> Case {
    let mut stream = Stream::new(Seed(number), "sweep");
    let is_ember = stream.below(8) == 0;
    let rules = if is_ember { Arc::clone(&EMBER) } else { Rules::builtin() };
    let settings = loop {
        let settings = draw_settings(&rules, &mut stream);
        if !matches!(settings.size, Size::Custom(..))
            || settings.resolve(Seed(number), &rules).is_ok()
        {
            break settings;
        }
    };
    let mut flags = flags_of(serde_json::json!(settings));
    flags.extend(is_ember.then(|| ("rules".to_owned(), EMBER_PATH.to_owned())));

    let recommended = rules.file().sizes.of(settings.size, settings.grid).civs;
    let group = match settings.balance {
        Balance::Natural => "natural".to_owned(),
        Balance::Fair if settings.civs > Some(recommended) => "fair, crowded".to_owned(),
        Balance::Fair if is_ember => "fair, second ruleset".to_owned(),
        Balance::Fair => format!("fair, {}, {}", settings.landform, settings.grid),
    };
    Case { flags, group, run: Box::new(move || judge(Seed(number), &settings, &rules)) }
}

fn draw_settings(rules: &Rules, stream: &mut Stream) -> Settings {
    fn any<T: VariantArray + Copy>(stream: &mut Stream) -> T {
        T::VARIANTS[stream.below(T::VARIANTS.len() as u32) as usize]
    }
    let grid: Shape = any(stream);
    let size = if stream.chance(25) {
        // Small sides are the hard ones, so they are drawn most.
        let mut side =
            || MIN_SIDE + stream.below(150) * stream.below(100) * stream.below(100) / 10_000;
        Size::Custom(side(), side())
    } else {
        Size::NAMED[stream.below(5) as usize]
    };
    let most = match stream.below(3) {
        0 => rules.file().civilizations.len().min((*CIVS.end()).into()) as u8,
        _ => rules.file().sizes.of(size, grid).civs,
    };
    let civs = stream.between((*CIVS.start()).into()..=most.into()) as u8;
    let water = stream.between((*WATER.start()).into()..=(*WATER.end()).into()) as u8;
    Settings {
        size,
        grid,
        landform: Choice::Fixed(any(stream)),
        water: if stream.chance(50) { water.into() } else { Choice::Random },
        climate: Choice::Fixed(any(stream)),
        temperature: Choice::Fixed(any(stream)),
        age: (stream.between(3..=5) as u8).into(),
        wrap: any::<Wrap>(stream),
        civs: stream.chance(65).then_some(civs),
        balance: if stream.chance(80) { Balance::Fair } else { Balance::Natural },
        human: None,
    }
}

fn judge(seed: Seed, settings: &Settings, rules: &Arc<Rules>) -> Verdict {
    let world = generate(seed, settings, rules).map_err(|error| error.to_string())?;
    world.validate().map_err(|error| error.to_string())?;
    let report = check(&world);
    if let Some(broken) = report.broken().next() {
        return Err(format!("{}: {}", broken.rule, broken.detail));
    }
    let is_fairness = |figure: &Figure| figure.name.ends_with("_fairness");
    Ok(report.figures.into_iter().filter(is_fairness).collect())
}
