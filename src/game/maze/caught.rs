//! Being caught: a card beside the lamb and the wolf, which offers Undo and Restart.

use super::runner::{MoveQueue, Order, Player, Runner};
use super::sets::MazeSet;
use crate::game::input::Perform;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::puzzle as says;

/// Seconds in which the wolf is seen to arrive.
const DELAY: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Caught, build);
    let go_back = go_back.run_if(in_state(Page::Caught));
    app.add_systems(Update, open.in_set(MazeSet::Score))
        .add_systems(Update, go_back.in_set(FrameSet::Decide));
}

fn open(
    walk: Single<&Runner, With<Player>>,
    mut pages: ResMut<PageStack>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if walk.is_caught() && pages.top() == (Screen::Maze, Page::Closed) {
        pages.push(Page::Caught);
        sounds.write(PlaySound(Effect::Lose));
    }
}

/// Back closes this page as it does any, and so has to take the move back.
fn go_back(mut actions: MessageReader<Action>, mut queue: Single<&mut MoveQueue, With<Player>>) {
    if actions.read().any(|action| *action == Action::Back) {
        queue.push(Order::TakeBack(1));
    }
}

fn build(mut sheet: Sheet, walk: Single<&Runner, With<Player>>) {
    let uses = |style, control| {
        button(
            style,
            words::control(control),
            triggers(Perform(Action::Use(control))),
        )
    };
    let foot = children![
        (uses(ButtonStyle::PRIMARY, Control::Undo), FirstFocus),
        uses(ButtonStyle::INSET, Control::Restart),
        button(ButtonStyle::INSET, words::menu_label(), leaves_round()),
    ];
    let card = card(
        380.0,
        says::caught(),
        children![note(says::no_harm(), 16.0)],
        foot,
    );
    // The card keeps to the half of the window that the lamb is not in.
    let is_high = 2 * walk.at().y < walk.maze().grid().size().height;
    let side = if is_high {
        AlignItems::End
    } else {
        AlignItems::Start
    };
    let mut root = sheet.spawn((card, DropIn(DELAY)));
    root.insert(Background(Role::Nothing));
    root.entry::<Node>()
        .and_modify(move |mut node| node.align_items = side);
}
