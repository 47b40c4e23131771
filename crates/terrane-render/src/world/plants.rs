//! The art of trees, palms, reeds and boulders, in paces with the foot at the origin.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use tiny_skia::PathBuilder;

use super::paint::{Dice, Rgb, WHITE, hex, lit};
use super::sprite::{Pen, Sprite, fade, glaze, polygon, solid};

/// In paces: how far a plant reaches to each side of its foot, above it and below it.
pub(super) const BOUNDS: (f32, f32, f32) = (0.27, 0.46, 0.12);
/// Drawings of each species.
pub(super) const VARIANTS: usize = 6;
const SUNLIGHT: Rgb = hex(0xf0e878);
const BARK: Rgb = hex(0x4d3822);

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(super) enum Species {
    Broadleaf,
    Conifer,
    SnowyConifer,
    Canopy,
    Palm,
    Reeds,
    Scrub,
    Boulders,
}

impl Species {
    pub fn draw(self, variant: usize, leaf: Rgb, pace: f32) -> Sprite {
        let mut pen = Pen::new(vec2(-BOUNDS.0, -BOUNDS.1), vec2(BOUNDS.0, BOUNDS.2), pace);
        let dice = &mut Dice::new(self as u32, variant as u32);
        let size = 0.8 + 0.3 * variant as f32 / (VARIANTS - 1) as f32;
        pen.transform = pen.transform.pre_scale(size, size);
        match self {
            Self::Broadleaf => crown(&mut pen, leaf, vec2(0.125, 0.108), 0.135, dice),
            Self::Canopy => crown(&mut pen, lit(leaf, -0.12), vec2(0.16, 0.105), 0.115, dice),
            Self::Conifer => conifer(&mut pen, leaf, 0.0, dice),
            Self::SnowyConifer => conifer(&mut pen, leaf, 0.8, dice),
            Self::Palm => palm(&mut pen, leaf, dice),
            Self::Reeds => reeds(&mut pen, leaf, dice),
            Self::Scrub => scrub(&mut pen, leaf, dice),
            Self::Boulders => boulders(&mut pen, leaf, dice),
        }
        pen.finish()
    }
}

/// Foliage from deep shade at −1 to full sun at 1.
fn foliage(leaf: Rgb, light: f32) -> Rgb {
    lit(leaf, 0.47 * light).lerp(SUNLIGHT, 0.2 * (light + 0.15).max(0.0))
}

/// A trunk under a ball of leafy clumps.
fn crown(pen: &mut Pen, leaf: Rgb, radii: Vec2, height: f32, dice: &mut Dice) {
    pen.shadow(vec2(0.07, 0.0), vec2(0.15, 0.065), 0.55);
    let trunk = [vec2(-0.016, 0.0), vec2(0.0, -height * 1.5), vec2(0.016, 0.0)];
    pen.fill(&polygon(&trunk), solid(BARK));
    let centre = vec2(0.0, -height);
    pen.oval(centre + 0.006, radii * 0.92, solid(foliage(leaf, -0.95)));
    const CLUMPS: usize = 16;
    // A sunflower's spiral covers the ball evenly, from its rim to its nearest point.
    let first = dice.between(0.0, TAU);
    for clump in (0..CLUMPS).rev() {
        let out = Vec2::from_angle(first + 2.4 * clump as f32)
            * ((clump as f32 + 0.5) / CLUMPS as f32).sqrt();
        let at = centre + out * radii * 0.78 + dice.offset(0.012);
        let light = 0.15 + out.dot(vec2(-0.6, -0.7)) + dice.between(-0.15, 0.15);
        let radius = dice.between(0.034, 0.05);
        let (sunny, shady) = (foliage(leaf, light + 0.4), foliage(leaf, light - 0.42));
        let across = vec2(0.6, 0.8) * radius;
        pen.oval(at, vec2(radius, 0.9 * radius), fade((at - across, sunny), (at + across, shady)));
        for fleck in [0.75, -0.6, 0.55, -0.45] {
            let at = at - across * 0.6 * fleck + dice.offset(0.022);
            pen.oval(at, vec2(0.013, 0.009), glaze(foliage(leaf, light + fleck), 0.8));
        }
    }
}

fn conifer(pen: &mut Pen, leaf: Rgb, snow: f32, dice: &mut Dice) {
    let leaf = leaf * Rgb::new(0.8, 0.92, 1.15);
    pen.shadow(vec2(0.07, 0.0), vec2(0.12, 0.042), 0.42);
    pen.fill(&polygon(&[vec2(-0.013, 0.0), vec2(0.0, -0.2), vec2(0.013, 0.0)]), solid(BARK));
    let height = dice.between(0.33, 0.39);
    for tier in [0.0, 1.0, 2.0, 3.0] {
        let (hem, half) = (-0.045 - tier * height * 0.19, 0.095 - tier * 0.019);
        let tip = vec2(0.0, (hem - height * 0.42).max(-height));
        let mut edge =
            |across: f32, drop: f32| vec2(across * half, hem + drop) + dice.offset(0.005);
        let skirt = [edge(-1.0, 0.0), edge(-0.5, 0.004), edge(-0.1, 0.02), edge(0.5, 0.006)];
        let right = edge(1.0, 0.0);
        let (sunny, shady) = (foliage(leaf, 0.5 + 0.1 * tier), foliage(leaf, -0.85 + 0.1 * tier));
        let shape = polygon(&[tip, skirt[0], skirt[1], skirt[2], skirt[3], right]);
        pen.fill(
            &shape,
            fade((vec2(-0.7 * half, hem - 0.02), sunny), (vec2(0.5 * half, hem), shady)),
        );
        if snow > 0.0 {
            let cap =
                [tip, tip.lerp(skirt[0], 0.9), tip.lerp(skirt[1], 0.72), tip.lerp(skirt[2], 0.78)];
            pen.fill(&polygon(&cap), glaze(hex(0xf2f7fa), snow));
        }
    }
}

fn palm(pen: &mut Pen, leaf: Rgb, dice: &mut Dice) {
    pen.shadow(vec2(0.07, 0.0), vec2(0.11, 0.04), 0.3);
    let top = vec2(dice.between(-0.05, 0.05), -dice.between(0.23, 0.29));
    pen.fill(
        &polygon(&[vec2(-0.014, 0.0), top - 0.006, top + 0.006, vec2(0.014, 0.0)]),
        solid(BARK * 1.3),
    );
    let first = dice.between(0.0, TAU);
    for (drop, shade) in [(0.012, -1.3), (0.0, 0.0)] {
        for frond in 0..8 {
            let out = Vec2::from_angle(first + frond as f32 * TAU / 8.0);
            let root = top + vec2(0.4, 1.0) * drop;
            let tip = root + out * vec2(0.15, 0.085) + vec2(0.0, 0.035);
            let arch = root + out * vec2(0.085, 0.05) - vec2(0.0, 0.04);
            let breadth = (tip - root).perp().normalize() * 0.034;
            let mut path = PathBuilder::new();
            path.move_to(root.x, root.y);
            for (via, to) in [(arch + breadth, tip), (arch - breadth, root)] {
                path.quad_to(via.x, via.y, to.x, to.y);
            }
            let light = 0.6 + out.dot(vec2(-0.4, -0.25)) + shade;
            pen.fill(&path.finish().expect("a frond has two edges"), solid(foliage(leaf, light)));
        }
    }
}

fn reeds(pen: &mut Pen, leaf: Rgb, dice: &mut Dice) {
    pen.shadow(vec2(0.015, 0.0), vec2(0.055, 0.018), 0.35);
    for blade in 0..7 {
        let lean = (blade as f32 - 3.0) / 3.0;
        let (foot, tip) = (vec2(lean * 0.03, 0.0), vec2(lean * 0.065, -dice.between(0.07, 0.14)));
        let colour = foliage(leaf * Rgb::new(1.1, 1.0, 0.7), dice.between(-0.8, 0.9));
        pen.fill(&polygon(&[foot - vec2(0.009, 0.0), tip, foot + vec2(0.009, 0.0)]), solid(colour));
        if blade % 3 == 1 {
            pen.oval(tip, vec2(0.008, 0.02), solid(BARK * 1.2));
        }
    }
}

/// A few low bushes, too small to be taken for a wood.
fn scrub(pen: &mut Pen, ground: Rgb, dice: &mut Dice) {
    let leaf = ground * Rgb::new(0.6, 0.72, 0.55);
    for radius in [0.02, 0.034, 0.024] {
        let at = dice.offset(1.0) * vec2(0.07, 0.025);
        pen.shadow(at + vec2(0.6 * radius, 0.0), vec2(1.5, 0.6) * radius, 0.3);
        let (centre, across) = (at - vec2(0.0, 0.55 * radius), vec2(0.6, 0.8) * radius);
        let shader =
            fade((centre - across, foliage(leaf, 0.5)), (centre + across, foliage(leaf, -0.5)));
        pen.oval(centre, vec2(radius, 0.8 * radius), shader);
    }
}

/// The pale outcrop that marks bonus ground.
fn boulders(pen: &mut Pen, ground: Rgb, dice: &mut Dice) {
    let stone = ground.lerp(hex(0xd9d4c4), 0.8);
    pen.transform = pen.transform.pre_scale(1.25, 1.25);
    for (at, radius) in
        [(vec2(0.0, -0.015), 0.058), (vec2(-0.075, 0.02), 0.036), (vec2(0.07, 0.025), 0.03)]
    {
        let at = at + dice.offset(0.015);
        pen.shadow(at + vec2(0.5 * radius, 0.0), vec2(1.4, 0.55) * radius, 0.4);
        let corners =
            [(-1.0, 0.1), (-0.7, -0.7), (0.0, -1.05), (0.75, -0.65), (1.0, 0.1), (0.1, 0.35)]
                .map(|corner| at + (Vec2::from(corner) + dice.offset(0.14)) * radius);
        pen.fill(&polygon(&corners), solid(lit(stone, -0.36)));
        let face =
            [corners[0], corners[1], corners[2], at + vec2(0.25, -0.35) * radius, corners[5]];
        pen.fill(
            &polygon(&face),
            fade((corners[1], stone.lerp(WHITE, 0.3)), (corners[5], lit(stone, -0.12))),
        );
    }
}
