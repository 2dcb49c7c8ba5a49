//! The inks and small shapes that every picture shares. Shapes tell them apart on grey paper too.

use crate::rules::{Cell, ItemKind, Maze, Shape};

pub(super) type Point = [f32; 2];

/// Only the walls are dark, so that a picture can be read again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Paper,
    Wall,
    Thread,
    Start,
    Goal,
    Biscuit,
    Iron,
    Mud,
}

impl Ink {
    pub(super) const ALL: [Self; 8] = [
        Self::Paper,
        Self::Wall,
        Self::Thread,
        Self::Start,
        Self::Goal,
        Self::Biscuit,
        Self::Iron,
        Self::Mud,
    ];

    pub(super) const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Paper => [0xFF, 0xFF, 0xFF],
            Self::Wall => [0x00, 0x00, 0x00],
            Self::Thread => [0xF2, 0x5C, 0x54],
            Self::Start => [0x4C, 0xB8, 0x5C],
            Self::Goal => [0xF0, 0xB0, 0x10],
            Self::Biscuit => [0xC0, 0x80, 0x58],
            Self::Iron => [0x96, 0x78, 0xDC],
            Self::Mud => [0xDC, 0xCD, 0xBE],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Start,
    Goal,
    Item(ItemKind),
    Mud,
}

impl Symbol {
    /// What is drawn over the route.
    pub(super) fn all_in(maze: &Maze) -> impl Iterator<Item = (Cell, Self)> {
        let items = maze
            .items()
            .iter()
            .map(|item| (item.cell, Self::Item(item.kind)));
        let goals = maze.goals().iter().map(|&goal| (goal, Self::Goal));
        items.chain(goals).chain([(maze.start(), Self::Start)])
    }

    /// What is drawn under it.
    pub(super) fn mud_in(maze: &Maze) -> impl Iterator<Item = (Cell, Self)> {
        let grid = maze.grid();
        let cells = grid
            .has_costs()
            .then(|| grid.size().cells())
            .into_iter()
            .flatten();
        cells
            .filter(|&cell| maze.is_mud(cell) && !grid.is_solid(cell))
            .map(|cell| (cell, Self::Mud))
    }

    /// Filled polygons, the lowest first, in a square from -1 to 1 with y downwards.
    pub(super) fn polygons(self) -> Vec<(Ink, Vec<Point>)> {
        let centre = [0.0; 2];
        match self {
            Self::Start => vec![(Ink::Start, ring(centre, [0.68; 2], 1))],
            Self::Goal => vec![(Ink::Goal, ring([0.0, 0.08], [0.95, 0.45], 4))],
            Self::Mud => vec![(Ink::Mud, ring(centre, [1.0, 0.86], 2))],
            Self::Item(ItemKind::Biscuit) => {
                let chips = [[-0.27, -0.22], [0.3, -0.12], [-0.02, 0.32]];
                let chips = chips.map(|at| (Ink::Paper, ring(at, [0.13; 2], 2)));
                [(Ink::Biscuit, ring(centre, [0.72; 2], 1))]
                    .into_iter()
                    .chain(chips)
                    .collect()
            }
            Self::Item(ItemKind::Key(shape)) => vec![
                (Ink::Iron, rectangle([-0.3, -0.1], [0.9, 0.12])),
                (Ink::Iron, rectangle([0.35, 0.0], [0.53, 0.45])),
                (Ink::Iron, rectangle([0.72, 0.0], [0.9, 0.45])),
                (Ink::Iron, outline(shape, [-0.42, 0.0], 0.52)),
                (Ink::Paper, outline(shape, [-0.42, 0.0], 0.24)),
            ],
            Self::Item(ItemKind::Gate(shape)) => vec![
                (Ink::Iron, rectangle([-0.85; 2], [0.85; 2])),
                (Ink::Paper, outline(shape, centre, 0.52)),
            ],
        }
    }
}

fn outline(shape: Shape, [x, y]: Point, radius: f32) -> Vec<Point> {
    let (half, wide) = (0.85 * radius, 1.1 * radius);
    match shape {
        Shape::Circle => ring([x, y], [radius; 2], 1),
        Shape::Triangle => vec![
            [x, y - 1.25 * radius],
            [x + wide, y + 0.7 * radius],
            [x - wide, y + 0.7 * radius],
        ],
        Shape::Square => rectangle([x - half, y - half], [x + half, y + half]),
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
