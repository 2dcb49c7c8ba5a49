//! The Lab's tests, and the mazes that they share.

mod course;
mod examples;
mod growth;
mod more_searches;
mod search;
mod sketch;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Edit, Ground, SearchLog, Setup, Sketch};
use crate::rules::{Algorithm, Cell, Direction, Ends, Maze, MazeCode, Size};

fn record(maze: &Maze, setup: Setup) -> SearchLog {
    SearchLog::record(maze, setup).unwrap()
}

fn any_code() -> impl Strategy<Value = MazeCode> {
    let size = (2..10_u32, 2..9_u32).prop_map(|(width, height)| Size::new(width, height));
    let loops = select(&[0, 40, 100][..]);
    let ends = select(&[Ends::Corners, Ends::Farthest][..]);
    let parts = (select(Algorithm::ALL), size, any::<u64>(), loops, ends);
    parts.prop_map(|(algorithm, size, seed, loops, ends)| {
        let code = MazeCode::new(algorithm, size, seed).unwrap();
        code.with_loops(loops).unwrap().with_ends(ends)
    })
}

/// It may lie off the maze.
fn any_cell() -> impl Strategy<Value = Cell> {
    (0..10_u32, 0..9_u32).prop_map(|(x, y)| Cell::new(x, y))
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let wall = (any_cell(), select(&Direction::ALL[..]), any::<bool>());
    let ground = select(&[Ground::Floor, Ground::Block, Ground::Mud, Ground::Mud][..]);
    prop_oneof![
        4 => wall.prop_map(|(cell, side, present)| Edit::Wall { cell, side: side.into(), present }),
        8 => (any_cell(), ground).prop_map(|(cell, ground)| Edit::Ground { cell, ground }),
        1 => any_cell().prop_map(Edit::Start),
        1 => any_cell().prop_map(Edit::Goal),
    ]
}

/// A generated maze or an open field, drawn on, with up to three goals.
fn any_maze() -> impl Strategy<Value = Maze> {
    let edits = prop::collection::vec(any_edit(), 0..60);
    let goals = prop::collection::vec(any_cell(), 0..3);
    (any_code(), any::<bool>(), edits, goals).prop_map(|(code, field, edits, mut goals)| {
        let mut sketch = if field {
            Sketch::empty(code.size())
        } else {
            Sketch::of(&code.generate())
        };
        for edit in edits {
            sketch.apply(edit);
        }
        let maze = sketch.maze();
        goals.retain(|&goal| !maze.grid().is_solid(goal));
        goals.extend(maze.goals());
        Maze::new(maze.grid().clone(), maze.start(), goals).unwrap()
    })
}
