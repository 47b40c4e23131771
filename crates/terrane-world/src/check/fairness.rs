//! The table of starts, and the rules that compare them.

use terrane_core::Outcome::Shortfall;
use terrane_core::{Decimal, Figure, Rooms, StartRow};

use super::Survey;
use crate::guarantee::{ROOM_FAIRNESS, SITE_FAIRNESS};

impl Survey<'_> {
    pub(super) fn fairness(&mut self, rooms: &Rooms) {
        let world = self.world;
        let essentials = world.room_essentials();
        let held = world.essentials_held(rooms);
        let sites: Vec<u32> = world.starts.iter().map(|start| world.site(start.cell)).collect();
        for (number, start) in world.starts.iter().enumerate() {
            self.report.starts.push(StartRow {
                name: world.rules.civilization(start.civ).name.clone(),
                at: world.grid.point(start.cell),
                figures: vec![
                    Figure::new("site", sites[number]),
                    Figure::new("room", rooms.tiles(number)),
                    Figure::new("fed_tiles", world.fed_tiles(start.cell)),
                    Figure::new("luxuries", held[number][0]),
                    Figure::new("early_strategics", held[number][1]),
                ],
            });
        }

        let lacks = |held: &[u32; 2]| {
            held.iter().zip(&essentials).any(|(&count, kind)| count == 0 && !kind.is_empty())
        };
        let lacking = world.starts.iter().zip(&held).filter(|(_, held)| lacks(held));
        let lacking: Vec<_> = lacking.map(|(start, _)| start.cell).collect();
        self.figure("rooms_lacking_resources", lacking.len() as u32);
        let measures = [
            ("site_fairness", Decimal::fairness(sites.into_iter().map(u64::from)), SITE_FAIRNESS),
            ("room_fairness", rooms.fairness(), ROOM_FAIRNESS),
        ];
        for (name, fairness, _) in measures {
            self.figure(name, fairness);
        }
        if world.promises_fairness() {
            for (name, fairness, least) in measures {
                let detail = format!("the weakest is {fairness} of the strongest; {least} needed");
                self.require(name, fairness >= least, detail);
            }
            let fault = "rooms lack a luxury or an early strategic resource";
            self.forbid("room_resources", Shortfall, lacking, fault);
        }
    }
}
