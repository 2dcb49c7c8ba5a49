//! A race's HUD, its trace and its result.

use super::racer::{Race, Racer};
use crate::game::board::{Celebrate, centre_in};
use crate::game::maze::glide::Glide;
use crate::game::maze::runner::{Runner, Stepped};
use crate::game::maze::sets::MazeSet;
use crate::game::prelude::*;
use crate::game::round::{
    Clock, Figure, NextRound, Opponent, RoundEnded, Scoreboard, Summary, is_running,
};
use crate::rules::Search;

pub(super) fn plugin(app: &mut App) {
    let systems = (trace, finish.run_if(is_running), post).chain();
    app.add_systems(
        Update,
        systems
            .run_if(resource_exists::<Race>)
            .in_set(MazeSet::Score),
    );
}

fn trace(mut stepped: MessageReader<Stepped>, racers: Query<&Racer>, trace: Res<Trace>) {
    for Stepped { runner, step } in stepped.read() {
        if let Ok(racer) = racers.get(*runner) {
            trace.write(&TraceEvent::Moved {
                to: step.to.at,
                player: Some(racer.0 + 1),
            });
        }
    }
}

fn figures(race: &Race, clock: &Clock) -> [Figure; 3] {
    let wins = |index: usize| {
        (
            words::race_scores()[race.wording()][index],
            words::count(race.wins[index]),
        )
    };
    [
        wins(0),
        (words::time_label(), words::clock(clock.0)),
        wins(1),
    ]
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    racers: Query<(&Racer, &Runner, &Glide)>,
    race: Res<Race>,
    clock: Res<Clock>,
) {
    let mut left = [0; 2];
    for (racer, walk, glide) in &racers {
        left[racer.0] = glide.state.biscuits_left(walk.maze());
    }
    *scoreboard = Scoreboard {
        title: words::race().into(),
        subtitle: race.source.to_string(),
        figures: figures(&race, &clock),
        biscuits_left: left[0] + left[1],
        status: (left != [0; 2])
            .then(|| words::biscuits_each(words::racers()[race.wording()], left)),
        code: race.source.code().cloned(),
        next: Some(NextRound::Rematch),
        has_two_players: race.opponent == Opponent::Friend,
        ..default()
    };
}

fn finish(
    racers: Query<(&Racer, &Runner, &Glide)>,
    mut race: ResMut<Race>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (home, away): (Vec<_>, Vec<_>) = racers
        .iter()
        .partition(|(_, walk, glide)| glide.state.is_won(walk.maze()));
    let Some(&(first, walk, _)) = home.first() else {
        return;
    };
    let winner = (home.len() == 1).then_some(first.0);
    let margin = away.first().and_then(|(_, walk, glide)| {
        let search = Search::of_play(walk.maze(), glide.state);
        Some(search.finish(walk.maze().grid()).route()?.steps())
    });
    if let Some(winner) = winner {
        race.wins[winner] += 1;
    }
    commands.trigger(Celebrate(centre_in(walk.maze(), walk.at())));
    commands.trigger(RoundEnded(Summary {
        won: race.opponent == Opponent::Friend || winner != Some(1),
        steps: walk.moves().len() as u64,
        headline: winner.map_or(words::dead_heat(), |winner| {
            words::wins()[race.wording()][winner]
        }),
        figures: figures(&race, &clock),
        remarks: margin.map(words::margin).into_iter().collect(),
        winner: winner.map(|winner| winner + 1),
        ..default()
    }));
}
