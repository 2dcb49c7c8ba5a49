//! The page that sets up a race: against whom, and in what kind of maze.

use super::choice_rows::choice;
use super::quick_maze::{name_of, offered_shape, size_for};
use crate::game::prelude::*;
use crate::game::round::{MazeSource, Opponent, StartRace};
use crate::game::ui::prelude::*;
use crate::rules::{Algorithm, CodeOptions, Ideas};

/// Biscuits, gates and the percentage of mud, as `words::extras_names()` names them.
const EXTRAS: [[u8; 3]; 5] = [[0, 0, 0], [3, 0, 0], [0, 1, 0], [0, 0, 20], [2, 1, 15]];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::RaceSetup, build);
    app.init_resource::<RaceSetup>();
}

#[derive(Resource, Default)]
struct RaceSetup {
    opponent: Opponent,
    /// For [`offered_shape`].
    shape: usize,
    /// A place in [`EXTRAS`].
    extras: usize,
}

fn start(
    _: On<Bounced>,
    setup: Res<RaceSetup>,
    layout: Res<Layout>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let (shape, [biscuits, gates, mud]) = (offered_shape(setup.shape), EXTRAS[setup.extras]);
    let plain = CodeOptions::new(Algorithm::Wilson, size_for(&shape, *layout), seeds.next());
    // Mud and biscuits are a choice only where there is more than one way.
    let loops = if biscuits + mud > 0 { 30 } else { 0 };
    let options = CodeOptions {
        shape,
        loops,
        ideas: Ideas {
            biscuits,
            gates,
            mud,
            ..default()
        },
        ..plain
    };
    match options.clamped().build() {
        Ok(code) => commands.trigger(StartRace {
            maze: Some(MazeSource::Code(code)),
            opponent: setup.opponent,
        }),
        Err(error) => _ = commands.write_message(Notice(words::sentence(&error))),
    }
}

fn build(mut sheet: Sheet) {
    let choice = choice::<RaceSetup>;
    let opponent = |setup: &RaceSetup| match setup.opponent {
        Opponent::Friend => words::a_friend().into(),
        Opponent::Computer(strength) => words::strengths()[strength].into(),
    };
    let help = live_from(|setup: &RaceSetup| {
        if setup.opponent == Opponent::Friend {
            words::friends_help()
        } else {
            words::computer_help()
        }
    });
    let body = children![
        choice(words::opponent(), opponent, |it, by| it.opponent =
            cycle(&Opponent::ALL, it.opponent, by)),
        // Its height is fixed, so that the rows keep their places.
        (
            Node {
                width: percent(100),
                height: px(80),
                ..column(0.0)
            },
            GrowsWithText,
            children![note(help, 14.0)]
        ),
        choice(
            words::shape(),
            |it| name_of(&offered_shape(it.shape)).into(),
            |it, by| it.shape = cycle(&[0, 1, 2, 3, 4], it.shape, by)
        ),
        choice(
            words::extras(),
            |it| words::extras_names()[it.extras].into(),
            |it, by| it.extras = cycle(&[0, 1, 2, 3, 4], it.extras, by)
        ),
    ];
    let foot = children![
        button(ButtonStyle::INSET, words::back(), goes_back()),
        (
            button(ButtonStyle::PRIMARY, words::start(), after_bounce(start)),
            FirstFocus
        ),
    ];
    sheet.spawn(card(420.0, words::race(), body, foot));
}
