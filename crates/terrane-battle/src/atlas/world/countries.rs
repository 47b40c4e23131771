//! How much of each place belongs to each kind of country.

use rayon::prelude::*;
use strum::VariantArray;

use super::sheet::{Mound, Profile, Sheet};
use crate::atlas::recipe::{Country, Region};
use crate::land::{FULL, Field, ease};

/// A sketch of each country's share, in the order of [`Country`]. They add up to [`FULL`].
pub(super) struct Countries(Vec<Field>);

impl Countries {
    pub fn draw(sheet: &Sheet, regions: &[Region]) -> Self {
        /// The height of a region's mound, which is at half of this on the region's edge.
        const TOP: i32 = 16 * FULL;
        let claim = |&country: &Country| {
            let own = regions.iter().filter(|region| region.country == country);
            let mound = |region: &Region| Mound {
                at: sheet.at(region.at),
                radius: 2 * sheet.cells(region.radius),
                height: TOP,
            };
            let mut claim = sheet.heap(&own.map(mound).collect::<Vec<_>>(), Profile::Dome);
            let wander = sheet.noise(&format!("{country} edge"), sheet.cells(90), 16, 52);
            claim.combine(&wander, |claim, wander| {
                ease(claim + wander * claim.min(TOP / 4) / (TOP * 5 / 8), TOP / 4, TOP * 3 / 4)
            });
            claim
        };
        let claims: Vec<Field> = Country::VARIANTS.par_iter().map(claim).collect();
        let total = sheet.sketch(|index, _| claims.iter().map(|claim| claim[index]).sum());
        let share = |(country, mut claim): (&Country, Field)| {
            let rest =
                |total: i32| if *country == Country::Plain { (FULL - total).max(0) } else { 0 };
            claim.combine(&total, |claim, total| (claim + rest(total)) * FULL / total.max(FULL));
            claim
        };
        Self(Country::VARIANTS.par_iter().zip(claims).map(share).collect())
    }

    /// The mean of `value` over the countries of a sample.
    #[inline]
    pub fn blend(&self, index: usize, value: impl Fn(Country) -> i32) -> i32 {
        let shares = Country::VARIANTS.iter().zip(&self.0);
        shares.map(|(&country, share)| share[index] * value(country)).sum::<i32>() / FULL
    }

    pub fn share(&self, country: Country) -> &Field {
        &self.0[country as usize]
    }
}
