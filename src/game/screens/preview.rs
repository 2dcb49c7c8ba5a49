//! The live preview of the Custom maze page: the real maze, on the real board.

use std::sync::Arc;

use bevy::prelude::*;

use super::custom::Draft;
use crate::game::board::{Board, Purpose};
use crate::game::services::Slices;
use crate::game::state::{Page, Show};
use crate::game::words;
use crate::rules::MazeBuilder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>()
        .add_systems(OnExit(Page::Custom), |mut preview: ResMut<Preview>| {
            preview.0 = None
        })
        .add_systems(
            Update,
            grow.run_if(in_state(Page::Custom)).in_set(Show::Scene),
        );
}

/// The maze that is still growing, if any.
#[derive(Resource, Default)]
pub(super) struct Preview(Option<MazeBuilder>);

impl Preview {
    pub(super) fn status(&self) -> String {
        self.0
            .as_ref()
            .map(|builder| words::growing(builder.progress()))
            .unwrap_or_default()
    }
}

fn grow(
    mut preview: ResMut<Preview>,
    draft: Res<Draft>,
    page: Res<State<Page>>,
    board: Res<Board>,
    mut slices: Slices,
    mut commands: Commands,
) {
    if draft.is_changed() || page.is_changed() {
        preview.0 = draft.code().as_ref().map(MazeBuilder::new);
    }
    // A maze that was started from this page has the board now.
    let Some(builder) = preview
        .0
        .as_mut()
        .filter(|_| board.purpose != Purpose::Walked)
    else {
        return;
    };
    if let Some(maze) = slices.run(|| builder.advance(Slices::BUDGET)) {
        preview.0 = None;
        commands.trigger(Board::of(Arc::new(maze), Purpose::Shown));
    } else if board.maze().is_some() {
        commands.trigger(Board::default());
    }
}
