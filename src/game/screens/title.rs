//! The start menu.

use bevy::prelude::*;

use super::go_to;
use crate::game::round::{Origin, StartLab, StartMaze};
use crate::game::services::{FileRequest, Host, Notice, Saved, Seeds, Today};
use crate::game::state::Page;
use crate::game::ui::art::Art;
use crate::game::ui::layout::{Layout, Width};
use crate::game::ui::page::{PageRoot, add_page};
use crate::game::ui::widgets::{Look, backdrop, button, column, note, picture, row, scroller};
use crate::game::ui::{DropIn, Pressable};
use crate::game::words;
use crate::rules::Size;
use crate::rules::journey::{daily, streak};
use crate::rules::play::good_maze;

const LOGO: Vec2 = Vec2::new(675.0, 215.0);

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Title, build);
}

/// The main button, and the others.
fn entries(
    saved: &Saved,
    today: Today,
    host: Host,
) -> ((&'static str, Pressable), Vec<(String, Pressable)>) {
    let quick = Pressable::after_bounce(start_quick_maze);
    let days = today.0.map_or(0, |today| {
        streak(|day| saved.daily.get(day).is_some(), today)
    });
    let mut entries = vec![
        (words::JOURNEY.to_owned(), go_to(Page::Journey)),
        (
            words::daily_entry(days),
            Pressable::after_bounce(start_daily_maze),
        ),
        (words::CUSTOM_MAZE.into(), go_to(Page::Custom)),
        (
            words::LAB.into(),
            Pressable::after_bounce(|world| world.trigger(StartLab(None))),
        ),
        (words::SNAKE.into(), go_to(Page::SnakeWelcome)),
        (words::SETTINGS.into(), go_to(Page::Settings)),
        (
            words::files::OPEN.into(),
            Pressable::at_once(|world| _ = world.write_message(FileRequest::Open)),
        ),
    ];
    let main = match saved.run_to_continue().and_then(StartMaze::continuing) {
        Some(request) => {
            entries.insert(0, (words::QUICK_MAZE.into(), quick));
            (
                words::CONTINUE,
                Pressable::after_bounce(move |world| world.trigger(request.clone())),
            )
        }
        None => (words::PLAY, quick),
    };
    if host == Host::Window {
        entries.push((
            words::QUIT.into(),
            Pressable::after_bounce(|world| _ = world.write_message(AppExit::Success)),
        ));
    }
    (main, entries)
}

fn build(
    mut commands: Commands,
    layout: Res<Layout>,
    host: Res<Host>,
    saved: Res<Saved>,
    today: Res<Today>,
) {
    let narrow = layout.is_narrow();
    let (scale, gap, play, small) = match (layout.short, layout.width) {
        (true, _) => (0.38, 8.0, (260.0, 54.0, 24.0), (150.0, 46.0, 16.0)),
        (_, Width::Narrow) => (0.48, 14.0, (300.0, 76.0, 29.0), (158.0, 52.0, 17.0)),
        (_, Width::Medium) => (0.68, 16.0, (320.0, 78.0, 30.0), (186.0, 58.0, 19.0)),
        (_, Width::Wide) => (0.94, 16.0, (340.0, 84.0, 32.0), (206.0, 58.0, 20.0)),
    };
    let play = Look::PRIMARY.sized(px(play.0), play.1, play.2);
    let look = Look::PLAIN.sized(px(small.0), small.1, small.2);
    let (main, entries) = entries(&saved, *today, *host);
    let columns = if layout.short {
        5.0
    } else if narrow {
        2.0
    } else {
        3.0
    };
    let buttons = entries
        .into_iter()
        .zip(0_u8..)
        .map(move |((label, press), index)| {
            (
                button(look, label, press),
                DropIn(0.2 + 0.05 * f32::from(index)),
            )
        });
    let lamb = if narrow && !layout.short {
        112.0
    } else {
        142.0 * scale
    };
    let heading = if narrow && !layout.short {
        column(0.0)
    } else {
        Node {
            align_items: AlignItems::End,
            ..row(14.0 * scale)
        }
    };
    // The two spacers centre the menu, and give way when it has to scroll.
    let spacer = Node {
        flex_grow: 1.0,
        ..default()
    };
    let menu = commands
        .spawn(scroller(
            if layout.short { 2.0 } else { 8.0 },
            children![
                spacer.clone(),
                (
                    heading,
                    children![
                        (
                            Node {
                                margin: UiRect::bottom(px(-10.0 * scale)),
                                ..default()
                            },
                            DropIn(0.3),
                            children![picture(Art::Player, lamb, lamb)]
                        ),
                        (
                            picture(Art::Logo, LOGO.x * scale, LOGO.y * scale),
                            DropIn(-0.1)
                        ),
                    ],
                ),
                (
                    Node {
                        margin: UiRect::vertical(px(gap / 2.0)).with_bottom(px(gap)),
                        ..default()
                    },
                    DropIn(0.0),
                    children![note(words::TAGLINE, small.2 + 2.0)]
                ),
                (button(play, main.0, main.1), DropIn(0.1)),
                (
                    Node {
                        flex_wrap: FlexWrap::Wrap,
                        width: px(columns * (small.0 + gap)),
                        max_width: percent(100),
                        margin: UiRect::top(px(gap * 1.5)),
                        ..row(gap - 2.0)
                    },
                    Children::spawn(SpawnIter(buttons))
                ),
                spacer
            ],
        ))
        .entry::<Node>()
        .and_modify(|mut node| node.flex_grow = 1.0)
        .entity()
        .id();
    let mut root = backdrop(*layout);
    root.padding = UiRect::bottom(px(layout.footer_height() - 12.0));
    commands
        .spawn((PageRoot::with_back(|_| ()), root))
        .add_child(menu);
}

/// Starts a maze of a few hundred cells, shaped to fill the window.
fn start_quick_maze(world: &mut World) {
    let layout = *world.resource::<Layout>();
    let size = match (layout.short, layout.width) {
        (true, Width::Narrow) => Size::new(16, 7),
        (true, _) => Size::new(22, 7),
        (_, Width::Narrow) => Size::new(9, 16),
        (_, Width::Medium) => Size::new(16, 14),
        (_, Width::Wide) => Size::new(22, 11),
    };
    let mut seeds = world.resource_mut::<Seeds>();
    if let Some(code) = good_maze(size, || seeds.next()) {
        world.trigger(StartMaze::of(code, Origin::Quick));
    }
}

fn start_daily_maze(world: &mut World) {
    match world.resource::<Today>().0 {
        Some(today) => world.trigger(StartMaze::of(daily(today), Origin::Daily(today))),
        None => _ = world.write_message(Notice(words::NO_DATE.into())),
    }
}
