//! What floats over the map: Back, the stars in all, and the level that has the focus.

use bevy::input_focus::InputFocus;

use super::stops::MapStop;
use crate::formats::save::Records;
use crate::game::prelude::*;
use crate::game::screens::lookups::records;
use crate::game::ui::prelude::*;
use crate::rules::journey::LEVELS;

fn focused(world: &World) -> Option<MapStop> {
    world.get(world.resource::<InputFocus>().get()?).copied()
}

fn title(stop: MapStop) -> String {
    match stop.0 {
        LEVELS => words::journeys_end().into(),
        index => words::level_title(index),
    }
}

fn progress(stop: MapStop, records: &Records) -> String {
    match records.level(stop.0) {
        _ if !stop.is_open(records) => words::locked(stop.0),
        _ if stop.0 == LEVELS => words::home_at_last().into(),
        None => words::not_yet_won().into(),
        Some(win) if win.stars == 0 => words::skipped().into(),
        Some(win) => win
            .millis
            .map_or(words::led_home().into(), words::best_time),
    }
}

/// Keys and pads have Confirm and Back for its buttons, so these never take the focus.
pub(super) fn bar(layout: Layout, stars: usize) -> impl Bundle {
    let style = |face, width| ButtonStyle {
        face,
        ..ButtonStyle::ROUND.sized(px(width), FINGER, 16.0)
    };
    let plain = |style: ButtonStyle, label: &'static str| children![style.label(label)];
    let (back, play) = (style(Role::Panel, 84.0), style(Role::Accent, 84.0));
    let lines = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_width: px(0),
        align_items: AlignItems::Start,
        ..column(0.0)
    };
    let level = Node {
        width: if layout.is_narrow() {
            percent(100)
        } else {
            px(360)
        },
        min_height: px(56),
        padding: UiRect::new(px(20), px(6), px(0), px(0)),
        border_radius: BorderRadius::MAX,
        ..row(6.0)
    };
    let level = (
        level,
        Background(Role::Panel),
        Pickable::default(),
        children![
            (
                lines,
                children![
                    bold(
                        live(|world| focused(world).map(title).unwrap_or_default()),
                        15.0,
                        Role::Ink
                    ),
                    note(
                        live(|world| focused(world)
                            .map(|stop| progress(stop, records(world)))
                            .unwrap_or_default()),
                        13.0
                    ),
                ]
            ),
            tappable(play, performs(Action::Confirm), plain(play, words::play())),
        ],
    );
    let total = (
        pill(FINGER, 14.0, 0.0),
        children![star_count(words::out_of(stars, 3 * LEVELS), 15.0)],
    );
    // On a phone the level has a line of its own, under the other two.
    let cell = |[row, column, span]: [i16; 3], wide_column, justify_self| Node {
        grid_row: GridPlacement::start(if layout.is_narrow() { row } else { 1 }),
        grid_column: if layout.is_narrow() {
            GridPlacement::start_span(column, span as u16)
        } else {
            GridPlacement::start(wide_column)
        },
        justify_self,
        ..default()
    };
    let has_footer = !(layout.is_narrow() || layout.short);
    let node = Node {
        position_type: PositionType::Absolute,
        display: Display::Grid,
        width: percent(100),
        bottom: px(if has_footer {
            layout.footer_height()
        } else {
            8.0
        }),
        padding: UiRect::horizontal(px(10)),
        align_items: AlignItems::Center,
        justify_content: if layout.is_narrow() {
            JustifyContent::Stretch
        } else {
            JustifyContent::Center
        },
        column_gap: px(8),
        row_gap: px(6),
        ..default()
    };
    (
        node,
        children![
            (
                cell([1, 1, 1], 1, JustifySelf::Start),
                children![tappable(back, goes_back(), plain(back, words::back()))]
            ),
            (cell([2, 1, 2], 2, JustifySelf::Stretch), children![level]),
            (cell([1, 2, 1], 3, JustifySelf::End), children![total]),
        ],
    )
}
