//! Follows the lamb through the trace, and holds each move to the walls of its board.

use clew::rules::{Cell, Direction, Grid, Size};
use serde_json::Value;

use crate::driver::cell;
use crate::route;

#[derive(Default)]
pub struct Witness {
    /// None for a drawn maze, whose walls the trace does not name.
    grid: Option<Grid>,
    /// None until a round is announced, and once it has ended.
    at: Option<Cell>,
    pub moves: usize,
}

impl Witness {
    pub fn check(&mut self, lines: &[Value]) {
        for (index, line) in lines.iter().enumerate() {
            let lead_up = &lines[index.saturating_sub(6)..=index];
            match line["event"].as_str().unwrap() {
                "round" => self.begin(line),
                "moved" => assert!(self.follow(cell(&line["to"])), "{lead_up:?}"),
                "ended" => assert!(self.at.take().is_some(), "{lead_up:?}"),
                _ => {}
            }
        }
    }

    fn begin(&mut self, round: &Value) {
        let field = |size: &str| {
            let (width, height) = size.split_once('x')?;
            Grid::from_blocks(Size::new(width.parse().ok()?, height.parse().ok()?), |_| {
                false
            })
        };
        let maze = round["code"].as_str().map(route::maze);
        self.grid = maze
            .map(|maze| maze.grid().clone())
            .or(round["size"].as_str().and_then(field));
        self.at = Some(cell(&round["start"]));
    }

    fn follow(&mut self, to: Cell) -> bool {
        self.moves += 1;
        self.at.replace(to).is_some_and(|from| match &self.grid {
            Some(grid) => Direction::ALL
                .iter()
                .any(|&way| grid.step(from, way) == Some(to)),
            None => from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 1,
        })
    }
}
