//! The page after a win or a game over.

use bevy::prelude::*;

use super::{control_button, go_to, leave_round, share_button, undo_button};
use crate::game::input::Control;
use crate::game::round::{Scoreboard, StudyThisMaze, Summary};
use crate::game::services::{ClipboardRequest, Host};
use crate::game::state::{Page, Screen};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{Look, button, card, column, figure, note, row, star};
use crate::game::ui::{DropIn, Pressable};
use crate::game::words;

/// Seconds for which the win or the crash has the stage to itself.
const DELAY: f32 = 0.35;
/// The width of the stars, and of the figures under them.
const BAND: f32 = 388.0;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Results, build);
}

fn body(summary: &Summary, layout: Layout) -> impl Bundle + use<> {
    let stars = summary
        .stars
        .clone()
        .into_iter()
        .zip(0_u8..)
        .map(|((earned, reason), index)| {
            let drop = DropIn(DELAY + 0.35 + 0.16 * f32::from(index));
            (
                Node {
                    width: percent(32),
                    ..column(0.0)
                },
                children![(star(earned, 48.0), drop), note(reason, 14.0)],
            )
        });
    let figures = summary.figures.clone().map(|(label, value)| {
        let place = Node {
            min_width: percent(32),
            ..row(0.0)
        };
        (
            place,
            children![figure(
                label.into(),
                value.into(),
                if layout.is_narrow() { 24.0 } else { 28.0 }
            )],
        )
    });
    let gap = if layout.short { 0.0 } else { 8.0 };
    let stars_row = Node {
        width: percent(100),
        max_width: px(BAND),
        ..row(0.0)
    };
    let band = Node {
        padding: UiRect::vertical(px(gap)),
        margin: UiRect::vertical(px(gap / 2.0)),
        border_radius: BorderRadius::all(px(18)),
        ..stars_row.clone()
    };
    let remarks = summary
        .remarks
        .clone()
        .into_iter()
        .map(|remark| note(remark, 15.0));
    children![
        (stars_row, Children::spawn(SpawnIter(stars))),
        (
            band,
            Fill(Role::Inset),
            Children::spawn(SpawnIter(figures.into_iter()))
        ),
        (
            Node {
                margin: UiRect::bottom(px(gap)),
                ..column(4.0)
            },
            Children::spawn(SpawnIter(remarks))
        ),
    ]
}

fn build(
    mut commands: Commands,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    summary: Res<Summary>,
    scoreboard: Res<Scoreboard>,
    host: Res<Host>,
) {
    let is_maze = *screen.get() == Screen::Maze;
    let small = Look {
        width: percent(if layout.short { 15 } else { 31 }),
        type_size: 15.0,
        ..Look::INSET
    };
    let (next, boast, host) = (scoreboard.next, summary.boast.clone(), *host);
    let foot = Children::spawn(SpawnWith(move |foot: &mut ChildSpawner| {
        let menu = Pressable::after_bounce(leave_round);
        let is_shared = boast.is_some();
        if let Some(next) = next {
            foot.spawn(control_button(Look::PRIMARY, next, Control::New));
        } else if let Some(boast) = boast {
            let copy = Pressable::at_once(move |world| {
                _ = world.write_message(ClipboardRequest::Boast(boast.clone()))
            });
            foot.spawn(button(Look::PRIMARY, words::COPY_RESULT, copy));
        }
        if is_maze {
            foot.spawn(control_button(small, words::RETRY, Control::Restart));
            foot.spawn(button(small, words::REPLAY, go_to(Page::Replay)));
            foot.spawn(button(
                small,
                words::LAB,
                Pressable::after_bounce(|world| world.trigger(StudyThisMaze)),
            ));
        }
        foot.spawn(button(small, words::MENU, menu));
        if !is_shared {
            foot.spawn(share_button(small, host));
        }
        foot.spawn(undo_button(small));
    }));
    let foot = (
        Node {
            width: percent(100),
            flex_wrap: FlexWrap::Wrap,
            ..row(8.0)
        },
        foot,
    );
    let width = if layout.short { 700.0 } else { 420.0 };
    let card = commands
        .spawn(card(width, summary.headline, body(&summary, *layout), foot))
        .insert(DropIn(DELAY))
        .id();
    commands
        .spawn(sheet(*layout, *screen.get(), leave_round))
        .insert_if(Fill(Role::Haze), || summary.won)
        .add_child(card);
}
