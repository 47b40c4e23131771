//! Paints everything that lies flat: land, beaches, rivers and the sea.

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::fields::{Fields, SLACK};
use super::frame::{Frame, Rect};
use super::paint::{Rgb, WHITE, brightness, hex, lit, ramp};
use super::rivers::BANK;
use super::scene::Scene;
use super::texture::{CLOUDS, GROUNDS, Sampler, WAVES};

const SAND: Rgb = hex(0xf0dfae);
const ICE: Rgb = hex(0xeef4f6);
const MUD: Rgb = hex(0x5d5334);
/// A shore field below this is open water, which no surf or lagoon reaches.
const OFFSHORE: f32 = -0.42;
/// The most that noise adds to the shore field or takes from it.
pub(super) const RAGGEDNESS: f32 = 0.1;
/// Pixels per pace from which a second, finer layer of texture shows.
pub(super) const CLOSE_UP: f32 = 64.0;

/// The patterns and colours for one frame.
pub(super) struct Ground<'a> {
    frame: &'a Frame,
    fields: &'a Fields,
    clouds: Sampler<'a, Vec4>,
    grounds: Sampler<'a, Vec4>,
    grain: Option<Sampler<'a, Vec4>>,
    waves: Sampler<'a, f32>,
    lagoon: Rgb,
    river: Rgb,
    /// About one pixel, in paces.
    blur: f32,
}

impl<'a> Ground<'a> {
    pub fn new(scene: &Scene, frame: &'a Frame, fields: &'a Fields) -> Self {
        let pace = frame.scale.pace;
        Self {
            frame,
            fields,
            clouds: CLOUDS.over(scene, frame, 4.6),
            grounds: GROUNDS.over(scene, frame, 5.3),
            grain: (pace.x > CLOSE_UP).then(|| GROUNDS.over(scene, frame, 1.7)),
            waves: WAVES.over(scene, frame, 6.1),
            lagoon: scene.lagoon(),
            river: scene.river(),
            blur: 2.0 / (pace.x + pace.y),
        }
    }

    /// The colours of `part` of the frame. `rivers` holds each of the frame's pixels'
    /// distance from running water, or nothing if there is none.
    pub fn paint(&self, part: Rect, rivers: &[f32]) -> Vec<Rgb> {
        let rect = self.frame.rect;
        let (left, top) = ((part.x - rect.x) as usize, (part.y - rect.y) as usize);
        let mut colours = vec![Rgb::ZERO; part.area()];
        for (row, line) in (top..).zip(colours.chunks_mut(part.width)) {
            for (column, colour) in (left..).zip(line) {
                let place = self.frame.ground(column, row);
                let spot = self.fields.at(place);
                let (form, water) = (spot.get(|node| node.form), spot.get(|node| node.water));
                *colour = if form.x < OFFSHORE {
                    self.open_water(place, form, water).0
                } else {
                    let river = rivers.get(row * rect.width + column).copied().unwrap_or(BANK);
                    self.inshore(place, form, water, river)
                };
            }
        }
        colours
    }

    /// The water's colour, and the light on the wave there.
    #[inline(always)]
    fn open_water(&self, place: Vec2, form: Vec4, water: Vec4) -> (Rgb, f32) {
        let wave = self.waves.at(place + form.zw()) * water.w;
        let glint = (wave - 1.3).max(0.0) * 0.028;
        (Rgb::from_vec4(water) * (1.0 + 0.024 * wave) + glint, wave)
    }

    fn inshore(&self, place: Vec2, form: Vec4, water: Vec4, river: f32) -> Rgb {
        let cloud = self.clouds.at(place + form.zw());
        let shore = form.x + (0.04 * cloud.x).clamp(-RAGGEDNESS, RAGGEDNESS);
        let dry = ramp(-0.8 * self.blur, 0.8 * self.blur, shore);
        let land = || self.land(place, form, cloud, shore, river);
        if dry == 1.0 {
            return land();
        }
        let (open, wave) = self.open_water(place, form, water);
        let near = ramp(OFFSHORE, OFFSHORE + 0.15, form.x);
        let sea = open.lerp(self.lagoon * (1.05 + 0.02 * wave), near * ramp(-0.4, 0.02, shore) * 0.8);
        let sea = sea.lerp(SAND, 0.3 * ramp(-0.12, 0.02, shore));
        // Foam at the waterline and a broken line of surf beyond it, but not at a river's mouth.
        let wash = ramp(-0.035 - self.blur, 0.0, shore) * (0.5 + 0.15 * cloud.y);
        let surf = ramp(0.018 + self.blur, 0.0, (shore + 0.15 + 0.02 * cloud.y).abs());
        let foam = wash + surf * ramp(-0.5, 1.4, cloud.y + 0.3 * wave) * 0.32;
        let sea = sea.lerp(WHITE, foam * ramp(0.0, 0.1, river));
        if dry == 0.0 { sea } else { sea.lerp(land(), dry) }
    }

    fn land(&self, place: Vec2, form: Vec4, cloud: Vec4, shore: f32, river: f32) -> Rgb {
        // Reading the fields a little astray frays the borders between terrains.
        let pattern = self.grounds.at(place + form.zw());
        let stray = cloud.xy() * 0.085 + pattern.yz() * 0.025;
        let stray = stray.clamp(Vec2::splat(-SLACK), Vec2::splat(SLACK)) * ramp(-0.1, 0.3, form.x);
        let spot = self.fields.at(place + stray);
        let (soil, looks) = (spot.get(|node| node.soil), spot.get(|node| node.looks));
        let [sand, steppe, frost, _] = looks.to_array();
        let grass = (1.0 - sand - steppe - frost).max(0.0);

        let strengths = Vec4::new(0.05, 0.004, 0.006, 0.0) * sand
            + Vec4::new(0.0, 0.018, 0.026, 0.012) * steppe
            + Vec4::new(0.008, 0.008, 0.01, 0.0) * frost
            + Vec4::new(0.0, 0.026, 0.008, 0.018) * grass;
        let mut texture = pattern.dot(strengths) + cloud.z * (0.026 - 0.018 * sand);
        if let Some(grain) = &self.grain {
            texture += grain.at(place).yz().dot(strengths.yz() + 0.004);
        }
        let mut colour = Rgb::from_vec4(soil);
        if frost > 0.0 {
            // Drifts of snow between patches of bare, mossy earth.
            let drift = cloud.y + 0.35 * pattern.z + 0.3 * pattern.w;
            colour = colour.lerp(colour * Rgb::new(0.8, 0.79, 0.7), frost * ramp(-0.2, -1.6, drift));
            colour = colour.lerp(colour.lerp(ICE, 0.75), frost * frost * ramp(-0.1, 0.9, drift));
        }
        colour = lit(colour, texture + form.y);
        if soil.w > 0.05 {
            colour = self.marsh(colour, soil.w, pattern.w + 0.25 * cloud.x);
        }

        let strand = (0.085 + 0.25 * form.z + 0.012 * cloud.y).clamp(0.025, 0.17);
        if shore < strand + 0.1 {
            // Dark ground has dark beaches, and frozen ground a fringe of ice.
            let pale = ramp(0.1, 0.5, brightness(Rgb::from_vec4(soil)));
            let beach = colour.lerp(SAND.lerp(ICE, frost), 0.35 + 0.5 * pale);
            let beach = lit(beach, 0.4 * texture - 0.13 * ramp(0.035, 0.0, shore));
            let verge = lit(colour, -0.09 * (1.0 - sand) * ramp(strand + 0.1, strand, shore));
            colour = beach.lerp(verge, ramp(-0.015 - self.blur, 0.015, shore - strand));
        }
        if river < BANK {
            colour = self.riverside(colour, river + 0.004 * cloud.x, shore, frost, pattern.z);
        }
        colour
    }

    /// Pools among the grass, which cover it all when `marsh` is 2.
    fn marsh(&self, grass: Rgb, marsh: f32, hollow: f32) -> Rgb {
        let depth = hollow + 3.0 * marsh - 3.25;
        let murk = 0.62 * ramp(1.9, 1.0, marsh);
        let pool = grass.lerp(self.river, murk) * (1.12 - 0.16 * ramp(0.0, 1.2, depth));
        let rim = lit(grass, -0.2 * ramp(-0.7, 0.0, depth));
        rim.lerp(pool, ramp(-6.0 * self.blur, 6.0 * self.blur, depth))
    }

    /// `distance` is from the water's edge, and negative within it.
    fn riverside(&self, land: Rgb, distance: f32, shore: f32, frost: f32, ripple: f32) -> Rgb {
        let inland = ramp(0.0, 0.22, shore);
        let lush = ramp(0.8 * BANK, 0.0, distance) * inland * (1.0 - frost);
        let meadow = land * Rgb::ONE.lerp(Rgb::new(0.8, 0.95, 0.78), lush);
        let bank = meadow.lerp(MUD, 0.42 * inland * ramp(0.02 + self.blur, 0.0, distance));
        let stream = (self.river * 1.14).lerp(self.river * 0.92, ramp(0.0, -0.05, distance));
        let water = (self.lagoon * 1.04).lerp(stream, inland) * (1.0 + 0.02 * ripple);
        bank.lerp(water, ramp(0.6 * self.blur, -0.6 * self.blur, distance))
    }
}
