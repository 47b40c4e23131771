//! Decides how many landmasses there are, how large, and how many civilizations each holds.
//! An inhabited landmass is sized by its civilizations, so rooms begin nearly equal.

use terrane_core::Stream;

use crate::Landform;

/// One landmass to grow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmass {
    pub tiles: u32,
    pub civs: u32,
}

/// The landmasses that get a part of the map to themselves. The land that they leave over
/// is for islets.
pub(super) fn landmasses(
    landform: Landform,
    land: u32,
    civs: u32,
    stream: &mut Stream,
) -> Vec<Landmass> {
    const TRIES: usize = 40;
    let mut draw = || match landform {
        Landform::Pangaea => vec![Landmass { tiles: land, civs }],
        Landform::Continents => continents(land, civs, stream),
        Landform::Archipelago => archipelago(land, civs, stream),
    };
    let mut plan = draw();
    for _ in 0..TRIES {
        if is_sound(landform, land, &plan) {
            break;
        }
        plan = draw();
    }
    plan
}

/// Whether the plan makes its landform, even if the largest landmass ends a tenth larger or
/// the others a tenth smaller.
fn is_sound(landform: Landform, land: u32, plan: &[Landmass]) -> bool {
    let mut sizes: Vec<u32> = plan.iter().map(|landmass| landmass.tiles).collect();
    sizes.sort_unstable();
    sizes.reverse();
    let islets = land - sizes.iter().sum::<u32>();
    for index in 1..sizes.len() {
        let slack = sizes[index] / 10;
        sizes[index] -= slack;
        sizes[0] += slack / 2;
    }
    sizes.extend(std::iter::repeat_n((land / 100).max(1), (islets / (land / 100).max(1)) as usize));
    landform.describes(&sizes)
}

fn continents(land: u32, civs: u32, stream: &mut Stream) -> Vec<Landmass> {
    let count = stream.pick(&[2, 2, 3, 3, 3, 4, 4, 5]).unwrap_or(2).min(civs).min(land / 40).max(2);
    let islets = if land < 100 { 0 } else { land * stream.between(2..=6) as u32 / 100 };
    // Few civilizations sometimes leave a new world to discover.
    let empty = if civs <= 3 && land >= 200 && stream.chance(60) {
        land * stream.between(13..=24) as u32 / 100
    } else {
        0
    };
    let mut holds = vec![1; count as usize];
    for _ in count..civs {
        holds[stream.below(count) as usize] += 1;
    }
    let mut plan = inhabited(land - islets - empty, &holds);
    plan.extend((empty > 0).then_some(Landmass { tiles: empty, civs: 0 }));
    plan
}

fn archipelago(land: u32, civs: u32, stream: &mut Stream) -> Vec<Landmass> {
    // A crowded world has no land to spare for empty islands.
    let (spare, islets) = match land / civs {
        0..40 => (0, 0),
        _ => (stream.between(18..=28) as u32, land * stream.between(5..=9) as u32 / 100),
    };
    let percent = (100 - spare).min(19 * civs);
    // No island holds over a quarter of the land.
    let most = (25 * civs / percent).max(1);
    let (mut holds, mut homeless) = (Vec::new(), civs);
    while homeless > 0 {
        let fewest = if land / civs < 40 { most.div_ceil(2) } else { 1 };
        let most = if land / civs < 40 { most } else { most.min(1 + civs / 5) };
        holds.push((stream.between(fewest as i32..=most as i32) as u32).min(homeless));
        homeless -= holds[holds.len() - 1];
    }
    let mut plan = inhabited(land * percent / 100, &holds);
    let mut left = (land - land * percent / 100).saturating_sub(islets);
    while left * 100 >= 4 * land {
        let largest = if civs < 5 { 15 } else { 7 };
        let tiles = (land * stream.between(4..=largest) as u32).div_ceil(100).min(left);
        plan.push(Landmass { tiles, civs: 0 });
        left -= tiles;
    }
    plan
}

/// Shares exactly `tiles` among landmasses, in proportion to the civilizations each `holds`.
fn inhabited(mut tiles: u32, holds: &[u32]) -> Vec<Landmass> {
    let mut all_civs: u32 = holds.iter().sum();
    let share = |&civs: &u32| {
        let landmass = Landmass { tiles: tiles * civs / all_civs, civs };
        (tiles, all_civs) = (tiles - landmass.tiles, all_civs - civs);
        landmass
    };
    holds.iter().map(share).collect()
}
