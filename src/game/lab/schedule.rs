//! The order of the Lab's work within a frame.

use super::practice::Practice;
use crate::game::board::owns_board;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let input = LabSet::Input.run_if(in_state(Page::Closed));
    let simulate = (input, LabSet::Record, LabSet::Seek).chain();
    let present = (LabSet::Board, LabSet::Draw)
        .chain()
        .run_if(owns_board(Screen::Lab));
    let sets = (
        simulate.in_set(FrameSet::Simulate),
        present.in_set(PresentSet::Scene),
    );
    let free = LabSet::FreeInput
        .in_set(LabSet::Input)
        .run_if(not(resource_exists::<Practice>));
    let has_editor = in_state(Screen::Lab).or_else(in_state(Screen::Editor));
    let edit = EditSet::Input
        .run_if(in_state(Page::Closed))
        .after(LabSet::Input)
        .before(LabSet::Record);
    let shared = (
        edit.in_set(FrameSet::Simulate),
        EditSet::Draw.after(LabSet::Board).in_set(PresentSet::Scene),
    );
    app.configure_sets(Update, sets.run_if(in_state(Screen::Lab)))
        .configure_sets(Update, free)
        .configure_sets(Update, shared.run_if(has_editor));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LabSet {
    Input,
    /// The part of `Input` that a lesson or a quiz shuts off.
    FreeInput,
    Record,
    Seek,
    Board,
    Draw,
}

/// The work that the Lab shares with the level editor.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EditSet {
    Input,
    Draw,
}
