//! Weathering: running water cuts valleys in proportion to the land that drains through them.

use terrane_core::{BucketQueue, scatter};

use super::{FULL, Field, LEVEL};

/// Erodes `ground`, broad valleys first and then their gullies, and returns how much water
/// passes each sample: about [`FULL`] in a stream bed. Water leaves at the edges and wherever
/// the ground is at or below `sea`. `strength` is a share of [`FULL`]; 40 is mild.
pub(crate) fn erode(ground: &mut Field, strength: i32, sea: i32, salt: u32) -> Field {
    const BROAD_PASSES: u32 = 3;
    const FINE_PASSES: u32 = 2;
    let before = ground.halved();
    let mut broad = before.clone();
    for pass in 0..BROAD_PASSES {
        Drainage::new(&broad, sea, scatter(salt, pass)).incise(&mut broad, strength);
    }
    broad.combine(&before, |after, before| after - before);
    let mut cut = broad.doubled(ground.width, ground.height());
    cut.blur();
    ground.combine(&cut, |height, cut| height + cut);

    let mut flow = cut;
    for pass in 0..FINE_PASSES {
        let drainage = Drainage::new(ground, sea, scatter(!salt, pass));
        drainage.incise(ground, strength / 2);
        flow.values = drainage.power;
    }
    flow.blur();
    flow.apply(|power| (2 * power).min(2 * FULL));
    flow
}

/// The way that water takes from every sample to an outlet.
struct Drainage {
    /// Each sample with the one that it drains into, outlets first.
    links: Vec<(u32, u32)>,
    /// Sixteen times the square root of the samples that drain through each.
    power: Vec<i32>,
}

impl Drainage {
    /// Floods upwards from the outlets, lowest sample first, so that hollows drain over
    /// their lowest rim.
    fn new(ground: &Field, sea: i32, salt: u32) -> Self {
        let (width, height) = (ground.width, ground.height());
        // A little roughness keeps streams on even slopes from running in parallel lines.
        let key = |index: u32| {
            let rough = scatter(salt, index) % (LEVEL as u32 / 4);
            (ground[index as usize].max(0) as u32 + rough) / 8
        };
        let mut queue = BucketQueue::default();
        // One row and one sample of padding at each end.
        let pad = width + 1;
        let mut unseen = vec![false; ground.values.len() + 2 * pad];
        for (y, row) in ground.values.chunks(width).enumerate() {
            for (x, &level) in row.iter().enumerate() {
                let index = (y * width + x) as u32;
                if level <= sea || x == 0 || y == 0 || x == width - 1 || y == height - 1 {
                    queue.push(key(index), (index, index));
                } else {
                    unseen[index as usize + pad] = true;
                }
            }
        }
        let mut links = Vec::with_capacity(ground.values.len());
        let around = [0, 1, 2, width, width + 2, 2 * width, 2 * width + 1, 2 * width + 2];
        while let Some((_, (sample, into))) = queue.pop() {
            links.push((sample, into));
            let (mut fresh, mut count) = ([0; 9], 0);
            // No branch: whether a neighbour is new is too random to predict.
            for offset in around {
                fresh[count] = sample as usize + offset;
                count += usize::from(std::mem::take(&mut unseen[sample as usize + offset]));
            }
            for &next in &fresh[..count] {
                let next = (next - pad) as u32;
                queue.push(key(next), (next, sample));
            }
        }
        let mut power = vec![1; links.len()];
        for &(sample, into) in links.iter().rev().filter(|link| link.0 != link.1) {
            power[into as usize] += power[sample as usize];
        }
        power
            .iter_mut()
            .for_each(|area| *area = POWER[(*area as usize).min(POWER.len() - 1)].into());
        Self { links, power }
    }

    /// One implicit step of the stream-power law, which never cuts below the next sample.
    fn incise(&self, ground: &mut Field, strength: i32) {
        for &(sample, into) in &self.links {
            let (sample, into) = (sample as usize, into as usize);
            // Ridges, which drain only themselves, keep their height.
            let force = (self.power[sample] - i32::from(POWER[1])) * strength / 16;
            let drop = (ground[sample] - ground[into]).max(0);
            ground[sample] -= drop * force / (FULL + force);
        }
    }
}

/// Sixteen times the square root of each catchment; larger ones cut no faster.
const POWER: [u16; 1024] = {
    let (mut table, mut area) = ([0; 1024], 0);
    while area < table.len() {
        table[area] = (256 * area).isqrt() as u16;
        area += 1;
    }
    table
};
