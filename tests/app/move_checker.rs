//! Follows the lamb through the trace, and holds each move to the walls of its board.

use clew::rules::{Cell, Grid, Size};
use serde_json::Value;

use crate::driver::cell;
use crate::route;

#[derive(Default)]
pub struct MoveChecker {
    /// None for a drawn maze, whose walls the trace does not name.
    grid: Option<Grid>,
    /// None until a round is announced, and once it has ended.
    at: Option<Cell>,
    /// There a move may slide, jump or wait, and only has to end on the floor.
    is_puzzle: bool,
    /// The second lamb of a race.
    rival_at: Option<Cell>,
    /// A round with no code may then be a puzzle.
    has_seen_editor: bool,
    pub moves: usize,
}

impl MoveChecker {
    pub fn check(&mut self, lines: &[Value]) {
        for (index, line) in lines.iter().enumerate() {
            let lead_up = &lines[index.saturating_sub(6)..=index];
            match line["event"].as_str().unwrap() {
                "round" => self.begin(line),
                "editor" => self.has_seen_editor = true,
                "moved" if line["player"] == 2 => {
                    std::mem::swap(&mut self.at, &mut self.rival_at);
                    assert!(self.follow(cell(&line["to"])), "{lead_up:?}");
                    std::mem::swap(&mut self.at, &mut self.rival_at);
                }
                "moved" => assert!(self.follow(cell(&line["to"])), "{lead_up:?}"),
                "undone" => assert!(self.at.replace(cell(&line["to"])).is_some(), "{lead_up:?}"),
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
        let options = ["-ice", "-wolf", "-portals", "-oneway"];
        self.is_puzzle = options
            .iter()
            .any(|it| round["code"].to_string().contains(it));
        let maze = round["code"].as_str().map(route::maze);
        self.grid = maze
            .map(|maze| maze.grid().clone())
            .or(round["size"].as_str().and_then(field));
        self.at = Some(cell(&round["start"]));
        self.rival_at = round.get("starts").map(|starts| cell(&starts[1]));
    }

    fn follow(&mut self, to: Cell) -> bool {
        self.moves += 1;
        self.at.replace(to).is_some_and(|from| match &self.grid {
            Some(grid) if self.is_puzzle => !grid.is_solid(to),
            Some(grid) => grid.neighbours(from).any(|next| next == to),
            None if self.has_seen_editor => true,
            // On rings, neighbours may be any distance apart in x.
            None => from != to && from.y.abs_diff(to.y) <= 1,
        })
    }
}
