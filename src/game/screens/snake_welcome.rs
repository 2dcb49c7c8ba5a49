//! Snake's welcome page: a lamb, a world, the speed, the field and the board.

use super::buttons::{chooses, lamb_choices, setting};
use super::lookups::settings;
use crate::formats::save::WorldChoice;
use crate::game::prelude::*;
use crate::game::round::{CanResumeSnake, StartSnake};
use crate::game::ui::prelude::*;
use crate::rules::snake::{Field, Pilot, Speed};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::SnakeWelcome, build);
}

fn world_choice(choice: WorldChoice) -> impl Bundle {
    let press = chooses(move |settings| settings.snake_world = choice);
    (
        button(ButtonStyle::INSET, words::world(choice), press),
        Lit::when(move |world| settings(world).snake_world == choice),
    )
}

fn start(_: On<Bounced>, settings: Res<Saved<Settings>>, mut commands: Commands) {
    let autopilot = settings.snake_world == WorldChoice::Underground;
    commands.trigger(StartSnake::New { autopilot });
}

/// The row for the board's columns or rows.
fn side(name: &'static str, axis: IVec2, upright: bool) -> impl Bundle {
    let value = live(move |world| {
        let size = settings(world).snake_size(upright);
        axis.as_uvec2()
            .dot(UVec2::new(size.width, size.height))
            .to_string()
    });
    let adjust = move |adjust: On<Adjust>, mut commands: Commands| {
        let by = axis * adjust.by;
        commands.trigger(ChangeSettings::new(move |s| {
            s.resize_snake(upright, by.x, by.y)
        }));
    };
    stepper(name, value, observe(adjust))
}

fn build(mut sheet: Sheet, can_resume: Res<CanResumeSnake>) {
    let upright = sheet.layout.upright;
    let body = children![
        lamb_choices(*sheet.layout),
        (
            grid(if sheet.layout.is_cramped() { 1 } else { 2 }, 7.0),
            each(WorldChoice::ALL.map(world_choice))
        ),
        note(
            live(|world| words::who_plays(settings(world).snake_world)),
            15.0
        ),
        setting(
            words::speed_label(),
            |s| words::speed(Speed::nearest(s.snake_tick_ms)).into(),
            |s, by| s.snake_tick_ms =
                cycle(&Speed::ALL, Speed::nearest(s.snake_tick_ms), by).tick_ms()
        ),
        setting(
            words::field_label(),
            |s| words::field(s.field()).into(),
            |s, by| s.snake_field = cycle(&Field::ALL, s.field(), by).name().into()
        ),
        side(words::columns(), IVec2::X, upright),
        side(words::rows(), IVec2::Y, upright),
        setting(
            words::control(Control::Autopilot),
            |s| words::pilot(s.pilot()).into(),
            |s, by| s.snake_pilot = cycle(&Pilot::ALL, s.pilot(), by).name().into()
        ),
    ];
    let can_resume = can_resume.0;
    let foot = Children::spawn(SpawnWith(move |foot: &mut ChildSpawner| {
        let start = |style| button(style, words::start(), after_bounce(start));
        foot.spawn(button(ButtonStyle::INSET, words::back(), goes_back()));
        if can_resume {
            let resume = triggers(StartSnake::Resume);
            foot.spawn(start(ButtonStyle::INSET));
            foot.spawn((
                button(ButtonStyle::PRIMARY, words::continue_label(), resume),
                FirstFocus,
            ));
        } else {
            foot.spawn((start(ButtonStyle::PRIMARY), FirstFocus));
        }
    }));
    sheet.spawn(card(480.0, words::snake(), body, foot));
}
