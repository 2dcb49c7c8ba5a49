//! What the HUD says about the player's run.

use bevy::ecs::query::QueryData;

use super::autopilot::SearchReport;
use super::current::CurrentMaze;
use super::ghost::MoveTimes;
use super::hint::Hint;
use super::pathfinder::Pathfinder;
use super::runner::{Cadence, Player, Runner};
use super::saving::RunLog;
use super::search::VisibleSearch;
use super::sets::MazeSet;
use super::undo::{ReplacedRuns, can_take_back};
use crate::formats::save::Records;
use crate::game::input::Device;
use crate::game::prelude::*;
use crate::game::round::{Clock, Figure, NextRound, Origin, PuzzleStatus, Scoreboard, SteeredBy};
use crate::game::words::puzzle as says;
use crate::rules::journey::{LEVELS_A_CHAPTER, par};
use crate::rules::play::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, post.in_set(MazeSet::Score));
}

#[derive(QueryData)]
pub(super) struct Scored {
    pub player: &'static Player,
    pub walk: &'static Runner,
    pub log: &'static RunLog,
    pub times: &'static MoveTimes,
    pub finder: &'static Pathfinder,
    hint: &'static Hint,
    /// While the autopilot is on.
    pub cadence: Option<&'static Cadence>,
    search: Option<&'static VisibleSearch>,
    pub report: Option<&'static SearchReport>,
}

impl ScoredItem<'_, '_> {
    pub(super) fn figures(&self, clock: &Clock) -> [Figure; 3] {
        let labels = if self.walk.maze().has_mud() {
            (words::cost_label(), words::best_cost())
        } else if self.walk.maze().is_puzzle() {
            (says::moves_label(), says::fewest_moves())
        } else {
            (words::steps_label(), words::best_route())
        };
        let best = match self.finder.best {
            Some(best) => words::count(best as u64),
            None if self.finder.has_no_route => words::none().into(),
            None => words::UNKNOWN.into(),
        };
        [
            (words::time_label(), words::clock(clock.0)),
            (labels.0, words::count(self.walk.cost() as u64)),
            (labels.1, best),
        ]
    }

    fn autopilot_status(&self) -> Option<String> {
        let pace = self.cadence?.pace;
        let status = match self.search.map(|visible| (&visible.search, visible.shown)) {
            Some((Some(search), _)) => words::searching(search.progress()),
            Some((None, shown)) => words::expanding(shown as usize),
            None => self.report?.0.clone(),
        };
        Some(words::at_pace(status, pace.0))
    }

    fn way_back(&self) -> Option<usize> {
        self.hint.way_back(self.finder, self.walk)
    }

    fn status(&self) -> Option<String> {
        let (maze, route) = (self.walk.maze(), self.finder.shortest());
        let waits_first = route.and_then(|route| route.moves().next()) == Some(Move::Wait);
        let hint = match (self.hint, route) {
            _ if let Some(moves) = self.way_back() => return Some(says::way_back(moves)),
            _ if self.finder.has_no_route && self.finder.best.is_none() => {
                Some(words::no_route().into())
            }
            (Hint::Off, _) => None,
            (Hint::Whole, Some(route)) if maze.is_puzzle() => Some(says::moves_to_go(
                route.ahead().len(),
                route.cost(maze),
                waits_first,
            )),
            (Hint::Nudge { .. }, _) if waits_first => Some(says::wait_a_turn().into()),
            (Hint::Whole, Some(route)) => {
                Some(words::steps_to_go(route.ahead().len(), route.cost(maze)))
            }
            (Hint::Nudge { .. }, _) => Some(words::nudged().into()),
            (Hint::Whole | Hint::Asked, _) => Some(words::searching(self.finder.progress())),
        };
        words::status(hint, self.walk.biscuits_left())
    }
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    run: Single<Scored>,
    (current, clock, undo): (If<Res<CurrentMaze>>, Res<Clock>, Res<ReplacedRuns>),
    (device, records): (Res<Device>, Res<Saved<Records>>),
) {
    let (code, is_won) = (current.source.code(), run.walk.is_won());
    let is_saved = !is_won && !run.log.run.maze.is_empty();
    let first_move = words::first_move(*device).filter(|_| run.walk.moves().is_empty());
    let par_of = |(code, best)| par(code, best);
    *scoreboard = Scoreboard {
        title: (current.source.level()).map_or_else(
            || words::maze_title(current.origin),
            |level| words::abridged(&level.name, 24),
        ),
        subtitle: match current.origin {
            Origin::Level(index) => words::chapter(index / LEVELS_A_CHAPTER).into(),
            _ if current.source.level().is_some() => current.source.size().to_string(),
            _ => current.source.to_string(),
        },
        par: code
            .filter(|_| current.origin.has_stars())
            .zip(run.finder.best)
            .map(par_of),
        figures: run.figures(&clock),
        status: run
            .autopilot_status()
            .or_else(|| run.status())
            .or(first_move.map(String::from))
            .or(current
                .rival
                .as_ref()
                .map(|rival| words::ghost_time(rival.is_own, rival.ghost.millis))),
        query: current.query.clone(),
        level: current.source.level().cloned(),
        has_best_run: records.ghosts.has(&run.log.run.maze),
        has_two_players: false,
        biscuits_left: run.walk.biscuits_left(),
        code: code.cloned(),
        origin: (current.query.is_some() || is_saved).then_some(current.origin),
        next: current.next(is_won, 0).map(|next| match next.origin {
            Origin::Level(_) => NextRound::NextLevel,
            _ if is_won => NextRound::NextMaze,
            _ => NextRound::NewMaze,
        }),
        steered_by: (run.cadence).map_or(SteeredBy::Player, |_| SteeredBy::Autopilot),
        hint_on: *run.hint == Hint::Whole,
        can_undo: !undo.is_empty() || can_take_back(run.walk),
        can_skip: matches!(current.origin, Origin::Level(_)) && current.next(true, 0).is_some(),
        puzzle: run.walk.maze().is_puzzle().then(|| PuzzleStatus {
            has_wolf: run.walk.maze().wolf().is_some(),
            offers_way_back: run.way_back().is_some(),
        }),
    };
}
