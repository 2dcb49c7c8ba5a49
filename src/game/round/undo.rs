//! The runs that Undo can bring back.

use std::collections::VecDeque;
use std::time::Duration;

use crate::formats::save::UNDO_DEPTH;
use crate::game::prelude::*;

/// Runs that were replaced, newest last, with their clocks.
#[derive(Resource, Deref)]
pub(crate) struct UndoStack<R: Send + Sync + 'static>(VecDeque<(R, Duration)>);

impl<R: Send + Sync> UndoStack<R> {
    pub(crate) const EMPTY: Self = Self(VecDeque::new());

    pub(crate) fn push(&mut self, run: (R, Duration)) {
        if self.len() == UNDO_DEPTH {
            self.0.pop_front();
        }
        self.0.push_back(run);
    }

    /// Takes the newest run. The one in play is kept too, as Undo can also be a slip.
    pub(crate) fn swap(&mut self, in_play: Option<(R, Duration)>) -> Option<(R, Duration)> {
        let run = self.0.pop_back()?;
        if let Some(in_play) = in_play {
            self.0.push_front(in_play);
        }
        Some(run)
    }
}

/// Whether Restart, New and Undo apply.
pub(crate) fn can_restart(page: Res<State<Page>>) -> bool {
    matches!(
        page.get(),
        Page::Closed | Page::Paused | Page::Caught | Page::Results
    )
}
