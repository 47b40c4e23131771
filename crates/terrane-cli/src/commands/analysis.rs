//! A battle map's analysis as tables. Starts and regions are numbered from 1 here, as in the
//! table of starts, and from 0 in JSON.

use terrane::battle::{Analysis, Chokepoint, Expansion, Link, Region};

use crate::table::table;

/// The most rows of a list that grows with the map.
const ROWS_SHOWN: usize = 12;

pub fn tables(analysis: &Analysis) -> impl Iterator<Item = String> {
    let link = |&Link { starts: [from, to], steps, routes }: &Link| {
        vec![format!("{} to {}", from + 1, to + 1), steps.to_string(), routes.to_string()]
    };
    let region = |(index, Region { centre, cells }): (usize, &Region)| {
        vec![(index + 1).to_string(), centre.to_string(), cells.to_string()]
    };
    let chokepoint = |&Chokepoint { at, width, regions: [one, other], .. }: &Chokepoint| {
        vec![at.to_string(), width.to_string(), format!("{} and {}", one + 1, other + 1)]
    };
    let site = |Expansion { at, nearest, steps, contested, resources }: &Expansion| {
        let held = resources.iter().filter(|(_, amount)| **amount > 0);
        let held: Vec<_> = held.map(|(name, amount)| format!("{amount} {name}")).collect();
        let contested = if *contested { "yes" } else { "no" }.to_owned();
        vec![
            at.to_string(),
            (nearest + 1).to_string(),
            steps.to_string(),
            contested,
            held.join(", "),
        ]
    };
    let Analysis { links, regions, chokepoints, expansions, .. } = analysis;
    let site_headings = ["expansion site", "nearest start", "steps", "contested", "holds"];
    [
        (!links.is_empty())
            .then(|| table(&["walk", "steps", "independent routes"], links.iter().map(link))),
        abridged(&["region", "centre", "cells"], regions.iter().enumerate().map(region)),
        abridged(&["chokepoint", "width", "between regions"], chokepoints.iter().map(chokepoint)),
        abridged(&site_headings, expansions.iter().map(site)),
    ]
    .into_iter()
    .flatten()
}

fn abridged(headings: &[&str], rows: impl ExactSizeIterator<Item = Vec<String>>) -> Option<String> {
    let more = match rows.len().saturating_sub(ROWS_SHOWN) {
        0 => String::new(),
        hidden => format!("  and {hidden} more, which --json lists\n"),
    };
    (rows.len() > 0).then(|| table(headings, rows.take(ROWS_SHOWN)) + &more)
}
