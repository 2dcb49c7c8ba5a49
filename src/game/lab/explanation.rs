//! What the panel says about the step that is shown.

use super::config::LabConfig;
use super::cursor::LabCursor;
use super::log::LabLog;
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::search_queue::TimedSearch;
use super::timeline::Timeline;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::round::Figure;
use crate::game::words::{self, lab as says};
use crate::rules::Algorithm;
use crate::rules::lab::{GrowthEvent, Method, SearchEvent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explanations>()
        .add_systems(Update, explain.in_set(LabSet::Draw));
}

/// For the generator or the first search, and for the second.
#[derive(Resource, Default)]
pub(super) struct Explanations(pub [Explanation; 2]);

#[derive(Default)]
pub(super) struct Explanation {
    pub title: String,
    /// The lines, with their indents, and the one that is being run.
    pub pseudocode: Vec<&'static str>,
    pub line: Option<usize>,
    pub why: String,
    /// The numbers of the cell pointed at or, failing that, of the current one.
    pub sum: String,
    pub figures: [Figure; 3],
    /// What the search promises while it runs, and how it did once it is over.
    pub verdict: String,
    /// Whether the reason says more than the verdict, as it does between the first step and the last.
    pub is_under_way: bool,
    pub has_legend: bool,
}

fn explain(
    (log, timeline, cursor): (Res<LabLog>, Res<Timeline>, Res<LabCursor>),
    (maze, config, board): (Res<LabMaze>, Res<LabConfig>, Single<Ref<Board>>),
    mut explanations: ResMut<Explanations>,
) {
    if !(board.is_changed() || timeline.is_changed() || cursor.is_changed()) {
        return;
    }
    let (step, pointed) = (timeline.step, cursor.at.map(|at| at.1));
    if config.shows_growth {
        explanations.0[0] = of_growth(&log, step, maze.code().algorithm());
    }
    for (which, setup) in config.shown_setups().iter().enumerate() {
        let setup = setup.on(maze.maze());
        let title = says::setup(setup, maze.maze().grid().lattice());
        let mut text = Explanation {
            title: if board.copies() > 1 {
                says::placed(&title, which, board.is_stacked())
            } else {
                title
            },
            pseudocode: says::search_code(setup.method).to_vec(),
            has_legend: setup.method != Method::WallFollower,
            figures: [says::expanded(), says::open(), says::route()]
                .map(|label| (label, words::UNKNOWN.into())),
            ..default()
        };
        match &*log {
            LabLog::Searches(all) => match &all[which] {
                Ok(search) => text.describe(search, step, pointed),
                Err(refusal) => (text.why, text.is_under_way) = (refusal.to_string(), true),
            },
            _ => text.why = says::searching().into(),
        }
        explanations.0[which] = text;
    }
}

fn once_over(is_over: bool, value: String) -> String {
    if is_over {
        value
    } else {
        words::UNKNOWN.into()
    }
}

fn of_growth(log: &LabLog, step: usize, algorithm: Algorithm) -> Explanation {
    let code = says::growth_code(algorithm);
    let mut text = Explanation {
        title: words::algorithm(algorithm).into(),
        pseudocode: code.iter().map(|line| line.0).collect(),
        ..default()
    };
    if let LabLog::Growth(growth) = log {
        let moment = growth.log.moment(step);
        let at_end = |value| once_over(moment.event == GrowthEvent::Finished, value);
        let dead_ends = words::percent(growth.log.dead_end_share());
        text.line = code.iter().position(|line| line.1.contains(&moment.event));
        text.why = says::why_grown(algorithm, moment);
        text.figures = [
            (
                says::working(algorithm),
                words::count(moment.working as u64),
            ),
            (says::dead_ends(), at_end(dead_ends)),
            (says::route(), at_end(words::count(growth.route as u64))),
        ];
    } else if let LabLog::Refused(refusal) = *log {
        text.why = says::refusal(refusal);
    }
    text
}

impl Explanation {
    fn describe(
        &mut self,
        TimedSearch { log, took }: &TimedSearch,
        step: usize,
        pointed: Option<Cell>,
    ) {
        let (moment, is_over) = (log.moment(step), step >= log.last_step());
        let caveat = log.setup().caveat(log.maze().grid());
        let route = log
            .outcome()
            .route
            .map_or(words::none().into(), |route| words::amount(route.1));
        self.line = Some(match moment.event {
            SearchEvent::Begun => 0,
            SearchEvent::Exhausted | SearchEvent::Joined => 1,
            SearchEvent::Took => 2,
            SearchEvent::Reached => 3,
            SearchEvent::Opened { new, improved }
                if log.setup().method == Method::Bidirectional =>
            {
                3 + usize::from(new + improved > 0)
                    + usize::from(moment.meeting.is_some_and(|it| it.is_new))
            }
            SearchEvent::Opened { new, improved } => 4 + usize::from(new + improved > 0),
        });
        self.why = says::why_searched(log, step);
        self.sum = match pointed {
            Some(cell) => says::sum_at(log, cell, log.scores(step, cell)),
            None => log
                .in_hand(step)
                .map(|scores| says::sum(log, scores))
                .unwrap_or_default(),
        };
        self.figures[0].1 = words::count(moment.expanded as u64);
        self.figures[1].1 = words::count(moment.open as u64);
        self.figures[2].1 = once_over(is_over, route);
        self.verdict = if is_over {
            says::result(log.outcome(), *took, caveat.is_some())
        } else {
            says::promise(caveat).into()
        };
        self.is_under_way = step > 0 && !is_over;
    }
}
