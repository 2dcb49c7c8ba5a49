//! The order of the maze's work within a frame.

use crate::game::prelude::*;
use crate::game::round;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MazeSet {
    Load,
    /// Runners change controllers.
    Switch,
    /// Controllers queue moves.
    Control,
    Move,
    /// Readers of `Stepped`.
    Follow,
    /// The hint, which needs the route.
    Hint,
    Score,
    Glide,
    /// Readers of `Reached`.
    Mark,
}

pub(super) fn plugin(app: &mut App) {
    use MazeSet::{Control, Follow, Glide, Hint, Load, Mark, Move, Score, Switch};

    let simulate = (Load, Switch, Control, Move, Follow, Hint, Score).chain();
    let is_moving = round::is_running
        .and_then(not(round::is_counting_down))
        .or_else(in_state(Page::Replay));
    app.configure_sets(Update, simulate.in_set(FrameSet::Simulate))
        .configure_sets(Update, (Switch, Control).run_if(is_moving))
        .configure_sets(Update, (Glide, Mark).chain().in_set(PresentSet::Scene));
}
