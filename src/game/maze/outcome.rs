//! What the results page says about a win, and the record that it offers.

use std::cmp::Ordering;

use super::current::CurrentMaze;
use super::score::Scored;
use super::sets::MazeSet;
use crate::formats::save::{Record, Records, Reward};
use crate::game::board::{Board, Celebrate};
use crate::game::prelude::*;
use crate::game::round::{Clock, OfferRecord, Origin, Rival, RoundEnded, Summary};
use crate::game::services::Today;
use crate::game::words::puzzle as says;
use crate::rules::journey::{LEVELS_A_CHAPTER, par};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        finish.run_if(in_state(Page::Closed)).in_set(MazeSet::Score),
    );
}

/// A win waits for the search that says how good it was.
fn finish(
    run: Single<Scored>,
    (current, clock): (If<Res<CurrentMaze>>, Res<Clock>),
    (records, today): (Res<Saved<Records>>, Res<Today>),
    mut board: Single<&mut Board>,
    mut commands: Commands,
) {
    let (walk, help) = (run.walk, &run.player.help);
    let (true, Some(best)) = (walk.is_won(), run.finder.best) else {
        return;
    };
    let cost = walk.cost();
    let own_time = (!help.contains(&Control::Autopilot)).then_some(clock.0);
    let mut summary = Summary {
        won: true,
        steps: walk.moves().len() as u64,
        headline: match run.cadence {
            Some(_) => words::led_home(),
            None if cost == best && own_time.is_some() => words::perfect(),
            None => words::home(),
        },
        figures: run.figures(&clock),
        ..default()
    };
    if let Some(code) = current.source.code().filter(|_| current.origin.has_stars()) {
        let par = par(code, best);
        summary.stars = vec![
            (true, words::finished().into()),
            (cost <= par, words::within(par)),
            (help.is_empty(), words::no_help().into()),
        ];
        (summary.remarks).extend((!help.is_empty()).then(|| words::help_used(help)));
    } else {
        let detour = match (walk.maze().is_puzzle(), walk.maze().has_mud()) {
            (true, false) => says::extra_moves(cost - best),
            (_, has_mud) => words::detour(cost - best, has_mud),
        };
        summary.remarks = vec![detour, words::help_used(help)];
    }
    let ghost = run.times.ghost(walk).filter(|_| own_time.is_some());
    if let (Some(rival), Some(time)) = (&current.rival, own_time) {
        compare(
            &mut summary,
            rival,
            ghost
                .as_ref()
                .map_or(time.as_millis() as u32, |ghost| ghost.millis),
        );
    }
    if let Some(ghost) = ghost.filter(|_| current.query.is_some()) {
        summary.challenge = current.source.query(Some(ghost.clone()));
        commands.trigger(OfferRecord::Ghost(run.log.run.maze.clone(), ghost));
    }
    let win = Record {
        stars: summary.stars.iter().filter(|star| star.0).count() as u8,
        millis: own_time.map(|time| time.as_millis() as u64),
        cost: Some(cost),
        perfect: cost == best && help.is_empty(),
        late: matches!(current.origin, Origin::Daily(_, day) if current.opened_on > Some(day)),
    };
    let mut after = Records::clone(&records);
    after.offer(current.origin, win);
    match current.origin {
        Origin::Level(index) => {
            summary.remarks.extend(
                after
                    .level(index)
                    .and_then(|win| win.millis)
                    .map(words::best_time),
            );
            summary.ends_chapter =
                ((index + 1) % LEVELS_A_CHAPTER == 0).then_some(index / LEVELS_A_CHAPTER);
        }
        Origin::Daily(kind, day) => {
            let days = after.streak(kind, today.0.unwrap_or(day));
            summary.remarks.push(if win.late {
                words::not_for_the_streak().into()
            } else {
                words::streak(days)
            });
            summary.shared_result = Some(words::daily_result((kind, day), win, best, days));
        }
        _ => {}
    }
    summary.rewards = Reward::earned_between(records.all_stars(), after.all_stars()).collect();
    // The finished maze is there to be looked at.
    if board.dark {
        board.dark = false;
    }
    (summary.remarks).extend(run.report.map(|report| report.0.clone()));
    commands.trigger(OfferRecord::Maze(current.origin, win));
    commands.trigger(Celebrate(board.centre(0, walk.at())));
    commands.trigger(RoundEnded(summary));
}

fn compare(summary: &mut Summary, rival: &Rival, millis: u32) {
    summary.headline = match millis.cmp(&rival.ghost.millis) {
        Ordering::Less => words::beat_ghost(),
        Ordering::Equal => words::dead_heat(),
        Ordering::Greater => words::ghost_won(),
    };
    summary.remarks.insert(
        0,
        words::against_ghost(rival.is_own, millis, rival.ghost.millis),
    );
}
