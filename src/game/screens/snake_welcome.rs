//! Snake's welcome page: a lamb, a world, the speed and the board.

use bevy::prelude::*;

use super::settings::setting;
use super::{change_settings, go_to, settings};
use crate::formats::save::{Lamb, Scenery};
use crate::game::input::Control;
use crate::game::round::StartSnake;
use crate::game::services::Saved;
use crate::game::state::{Page, Screen, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, column, cycle, focusable, grid, note, picture};
use crate::game::ui::{FirstFocus, Lit, Pressable, live};
use crate::game::words;
use crate::rules::snake::Pilot;

const TICK_STEP_MS: i32 = 25;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::SnakeWelcome, build);
    app.add_systems(OnEnter(Page::SnakeWelcome), suit_window);
}

fn suit_window(window: Single<&Window>, mut saved: ResMut<Saved>) {
    if window.width() < window.height() {
        saved.settings.stand_board_upright();
    }
}

fn lamb_choice(lamb: Lamb) -> impl Bundle {
    let look = Look {
        height: 100.0,
        type_size: 14.0,
        radius: 18.0,
        ..Look::INSET
    };
    let press =
        Pressable::at_once(move |world| change_settings(world, |settings| settings.lamb = lamb));
    let content = children![(
        column(0.0),
        children![
            picture(Art::Lamb(lamb), 62.0, 62.0),
            look.label(words::lamb(lamb))
        ]
    )];
    (
        focusable(look, press, content),
        Lit::when(move |world| settings(world).lamb == lamb),
    )
}

fn world_choice(scenery: Scenery) -> impl Bundle {
    let press = Pressable::at_once(move |world| {
        change_settings(world, |settings| settings.snake_world = scenery)
    });
    (
        button(Look::INSET, words::scenery(scenery), press),
        Lit::when(move |world| settings(world).snake_world == scenery),
    )
}

fn start(world: &mut World) {
    let autopilot = settings(world).snake_world == Scenery::Underground;
    world.trigger(StartSnake { autopilot });
}

fn build(mut commands: Commands, layout: Res<Layout>) {
    let body = children![
        (
            grid(4, 7.0),
            Children::spawn(SpawnIter(Lamb::ALL.into_iter().map(lamb_choice)))
        ),
        (
            grid(2, 7.0),
            Children::spawn(SpawnIter(Scenery::ALL.into_iter().map(world_choice)))
        ),
        note(
            live(|world| words::who_plays(settings(world).snake_world)),
            15.0
        ),
        setting(
            words::FIRST_TICK,
            |s| words::millis(s.snake_tick_ms),
            |s, by| {
                s.snake_tick_ms = s
                    .snake_tick_ms
                    .saturating_add_signed(by.signum() * TICK_STEP_MS);
            }
        ),
        setting(
            words::COLUMNS,
            |s| s.snake_columns.to_string(),
            |s, by| s.snake_columns = s.snake_columns.saturating_add_signed(by)
        ),
        setting(
            words::ROWS,
            |s| s.snake_rows.to_string(),
            |s, by| s.snake_rows = s.snake_rows.saturating_add_signed(by)
        ),
        setting(
            words::control(Control::Autopilot),
            |s| words::pilot(s.pilot()).into(),
            |s, by| s.snake_pilot = cycle(&Pilot::ALL, s.pilot(), by).name().into()
        ),
    ];
    let foot = (
        grid(2, 7.0),
        children![
            button(Look::INSET, words::BACK, go_to(Page::Title)),
            (
                button(Look::PRIMARY, words::START, Pressable::after_bounce(start)),
                FirstFocus
            ),
        ],
    );
    commands
        .spawn(sheet(*layout, Screen::Menu, |world| {
            open(world, Page::Title)
        }))
        .with_child(card(480.0, words::SNAKE, body, foot));
}
