//! The best run of each maze that was won lately.

use serde::{Deserialize, Serialize};

use crate::formats::ghost::Ghost;

/// What they may add to the save. The ghosts of all of Journey take about half of it.
const MOST_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGhost {
    /// As a saved run names it.
    maze: String,
    run: String,
}

/// The latest win first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ghosts(Vec<SavedGhost>);

impl Ghosts {
    pub(crate) fn has(&self, maze: &str) -> bool {
        self.0.iter().any(|it| it.maze == maze)
    }

    pub(crate) fn get(&self, maze: &str) -> Option<Ghost> {
        Ghost::read(&self.0.iter().find(|it| it.maze == maze)?.run).ok()
    }

    /// Keeps the quicker of this run and the maze's best. The mazes won longest ago make room.
    pub(crate) fn offer(&mut self, maze: &str, run: &Ghost) {
        let best = self.get(maze).filter(|best| best.millis <= run.millis);
        let run = best.as_ref().unwrap_or(run).text();
        self.0.retain(|it| it.maze != maze);
        self.0.insert(
            0,
            SavedGhost {
                maze: maze.into(),
                run,
            },
        );
        self.trim();
    }

    /// Adds what another copy of the game has saved.
    pub(super) fn raise_to(&mut self, other: &Self) {
        let millis = |it: &SavedGhost| Ghost::read(&it.run).map_or(u32::MAX, |ghost| ghost.millis);
        for theirs in &other.0 {
            match self.0.iter_mut().find(|ours| ours.maze == theirs.maze) {
                Some(ours) if ours != theirs && millis(theirs) < millis(ours) => {
                    ours.clone_from(theirs)
                }
                Some(_) => {}
                None => self.0.push(theirs.clone()),
            }
        }
        self.trim();
    }

    fn trim(&mut self) {
        let mut bytes = 0;
        self.0.retain(|it| {
            // With the names of its fields, and their indentation.
            bytes += it.maze.len() + it.run.len() + 48;
            bytes <= MOST_BYTES
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::play::Move;

    #[test]
    fn only_the_best_run_is_kept_and_only_so_many() {
        let run = |millis| Ghost::new(&[Move::Wait; 1000], &[millis; 1000]).unwrap();
        let mut ghosts = Ghosts::default();
        for millis in [900, 700, 800] {
            ghosts.offer("first", &run(millis));
        }
        assert_eq!(ghosts.get("first").map(|it| it.millis), Some(700));
        for maze in 0..100 {
            ghosts.offer(&maze.to_string(), &run(500));
        }
        assert!(ghosts.get("first").is_none() && ghosts.get("99").is_some());
        assert!(serde_json::to_string_pretty(&ghosts).unwrap().len() <= MOST_BYTES);
    }
}
