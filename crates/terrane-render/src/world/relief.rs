//! Clothes the landform in rock and snow, lights it, and raises it out of the flat ground.

use glam::{Vec2, Vec3A, Vec4};

use super::canvas::Canvas;
use super::fields::Fields;
use super::frame::{Frame, Rect};
use super::ground::CLOSE_UP;
use super::landform::{CEILING, FINE, Landform};
use super::paint::{Rgb, hex, lit, ramp};
use super::rivers::BANK;
use super::scene::Scene;
use super::texture::{CLOUDS, Sampler};

/// Towards the sun: to the west, a little to the south, and up.
const SUN: Vec3A = Vec3A::new(-0.68, 0.2, 0.705);
/// How far a shadow's upper edge falls per pace eastwards.
const SHADOW_FALL: f32 = 0.8;
/// In paces: the longest shadow.
pub(super) const SHADOW: f32 = CEILING / SHADOW_FALL;
/// How far up the picture a thing moves per pace of height, in paces across it.
pub(super) const LIFT: f32 = 0.8;
/// The light from the sky alone. Sunlight makes it up to white on level ground.
const SKYLIGHT: Rgb = Rgb::new(0.5, 0.54, 0.64);
const SNOW: Rgb = hex(0xe9edf2);
const LAVA: [Rgb; 2] = [hex(0xd8360c), hex(0xffd24a)];

pub(super) struct Relief<'a> {
    frame: &'a Frame,
    fields: &'a Fields,
    clouds: Sampler<'a, Vec4>,
    form: Landform,
    /// In paces, laid out like the landform's.
    heights: Vec<f32>,
}

impl<'a> Relief<'a> {
    /// Roughens `form`, and wears it down to meet the coast and `rivers`.
    pub fn new(
        scene: &Scene,
        frame: &'a Frame,
        fields: &'a Fields,
        mut form: Landform,
        rivers: &[f32],
    ) -> Self {
        let clouds = CLOUDS.over(scene, frame, 3.7);
        let grain = (frame.scale.pace.x > CLOSE_UP).then(|| CLOUDS.over(scene, frame, 0.9));
        let width = frame.rect.width;
        let mut heights = std::mem::take(&mut form.hills);
        let rows = heights.chunks_mut(width).zip(form.crags.chunks_mut(width));
        for (row, (heights, crags)) in rows.enumerate() {
            // The rows of pixels that this row of samples lies between, the nearer first.
            let beside = if row % FINE == 0 { (row / FINE).saturating_sub(1) } else { row / FINE + 1 };
            let between = [row / FINE, beside.min(frame.rect.height - 1)];
            for (column, (height, crag)) in heights.iter_mut().zip(crags).enumerate() {
                if *height == 0.0 && *crag == 0.0 {
                    continue;
                }
                let place = sample_place(frame, column, row);
                let lie = fields.at(place).get(|node| node.form);
                let [near, far] =
                    between.map(|row| rivers.get(row * width + column).copied().unwrap_or(BANK));
                let valley = ramp(-0.02, BANK, 0.75 * near + 0.25 * far);
                let standing = valley * ramp(0.0, 0.36, lie.x);
                let cloud = clouds.at(place + Vec2::new(lie.z, lie.w));
                let crests = cloud.w + grain.as_ref().map_or(0.0, |grain| 0.16 * grain.at(place).w);
                let rough = *crag + ramp(0.0, 0.25, *crag) * (0.014 * crests + 0.008 * cloud.x);
                // Slopes ease towards the foot, as scree does.
                *crag = rough * (0.55 + 0.45 * ramp(0.0, 0.6, rough)) * standing;
                let hill = height.sqrt().sqrt() * (1.0 + 0.03 * cloud.x + 0.022 * crests) * standing;
                *height = (*crag * *crag + hill * hill).sqrt().min(CEILING);
            }
        }
        Self { frame, fields, clouds, form, heights }
    }

    /// The height, in paces, at the frame's pixel of `index`.
    pub fn height(&self, index: usize) -> f32 {
        let width = self.frame.rect.width;
        self.heights[index / width * FINE * width + index % width]
    }

    /// Paints `canvas` with the ground of `part`, which has the same columns and top row and
    /// goes on below for as far as anything could rise into view.
    pub fn raise(&self, part: Rect, ground: &[Rgb], canvas: &mut Canvas) {
        let (rect, pace) = (self.frame.rect, self.frame.scale.pace);
        let (left, top) = ((part.x - rect.x) as usize, (part.y - rect.y) as usize);
        let (fall, lift) = (SHADOW_FALL / pace.x, LIFT * pace.x);
        let bottom = canvas.rect.height as f32;
        canvas.colours = vec![Rgb::ZERO; canvas.rect.area()];
        canvas.depths = vec![f32::MIN; canvas.rect.area()];
        // From the front to the back, each sample fills its column from the skyline so far up
        // to its own top. Pixels take their exact share, so outlines are smooth.
        let mut skylines = vec![bottom; part.width];
        for line in (0..part.height * FINE).rev() {
            let row = top * FINE + line;
            let heights = &self.heights[row * rect.width..][..rect.width];
            let shade_after = |shade: f32, &height: &f32| (shade - fall).max(height);
            let mut shade = heights[..left].iter().fold(0.0, shade_after);
            for (x, skyline) in skylines.iter_mut().enumerate() {
                let height = heights[left + x];
                shade = shade_after(shade, &height);
                let level = line as f32 / FINE as f32;
                let summit = (level - height * lift).max(0.0);
                if summit >= *skyline {
                    continue;
                }
                let mut colour = ground[line / FINE * part.width + x];
                if shade > 0.0 {
                    colour = self.surface(left + x, row, colour, shade - height);
                }
                let mut y = summit as i32;
                while (y as f32) < *skyline {
                    let share = skyline.min(y as f32 + 1.0) - summit.max(y as f32);
                    let at = y as usize * part.width + x;
                    canvas.colours[at] += colour * share;
                    if height > 0.04 {
                        canvas.depths[at] = level;
                    }
                    y += 1;
                }
                *skyline = summit;
            }
        }
    }

    /// The lit colour of one sample, which lies `buried` paces below the edge of a shadow.
    fn surface(&self, column: usize, row: usize, ground: Rgb, buried: f32) -> Rgb {
        let (width, pace) = (self.frame.rect.width, self.frame.scale.pace);
        let (at, heights) = (row * width + column, &self.heights);
        let east = (heights[at + 1] - heights[at - 1]) * pace.x / 2.0;
        let south = (heights[at + width] - heights[at - width]) * pace.y * FINE as f32 / 2.0;
        let normal = Vec3A::new(-east, -south, 1.0).normalize();
        let sun = (normal.dot(SUN) / SUN.z).max(0.0) * (1.0 - 0.72 * ramp(0.0, 0.09, buried));
        let light = SKYLIGHT * (0.72 + 0.28 * normal.z) + (1.0 - SKYLIGHT) * sun * (0.6 + 0.4 * sun);
        let crag = self.form.crags[at];
        if crag < 0.01 {
            return lit(ground, 0.45 * heights[at]) * light;
        }

        let place = sample_place(self.frame, column, row);
        let (rock, cloud) = (self.fields.at(place).get(|node| node.rock), self.clouds.at(place));
        let stone = lit(Rgb::from_vec4(rock), 0.45 * crag - 0.06 + 0.04 * cloud.y + 0.035 * cloud.w);
        // Beyond the reach of any rocky tile there is no colour of rock to use.
        let bare = ramp(0.03, 0.2, crag + 0.025 * cloud.x) * ramp(0.01, 0.04, crag);
        let bare = bare * ramp(0.0, 0.02, rock.x + rock.y + rock.z);
        let colour = lit(ground, 0.45 * heights[at]).lerp(stone, bare);
        let snowline = 0.7 - 0.62 * rock.w;
        let lying = crag + 0.025 * cloud.y - 0.03 * cloud.w + 0.3 * (normal.z - 0.6);
        let snow = ramp(-0.025, 0.025, lying - snowline) * bare;
        let colour = colour.lerp(SNOW, snow) * light.lerp(light * 0.75 + 0.26, snow);
        self.form.vent_near(place).map_or(colour, |out| with_lava(colour, out, cloud))
    }
}

/// A lake of lava in the crater, and runnels from it. `out` is in crater radii from its centre.
fn with_lava(rock: Rgb, out: Vec2, cloud: Vec4) -> Rgb {
    let away = out.length();
    let lake = ramp(0.95, 0.5, away + 0.06 * cloud.x);
    let winding = (2.5 * out.to_angle() + 0.22 * cloud.x + 0.5 * away).sin().abs() * away;
    let runnel = ramp(0.42, 0.08, winding) * ramp(2.9 + 0.4 * cloud.y, 0.8, away);
    let heat = lake.max(0.8 * runnel);
    rock.lerp(LAVA[0].lerp(LAVA[1], ramp(0.55, 1.15, heat)), ramp(0.0, 0.6, heat))
}

#[inline]
fn sample_place(frame: &Frame, column: usize, row: usize) -> Vec2 {
    frame.ground(column, row) * Vec2::new(1.0, 1.0 / FINE as f32)
}
