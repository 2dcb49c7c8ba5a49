//! The live preview of the Custom maze page: the real maze, on the real board.

use std::sync::Arc;

use super::draft::Draft;
use crate::game::board::{Board, Purpose, owns_board};
use crate::game::prelude::*;
use crate::rules::MazeBuilder;

pub(super) fn plugin(app: &mut App) {
    let cancel = |mut preview: ResMut<Preview>| preview.0 = None;
    let is_shown = in_state(Page::Custom).and_then(owns_board(Screen::Menu));
    app.init_resource::<Preview>()
        .add_systems(OnExit(Page::Custom), cancel)
        .add_systems(Update, grow.run_if(is_shown).in_set(PresentSet::Scene));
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
    mut slices: Slices,
    mut commands: Commands,
) {
    if draft.is_changed() || page.is_changed() {
        preview.0 = Some(MazeBuilder::new(draft.code()));
        commands.spawn((
            Board::default(),
            DespawnOnExit(Screen::Menu),
            DespawnOnExit(Page::Custom),
        ));
    }
    if let Some(builder) = &mut preview.0
        && let Some(maze) = slices.run(|| builder.advance(Slices::BUDGET))
    {
        preview.0 = None;
        let board = Board::of(Arc::new(maze), Purpose::Whole);
        commands.spawn((
            board,
            DespawnOnExit(Screen::Menu),
            DespawnOnExit(Page::Custom),
        ));
    }
}
