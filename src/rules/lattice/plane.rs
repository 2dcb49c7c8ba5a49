//! Where the cells of a lattice lie. Neighbours' middles are about 1 apart, and 0,0 is the top
//! left corner of the box round them all.

use std::f32::consts::TAU;
use std::ops::Range;

use super::tessellation::points_up;
use super::{Edge, Heading, Lattice, Point, Side, Tessellation, rings};
use crate::rules::{Cell, Size};

const HALF_ROOT_3: f32 = 0.866_025_4;
/// From a hexagon's middle to a corner.
const HEX_RADIUS: f32 = 0.577_350_26;

impl Tessellation {
    /// The most cells whose box is within `extent`, and at least one.
    pub(crate) fn within(lattice: Lattice, [width, height]: Point) -> Self {
        let (columns, rows) = match lattice {
            Lattice::Hex => (width - 0.5, (height - HEX_RADIUS / 2.0) / HALF_ROOT_3),
            Lattice::Triangle => (width / HALF_ROOT_3 - 1.0, height / 1.5),
            _ => (width, height),
        };
        let whole = |cells: f32| ((cells + 0.01) as u32).max(1);
        Self::new(lattice, Size::new(whole(columns), whole(rows)))
    }

    /// The width and height of the box.
    pub(crate) fn extent(self) -> Point {
        match self.lattice {
            Lattice::Round => [self.across().width as f32; 2],
            _ => self.in_steps(self.whole_position(Cell::default())[1]),
        }
    }

    pub(crate) fn centre(self, cell: Cell) -> Point {
        match self.lattice {
            Lattice::Round => self.polar(cell.y, cell.x as f32 + 0.5, 0.0),
            _ => self.in_steps(self.whole_position(cell)[0]),
        }
    }

    /// One of a cell's sides, going clockwise round the cell.
    pub(crate) fn edge(self, cell: Cell, side: Side) -> Edge {
        const SQUARE: [Point; 4] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        const HEX: [Point; 6] = {
            let (far, near) = (HEX_RADIUS, HEX_RADIUS / 2.0);
            [
                [0.0, -far],
                [0.5, -near],
                [0.5, near],
                [0.0, far],
                [-0.5, near],
                [-0.5, -near],
            ]
        };
        // A triangle is a square with one side of no length.
        const UP: [Point; 4] = [
            [0.0, -1.0],
            [0.0, -1.0],
            [HALF_ROOT_3, 0.5],
            [-HALF_ROOT_3, 0.5],
        ];
        const DOWN: [Point; 4] = [
            [-HALF_ROOT_3, -0.5],
            [HALF_ROOT_3, -0.5],
            [0.0, 1.0],
            [0.0, 1.0],
        ];
        let corners: &[Point] = match self.lattice {
            Lattice::Square => &SQUARE,
            Lattice::Hex => &HEX,
            Lattice::Triangle if points_up(cell) => &UP,
            Lattice::Triangle => &DOWN,
            Lattice::Round => return self.round_edge(cell, side.number()),
        };
        let corner = |offset| corners[usize::from(side.number() + offset) % corners.len()];
        Edge::line(corner(0), corner(1)).placed(1.0, self.centre(cell))
    }

    /// The way from a cell's middle to a neighbour's: along the ring, if they share one.
    pub(crate) fn passage(self, from: Cell, to: Cell) -> Edge {
        let is_along_ring = self.lattice == Lattice::Round && from.y == to.y;
        let is_clockwise = (from.x + 1) % self.row_length(from.y) == to.x;
        Edge {
            radius: is_along_ring.then_some(from.y as f32 * if is_clockwise { 1.0 } else { -1.0 }),
            ..Edge::line(self.centre(from), self.centre(to))
        }
    }

    pub(crate) fn heading(self, from: Cell, to: Cell) -> Heading {
        let (from, to) = (self.centre(from), self.centre(to));
        Heading::along([to[0] - from[0], to[1] - from[1]])
    }

    /// At least the distance between the middles of any two neighbours.
    pub(crate) const fn longest_move(self) -> f32 {
        match self.lattice {
            Lattice::Round => 1.58,
            _ => 1.0,
        }
    }

    pub(crate) fn cell_at(self, [x, y]: Point) -> Option<Cell> {
        let (column, row) = match self.lattice {
            Lattice::Square => (x.floor(), y.floor()),
            Lattice::Hex => {
                // The nearer of the middles in the rows above and below.
                let above = ((y - HEX_RADIUS) / HALF_ROOT_3).floor();
                let [upper, lower] = [above, above + 1.0].map(|row| {
                    let (x, dy) = (
                        x - row.rem_euclid(2.0) / 2.0,
                        y - HEX_RADIUS - row * HALF_ROOT_3,
                    );
                    ((x - x.floor() - 0.5).powi(2) + dy * dy, (x.floor(), row))
                });
                if upper.0 < lower.0 { upper.1 } else { lower.1 }
            }
            Lattice::Triangle => {
                let (x, y) = (x / HALF_ROOT_3, y / 1.5);
                // One slanting side crosses each strip, from corner to corner.
                let (strip, row) = (x.floor(), y.floor());
                let rises = (strip + row).rem_euclid(2.0) < 0.5;
                let side_x = if rises { 1.0 - (y - row) } else { y - row };
                (strip - f32::from(x - strip < side_x), row)
            }
            Lattice::Round => {
                let (radius, turn) = self.to_polar([x, y]);
                let ring = radius.round().min(self.size.height as f32);
                let cells = rings::count(ring as u32) as f32;
                ((turn * cells).floor() % cells, ring)
            }
        };
        let cell = Cell::new(column as u32, row as u32);
        (column >= 0.0 && row >= 0.0 && self.has(cell)).then_some(cell)
    }

    /// Every cell whose middle is in the box between two corners, and a few beside it.
    pub(crate) fn cells_in(self, [min, max]: [Point; 2]) -> impl Iterator<Item = Cell> {
        let (rows, shares) = if self.lattice == Lattice::Round {
            self.sector_round([min, max])
        } else {
            let ([width, height], rows) = (self.extent(), self.size.height as f32);
            (
                min[1] / height * rows..max[1] / height * rows,
                min[0] / width..max[0] / width,
            )
        };
        let rows = (rows.start - 1.0) as u32..((rows.end + 2.0) as u32).min(self.size.height);
        rows.flat_map(move |y| {
            let length = self.row_length(y) as i32;
            let first = (shares.start * length as f32).floor() as i32 - 1;
            let end = (shares.end * length as f32).ceil() as i32 + 1;
            let columns = match self.lattice {
                Lattice::Round => first..end.min(first + length),
                _ => first.max(0)..end.min(length),
            };
            columns.map(move |x| Cell::new(x.rem_euclid(length) as u32, y))
        })
    }

    fn in_steps(self, [x, y]: [i64; 2]) -> Point {
        let [across, down] = self
            .step_squares()
            .map(|square| (square as f32 / 12.0).sqrt());
        [x as f32 * across, y as f32 * down]
    }

    /// The point so many cells round a ring, and `outwards` of its middle line.
    fn polar(self, ring: u32, cells: f32, outwards: f32) -> Point {
        let (middle, radius) = (self.size.height as f32 - 0.5, ring as f32 + outwards);
        let (sin, cos) = (TAU * cells / rings::count(ring) as f32).sin_cos();
        [middle + radius * sin, middle - radius * cos]
    }

    /// The distance from the centre, and the share of a turn from the top.
    fn to_polar(self, point: Point) -> (f32, f32) {
        let [dx, dy] = point.map(|it| it - (self.size.height as f32 - 0.5));
        (
            (dx * dx + dy * dy).sqrt(),
            (dx.atan2(-dy) / TAU).rem_euclid(1.0),
        )
    }

    fn round_edge(self, Cell { x, y }: Cell, side: u8) -> Edge {
        let first = x as f32;
        let split = if rings::splits(y, self.size.height) {
            0.5
        } else {
            1.0
        };
        let arc = |from: f32, to: f32, outwards: f32| Edge {
            from: self.polar(y, first + from, outwards),
            to: self.polar(y, first + to, outwards),
            radius: Some((y as f32 + outwards).copysign(outwards)),
        };
        let spoke = |at: f32, outwards: f32| {
            Edge::line(
                self.polar(y, first + at, outwards),
                self.polar(y, first + at, -outwards),
            )
        };
        match side {
            _ if y == 0 => arc(f32::from(side) / 6.0, f32::from(side + 1) / 6.0, 0.5),
            rings::OUT => arc(0.0, split, 0.5),
            rings::SECOND_OUT => arc(split, 1.0, 0.5),
            rings::CLOCKWISE => spoke(1.0, 0.5),
            rings::IN => arc(1.0, 0.0, -0.5),
            _ => spoke(0.0, -0.5),
        }
    }

    /// The radii and the shares of a turn that a box lies within.
    fn sector_round(self, [min, max]: [Point; 2]) -> (Range<f32>, Range<f32>) {
        let middle = self.size.height as f32 - 0.5;
        let (nearest, facing) = self.to_polar([0, 1].map(|i| middle.max(min[i]).min(max[i])));
        let (mut farthest, mut turns) = (0.0_f32, facing..facing);
        for corner in [min, max, [min[0], max[1]], [max[0], min[1]]] {
            let (radius, turn) = self.to_polar(corner);
            let turn = turn - (turn - facing).round();
            farthest = farthest.max(radius);
            turns = turns.start.min(turn)..turns.end.max(turn);
        }
        (
            nearest..farthest,
            if nearest < 0.5 { 0.0..1.0 } else { turns },
        )
    }
}
