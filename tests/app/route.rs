//! An independent breadth-first search, so that tests know the way without asking the game.

use std::collections::{HashMap, VecDeque};

use clew::formats::{self, Drawing, Format};
use clew::rules::{Cell, Direction, Maze, MazeCode};

pub fn maze(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

/// The fewest moves from `from` to the goal.
pub fn home(maze: &Maze, from: Cell) -> Vec<Direction> {
    between(maze, from, maze.goals()[0])
}

/// A puzzle's best moves, as its answer key has them. None is Wait.
pub fn answer(maze: &Maze) -> Vec<Option<Direction>> {
    let (mut drawing, mut json) = (Drawing::default(), Vec::new());
    drawing.solution = true;
    formats::write(maze, Format::Json, &drawing, &mut json).unwrap();
    let file: serde_json::Value = serde_json::from_slice(&json).unwrap();
    let letters = file["moves"].as_str().unwrap().chars();
    letters
        .map(|letter| Some(Direction::ALL["URDL".find(letter)?]))
        .collect()
}

pub fn between(maze: &Maze, from: Cell, to: Cell) -> Vec<Direction> {
    let mut onward = HashMap::new();
    let mut queue = VecDeque::from([to]);
    while let Some(cell) = queue.pop_front() {
        for way in Direction::ALL {
            if let Some(next) = maze.grid().step(cell, way)
                && next != to
                && !onward.contains_key(&next)
            {
                onward.insert(next, (way.opposite(), cell));
                queue.push_back(next);
            }
        }
    }
    let steps = std::iter::successors(onward.get(&from), |(_, cell)| onward.get(cell));
    steps.map(|&(way, _)| way).collect()
}

/// A maze whose route starts with a long corridor, and the fork at which that ends.
pub fn long_first_corridor() -> (String, Cell) {
    let first_fork = |seed| {
        let code = format!("backtracker-12x9-{seed}");
        let maze = maze(&code);
        let exits = |cell| {
            Direction::ALL
                .iter()
                .filter_map(|&way| maze.grid().step(cell, way))
                .count()
        };
        let cells = home(&maze, maze.start())
            .into_iter()
            .scan(maze.start(), |cell, way| {
                *cell = maze.grid().step(*cell, way)?;
                Some(*cell)
            });
        let (steps, fork) = cells.enumerate().find(|&(_, cell)| exits(cell) > 2)?;
        (steps > 6).then_some((code, fork))
    };
    (0..).find_map(first_fork).unwrap()
}
