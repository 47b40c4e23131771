//! The lines of a world's water: the outlines of seas and lakes, and the courses of rivers.

use terrane_core::source::Invalid;
use terrane_core::{Point, Stream};

use super::sheet::{CELL, Sheet, paced};
use crate::area::{distance, squared};
use crate::atlas::recipe::{Coast, Edge, Place, RecipeFile, River};
use crate::land::curve;

/// A river's end is moved onto an earlier river that passes within this many points.
const JOINS_WITHIN: i32 = 12;

/// Where the water of a recipe lies, in cells.
pub(in crate::atlas) struct Waterways {
    pub seas: Vec<Outline>,
    pub lakes: Vec<Outline>,
    pub rivers: Vec<Vec<Reach>>,
}

/// A river at one cell of its centre line.
#[derive(Clone, Copy, Debug)]
pub(in crate::atlas) struct Reach {
    pub at: Point,
    /// In [`CELL`]s.
    pub half_width: i32,
    /// The cells from here to the top of the valley's side.
    pub valley: i32,
}

/// A closed line.
pub(in crate::atlas) struct Outline(Vec<Point>);

impl Outline {
    /// The columns at which it crosses the row `y`, from the west. Every other gap is inside.
    pub fn crossings(&self, y: i32) -> Vec<i32> {
        let edges = self.0.iter().zip(self.0.iter().cycle().skip(1));
        let crossing = edges.filter(|(a, b)| (a.y <= y) != (b.y <= y));
        let mut xs: Vec<i32> =
            crossing.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
        xs.sort_unstable();
        xs
    }

    fn contains(&self, at: Point) -> bool {
        self.crossings(at.y).partition_point(|&x| x <= at.x) % 2 == 1
    }

    fn sea(sheet: &Sheet, coast: &Coast) -> Self {
        let mut line = paced(&curve::trace(&sheet.line(&coast.line)), 6);
        let beyond = 2 * sheet.pitch;
        let offshore = |at: Point| match coast.sea {
            Edge::North => Point::new(at.x, -beyond),
            Edge::East => Point::new(sheet.last.x + beyond, at.y),
            Edge::South => Point::new(at.x, sheet.last.y + beyond),
            Edge::West => Point::new(-beyond, at.y),
        };
        line.extend([line[line.len() - 1], line[0]].map(offshore));
        Self(line)
    }

    fn lake(sheet: &Sheet, shore: &[Place]) -> Self {
        let shore = sheet.line(shore);
        // Beginning and ending halfway along a side leaves the curve no corner.
        let (first, last) = (shore[0], shore[shore.len() - 1]);
        let halfway = [Point::new((first.x + last.x) / 2, (first.y + last.y) / 2)];
        Self(paced(&curve::trace(&[&halfway, &shore[..], &halfway].concat()), 6))
    }
}

impl Waterways {
    /// Fails on a river that ends on dry land. The figures of `file` must be in range.
    pub fn plan(file: &RecipeFile) -> Result<Self, Invalid> {
        let sheet = Sheet::new(file);
        let mut ways = Self {
            seas: file.coasts.iter().map(|coast| Outline::sea(&sheet, coast)).collect(),
            lakes: file.lakes.iter().map(|lake| Outline::lake(&sheet, &lake.shore)).collect(),
            rivers: Vec::new(),
        };
        for (index, river) in file.rivers.iter().enumerate() {
            if !ways.add(&sheet, river) {
                return Err(Invalid::new(
                    format!("river.{index}.course.{}", river.course.len() - 1),
                    format!(
                        "this river ends on dry land; end it inside a sea or a lake, within \
                         {JOINS_WITHIN} points of a river listed before it, or at the world's edge"
                    ),
                ));
            }
        }
        Ok(ways)
    }

    /// Adds `river` if its mouth reaches water.
    pub fn add(&mut self, sheet: &Sheet, river: &River) -> bool {
        let mut controls = sheet.line(&river.course);
        let (head, mouth) = (controls[0], controls[controls.len() - 1]);
        let Some(mouth) = self.water_at(sheet, mouth) else { return false };
        let feeder = self.water_at(sheet, head);
        let last = controls.len() - 1;
        (controls[0], controls[last]) = (feeder.unwrap_or(head), mouth);

        let stream = &mut sheet.stream(&format!("river {}", self.rivers.len()));
        let line = curve::trace(&meanders(&curve::trace(&controls), river.width[1], stream));
        let (length, valley) = (line.len() as i32, sheet.cells(river.valley) / 2);
        let [from, to] = river.width.map(|width| width * CELL / 2);
        let reach = |(step, at): (i32, Point)| {
            // A valley closes in towards a spring.
            let opening = if feeder.is_some() { valley } else { valley * 2 / 3 + step / 6 };
            Reach {
                at,
                half_width: from + (to - from) * step / length,
                valley: opening.min(valley),
            }
        };
        self.rivers.push((0..).zip(line).map(reach).collect());
        true
    }

    /// Where a river that is sent to `at` meets other water, or leaves the world.
    fn water_at(&self, sheet: &Sheet, at: Point) -> Option<Point> {
        let inland = (1..sheet.last.x).contains(&at.x) && (1..sheet.last.y).contains(&at.y);
        if !inland || self.seas.iter().chain(&self.lakes).any(|outline| outline.contains(at)) {
            return Some(at);
        }
        let places = self.rivers.iter().flatten().map(|reach| reach.at);
        let nearest = places.min_by_key(|&place| squared(place, at))?;
        (distance(nearest, at) <= sheet.cells(JOINS_WITHIN) + meander_length(12)).then_some(nearest)
    }
}

/// The cells along one bend of a river `width` cells wide.
fn meander_length(width: i32) -> i32 {
    12 + 2 * width
}

/// Control points that swing from side to side of `line`, in tight bends and lazy ones.
fn meanders(line: &[Point], width: i32, stream: &mut Stream) -> Vec<Point> {
    const PACE: i32 = 4;
    let (knots, usual) = (paced(line, PACE), meander_length(width));
    let (mut controls, mut side, mut index) = (vec![knots[0]], 1, 0);
    let mut sway = stream.between(20..=80);
    loop {
        let length = stream.between(usual / 2..=usual * 2);
        index += (length / PACE) as usize;
        let Some(&[before, _, at, _, after]) = knots.get(index - 2..=index + 2) else { break };
        sway = (sway + stream.between(-35..=35)).clamp(25, 95);
        side = -side;
        // Calm at the mouth, so that it meets its water squarely.
        let aside =
            side * (length.min(usual) * sway / 100).min((knots.len() - index) as i32 * PACE / 3);
        let chord = distance(before, after).max(1);
        let (dx, dy) = (after.x - before.x, after.y - before.y);
        controls.push(Point::new(at.x - dy * aside / chord, at.y + dx * aside / chord));
    }
    controls.extend(knots.last());
    controls
}
