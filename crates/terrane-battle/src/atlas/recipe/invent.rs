//! Seed → recipe. A world is laid out with its main sea to the south, and then turned.

use terrane_core::{Point, Stream};

use super::{
    Coast, Country, Edge, Lake, Massif, POINTS, Place, RecipeFile, Region, River, Summit, Volcano,
};
use crate::area::{distance, squared};
use crate::land::curve::{self, heading};

/// Places that are drawn for one feature before doing without it.
const TRIES: usize = 60;

/// Fills `file`, which has its seed and its grid but no features.
pub(super) fn invent(file: RecipeFile) -> RecipeFile {
    let mut stream = Stream::new(file.seed, "recipe");
    let (turned, flipped) = (stream.chance(50), stream.chance(50));
    let (across, down) = if turned { (file.rows, file.columns) } else { (file.columns, file.rows) };
    let mut draft = Draft {
        far: Point::new(across as i32 * POINTS, down as i32 * POINTS),
        territories: (across * down) as i32,
        turned,
        flipped,
        stream,
        shores: Vec::new(),
        streams: Vec::new(),
        heights: Vec::new(),
        file,
    };
    let has_head_sea = draft.coasts();
    draft.trunks(has_head_sea);
    draft.ash_lands();
    draft.highlands();
    draft.tributaries();
    draft.lowlands();
    draft.file
}

struct Draft {
    file: RecipeFile,
    stream: Stream,
    /// The south-east corner.
    far: Point,
    territories: i32,
    /// Whether the finished world has its axes swapped, and whether it is upside down first.
    turned: bool,
    flipped: bool,
    /// Places along the seas and lakes, the rivers, and the mountains so far.
    shores: Vec<Point>,
    streams: Vec<Point>,
    heights: Vec<Point>,
}

impl Draft {
    fn place(&self, Point { x, y }: Point) -> Place {
        let y = if self.flipped { self.far.y - y } else { y };
        if self.turned { [y, x] } else { [x, y] }
    }

    fn places(&self, line: &[Point]) -> Vec<Place> {
        line.iter().map(|&at| self.place(at)).collect()
    }

    fn anywhere(&mut self, margin: i32) -> Point {
        let mut along = |end: i32| self.stream.between(margin..=end - margin);
        Point::new(along(self.far.x), along(self.far.y))
    }

    /// Of some random places, the one with the best `worth`.
    fn best(&mut self, tries: usize, margin: i32, worth: impl Fn(&Self, Point) -> i32) -> Point {
        let places: Vec<Point> = (0..tries).map(|_| self.anywhere(margin)).collect();
        places.into_iter().max_by_key(|&at| worth(self, at)).unwrap_or_default()
    }

    fn dryness(&self, at: Point) -> i32 {
        gap(&self.shores, at).min(gap(&self.streams, at))
    }

    /// Returns whether there is a sea to the north too.
    fn coasts(&mut self) -> bool {
        /// The furthest that a sea reaches inland, which leaves a corner room for its starts.
        const DEEPEST: i32 = 50;
        let sides = [(Edge::South, 100), (Edge::West, 45), (Edge::East, 30), (Edge::North, 15)];
        let sides: Vec<Edge> = sides
            .into_iter()
            .filter(|side| self.stream.chance(side.1))
            .map(|side| side.0)
            .collect();
        for &side in &sides {
            let far = self.far;
            let length = if matches!(side, Edge::North | Edge::South) { far.x } else { far.y };
            let (mut line, mut along, mut depth) =
                (Vec::new(), -20, self.stream.between(0..=DEEPEST));
            let mut goal = depth;
            while along < length + 50 {
                let reach = if along.min(length - along) < POINTS { depth.min(38) } else { depth };
                line.push(match side {
                    Edge::North => Point::new(along, reach),
                    Edge::East => Point::new(far.x - reach, along),
                    Edge::South => Point::new(along, far.y - reach),
                    Edge::West => Point::new(reach, along),
                });
                along += self.stream.between(14..=30);
                // The shore sweeps to a gulf or a cape, and then to the next.
                if self.stream.chance(35) {
                    goal = self.stream.between(-24..=DEEPEST + 12);
                }
                let cape = if side == Edge::South { 6 } else { -20 };
                depth = ((depth + goal) / 2 + self.stream.between(-10..=10)).clamp(cape, DEEPEST);
            }
            let sea = match (side, self.flipped) {
                (Edge::North, false) | (Edge::South, true) => [Edge::North, Edge::West],
                (Edge::North, true) | (Edge::South, false) => [Edge::South, Edge::East],
                (Edge::East, _) => [Edge::East, Edge::South],
                (Edge::West, _) => [Edge::West, Edge::North],
            }[usize::from(self.turned)];
            self.shores.extend(dots(&line));
            self.file.coasts.push(Coast {
                name: format!("{sea} sea"),
                sea,
                line: self.places(&line),
            });
        }
        sides.contains(&Edge::North)
    }

    /// The great rivers, each down its own strip of the world, with lakes and a delta.
    fn trunks(&mut self, has_head_sea: bool) {
        let count = ((self.far.x + POINTS) / 330).max(1);
        let strip = self.far.x / count;
        for trunk in 0..count {
            let (west, east) = (trunk * strip + 75, (trunk + 1) * strip - 75);
            let from_afar = !has_head_sea && self.stream.chance(65);
            let head =
                Point::new(self.stream.between(west..=east), if from_afar { -4 } else { 80 });
            let (mut course, mut drift) = (vec![head], 0);
            while let Some(&Point { x, y }) = course.last().filter(|at| at.y <= self.far.y) {
                drift = drift / 2 + self.stream.between(-34..=34);
                let y = y + self.stream.between(34..=54);
                course.push(Point::new((x + drift).clamp(west, east), y.min(self.far.y + 30)));
            }
            for &at in &course {
                if (70..self.far.y - 110).contains(&at.y)
                    && gap(&self.shores, at) > 85
                    && self.stream.chance(30)
                {
                    self.lake(at, 20..=34);
                }
            }
            let widths = [if from_afar { 7 } else { 3 }, (8 + self.far.y / 90).min(15)];
            self.river(&course, widths, 56);
            let line = dots(&course);
            let fork =
                line.iter().find(|&&at| at.y > self.far.y - 90 && gap(&self.shores, at) < 36);
            if let Some(&fork) = fork.filter(|_| self.stream.chance(70)) {
                let mouth = course[course.len() - 1];
                for side in [-1, 1] {
                    let spread = side * self.stream.between(30..=48);
                    let bend = Point::new((fork.x + mouth.x) / 2 + spread * 2 / 3, fork.y + 18);
                    self.river(
                        &[fork, bend, Point::new(mouth.x + spread, self.far.y + 4)],
                        [6, 8],
                        48,
                    );
                }
            }
        }
    }

    fn lake(&mut self, centre: Point, radii: std::ops::RangeInclusive<i32>) {
        let (radius, axis) = (self.stream.between(radii), self.stream.between(0..=63));
        let corner = |step: i32| {
            // Longest along its axis.
            let length = radius * (1024 + heading(2 * step).x / 3) / 1024;
            step_from(centre, axis + step, length * self.stream.between(55..=115) / 100)
        };
        let shore: Vec<Point> = (0..60).step_by(6).map(corner).collect();
        self.shores.extend(&shore);
        let name = format!("lake {}", self.file.lakes.len() + 1);
        self.file.lakes.push(Lake { name, shore: self.places(&shore) });
    }

    fn river(&mut self, course: &[Point], width: [i32; 2], valley: i32) {
        self.streams.extend(dots(course));
        let name = format!("river {}", self.file.rivers.len() + 1);
        self.file.rivers.push(River { name, course: self.places(course), width, valley });
    }

    fn region(&mut self, country: Country, at: Point, radius: i32) {
        self.file.regions.push(Region {
            name: country.to_string(),
            country,
            at: self.place(at),
            radius,
        });
    }

    /// The radius of a region that covers about `percent` of the world, or of 5 × 5 of it.
    fn radius(&mut self, percent: i32) -> i32 {
        (self.territories.min(25) * POINTS * percent / 3).isqrt() * self.stream.between(80..=120)
            / 100
    }

    /// How many of a kind of region the world has: one for each 5 × 5, by chance.
    fn count(&mut self, percent: u32) -> usize {
        (0..(self.territories + 24) / 25).filter(|_| self.stream.chance(percent)).count()
    }

    fn ash_lands(&mut self) {
        let percent = if self.territories < 9 { 40 } else { 75 };
        for _ in 0..self.count(percent) {
            let room = |draft: &Self, at| draft.dryness(at).min(gap(&draft.heights, at) / 3);
            let at = self.best(8, 50, room);
            let radius = (room(self, at) * 9 / 10).min(self.stream.between(48..=66));
            if radius < 34 {
                continue;
            }
            let (height, lean) = (self.stream.between(23..=28), self.stream.between(0..=63));
            let Point { x, y } = step_from(Point::default(), lean, radius / 5);
            self.file.volcanoes.push(Volcano {
                name: format!("volcano {}", self.file.volcanoes.len() + 1),
                at: self.place(at),
                radius,
                height,
                crater: radius * self.stream.between(24..=33) / 100,
                floor: height - self.stream.between(12..=15),
                lean: [x, y],
            });
            self.heights.extend((0..8).map(|turn| step_from(at, 8 * turn, radius * 2 / 3)));
            // The ash falls downwind, and parches the land beyond.
            let spread = self.radius(6).max(radius);
            for (country, along, size) in
                [(Country::Ash, 25, 90), (Country::Ash, 115, 65), (Country::Steppe, 170, 80)]
            {
                let downwind =
                    step_from(at, lean + self.stream.between(-5..=5), spread * along / 100);
                self.region(country, self.inland(downwind), spread * size / 100);
            }
        }
    }

    fn inland(&self, at: Point) -> Point {
        Point::new(at.x.clamp(0, self.far.x), at.y.clamp(0, self.far.y))
    }

    /// Knots of massifs on the ground that is furthest from water, some with a great summit.
    fn highlands(&mut self) {
        for _ in 0..1 + self.territories / 12 {
            let heart =
                self.best(12, 30, |draft, at| draft.dryness(at).min(gap(&draft.heights, at) / 2));
            let (spread, first) = (self.radius(16), self.file.massifs.len());
            for _ in 0..self.stream.between(2..=4) {
                if let Some(spine) = (0..TRIES).find_map(|_| self.spine(heart, spread)) {
                    self.massif(&spine, self.file.massifs.len() == first);
                }
            }
        }
    }

    /// A curve near `heart`, unless it would crowd water or other mountains.
    fn spine(&mut self, heart: Point, spread: i32) -> Option<Vec<Point>> {
        let (mut turn, bend) = (self.stream.between(0..=63), self.stream.between(4..=8));
        let mut bend = if self.stream.chance(50) { bend } else { -bend };
        let mut spine =
            vec![step_from(heart, self.stream.between(0..=63), self.stream.between(0..=spread))];
        for _ in 0..self.stream.between(2 + i32::from(self.territories > 9)..=4) {
            spine.push(step_from(spine[spine.len() - 1], turn, self.stream.between(34..=46)));
            turn += bend;
            bend = if self.stream.chance(30) { -bend } else { bend };
        }
        let fits = |at: &Point| {
            self.inland(*at) == *at && self.dryness(*at) > 32 && gap(&self.heights, *at) > 44
        };
        dots(&spine).iter().all(fits).then_some(spine)
    }

    fn massif(&mut self, spine: &[Point], may_have_summit: bool) {
        let line = dots(spine);
        let middle = line[line.len() / 2];
        self.file.massifs.push(Massif {
            name: format!("range {}", self.file.massifs.len() + 1),
            spine: self.places(spine),
            width: self.stream.between(44..=62),
            height: self.stream.between(28..=36),
        });
        if may_have_summit && self.stream.chance(70) {
            self.file.summits.push(Summit {
                name: format!("summit {}", self.file.summits.len() + 1),
                at: self.place(middle),
                radius: self.stream.between(32..=40),
                height: self.stream.between(38..=40),
                horns: self.stream.between(3..=5),
            });
        }
        self.region(Country::Highland, middle, 62);
        self.heights.extend(line);
    }

    /// Brooks from the driest ground to the nearest water, some by way of a lake.
    fn tributaries(&mut self) {
        for _ in 0..1 + self.territories / 4 {
            if let Some(course) = (0..TRIES).find_map(|_| self.brook()) {
                let roomy = gap(&self.shores, course[0]) > 90 && gap(&self.heights, course[0]) > 55;
                let fed = roomy && self.stream.chance(40);
                if fed {
                    self.lake(course[0], 14..=26);
                }
                self.river(&course, if fed { [6, 8] } else { [3, 6] }, 34);
            }
        }
    }

    fn brook(&mut self) -> Option<Vec<Point>> {
        let head = self.best(3, 24, |draft, at| draft.dryness(at).min(150));
        // A tributary slants downstream.
        let aim = Point::new(head.x, head.y + self.dryness(head) / 2);
        let mouth = *self.streams.iter().min_by_key(|&&at| squared(at, aim))?;
        let length = distance(head, mouth);
        let course = curve::meander(head, mouth, 1 + length / 60, 20, &mut self.stream);
        let clear = |&at: &Point| {
            gap(&self.heights, at) > 32 && (distance(at, mouth) < 36 || self.dryness(at) > 22)
        };
        (self.dryness(head) > 55 && dots(&course).iter().all(clear)).then_some(course)
    }

    fn lowlands(&mut self) {
        let mut centres = self.heights.clone();
        for (country, chance, percent) in
            [(Country::Forest, 100, 20), (Country::Forest, 60, 8), (Country::Steppe, 80, 8)]
        {
            for _ in 0..self.count(chance) {
                let at =
                    self.best(8, 40, |draft, at| gap(&centres, at).min(2 * gap(&draft.shores, at)));
                let radius = self.radius(percent);
                self.region(country, at, radius);
                centres.push(at);
            }
        }
    }
}

/// Places a few points apart along the curve of `controls`.
fn dots(controls: &[Point]) -> Vec<Point> {
    curve::trace(controls).into_iter().step_by(6).collect()
}

/// The distance from `at` to the nearest of `places`.
fn gap(places: &[Point], at: Point) -> i32 {
    places.iter().map(|&place| squared(place, at)).min().unwrap_or(u32::MAX).isqrt() as i32
}

/// The place `length` from `from`, `turn` 64ths of a circle clockwise from east.
fn step_from(from: Point, turn: i32, length: i32) -> Point {
    let way = heading(turn);
    Point::new(from.x + way.x * length / 1024, from.y + way.y * length / 1024)
}
