//! Ranks turn noise into quantities: a setting says how much, and the noise says where.

/// The number of distinct ranks.
pub const RANKS: i32 = 1000;

/// Each value's rank among `values`, from 0 to [`RANKS`] − 1. Ranks are spread evenly: ties
/// and near ties (within a 2,048th of the range) are ranked in the order given.
pub fn ranks(values: &[i32]) -> Vec<i32> {
    const BUCKET_BITS: u32 = 12;
    let lowest = values.iter().copied().min().unwrap_or(0);
    let highest = values.iter().copied().max().unwrap_or(0);
    let range = highest.abs_diff(lowest);
    let shift = (u32::BITS - range.leading_zeros()).saturating_sub(BUCKET_BITS);
    let bucket = |value: i32| (value.abs_diff(lowest) >> shift) as usize;

    let mut below = vec![0_u32; bucket(highest) + 1];
    values.iter().for_each(|&value| below[bucket(value)] += 1);
    let mut total = 0;
    for count in &mut below {
        total += std::mem::replace(count, total);
    }
    let scale = ((RANKS as u64) << 32) / u64::from(total.max(1));
    let rank = |&value: &i32| {
        let place = &mut below[bucket(value)];
        *place += 1;
        ((u64::from(*place - 1) * scale) >> 32) as i32
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_order_and_spread_evenly() {
        assert_eq!(ranks(&[50, -3, i32::MAX / 2, 7]).iter().max(), Some(&750));
        assert_eq!(ranks(&[50, -3, 900, 7]), [500, 0, 750, 250]);
        assert_eq!(ranks(&[4, 4]), [0, 500]);
        assert!(ranks(&[]).is_empty());
    }
}
