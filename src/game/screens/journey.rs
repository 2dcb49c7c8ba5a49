//! Journey's map: five chapters of eight levels, strung on the thread as far as it has come.

use bevy::prelude::*;

use super::go_to;
use crate::formats::save::Records;
use crate::game::round::{Origin, StartMaze};
use crate::game::services::{Notice, Saved};
use crate::game::state::{Page, Screen, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::{Layout, Width};
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{
    Look, bold, button, card, column, focusable, grid, icon, picture, row, star,
};
use crate::game::ui::{FirstFocus, Pressable};
use crate::game::words;
use crate::rules::Shape;
use crate::rules::journey::{self, CHAPTERS, LEVELS_A_CHAPTER};

const LEVELS: usize = CHAPTERS * LEVELS_A_CHAPTER;
const EMBLEMS: [Art; CHAPTERS] = [
    Art::Ball,
    Art::Biscuit,
    Art::Key(Shape::Circle),
    Art::Mud,
    Art::Lantern,
];
const STOP: f32 = 54.0;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Journey, build);
}

/// The stars of a level that is won.
fn stars(records: &Records, index: usize) -> Option<u8> {
    records.get(index + 1).map(|record| record.stars)
}

/// Each chapter can be begun at any time, since its first level teaches its idea alone.
fn is_open(records: &Records, index: usize) -> bool {
    index.is_multiple_of(LEVELS_A_CHAPTER) || stars(records, index - 1).is_some()
}

fn spawn_level(
    levels: &mut ChildSpawner,
    records: &Records,
    index: usize,
    is_next: bool,
    across: usize,
) {
    let (won, open) = (stars(records, index), is_open(records, index));
    let press = Pressable::after_bounce(move |world| match journey::level(index) {
        Some(code) if open => world.trigger(StartMaze::of(code, Origin::Level(index))),
        _ => _ = world.write_message(Notice(words::locked(index))),
    });
    let look = if open && won.is_none() {
        Look::PRIMARY
    } else {
        Look::INSET
    }
    .sized(px(STOP), STOP, 19.0);
    levels.spawn(column(1.0)).with_children(|stop| {
        // Thread runs through a level that is won, and up to the one after it.
        let (first, last) = (index.is_multiple_of(across), index % across == across - 1);
        for (left, is_end, laid) in [(0, first, open), (50, last, won.is_some())] {
            let thickness = if laid { 6.0 } else { 2.0 };
            let link = Node {
                position_type: PositionType::Absolute,
                left: percent(left),
                width: percent(50),
                top: px((STOP - thickness) / 2.0 - 2.0),
                height: px(thickness),
                ..default()
            };
            if !is_end {
                stop.spawn((link, Fill(if laid { Role::Thread } else { Role::Lip })));
            }
        }
        let mut level = if open {
            stop.spawn(button(look, (index + 1).to_string(), press))
        } else {
            stop.spawn(focusable(look, press, children![(icon(Art::Lock, 22.0))]))
        };
        if is_next {
            level.insert(FirstFocus);
        }
        let earned = won
            .into_iter()
            .flat_map(|stars| (0..3).map(move |index| star(index < stars, 17.0)));
        stop.spawn((
            Node {
                height: px(20),
                align_items: AlignItems::End,
                ..row(0.0)
            },
            Children::spawn(SpawnIter(earned)),
        ));
    });
}

fn build(mut commands: Commands, layout: Res<Layout>, saved: Res<Saved>) {
    let records = saved.journey.clone();
    let total = (0..LEVELS)
        .filter_map(|index| stars(&records, index))
        .map(usize::from)
        .sum();
    let after_last_win = (0..LEVELS)
        .rfind(|&index| stars(&records, index).is_some())
        .map_or(0, |index| index + 1);
    let next = (after_last_win..LEVELS)
        .chain(0..LEVELS)
        .find(|&index| stars(&records, index).is_none());
    let across = if layout.is_narrow() {
        LEVELS_A_CHAPTER / 2
    } else {
        LEVELS_A_CHAPTER
    };
    let beside = layout.width == Width::Wide;
    let body = Children::spawn(SpawnWith(move |body: &mut ChildSpawner| {
        for (chapter, emblem) in EMBLEMS.into_iter().enumerate() {
            let frame = Node {
                width: percent(100),
                ..if beside { row(8.0) } else { column(4.0) }
            };
            body.spawn(frame).with_children(|frame| {
                let name = Node {
                    width: px(190),
                    justify_content: if beside {
                        JustifyContent::Start
                    } else {
                        JustifyContent::Center
                    },
                    margin: UiRect::bottom(px(if beside { 22 } else { 0 })),
                    ..row(6.0)
                };
                frame.spawn((
                    name,
                    children![
                        picture(emblem, 42.0, 42.0),
                        bold(words::chapter(chapter).0, 19.0, Role::Ink)
                    ],
                ));
                frame
                    .spawn(Node {
                        flex_shrink: 1.0,
                        ..grid(across as u16, 0.0)
                    })
                    .with_children(|levels| {
                        for index in
                            (0..LEVELS_A_CHAPTER).map(|level| chapter * LEVELS_A_CHAPTER + level)
                        {
                            spawn_level(levels, &records, index, Some(index) == next, across);
                        }
                    });
            });
        }
    }));
    let foot = (
        row(24.0),
        children![
            (
                row(6.0),
                children![
                    star(true, 26.0),
                    bold(words::out_of(total, 3 * LEVELS), 18.0, Role::Ink)
                ]
            ),
            button(
                Look {
                    width: px(160),
                    ..Look::INSET
                },
                words::BACK,
                go_to(Page::Title)
            ),
        ],
    );
    commands
        .spawn(sheet(*layout, Screen::Menu, |world| {
            open(world, Page::Title)
        }))
        .with_child(card(960.0, words::JOURNEY, body, foot));
}
