//! The start menu.

use bevy::prelude::*;

use super::go_to;
use crate::game::round::StartMaze;
use crate::game::services::{Host, Seeds};
use crate::game::state::Page;
use crate::game::ui::art::Art;
use crate::game::ui::layout::{Layout, Width};
use crate::game::ui::page::{PageRoot, add_page};
use crate::game::ui::widgets::{Look, backdrop, button, column, note, picture, row};
use crate::game::ui::{DropIn, Pressable};
use crate::game::words;
use crate::rules::Size;
use crate::rules::play::good_maze;

const LOGO: Vec2 = Vec2::new(675.0, 215.0);

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Title, build);
}

fn build(mut commands: Commands, layout: Res<Layout>, host: Res<Host>) {
    let narrow = layout.is_narrow();
    let (scale, gap, play, small) = match (layout.short, layout.width) {
        (true, _) => (0.42, 8.0, (260.0, 58.0, 24.0), (150.0, 48.0, 17.0)),
        (_, Width::Narrow) => (0.48, 14.0, (300.0, 76.0, 29.0), (158.0, 56.0, 18.0)),
        (_, Width::Medium) => (0.68, 16.0, (320.0, 78.0, 30.0), (186.0, 58.0, 19.0)),
        (_, Width::Wide) => (1.0, 18.0, (340.0, 84.0, 32.0), (206.0, 63.0, 20.0)),
    };
    let play = Look::PRIMARY.sized(px(play.0), play.1, play.2);
    let look = Look::PLAIN.sized(px(small.0), small.1, small.2);
    let mut entries = vec![
        (words::CUSTOM_MAZE, go_to(Page::Custom)),
        (
            words::WATCH,
            Pressable::after_bounce(|world| start_quick_maze(world, true)),
        ),
        (words::SNAKE, go_to(Page::SnakeWelcome)),
        (words::SETTINGS, go_to(Page::Settings)),
    ];
    if *host == Host::Window {
        entries.push((
            words::QUIT,
            Pressable::after_bounce(|world| _ = world.write_message(AppExit::Success)),
        ));
    }
    let columns = if layout.short {
        5.0
    } else if narrow || entries.len() == 4 {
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
    commands.spawn((
        PageRoot::with_back(|_| ()),
        backdrop(*layout),
        children![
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
            (
                button(
                    play,
                    words::PLAY,
                    Pressable::after_bounce(|world| start_quick_maze(world, false))
                ),
                DropIn(0.1)
            ),
            (
                Node {
                    flex_wrap: FlexWrap::Wrap,
                    width: px(columns * (small.0 + gap)),
                    max_width: percent(100),
                    margin: UiRect::top(px(gap * 1.5)),
                    ..row(gap - 2.0)
                },
                Children::spawn(SpawnIter(buttons)),
            ),
        ],
    ));
}

/// Starts a maze of a few hundred cells, shaped to fill the window.
fn start_quick_maze(world: &mut World, autopilot: bool) {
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
        let title = if autopilot {
            words::WATCH
        } else {
            words::QUICK_MAZE
        };
        world.trigger(StartMaze {
            code,
            title,
            autopilot,
        });
    }
}
