//! Snake's records, and what the HUD and the results page say.

use bevy::prelude::*;

use super::Turn;
use super::drive::Drive;
use super::run::Run;
use crate::game::board::{Celebrate, centre_of};
use crate::game::round::{Figure, Lead, RoundEnded, Scoreboard, Shelf, Summary};
use crate::game::services::Saved;
use crate::game::state::Page;
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record, post, finish.run_if(in_state(Page::Closed)))
            .chain()
            .in_set(Turn::Score),
    );
}

/// A record is kept as it is made, so that quitting loses none.
fn record(run: Res<Run>, mut saved: ResMut<Saved>) {
    let (size, score) = (run.snake.size(), run.snake.score());
    if score > saved.snake_best.get(size, run.assisted) {
        saved.snake_best.offer(size, run.assisted, score);
    }
}

fn figures(run: &Run, saved: &Saved) -> [Figure; 3] {
    let best = saved.snake_best.get(run.snake.size(), run.assisted);
    [
        (words::SCORE, words::count(run.snake.score().into())),
        (
            if run.assisted {
                words::PILOT_BEST
            } else {
                words::BEST
            },
            words::count(best.into()),
        ),
        (words::TICK, words::millis(run.tick_ms())),
    ]
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    run: Res<Run>,
    drive: Res<Drive>,
    saved: Res<Saved>,
    shelf: Res<Shelf<Run>>,
) {
    *scoreboard = Scoreboard {
        title: words::SNAKE.into(),
        subtitle: words::board(saved.settings.snake_world, run.snake.size()),
        figures: figures(&run, &saved),
        status: match drive.lead() {
            Lead::Waiting => Some(words::PICK_A_WAY.into()),
            Lead::Player => None,
            Lead::Autopilot => Some(words::at_pace(words::AUTOPILOT_ON.into(), drive.pace.0)),
        },
        next: Some(words::PLAY_AGAIN),
        lead: drive.lead(),
        can_undo: !shelf.is_empty(),
        ..default()
    };
}

fn finish(run: Res<Run>, saved: Res<Saved>, mut commands: Commands) {
    let Some(won) = run.outcome else { return };
    let is_record = run.snake.score() > run.records[usize::from(run.assisted)];
    let remarks = [
        (is_record, words::NEW_BEST),
        (run.assisted, words::PILOT_SCORE),
    ];
    if won {
        commands.trigger(Celebrate(centre_of(run.snake.head())));
    }
    commands.trigger(RoundEnded(Summary {
        won,
        steps: run.snake.steps(),
        headline: if won {
            words::BOARD_FULL
        } else {
            words::GAME_OVER
        },
        figures: figures(&run, &saved),
        remarks: remarks
            .into_iter()
            .filter(|remark| remark.0)
            .map(|remark| remark.1.into())
            .collect(),
        ..default()
    }));
}
