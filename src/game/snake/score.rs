//! Snake's records, and what the HUD and the results page say.

use super::game::{ReplacedGames, SnakeGame, SnakeSet};
use super::steering::Steering;
use crate::formats::save::Records;
use crate::game::board::{Celebrate, centre_of};
use crate::game::prelude::*;
use crate::game::round::{
    Figure, NextRound, OfferRecord, RoundEnded, Scoreboard, SteeredBy, Summary,
};
use crate::rules::snake::Speed;

pub(super) fn plugin(app: &mut App) {
    let systems = (record, post, finish.run_if(in_state(Page::Closed))).chain();
    app.add_systems(Update, systems.in_set(SnakeSet::Score));
}

/// A record is kept as it is made, so that quitting loses none.
fn record(game: Res<SnakeGame>, records: Res<Saved<Records>>, mut commands: Commands) {
    let (size, assisted, score) = (game.snake.size(), game.assisted, game.snake.score());
    let field = game.snake.field();
    if score > records.snake_best.get(size, field, assisted) {
        commands.trigger(OfferRecord::Snake {
            size,
            field,
            assisted,
            score,
        });
    }
}

fn figures(game: &SnakeGame, records: &Records) -> [Figure; 3] {
    let best = records
        .snake_best
        .get(game.snake.size(), game.snake.field(), game.assisted);
    let whose = [words::best_label(), words::pilot_best()][usize::from(game.assisted)];
    [
        (words::score(), words::count(game.snake.score().into())),
        (whose, words::count(best.into())),
        (
            words::pace(),
            words::speed(Speed::nearest(game.tick_ms())).into(),
        ),
    ]
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    game: Res<SnakeGame>,
    steering: Res<Steering>,
    records: Res<Saved<Records>>,
    undo: Res<ReplacedGames>,
) {
    *scoreboard = Scoreboard {
        title: words::snake().into(),
        subtitle: words::board(game.snake.field(), game.snake.size()),
        figures: figures(&game, &records),
        status: match steering.steered_by() {
            SteeredBy::Nobody => Some(words::pick_a_way().into()),
            SteeredBy::Player => None,
            SteeredBy::Autopilot => Some(words::at_pace(
                words::autopilot_on().into(),
                steering.pace.0,
            )),
        },
        next: Some(NextRound::PlayAgain),
        steered_by: steering.steered_by(),
        can_undo: !undo.is_empty(),
        ..default()
    };
}

fn finish(game: Res<SnakeGame>, records: Res<Saved<Records>>, mut commands: Commands) {
    let Some(won) = game.outcome else { return };
    let is_record = game.snake.score() > game.records[usize::from(game.assisted)];
    let mut remarks = Vec::new();
    remarks.extend(is_record.then(|| words::new_best().into()));
    remarks.extend(game.assisted.then(|| words::pilot_score().into()));
    if won {
        commands.trigger(Celebrate(centre_of(game.snake.head())));
    }
    commands.trigger(RoundEnded(Summary {
        won,
        steps: game.snake.steps(),
        headline: if won {
            words::board_full()
        } else {
            words::game_over()
        },
        figures: figures(&game, &records),
        remarks,
        ..default()
    }));
}
