//! The faint hedges behind the menus.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::board::{Board, Purpose};
use crate::game::state::Page;
use crate::rules::{Algorithm, MazeCode, Size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Title), plant)
        .add_systems(OnEnter(Page::Journey), plant);
}

fn plant(board: Res<Board>, mut commands: Commands) {
    // Enough cells for any window, since they grow with the UI.
    if board.purpose != Purpose::Backdrop
        && let Ok(code) = MazeCode::new(Algorithm::Backtracker, Size::new(63, 45), 12)
    {
        commands.trigger(Board::of(Arc::new(code.generate()), Purpose::Backdrop));
    }
}
