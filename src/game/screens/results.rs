//! The page after a win or a game over.

use bevy::prelude::*;

use super::{control_button, leave_round, share_button, sheet, undo_button};
use crate::game::input::Control;
use crate::game::round::Summary;
use crate::game::services::Host;
use crate::game::state::{Page, Screen};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::add_page;
use crate::game::ui::widgets::{Look, button, card, column, figure, grid, note, row};
use crate::game::ui::{DropIn, Pressable, Shown};
use crate::game::words;

/// Seconds for which the win or the crash has the stage to itself.
const DELAY: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Results, build);
}

fn build(
    mut commands: Commands,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    summary: Res<Summary>,
    host: Res<Host>,
) {
    let figures = summary
        .figures
        .clone()
        .map(|(label, value)| figure(label.into(), value.into(), 28.0));
    let remarks = summary
        .remarks
        .clone()
        .into_iter()
        .map(|remark| note(remark, 15.0));
    let body = children![
        (row(18.0), Children::spawn(SpawnIter(figures.into_iter()))),
        (
            Node {
                margin: UiRect::vertical(px(6)),
                ..column(4.0)
            },
            Children::spawn(SpawnIter(remarks))
        ),
    ];
    let next = if *screen.get() == Screen::Maze {
        words::NEXT_MAZE
    } else {
        words::PLAY_AGAIN
    };
    let third = Look {
        width: percent(31),
        type_size: 15.0,
        ..Look::INSET
    };
    let foot = (
        grid(1, 8.0),
        children![
            control_button(Look::PRIMARY, next, Control::New),
            (
                Node {
                    flex_wrap: FlexWrap::Wrap,
                    ..row(8.0)
                },
                children![
                    (
                        control_button(third, words::RETRY, Control::Restart),
                        Shown(|world| super::screen(world) == Screen::Maze)
                    ),
                    button(third, words::MENU, Pressable::after_bounce(leave_round)),
                    share_button(third, *host),
                    undo_button(third),
                ],
            ),
        ],
    );
    let card = commands
        .spawn(card(420.0, summary.headline, body, foot))
        .insert(DropIn(DELAY))
        .id();
    commands
        .spawn(sheet(*layout, *screen.get(), leave_round))
        .add_child(card);
}
