//! The icons that every picture shares. They differ in shape, for grey printing.

use super::style::{PrintColour, PrintStyle};
use crate::rules::{Cell, Direction, ItemKind, KeyShape, Maze, Point};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Start,
    Goal,
    Item(ItemKind),
    Mud,
    Ice,
    /// With the number of its pair.
    Portal(usize),
    /// At that side of the cell that the passage leaves.
    OneWay(Direction),
    Wolf,
}

impl Icon {
    /// What is drawn over a route. The start is where that begins, if there is one.
    pub(super) fn all_in(maze: &Maze, route: &[Cell]) -> impl Iterator<Item = (Cell, Self)> {
        let items = maze.items().iter();
        let items = items.map(|item| (item.cell, Self::Item(item.kind)));
        let goals = maze.goals().iter().map(|&goal| (goal, Self::Goal));
        let start = route.first().copied().unwrap_or(maze.start());
        let pair =
            |(number, ends): (usize, &[Cell; 2])| ends.map(|end| (end, Self::Portal(number)));
        let portals = (1..).zip(maze.portals()).flat_map(pair);
        let one_ways = maze.one_ways().map(|(cell, way)| (cell, Self::OneWay(way)));
        let wolf = maze.wolf().map(|cell| (cell, Self::Wolf));
        let pieces = portals.chain(items).chain(goals).chain(wolf);
        pieces.chain([(start, Self::Start)]).chain(one_ways)
    }

    /// What is drawn under it.
    pub(super) fn ground_in(maze: &Maze) -> impl Iterator<Item = (Cell, Self)> {
        (0..maze.grid().size().height).flat_map(|y| Self::ground_in_row(maze, y))
    }

    pub(super) fn ground_in_row(maze: &Maze, y: u32) -> impl Iterator<Item = (Cell, Self)> {
        let grid = maze.grid();
        let width = u32::from(grid.has_costs() || maze.has_ice()) * grid.size().width;
        let cells = (0..width).map(move |x| Cell::new(x, y));
        cells.filter(|&cell| !grid.is_solid(cell)).flat_map(|cell| {
            let ice = maze.is_ice(cell).then_some((cell, Self::Ice));
            ice.into_iter()
                .chain(maze.is_mud(cell).then_some((cell, Self::Mud)))
        })
    }

    /// Filled polygons, the lowest first, in a square from -1 to 1 with y downwards.
    pub(super) fn polygons(self, style: PrintStyle) -> Vec<(PrintColour, Vec<Point>)> {
        match (self, style) {
            (Self::Start, PrintStyle::Friendly) => lamb(),
            (Self::Goal, PrintStyle::Friendly) => home(),
            // Filled with black, these two would hide a route.
            (Self::Mud, PrintStyle::Black) => ripples(),
            (Self::Ice, PrintStyle::Black) => hatching(),
            _ => self.plain_polygons(),
        }
    }

    fn plain_polygons(self) -> Vec<(PrintColour, Vec<Point>)> {
        use PrintColour::{Arrow, Biscuit, Goal, Ice, Key, Mud, Paper, Start, Wolf};
        let centre = [0.0; 2];
        match self {
            Self::Start => vec![(Start, ring(centre, [0.68; 2], 1))],
            Self::Goal => vec![(Goal, ring([0.0, 0.08], [0.95, 0.45], 4))],
            Self::Mud => vec![(Mud, ring(centre, [1.0, 0.86], 2))],
            Self::Ice => vec![
                (Ice, rectangle([-1.0; 2], [1.0; 2])),
                (
                    Paper,
                    vec![[-0.75, -0.2], [-0.2, -0.75], [-0.1, -0.65], [-0.65, -0.1]],
                ),
            ],
            Self::Portal(number) => {
                let rings = [
                    (Key, ring(centre, [0.85; 2], 1)),
                    (Paper, ring(centre, [0.66; 2], 1)),
                ];
                rings
                    .into_iter()
                    .chain(numeral(number).map(|bar| (Key, bar)))
                    .collect()
            }
            Self::OneWay(way) => {
                let (dx, dy) = way.offset();
                let (dx, dy) = (dx as f32, dy as f32);
                let turned = |[on, aside]: Point| [on * dx - aside * dy, on * dy + aside * dx];
                vec![(
                    Arrow,
                    [[1.08, 0.0], [0.55, 0.5], [0.55, -0.5]].map(turned).into(),
                )]
            }
            Self::Wolf => {
                let half = [
                    [0.2, -0.5],
                    [0.7, -0.9],
                    [0.7, -0.15],
                    [0.88, 0.15],
                    [0.0, 0.9],
                ];
                let eye = [[0.14, 0.08], [0.5, -0.18], [0.42, 0.12]];
                let mirrored = |[x, y]: Point| [-x, y];
                vec![
                    (
                        Wolf,
                        half.into_iter()
                            .chain(half.map(mirrored).into_iter().rev())
                            .collect(),
                    ),
                    (Paper, eye.into()),
                    (Paper, eye.map(mirrored).into()),
                ]
            }
            Self::Item(ItemKind::Biscuit) => {
                let chips = [[-0.27, -0.22], [0.3, -0.12], [-0.02, 0.32]];
                let mut polygons = vec![(Biscuit, ring(centre, [0.72; 2], 1))];
                polygons.extend(chips.map(|at| (Paper, ring(at, [0.13; 2], 2))));
                polygons
            }
            Self::Item(ItemKind::Key(shape)) => vec![
                (Key, rectangle([-0.3, -0.1], [0.9, 0.12])),
                (Key, rectangle([0.35, 0.0], [0.53, 0.45])),
                (Key, rectangle([0.72, 0.0], [0.9, 0.45])),
                (Key, outline(shape, [-0.42, 0.0], 0.52)),
                (Paper, outline(shape, [-0.42, 0.0], 0.24)),
            ],
            Self::Item(ItemKind::Gate(shape)) => vec![
                (Key, rectangle([-0.85; 2], [0.85; 2])),
                (Paper, outline(shape, centre, 0.52)),
            ],
        }
    }
}

fn lamb() -> Vec<(PrintColour, Vec<Point>)> {
    use PrintColour::{Ink, Paper, Route};
    let disc = |colour, at, radius| (colour, ring(at, [radius; 2], 2));
    let tufts = ring([0.0, -0.08], [0.56; 2], 4);
    let fleece = |colour, radius| tufts.iter().map(move |&at| disc(colour, at, radius));
    let oval = |[x, y]: Point, [wide, high]: Point| {
        let points = ring([0.0; 2], [1.0; 2], 2).into_iter();
        (
            Ink,
            points
                .map(|[dx, dy]| [x + dx * wide, y + dy * high])
                .collect(),
        )
    };
    let legs = [-0.3, 0.3].map(|x| (Ink, rectangle([x - 0.09, 0.6], [x + 0.09, 1.0])));
    let mut polygons = Vec::from(legs);
    polygons.extend(fleece(Ink, 0.34).chain(fleece(Paper, 0.28)));
    polygons.extend([
        disc(Paper, [0.0, -0.08], 0.56),
        oval([0.0, 0.02], [0.36, 0.42]),
    ]);
    for side in [-1.0, 1.0] {
        polygons.extend([
            oval([0.47 * side, -0.14], [0.22, 0.11]),
            disc(Paper, [0.15 * side, -0.02], 0.11),
            disc(Ink, [0.15 * side + 0.02, 0.0], 0.055),
            disc(Paper, [0.15 * side, -0.38], 0.16),
        ]);
    }
    polygons.extend([
        disc(Paper, [0.0, -0.42], 0.17),
        disc(Route, [0.0, 0.25], 0.06),
    ]);
    polygons
}

fn home() -> Vec<(PrintColour, Vec<Point>)> {
    use PrintColour::{Biscuit, Goal, Ink, Paper, Route};
    vec![
        (Ink, rectangle([-0.72, -0.1], [0.72, 0.9])),
        (Paper, rectangle([-0.65, -0.1], [0.65, 0.83])),
        (Ink, vec![[0.0, -0.95], [1.02, -0.02], [-1.02, -0.02]]),
        (Route, vec![[0.0, -0.855], [0.84, -0.09], [-0.84, -0.09]]),
        (Biscuit, rectangle([-0.45, 0.22], [-0.03, 0.83])),
        (Goal, rectangle([0.15, 0.22], [0.47, 0.54])),
    ]
}

fn ripples() -> Vec<(PrintColour, Vec<Point>)> {
    let ripple = |y: f32| {
        let point = |step: i8, lower: f32| {
            [
                0.35 * f32::from(step),
                y + lower + 0.2 * f32::from(step & 1),
            ]
        };
        let top = (-2..=2).map(|step| point(step, 0.0));
        let bottom = (-2..=2).rev().map(|step| point(step, 0.1));
        (PrintColour::Mud, top.chain(bottom).collect())
    };
    [-0.7, 0.4].map(ripple).into()
}

fn hatching() -> Vec<(PrintColour, Vec<Point>)> {
    const WIDTH: f32 = 0.05;
    let line = |(from, side): (f32, f32)| {
        let to = from + WIDTH;
        let corners = [[-1.0, from], [from, -1.0], [to, -1.0], [-1.0, to]];
        (
            PrintColour::Ice,
            corners.map(|point| point.map(|it| it * side)).into(),
        )
    };
    let lines = [(-0.4, 1.0), (0.55, 1.0), (-0.4, -1.0), (0.55, -1.0)];
    lines.map(line).into()
}

/// A number in digits of seven bars, since a PNG has no font.
fn numeral(number: usize) -> impl Iterator<Item = Vec<Point>> {
    const LIT: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
    /// Each bar's ends: clockwise from the top, and then the middle one.
    const BARS: [[Point; 2]; 7] = [
        [[-1.0, -2.0], [1.0, -2.0]],
        [[1.0, -2.0], [1.0, 0.0]],
        [[1.0, 0.0], [1.0, 2.0]],
        [[-1.0, 2.0], [1.0, 2.0]],
        [[-1.0, 0.0], [-1.0, 2.0]],
        [[-1.0, -2.0], [-1.0, 0.0]],
        [[-1.0, 0.0], [1.0, 0.0]],
    ];
    let digits = number.to_string().into_bytes();
    let count = digits.len() as f32;
    let unit = 0.34 / (count + 1.0);
    (0_u8..).zip(digits).flat_map(move |(place, digit)| {
        let middle = 3.4 * (f32::from(place) - (count - 1.0) / 2.0) - f32::from(digit == b'1');
        let corner = move |[x, y]: Point, by: f32| [(middle + x + by) * unit, (y + by) * unit];
        let lit = (0..7).filter(move |bar| LIT[usize::from(digit - b'0')] >> bar & 1 == 1);
        lit.map(move |bar| rectangle(corner(BARS[bar][0], -0.4), corner(BARS[bar][1], 0.4)))
    })
}

fn outline(shape: KeyShape, [x, y]: Point, radius: f32) -> Vec<Point> {
    let (half, wide) = (0.85 * radius, 1.1 * radius);
    match shape {
        KeyShape::Circle => ring([x, y], [radius; 2], 1),
        KeyShape::Triangle => vec![
            [x, y - 1.25 * radius],
            [x + wide, y + 0.7 * radius],
            [x - wide, y + 0.7 * radius],
        ],
        KeyShape::Square => rectangle([x - half, y - half], [x + half, y + half]),
    }
}

pub(super) fn rectangle([left, top]: Point, [right, bottom]: Point) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// Every `step`th of 40 points round a centre, at each of two radii in turn.
fn ring([x, y]: Point, radii: [f32; 2], step: usize) -> Vec<Point> {
    // Of a fortieth of a turn. Sine and cosine themselves may differ between platforms.
    const COSINE: f32 = 0.987_688_36;
    const SINE: f32 = 0.156_434_46;
    let turn = |&[dx, dy]: &Point| Some([dx * COSINE - dy * SINE, dx * SINE + dy * COSINE]);
    let directions = std::iter::successors(Some([0.0, -1.0]), turn)
        .take(40)
        .step_by(step);
    let points = directions.zip(radii.into_iter().cycle());
    points
        .map(|([dx, dy], radius)| [x + dx * radius, y + dy * radius])
        .collect()
}
