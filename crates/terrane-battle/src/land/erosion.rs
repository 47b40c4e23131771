//! Weathering: running water cuts valleys in proportion to the land that drains through them.

use std::collections::{BTreeMap, BTreeSet};

use terrane_core::{BucketQueue, Point, scatter};

use super::{FULL, Field, LEVEL};

/// Erodes `ground`, broad valleys first and then the gullies in their sides, and returns how
/// it drains. Water leaves at the edges and wherever the ground is at or below `sea`. The
/// largest rivers take away `strength` of the height above it, a share of [`FULL`].
pub(crate) fn erode(ground: &mut Field, strength: i32, sea: i32, salt: u32) -> Drainage {
    // How fast a valley's side climbs back to the old surface, in shares of FULL a sample.
    let (broad_side, gully_side) = (strength / 4, strength * 2 / 7);
    let wear = |height: i32, share: i32| height + (height - sea).max(0) * share / FULL;
    let valleys = Drainage::new(&ground.halved(), sea, salt).cuts(strength, broad_side);
    ground.combine(&valleys.doubled(ground.width, ground.height()), wear);
    let drainage = Drainage::new(ground, sea, !salt);
    ground.combine(&drainage.cuts(strength * 3 / 4, gully_side), wear);
    drainage
}

/// The way that water takes from every sample to an outlet.
pub(crate) struct Drainage {
    width: usize,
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
            let rough = scatter(salt, index) % (LEVEL as u32 / 2);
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
        Self { width, links, power }
    }

    /// How much water passes each sample: about [`FULL`] in a stream bed.
    pub fn flow(&self) -> Field {
        let mut flow = Field { width: self.width, values: self.power.clone() };
        flow.blur();
        flow.apply(|power| (2 * power).min(2 * FULL));
        flow
    }

    /// The course to its outlet of each stream that begins by draining `catchment` samples,
    /// which is under 1,000.
    pub fn streams(&self, catchment: usize) -> Vec<Vec<Point>> {
        let flows = |sample: u32| self.power[sample as usize] >= POWER[catchment].into();
        let below: BTreeMap<u32, u32> =
            self.links.iter().copied().filter(|link| link.0 != link.1 && flows(link.0)).collect();
        let fed: BTreeSet<u32> = below.values().copied().collect();
        let point = |sample: u32| {
            Point::new(sample as i32 % self.width as i32, sample as i32 / self.width as i32)
        };
        let course = |&head: &u32| {
            std::iter::successors(Some(head), |sample| below.get(sample).copied())
                .map(point)
                .collect()
        };
        below.keys().filter(|head| !fed.contains(head)).map(course).collect()
    }

    /// The share of its height that each sample loses, as a negative number. It grows with
    /// the stream's power, so beds keep falling; `side` widens each into a V.
    fn cuts(&self, strength: i32, side: i32) -> Field {
        // Ridges, which drain only a few samples, keep their height.
        let (least, half) = (i32::from(POWER[3]), i32::from(POWER[6]));
        let share = |power: i32| -strength * (power - least).max(0) / (power - least + half);
        let shares: Vec<i32> = (0..=i32::from(POWER[POWER.len() - 1])).map(share).collect();
        let mut cuts = Field { width: self.width, values: self.power.clone() };
        cuts.apply(|power| shares[power as usize]);
        cuts.limit_slope(side);
        cuts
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
