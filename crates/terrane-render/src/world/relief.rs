//! Clothes the landform in rock and snow, lights it, and raises it out of the flat ground.

use glam::{Vec2, Vec3A, Vec4};

use super::canvas::Canvas;
use super::fields::Fields;
use super::frame::{Frame, Rect};
use super::ground::CLOSE_UP;
use super::landform::{CEILING, FINE, Landform};
use super::paint::{Rgb, WHITE, brightness, greater, hex, lesser, lit, ramp};
use super::rivers::BANK;
use super::scene::Scene;
use super::texture::{CLOUDS, CRESTS, Sampler};

/// Towards the sun: to the west, a little to the south, and up.
const SUN: Vec3A = Vec3A::new(-0.74, 0.12, 0.66);
/// How far a shadow's upper edge falls per pace eastwards.
const SHADOW_FALL: f32 = 0.8;
/// In paces: the longest shadow.
pub(super) const SHADOW: f32 = CEILING / SHADOW_FALL;
/// How far up the picture a thing moves per pace of height, in paces across it.
pub(super) const LIFT: f32 = 0.8;
/// The light from the sky alone. Sunlight makes it up to white on level ground.
const SKYLIGHT: Rgb = Rgb::new(0.5, 0.53, 0.62);
/// In paces: how often the pattern of rock repeats.
const ROCK_SPAN: f32 = 5.2;
/// Samples that are tested together for flatness, and skipped together.
const RUN: usize = 16;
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
        let clouds = CLOUDS.over(scene, frame, ROCK_SPAN);
        let crests = CRESTS.over(scene, frame, ROCK_SPAN);
        let grain = (frame.scale.pace.x > CLOSE_UP).then(|| CRESTS.over(scene, frame, 1.3));
        let (width, step) = (frame.rect.width, frame.scale.pace.x.recip());
        let mut heights = std::mem::take(&mut form.hills);
        let mut lie = [Vec4::ZERO; RUN];
        let rows = heights.chunks_mut(width).zip(form.crags.chunks_mut(width));
        for (row, (heights, crags)) in rows.enumerate() {
            // The rows of pixels that this row of samples lies between, the nearer first.
            let beside =
                if row % FINE == 0 { (row / FINE).saturating_sub(1) } else { row / FINE + 1 };
            let between = [row / FINE, beside.min(frame.rect.height - 1)];
            let runs =
                (0..width).step_by(RUN).zip(heights.chunks_mut(RUN).zip(crags.chunks_mut(RUN)));
            for (left, (heights, crags)) in
                runs.filter(|(_, run)| !is_flat(run.0) || !is_flat(run.1))
            {
                let first = sample_place(frame, left, row);
                fields.along(first, step, |node| node.form, &mut lie[..heights.len()]);
                for (at, (height, crag)) in heights.iter_mut().zip(crags).enumerate() {
                    let river = |row| rivers.get(row * width + left + at).copied().unwrap_or(BANK);
                    let valley = 0.75 * river(between[0]) + 0.25 * river(between[1]);
                    let standing = ramp(-0.02, BANK, valley) * ramp(0.0, 0.4, lie[at].x);
                    let (place, hill) =
                        (first + Vec2::X * (at as u8 as f32 * step), height.sqrt().sqrt());
                    let place = on_slope(frame, place, greater(*crag, hill));
                    let rough =
                        crests.at(place) + grain.as_ref().map_or(0.0, |it| 0.14 * it.at(place));
                    let rock = *crag + lesser(*crag, 0.25) * 0.1 * rough;
                    // Slopes ease towards the foot, as scree does.
                    *crag = rock * (0.35 + 0.65 * ramp(-0.15, 0.6, rock)) * standing;
                    let hill = hill * (1.0 + 0.04 * rough) * standing;
                    *height = lesser((*crag * *crag + hill * hill).sqrt(), CEILING);
                }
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
            let (level, ground) = (line as f32 / FINE as f32, &ground[line / FINE * part.width..]);
            let shade_after = |shade: f32, &height: &f32| greater(shade - fall, height);
            let floor = level + 1.0 / FINE as f32;
            if is_flat(heights)
                && skylines.iter().fold(true, |all, &skyline| all & (skyline == floor))
            {
                let line = &mut canvas.colours[line / FINE * part.width..][..part.width];
                line.iter_mut().zip(ground).for_each(|(sum, &colour)| *sum += colour / FINE as f32);
                skylines.fill(level);
                continue;
            }
            let mut shade = heights[..left].iter().fold(0.0, shade_after);
            for (x, skyline) in skylines.iter_mut().enumerate() {
                let height = heights[left + x];
                shade = shade_after(shade, &height);
                let summit = greater(level - height * lift, 0.0);
                if summit >= *skyline {
                    continue;
                }
                let mut colour = ground[x];
                if shade > 0.0 {
                    colour = self.surface(left + x, row, colour, shade - height);
                }
                if shade <= 0.0 && *skyline == floor {
                    // Flat, sunlit and in full view.
                    canvas.colours[line / FINE * part.width + x] += colour / FINE as f32;
                    *skyline = level;
                    continue;
                }
                let mut y = summit as i32;
                while (y as f32) < *skyline {
                    let share = lesser(*skyline, y as f32 + 1.0) - greater(summit, y as f32);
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
        // A crest's own slope is level, and would draw a dotted line of light along it. So the
        // slope is taken on the side that faces the viewer.
        let at_front = if heights[at + width] > heights[at + 2 * width] { at + width } else { at };
        let east = (heights[at_front + 1] - heights[at_front - 1]) * pace.x / 2.0;
        let south = (heights[at_front + width] - heights[at_front]) * pace.y * FINE as f32;
        let normal = Vec3A::new(-east, -south, 1.0).normalize();
        let sun = greater(normal.dot(SUN) / SUN.z, 0.0) * (1.0 - 0.65 * ramp(0.0, 0.1, buried));
        let light =
            SKYLIGHT * (0.8 + 0.2 * normal.z) + (1.0 - SKYLIGHT) * sun * (0.72 + 0.28 * sun);
        // Pale ground has little room to brighten before it bleaches.
        let light = light.min(light.lerp(WHITE, 0.6 * ramp(0.6, 0.85, brightness(ground))));
        // Steep turf wears thin, and the earth shows through.
        let ground = ground
            * Rgb::ONE.lerp(
                Rgb::new(0.95, 0.87, 0.84),
                ramp(0.98, 0.7, normal.z) * ramp(0.7, 0.5, ground.z),
            );
        let crag = self.form.crags[at];
        if crag < 0.01 {
            return ground * light;
        }

        let place = sample_place(self.frame, column, row);
        let rock = self.fields.at(place).get(|node| node.rock);
        let cloud = self.clouds.at(on_slope(self.frame, place, crag));
        let stone = lit(
            Rgb::from_vec4(rock),
            0.35 * crag + 0.035 * cloud.y + 0.04 * cloud.w + 0.03 * cloud.z,
        );
        // Beyond the reach of any rocky tile there is no colour of rock to use.
        let bare = ramp(0.03, 0.2, crag + 0.03 * cloud.x) * ramp(0.01, 0.04, crag);
        let bare = bare * ramp(0.0, 0.02, rock.x + rock.y + rock.z);
        let colour = ground.lerp(stone, bare);
        let snowline = 0.73 - 0.62 * rock.w;
        let lying = crag + 0.025 * cloud.y - 0.03 * cloud.w + 0.3 * (normal.z - 0.6);
        let snow = ramp(-0.025, 0.025, lying - snowline) * bare;
        let colour =
            colour.lerp(SNOW, snow) * light.lerp(light * 0.75 + Rgb::new(0.22, 0.25, 0.28), snow);
        self.form.vent_near(place).map_or(colour, |out| with_lava(colour, out, cloud))
    }
}

fn is_flat(heights: &[f32]) -> bool {
    heights.iter().fold(0, |bits, height| bits | height.to_bits()) == 0
}

/// A lake of lava in the crater, and runnels from it. `out` is in crater radii from its centre.
fn with_lava(rock: Rgb, out: Vec2, cloud: Vec4) -> Rgb {
    let away = out.length();
    let lake = ramp(0.9, 0.45, away + 0.06 * cloud.x);
    let winding = (2.5 * out.to_angle() + 0.3 * cloud.x + 0.5 * away).sin().abs() * away;
    let runnel = ramp(0.34, 0.05, winding) * ramp(2.7 + 0.2 * cloud.y, 0.8, away);
    let heat = lake.max(0.8 * runnel);
    rock.lerp(LAVA[0].lerp(LAVA[1], ramp(0.55, 1.15, heat)), ramp(0.0, 0.6, heat))
}

/// Where to read a pattern for ground that is raised by `height`, so that it is not drawn out
/// into streaks on the way up.
#[inline]
fn on_slope(frame: &Frame, place: Vec2, height: f32) -> Vec2 {
    place - Vec2::new(0.0, 0.4 * height * frame.scale.pace.x / frame.scale.pace.y)
}

#[inline]
fn sample_place(frame: &Frame, column: usize, row: usize) -> Vec2 {
    frame.ground(column, row) * Vec2::new(1.0, 1.0 / FINE as f32)
}
