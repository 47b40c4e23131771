//! Paints everything that lies flat: land, beaches, rivers and the sea.

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::fields::{Fields, SLACK};
use super::frame::{Frame, Rect};
use super::paint::{Rgb, WHITE, brightness, greater, hex, lit, ramp};
use super::rivers::BANK;
use super::scene::Scene;
use super::texture::{CLOUDS, GROUNDS, Sampler, WAVES};

const SAND: Rgb = hex(0xf0dfae);
const ICE: Rgb = hex(0xe6eff5);
const MUD: Rgb = hex(0x5d5334);
/// A shore field below this is open water, which no surf or lagoon reaches.
const OFFSHORE: f32 = -0.42;
/// A shore field above this is dry land, whatever noise adds.
const INLAND: f32 = 0.3;
/// The most that noise adds to the shore field or takes from it.
pub(super) const RAGGEDNESS: f32 = 0.14;
/// Pixels per pace from which a second, finer layer of texture shows.
pub(super) const CLOSE_UP: f32 = 64.0;

/// What is known of one pixel on or near land.
#[derive(Clone, Copy, Default)]
struct Pixel {
    column: usize,
    place: Vec2,
    /// Height above the waterline, with noise.
    shore: f32,
    /// Paces from running water.
    river: f32,
    // The fields of the same names.
    form: Vec4,
    soil: Vec4,
    looks: Vec4,
    // From `CLOUDS` and `GROUNDS`.
    cloud: Vec4,
    pattern: Vec4,
}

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
        let (mut forms, mut waters) = (vec![Vec4::ZERO; part.width], vec![Vec4::ZERO; part.width]);
        let (mut inshore, step) = (Vec::new(), self.frame.scale.pace.x.recip());
        // Several short loops over a row are far faster than one long one, because the
        // processor can then fetch the textures for many pixels at once.
        for (row, line) in (top..).zip(colours.chunks_mut(part.width)) {
            let first = self.frame.ground(left, row);
            self.fields.along(first, step, |node| node.form, &mut forms);
            self.fields.along(first, step, |node| node.water, &mut waters);
            let place = |column: usize| Vec2::new(first.x + column as i32 as f32 * step, first.y);
            for (column, (water, form)) in waters.iter_mut().zip(&forms).enumerate() {
                if form.x < INLAND {
                    water.w *= self.waves.at(place(column) + form.zw());
                }
            }
            for (colour, water) in line.iter_mut().zip(&waters) {
                let glint = greater(water.w - 1.3, 0.0) * 0.026;
                *colour = Rgb::from_vec4(*water) * (1.0 + 0.024 * water.w) + glint;
            }

            inshore.clear();
            let near_land = forms.iter().enumerate().filter(|(_, form)| form.x >= OFFSHORE);
            inshore.extend(near_land.map(|(column, &form)| {
                let cloud = self.clouds.at(place(column) + form.zw());
                let shore = form.x + (0.06 * cloud.x).clamp(-RAGGEDNESS, RAGGEDNESS);
                let river = rivers.get(row * rect.width + left + column).copied().unwrap_or(BANK);
                Pixel {
                    column,
                    place: place(column),
                    form,
                    cloud,
                    shore,
                    river,
                    ..Pixel::default()
                }
            }));
            let edge = 0.8 * self.blur;
            for pixel in inshore.iter().filter(|pixel| pixel.shore < edge) {
                line[pixel.column] = self.shoal(pixel, line[pixel.column], waters[pixel.column].w);
            }
            inshore.retain(|pixel| pixel.shore > -edge);
            for pixel in &mut inshore {
                pixel.pattern = self.grounds.at(pixel.place + pixel.form.zw());
            }
            inshore.iter_mut().for_each(|pixel| self.survey(pixel));
            for pixel in &inshore {
                let (colour, land) = (&mut line[pixel.column], self.land(pixel));
                let dry = pixel.shore >= edge;
                *colour =
                    if dry { land } else { colour.lerp(land, ramp(-edge, edge, pixel.shore)) };
            }
        }
        colours
    }

    /// The `open` sea's colour, as it becomes near land. `wave` is the light on the wave there.
    #[inline]
    fn shoal(&self, pixel: &Pixel, open: Rgb, wave: f32) -> Rgb {
        let &Pixel { form, cloud, shore, river, .. } = pixel;
        let near = ramp(OFFSHORE, OFFSHORE + 0.15, form.x);
        let shoal = near * ramp(-0.42, 0.02, shore + 0.03 * cloud.y);
        let sea = open.lerp(self.lagoon * (1.03 + 0.02 * wave), 0.75 * shoal);
        let reef = near * ramp(0.6, 1.3, cloud.y + 0.45 * cloud.w + 3.0 * form.w);
        let sea = sea * Rgb::ONE.lerp(Rgb::new(0.82, 0.9, 0.87), reef);
        if shore < -0.25 - self.blur {
            return sea;
        }
        let sea = sea.lerp(SAND, 0.22 * ramp(-0.12, 0.02, shore));
        // The land seems to stand a little proud of water that darkens beneath it.
        let sea = sea * (1.0 - 0.07 * ramp(-0.16, -0.05, shore));
        // Foam at the waterline and a broken line of surf beyond it, but not at a river's mouth.
        let wash = ramp(-0.035 - self.blur, 0.0, shore) * (0.5 + 0.15 * cloud.y);
        let surf = ramp(0.018 + self.blur, 0.0, (shore + 0.15 + 0.02 * cloud.y).abs());
        let foam = wash + surf * ramp(-0.5, 1.4, cloud.y + 0.3 * wave) * 0.32;
        sea.lerp(WHITE, foam * near * ramp(0.0, 0.1, river))
    }

    /// Reads the land's fields a little astray, which frays the borders between terrains.
    #[inline]
    fn survey(&self, pixel: &mut Pixel) {
        let stray = pixel.cloud.xy() * 0.1 + pixel.pattern.yz() * 0.035;
        let stray = stray.clamp(Vec2::splat(-SLACK), Vec2::splat(SLACK));
        let spot = self.fields.at(pixel.place + stray * (2.0 * pixel.form.x + 0.2).clamp(0.0, 1.0));
        (pixel.soil, pixel.looks) = (spot.get(|node| node.soil), spot.get(|node| node.looks));
    }

    #[inline]
    fn land(&self, pixel: &Pixel) -> Rgb {
        let &Pixel { place, form, cloud, pattern, soil, looks, shore, river, .. } = pixel;
        let [sand, steppe, frost, _] = looks.to_array();
        let grass = 1.0 - sand - steppe - frost;

        let strengths = Vec4::new(0.0, 0.004, 0.006, 0.0) * sand
            + Vec4::new(0.0, 0.012, 0.018, 0.018) * steppe
            + Vec4::new(0.008, 0.008, 0.01, 0.0) * frost
            + Vec4::new(0.0, 0.02, 0.006, 0.022) * grass;
        let mut texture = pattern.dot(strengths) + cloud.z * (0.026 - 0.018 * sand);
        if let Some(grain) = &self.grain {
            texture += grain.at(place).yz().dot(strengths.yz() + 0.004);
        }
        let mut colour = Rgb::from_vec4(soil);
        // Sand lights its own shadows, so they are warm.
        let dune = (pattern.x * sand * sand * ramp(0.1, 0.45, shore)).clamp(-2.6, 1.6);
        colour *= Rgb::new(0.044, 0.056, 0.066) * dune + 1.0;
        // Patches of lusher growth.
        let lush = (0.45 * cloud.y + 0.2 * pattern.y - 0.15).clamp(0.0, 1.0) * (grass + steppe);
        colour *= 1.0 - Rgb::new(0.13, 0.06, 0.09) * lush;
        if frost > 0.01 {
            // Drifts of snow between patches of bare, mossy earth.
            let drift = 0.8 * cloud.y + 0.2 * pattern.y + 0.25 * pattern.w + 5.0 * form.z;
            colour =
                colour.lerp(colour * Rgb::new(0.82, 0.85, 0.8), frost * ramp(0.4, -1.5, drift));
            colour = colour.lerp(colour.lerp(ICE, 0.62), frost * frost * ramp(0.0, 0.45, drift));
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
        let murk = 0.5 * ramp(1.9, 1.0, marsh);
        let pool = grass.lerp(self.river, murk) * (1.08 - 0.2 * ramp(0.0, 1.2, depth));
        let rim = lit(grass, -0.2 * ramp(-0.7, 0.0, depth));
        rim.lerp(pool, ramp(-6.0 * self.blur, 6.0 * self.blur, depth))
    }

    /// `distance` is from the water's edge, and negative within it.
    fn riverside(&self, land: Rgb, distance: f32, shore: f32, frost: f32, ripple: f32) -> Rgb {
        let inland = ramp(0.0, 0.22, shore);
        let lush = ramp(0.8 * BANK, 0.0, distance) * inland * (1.0 - frost);
        let meadow = land * Rgb::ONE.lerp(Rgb::new(0.8, 0.95, 0.78), lush);
        let bank = meadow.lerp(MUD, 0.55 * inland * ramp(0.025 + self.blur, 0.0, distance));
        let stream = (self.river * 1.22).lerp(self.river * 0.95, ramp(0.0, -0.07, distance));
        let water = (self.lagoon * 1.04).lerp(stream, inland) * (1.0 + 0.02 * ripple);
        bank.lerp(water, ramp(0.6 * self.blur, -0.6 * self.blur, distance))
    }
}
