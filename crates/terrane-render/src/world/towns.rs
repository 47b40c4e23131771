//! The art of capitals, goody huts and smoke, in paces with the tile's centre at the origin.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::paint::{Dice, INK, Rgb, WHITE, hex, lit};
use super::sprite::{Pen, Sprite, fade, glaze, outline, oval, polygon, solid};

const PLASTER: Rgb = hex(0xf4e9d0);
const STONE: Rgb = hex(0xd9d2c2);
const THATCH: Rgb = hex(0xd9b25c);
const EARTH: Rgb = hex(0xb99c68);
/// One pace along each of a building's walls from its nearest corner.
const LEFT: Vec2 = vec2(-0.89, -0.45);
const RIGHT: Vec2 = vec2(0.89, -0.45);

/// A ringed disc of `radius` pixels.
pub(super) fn dot(colour: Rgb, radius: f32) -> Sprite {
    let mut pen = Pen::new(Vec2::splat(-1.5), Vec2::splat(1.5), radius);
    for (size, paint) in [(1.45, INK), (1.22, WHITE), (0.95, colour)] {
        pen.oval(Vec2::ZERO, Vec2::splat(size), solid(paint));
    }
    pen.finish()
}

/// The plume over a volcano, which drifts east from a crater `height` paces above its foot.
pub(super) fn smoke(height: f32, pace: f32) -> Sprite {
    const PUFFS: u8 = 40;
    let mut pen = Pen::new(vec2(-0.2, -height - 0.75), vec2(0.85, 0.15 - height), pace);
    let mut dice = Dice::new(0, 0);
    for along in (0..PUFFS).map(|puff| f32::from(puff) / f32::from(PUFFS)) {
        let radius = 0.04 + 0.11 * along;
        let rise = vec2(0.6 * along * along, -height - 0.06 - 0.45 * along);
        let colour = hex(0x5d5654).lerp(hex(0xf0eeee), along.sqrt() * dice.between(0.7, 1.0));
        pen.oval(
            rise + dice.offset(0.5 * radius),
            Vec2::splat(radius),
            glaze(colour, 0.4 - 0.35 * along),
        );
    }
    pen.finish()
}

/// A walled keep among houses, with roofs, a flag and a ring in `colour`.
pub(super) fn town(colour: Rgb, pace: f32) -> Sprite {
    let mut pen = Pen::new(vec2(-0.7, -1.0), vec2(0.7, 0.42), pace);
    let green = oval(Vec2::ZERO, vec2(0.62, 0.33));
    pen.fill(&green, glaze(EARTH, 0.9));
    pen.stroke(&green, 0.095, glaze(INK, 0.65));
    pen.stroke(&green, 0.06, solid(colour));
    rampart(&mut pen, -1.0);
    let roof = colour.lerp(hex(0xa8583a), 0.15);
    house(&mut pen, vec2(-0.22, -0.05), vec2(0.19, 0.13), roof);
    house(&mut pen, vec2(0.24, -0.04), vec2(0.13, 0.19), roof);
    keep(&mut pen, vec2(0.0, 0.02), colour);
    house(&mut pen, vec2(-0.26, 0.11), vec2(0.12, 0.16), roof);
    house(&mut pen, vec2(0.29, 0.11), vec2(0.17, 0.12), roof);
    house(&mut pen, vec2(0.03, 0.17), vec2(0.19, 0.12), roof);
    rampart(&mut pen, 1.0);
    pen.fill(&outline("M-.04.26v-.04a.04 .04 0 0 1 .08 0v.04z"), solid(INK));
    pen.finish()
}

/// The near half of the town's wall if `side` is 1, or the far half if it is −1.
fn rampart(pen: &mut Pen, side: f32) {
    const STONES: u8 = 21;
    let foot = |stone: u8| {
        Vec2::from_angle(side * PI * f32::from(stone) / f32::from(STONES)) * vec2(0.51, 0.26)
    };
    // Every other stone along the top is raised, as a battlement.
    let top = |stone: u8| {
        let up = vec2(0.0, if stone.is_multiple_of(2) { -0.115 } else { -0.085 });
        [foot(stone) + up, foot(stone + 1) + up]
    };
    let corners: Vec<Vec2> =
        (0..STONES).flat_map(top).chain((0..=STONES).rev().map(foot)).collect();
    let (shape, sunny) = (polygon(&corners), vec2(-0.45 * side, 0.0));
    pen.stroke(&shape, 0.02, glaze(INK, 0.7));
    pen.fill(&shape, fade((sunny, STONE), (-sunny, lit(STONE, -0.45))));
}

/// A flat face with a fine dark edge.
fn face(pen: &mut Pen, corners: &[Vec2], colour: Rgb) {
    let shape = polygon(corners);
    pen.stroke(&shape, 0.018, glaze(INK, 0.6));
    pen.fill(&shape, solid(colour));
}

/// Two walls with a window in each. Returns the corners of their top: near, left, far, right.
fn walls(pen: &mut Pen, near: Vec2, size: Vec2, height: f32, colour: Rgb) -> [Vec2; 4] {
    let (left, right, up) = (LEFT * size.x, RIGHT * size.y, vec2(0.0, -height));
    pen.shadow(near + right + vec2(0.02, 0.01), vec2(0.1 + 0.4 * height, 0.06), 0.45);
    for (way, light) in [(right, -0.36), (left, 0.0)] {
        face(pen, &[near, near + way, near + way + up, near + up], lit(colour, light));
        pen.oval(near + way * 0.5 + up * 0.6, vec2(0.013, 0.024), glaze(INK, 0.8));
    }
    [Vec2::ZERO, left, left + right, right].map(|corner| near + corner + up)
}

fn house(pen: &mut Pen, near: Vec2, size: Vec2, roof: Rgb) {
    let [near, left, far, right] = walls(pen, near, size, 0.1, PLASTER);
    let pitch = vec2(0.0, -0.09);
    // The ridge runs the longer way, and the gable ends the shorter.
    let (long, short, gable, slope) =
        if size.x > size.y { (left, right, -0.36, 0.12) } else { (right, left, 0.0, -0.2) };
    let ridge = [near.midpoint(short) + pitch, long.midpoint(far) + pitch];
    pen.fill(&polygon(&[near, short, ridge[0]]), solid(lit(PLASTER, gable)));
    face(pen, &[short, far, ridge[1], ridge[0]], lit(roof, -0.3));
    face(pen, &[near, long, ridge[1], ridge[0]], lit(roof, slope));
}

fn keep(pen: &mut Pen, near: Vec2, colour: Rgb) {
    let [near, left, far, right] = walls(pen, near, Vec2::splat(0.16), 0.29, STONE);
    let spire = near.midpoint(far) - vec2(0.0, 0.19);
    let eave = vec2(0.025, 0.0);
    face(pen, &[near + eave.perp(), right + eave, spire], lit(colour, -0.3));
    face(pen, &[near + eave.perp(), left - eave, spire], colour.lerp(WHITE, 0.12));
    pen.transform = pen.transform.pre_translate(spire.x, spire.y);
    let flag = outline("M0-.19q.07-.04.13 0t.13 0l-.05.06.05.06q-.07.04-.13 0T0-.07z");
    pen.stroke(&outline("M0 0v-.2"), 0.022, solid(INK));
    pen.stroke(&flag, 0.025, solid(INK));
    pen.fill(&flag, solid(colour.lerp(WHITE, 0.08)));
    pen.transform = pen.transform.pre_translate(-spire.x, -spire.y);
}

/// Three round, thatched huts on trodden earth.
pub(super) fn huts(pace: f32) -> Sprite {
    let mut pen = Pen::new(vec2(-0.4, -0.4), vec2(0.4, 0.25), pace);
    for size in [1.0, 0.85] {
        pen.oval(vec2(0.0, 0.03), vec2(0.34, 0.17) * size, glaze(EARTH, 0.45));
    }
    let wall = outline("M-.8-.8V0Q0 .55.8 0V-.8z");
    let roof = outline("M-1.15-.65Q-.5-1.3 0-2.1Q.5-1.3 1.15-.65Q0 0-1.15-.65z");
    let door = outline("M-.4.22V-.15Q-.2-.4 0-.12V.27z");
    let sheet = pen.transform;
    for (x, y, size) in [(0.02, -0.04, 0.115), (-0.16, 0.08, 0.095), (0.15, 0.11, 0.1)] {
        pen.transform = sheet.pre_translate(x, y).pre_scale(size, size);
        pen.shadow(vec2(0.6, 0.0), vec2(1.3, 0.5), 0.45);
        for (shape, colour) in [(&wall, hex(0xb07c4c)), (&roof, THATCH)] {
            pen.stroke(shape, 0.32, glaze(INK, 0.85));
            pen.fill(
                shape,
                fade((-0.6 * Vec2::X, lit(colour, 0.15)), (Vec2::X, lit(colour, -0.45))),
            );
        }
        pen.fill(&door, solid(INK));
    }
    pen.finish()
}
