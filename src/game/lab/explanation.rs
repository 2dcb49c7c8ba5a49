//! What the panel says about the step that is shown.

use super::cursor::LabCursor;
use super::log::{LabLog, TimedSearch};
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::timeline::Timeline;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::round::Figure;
use crate::game::words::{self, lab as says};
use crate::rules::lab::{GrowthEvent, Method, SearchEvent};
use crate::rules::{Algorithm, Grid};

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
    /// Whether the search is past its first step and before its last.
    pub is_under_way: bool,
    pub has_legend: bool,
}

fn explain(
    (log, timeline, cursor): (Res<LabLog>, Res<Timeline>, Res<LabCursor>),
    (maze, board): (Res<LabMaze>, Single<Ref<Board>>),
    mut explanations: ResMut<Explanations>,
) {
    if !(board.is_changed() || timeline.is_changed() || cursor.is_changed()) {
        return;
    }
    let (step, pointed) = (timeline.step, cursor.at.map(|at| at.1));
    if log.searches().is_empty() {
        explanations.0[0] = of_growth(&log, step, maze.code().algorithm());
    }
    for (which, search) in log.searches().iter().enumerate() {
        let mut explanation = of_search(search, step, pointed, maze.maze().grid());
        if board.copies() > 1 {
            explanation.title = says::placed(&explanation.title, which, board.is_stacked());
        }
        explanations.0[which] = explanation;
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

fn of_search(search: &TimedSearch, step: usize, pointed: Option<Cell>, grid: &Grid) -> Explanation {
    let (log, method, caveat) = (&search.log, search.setup.method, search.setup.caveat(grid));
    let (moment, is_over) = (log.moment(step), step >= log.last_step());
    let sum = |cell| says::sum(method, pointed, log.scores(step, cell));
    let route = log.outcome().route.map(|route| words::amount(route.1));
    Explanation {
        title: says::setup(search.setup, grid.lattice()),
        pseudocode: says::search_code(method).to_vec(),
        line: Some(match moment.event {
            SearchEvent::Begun => 0,
            SearchEvent::Exhausted => 1,
            SearchEvent::Took => 2,
            SearchEvent::Reached => 3,
            SearchEvent::Opened { new, improved } => 4 + usize::from(new + improved > 0),
        }),
        why: says::why_searched(method, moment, log.tie(step)),
        sum: pointed.or(moment.cell).map(sum).unwrap_or_default(),
        figures: [
            (says::expanded(), words::count(moment.expanded as u64)),
            (says::open(), words::count(moment.open as u64)),
            (
                says::route(),
                once_over(is_over, route.unwrap_or(words::none().into())),
            ),
        ],
        verdict: if is_over {
            says::result(log.outcome(), search.took, caveat.is_some())
        } else {
            says::promise(caveat).into()
        },
        is_under_way: step > 0 && !is_over,
        has_legend: method != Method::WallFollower,
    }
}
