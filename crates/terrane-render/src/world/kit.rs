//! The sprites for one zoom, each drawn when first needed.

use std::sync::OnceLock;

use strum::EnumCount;
use terrane_core::Shape;
use terrane_world::World;
use terrane_world::rules::{ResourceId, TerrainId};

use super::frame::Scale;
use super::landform::{VOLCANO, foot};
use super::paint::rgb;
use super::plants::{Species, VARIANTS};
use super::relief::LIFT;
use super::scene::Scene;
use super::sprite::Sprite;
use super::{Overlay, icons, label, towns};

/// Below this many pixels per pace, each tile is one plain colour.
const LEAST_FOR_ART: f32 = 7.0;
/// Below this many pixels per pace, icons and towns would be smudges, and dots stand for them.
const LEAST_FOR_ICONS: f32 = 14.0;

pub(super) struct Kit {
    pub scale: Scale,
    plants: Vec<OnceLock<Sprite>>,
    resources: Vec<OnceLock<Sprite>>,
    towns: Vec<OnceLock<Sprite>>,
    labels: Vec<OnceLock<Sprite>>,
    hut: OnceLock<Sprite>,
    smoke: OnceLock<Sprite>,
}

impl Kit {
    pub fn new(world: &World, scale: Scale) -> Self {
        let blank = |count: usize| (0..count).map(|_| OnceLock::new()).collect();
        let rules = world.rules.file();
        Self {
            scale,
            plants: blank(rules.terrains.len() * Species::COUNT * VARIANTS),
            resources: blank(rules.resources.len()),
            towns: blank(world.starts.len()),
            labels: blank(world.starts.len()),
            hut: OnceLock::new(),
            smoke: OnceLock::new(),
        }
    }

    pub fn has_art(&self) -> bool {
        self.scale.pace.x >= LEAST_FOR_ART
    }

    pub fn has_icons(&self) -> bool {
        self.scale.pace.x >= LEAST_FOR_ICONS
    }

    pub fn plant(&self, world: &World, of: TerrainId, species: Species, variant: usize) -> &Sprite {
        let slot = (of.index() * Species::COUNT + species as usize) * VARIANTS + variant;
        let colour = || rgb(world.rules.terrain(of).colour);
        self.plants[slot].get_or_init(|| species.draw(variant, colour(), self.scale.pace.x))
    }

    pub fn resource(&self, world: &World, scene: &Scene, id: ResourceId) -> &Sprite {
        self.resources[id.index()].get_or_init(|| {
            let (resource, pace) = (world.rules.resource(id), self.scale.pace.x);
            let paces = match (scene.style.overlay, self.scale.shape) {
                (Overlay::Resources, _) => 0.9,
                (_, Shape::Staggered) => 0.58,
                _ => 0.66,
            };
            // Close up, icons grow more slowly than the land, so as not to hide it.
            let pixels = (paces * pace).min(paces * (0.6 * pace + 18.0));
            match self.has_icons() {
                true => icons::draw(resource.icon, rgb(resource.colour), pixels),
                false => towns::dot(rgb(resource.colour), 0.25 * paces * pace + 0.5),
            }
        })
    }

    pub fn hut(&self) -> &Sprite {
        self.hut.get_or_init(|| towns::huts(self.scale.pace.x))
    }

    pub fn smoke(&self) -> &Sprite {
        let height = VOLCANO.2 * LIFT - foot(self.scale.shape).y;
        self.smoke.get_or_init(|| towns::smoke(height, self.scale.pace.x))
    }

    /// The marker of the start at position `number`.
    pub fn town(&self, world: &World, number: usize) -> &Sprite {
        self.towns[number].get_or_init(|| {
            let colour = rgb(world.rules.civilization(world.starts[number].civ).colour);
            match self.has_icons() {
                true => towns::town(colour, self.scale.pace.x),
                false => towns::dot(colour, (0.45 * self.scale.pace.x).max(4.0)),
            }
        })
    }

    /// The name plate of the start at position `number`, which hangs below its marker.
    pub fn label(&self, world: &World, scene: &Scene, number: usize) -> &Sprite {
        self.labels[number].get_or_init(|| {
            let civilization = world.rules.civilization(world.starts[number].civ);
            let name = &civilization.cities[0];
            let text = match scene.chart.as_ref().and_then(|chart| chart.figures.get(number)) {
                Some(figure) => format!("{name} · {figure}"),
                None => name.clone(),
            };
            let pace = self.scale.pace.x;
            let (size, drop) = ((10.0 + 0.16 * pace).clamp(11.0, 26.0), (0.42 * pace).max(7.0));
            label::plate(&text, rgb(civilization.colour), size, drop)
        })
    }
}
