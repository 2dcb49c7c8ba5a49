//! Hiding the board where it scrolls under the HUD.

use super::View;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mask_board.in_set(PresentSet::Draw));
}

/// A strip that hides the board where that scrolls under it. Otherwise the land shows through.
#[derive(Component)]
#[require(Clearing, Background = Background(Role::Nothing))]
pub(crate) struct BoardMask;

fn mask_board(mut masks: Query<&mut Background, With<BoardMask>>, view: Res<View>) {
    for mut mask in &mut masks {
        mask.set_if_neq(Background(if view.is_whole() {
            Role::Nothing
        } else {
            Role::Ground
        }));
    }
}
