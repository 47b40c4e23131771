//! Cuts an area into compact parts of given sizes, by halving it again and again.

use terrane_core::{Cell, Position, Stream};

/// Unit vectors every 15°, times 256.
const NORMALS: [(i32, i32); 12] = [
    (256, 0),
    (247, 66),
    (222, 128),
    (181, 181),
    (128, 222),
    (66, 247),
    (0, 256),
    (-66, 247),
    (-128, 222),
    (-181, 181),
    (-222, 128),
    (-247, 66),
];

/// A tile that stands for the area round it.
pub(super) type Sample = (Cell, Position);

/// A tree of straight cuts.
pub(super) enum Partition {
    Part {
        number: usize,
        /// The sample nearest the middle.
        centre: Cell,
    },
    Cut {
        normal: Position,
        /// How far along `normal` the cut lies.
        distance: i32,
        sides: Box<[Partition; 2]>,
    },
}

/// About `most` of `count` indices, evenly spread but on no regular lattice.
pub(super) fn spread_indices(
    count: usize,
    most: usize,
    stream: &mut Stream,
) -> impl Iterator<Item = usize> {
    let stride = count.div_ceil(most).max(1);
    (0..count / stride).map(move |block| block * stride + stream.below(stride as u32) as usize)
}

impl Partition {
    /// Cuts the area of `samples`, of which there must be one per part at least, into parts in
    /// proportion to `weights`. Cuts tend to cross the long axis; `slant` is how far, in
    /// percent, chance may overrule that.
    pub fn new(samples: &mut [Sample], weights: &[u32], slant: u32, stream: &mut Stream) -> Self {
        Self::from_part(0, samples, weights, slant, stream)
    }

    fn from_part(
        number: usize,
        samples: &mut [Sample],
        weights: &[u32],
        slant: u32,
        stream: &mut Stream,
    ) -> Self {
        let mean = |axis: fn(&Sample) -> i32| {
            (samples.iter().map(|each| i64::from(axis(each))).sum::<i64>() / samples.len() as i64)
                as i32
        };
        let middle = Position { x: mean(|each| each.1.x), y: mean(|each| each.1.y) };
        let from_middle = |at: Position| Position { x: at.x - middle.x, y: at.y - middle.y };
        if weights.len() == 1 {
            let nearest =
                samples.iter().map(|&(cell, at)| (from_middle(at).length_squared(), cell)).min();
            return Self::Part { number, centre: nearest.unwrap_or_default().1 };
        }

        let normals = NORMALS.map(|(x, y)| Position { x, y });
        let breadth = |normal: &Position| {
            let spread: i64 = samples
                .iter()
                .map(|each| i64::from(along(from_middle(each.1), *normal).abs()))
                .sum();
            spread * i64::from(100 + stream.below(slant + 1))
        };
        let normal = normals.into_iter().max_by_key(breadth).unwrap_or(normals[0]);
        samples.sort_by_cached_key(|each| along(each.1, normal));

        let (near, far) = weights.split_at(weights.len() / 2);
        let total = |weights: &[u32]| weights.iter().map(|&weight| u64::from(weight)).sum::<u64>();
        let split = (samples.len() as u64 * total(near) / total(weights)) as usize;
        let split = split.clamp(near.len(), samples.len() - far.len());
        let distance = along(samples[split].1, normal);
        let (near_samples, far_samples) = samples.split_at_mut(split);
        let sides = Box::new([
            Self::from_part(number, near_samples, near, slant, stream),
            Self::from_part(number + near.len(), far_samples, far, slant, stream),
        ]);
        Self::Cut { normal, distance, sides }
    }

    /// The part that holds `at`, and the distance from there to the nearest cut.
    #[inline]
    pub fn locate(&self, at: Position) -> (usize, i32) {
        let (mut node, mut margin) = (self, i32::MAX);
        loop {
            match node {
                Self::Part { number, .. } => return (*number, margin),
                Self::Cut { normal, distance, sides } => {
                    let beyond = along(at, *normal) - distance;
                    margin = margin.min(beyond.abs());
                    node = &sides[usize::from(beyond >= 0)];
                }
            }
        }
    }

    /// The middle tile of each part, in order.
    pub fn centres(&self) -> Vec<Cell> {
        match self {
            Self::Part { centre, .. } => vec![*centre],
            Self::Cut { sides, .. } => sides.iter().flat_map(Self::centres).collect(),
        }
    }
}

#[inline]
fn along(at: Position, normal: Position) -> i32 {
    (at.dot(normal) >> 8) as i32
}
