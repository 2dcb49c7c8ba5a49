//! Lines, arcs and directions in the plane. The y axis points down.

use crate::rules::Direction;

pub(crate) type Point = [f32; 2];

/// A straight line, or an arc of less than half a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) from: Point,
    pub(crate) to: Point,
    /// Above 0 for a clockwise arc, and below for an anticlockwise one.
    pub(crate) radius: Option<f32>,
}

impl Edge {
    pub(crate) const fn line(from: Point, to: Point) -> Self {
        let radius = None;
        Self { from, to, radius }
    }

    /// Scaled from the origin, and then moved.
    pub(crate) fn placed(self, scale: f32, [left, top]: Point) -> Self {
        let [from, to] = [self.from, self.to].map(|[x, y]| [left + x * scale, top + y * scale]);
        let radius = self.radius.map(|radius| radius * scale);
        Self { from, to, radius }
    }

    /// Whether it begins where `other` ends, as far as a picture can show.
    pub(crate) fn follows(self, other: Self) -> bool {
        let gap = (self.from[0] - other.to[0]).abs() + (self.from[1] - other.to[1]).abs();
        gap < 0.005
    }

    pub(crate) fn middle(self) -> Point {
        let [first, second] = self.controls();
        [0, 1].map(|i| (self.from[i] + 3.0 * (first[i] + second[i]) + self.to[i]) / 8.0)
    }

    /// So far along it, from 0 to 1.
    pub(crate) fn point_at(self, along: f32) -> Point {
        let ([first, second], rest) = (self.controls(), 1.0 - along);
        let between = 3.0 * along * rest;
        [0, 1].map(|i| {
            rest.powi(3) * self.from[i]
                + between * (rest * first[i] + along * second[i])
                + along.powi(3) * self.to[i]
        })
    }

    /// The control points of the same line as a cubic curve.
    pub(crate) fn controls(self) -> [Point; 2] {
        let ([x, y], [end_x, end_y]) = (self.from, self.to);
        let (dx, dy) = (end_x - x, end_y - y);
        // Of the angle between the chord and the tangent.
        let sin = (self.radius).map_or(0.0, |radius| (dx * dx + dy * dy).sqrt() / (2.0 * radius));
        let cos = (1.0 - sin * sin).max(0.0).sqrt();
        let reach = 2.0 / (3.0 * (1.0 + cos));
        let (along, aside) = (reach * cos, reach * sin);
        [
            [x + along * dx + aside * dy, y + along * dy - aside * dx],
            [
                end_x - along * dx + aside * dy,
                end_y - along * dy - aside * dx,
            ],
        ]
    }
}

/// A direction, in degrees clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Heading(pub(crate) f32);

impl Heading {
    pub(crate) fn along([dx, dy]: Point) -> Self {
        Self(dx.atan2(-dy).to_degrees())
    }

    /// From 0 to 180.
    pub(crate) fn degrees_from(self, other: Self) -> f32 {
        180.0 - ((self.0 - other.0).rem_euclid(360.0) - 180.0).abs()
    }

    pub(crate) fn nearest_direction(self) -> Direction {
        Direction::ALL[(self.0 / 90.0).round().rem_euclid(4.0) as usize % 4]
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        Self(90.0 * f32::from(direction as u8))
    }
}
