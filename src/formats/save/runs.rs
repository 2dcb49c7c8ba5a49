//! The unfinished runs: which are kept, and how two copies of the game share them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{SavedRun, lenient};

/// How many replaced runs Undo can bring back.
pub(crate) const UNDO_DEPTH: usize = 4;
/// The mazes whose runs are kept, besides the one in play, the levels and the daily mazes.
const MOST_MAZES: usize = 10;
/// What those runs may take. A browser stores 5 MB in all, and the largest drawn maze is 0.27 MB.
const MOST_BYTES: usize = 3 << 20;

/// Newest first. A run is shared and never changed, so that a copy of the list is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Runs(Vec<Arc<SavedRun>>);

impl Runs {
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Arc<SavedRun>> {
        self.0.iter()
    }

    /// For each maze that has any, the newest run in which a move was made.
    pub(crate) fn under_way(&self) -> Vec<&Arc<SavedRun>> {
        let mut found = Vec::<&Arc<SavedRun>>::new();
        for run in self.iter().filter(|run| run.steps > 0) {
            if !found.iter().any(|newer| newer.has_same_maze(run)) {
                found.push(run);
            }
        }
        found
    }

    /// Makes `new` the newest run, in place of its earlier state `old`.
    pub(crate) fn put(&mut self, old: &Arc<SavedRun>, new: Arc<SavedRun>) {
        if self.0.first() == Some(old) {
            self.0[0] = new;
            return;
        }
        let earlier = std::mem::replace(&mut self.0, vec![new]);
        let (mut mazes, mut bytes) = (0, 0);
        for run in earlier.into_iter().filter(|run| run != old) {
            let newer = self.iter().filter(|kept| kept.has_same_maze(&run)).count();
            // Help that was seen before the first move still costs a star.
            let was_helped = run.origin.has_stars() && newer == 0 && !run.help.is_empty();
            if newer > UNDO_DEPTH || (run.steps == 0 && !was_helped) {
                continue;
            }
            if !run.origin.has_stars() {
                let size = run.maze.len() + run.digits().min(MOST_BYTES / 2);
                if (newer == 0 && mazes == MOST_MAZES) || bytes + size > MOST_BYTES {
                    continue;
                }
                (mazes, bytes) = (mazes + usize::from(newer == 0), bytes + size);
            }
            self.0.push(run);
        }
    }

    /// Adds those that are not here yet, as the oldest.
    pub(super) fn append(&mut self, other: &Self) {
        let new: Vec<_> = other
            .iter()
            .filter(|run| !self.0.contains(run))
            .cloned()
            .collect();
        self.0.extend(new);
    }

    /// Forgets every run of the maze in which `won` was made.
    pub(crate) fn finish(&mut self, won: &SavedRun) {
        self.0.retain(|run| !run.has_same_maze(won));
    }

    pub(super) fn take_from(document: &mut Value) -> Self {
        let read = |value| Arc::new(lenient::from_value(value));
        Self(Self::take_values(document).iter().map(read).collect())
    }

    /// The first release knew `run` and `interrupted`, so they hold the newest two.
    pub(super) fn take_values(document: &mut Value) -> Vec<Value> {
        let mut values = vec![document["run"].take(), document["interrupted"].take()];
        if let Value::Array(older) = document["runs"].take() {
            values.extend(older);
        }
        values.retain(|run| run["maze"].is_string());
        values
    }

    /// Adds to `stored` the runs that are new since `base`, drops those that are gone, and puts
    /// the result in `document`. If two copies went on with one run, both outcomes stay.
    pub(super) fn merge_into(&self, base: &Self, stored: Vec<Value>, document: &mut Value) {
        let newest = self.0.first().filter(|&run| base.0.first() != Some(run));
        let is_new = |run: &&Arc<SavedRun>| Some(*run) == newest || !base.0.contains(run);
        let new: Vec<_> = self.iter().filter(is_new).collect();
        let gone: Vec<_> = base.iter().filter(|run| !self.0.contains(run)).collect();
        let stored = stored.into_iter().filter(|value| {
            let run = &Arc::new(lenient::from_value(value));
            !new.contains(&run) && !gone.contains(&run)
        });
        let mut values = new.iter().map(|&run| json!(**run)).chain(stored);
        document["run"] = values.next().unwrap_or_default();
        document["interrupted"] = values.next().unwrap_or_default();
        document["runs"] = values.collect();
    }
}
