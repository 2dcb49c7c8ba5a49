//! Questions are marked rightly, and each lesson makes its point.

use proptest::prelude::*;
use proptest::sample::select;

use super::{any_maze, record};
use crate::rules::Cell;
use crate::rules::lab::QuestionKind::{NextCell, Numbers};
use crate::rules::lab::{
    Assignment, CellAnswer, CourseLesson, Method, Question, Scores, SearchLayer, SearchLog, Setup,
    SortKey, WEIGHTS_TO_TRY,
};
use crate::rules::testing::cases;

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn exactly_the_cells_that_tie_are_right(
        maze in any_maze(), method in select(&Method::ALL[..]), diagonal: bool, from in 0..20_usize,
    ) {
        let Ok(log) = SearchLog::record(&maze, Setup { diagonal, ..Setup::of(method) }) else { return Ok(()) };
        let questions = Question::spread(&log, from, &[NextCell, Numbers, NextCell, Numbers]);
        prop_assert!(questions.is_sorted_by(|one, next| one.answered_at < next.answered_at));
        for question in questions {
            prop_assert!(question.answered_at > from);
            prop_assert_eq!(Some(question.taken.cell), log.moment(question.answered_at).cell);
            let shown = |open: Scores| open.label(method)[0].clone();
            for cell in maze.grid().size().cells().filter(|_| method.key().is_some()) {
                let ties = log.open_set(question.step).any(|open| open.cell == cell && shown(open) == shown(question.taken));
                prop_assert_eq!(question.mark(&log, cell).is_right(), ties);
            }
            let (choices, right) = question.choices(&log);
            let texts = choices.map(|it| [SortKey::G, SortKey::H].map(|key| it.text(key)));
            prop_assert!(texts[0] != texts[1] && texts[1] != texts[2] && texts[0] != texts[2]);
            prop_assert!(choices[right] == question.taken && choices.iter().all(|it| it.g >= 0.0 && it.h >= 0.0));
        }
    }
}

fn questions(lesson: CourseLesson) -> (SearchLog, Vec<Question>) {
    let log = record(&lesson.maze(), lesson.setup());
    let Assignment::Predict(kinds) = lesson.assignment() else {
        return (log, Vec::new());
    };
    let all = Question::spread(&log, 0, kinds);
    assert_eq!(all.len(), kinds.len());
    (log, all)
}

#[test]
fn every_lesson_has_all_its_questions_and_an_open_cell_can_be_a_wrong_answer() {
    for lesson in CourseLesson::ALL {
        let (log, all) = questions(lesson);
        for question in all.iter().filter(|it| it.kind == NextCell) {
            let is_later = |cell| matches!(question.mark(&log, cell), CellAnswer::Later(_));
            assert!(
                log.open_set(question.step).any(|open| is_later(open.cell)),
                "{lesson:?}"
            );
        }
    }
}

#[test]
fn the_lesson_on_ties_has_one_in_every_question() {
    let (log, all) = questions(CourseLesson::Ties);
    assert!(
        all.iter()
            .all(|question| log.tie(question.answered_at).is_some())
    );
    assert_eq!(
        (log.outcome().expanded, log.outcome().route),
        (7, Some((7, 7.0)))
    );
}

#[test]
fn dijkstra_goes_round_the_mud() {
    assert_eq!(
        questions(CourseLesson::Costs).0.outcome().route,
        Some((11, 11.0))
    );
}

#[test]
fn one_block_fools_greedy_search_in_several_places() {
    let lesson = CourseLesson::Greedy;
    let is_fooled = |maze| record(&maze, lesson.setup()).outcome().excess().is_some();
    let cells = lesson.maze().grid().size().cells();
    let fooling: Vec<_> = cells
        .filter(|&cell| lesson.blocked_at(cell).is_some_and(is_fooled))
        .map(|cell| cell.to_string())
        .collect();
    assert!(!is_fooled(lesson.maze()));
    assert_eq!(fooling, ["4,2", "5,2", "6,2"]);
}

#[test]
fn only_the_highest_weight_loses_the_shortest_route() {
    let lesson = CourseLesson::Overestimate;
    let outcomes = WEIGHTS_TO_TRY.map(|weight_tenths| {
        record(
            &lesson.maze(),
            Setup {
                weight_tenths,
                ..lesson.setup()
            },
        )
        .outcome()
    });
    assert_eq!(
        outcomes.map(|it| it.excess().is_some()),
        [false, false, true],
        "{outcomes:?}"
    );
    assert!(outcomes[2].expanded < outcomes[0].expanded, "{outcomes:?}");
}

#[test]
fn the_two_sides_first_meet_in_the_mud() {
    let log = questions(CourseLesson::BothEnds).0;
    let first = (0..log.last_step())
        .find_map(|step| log.moment(step).meeting)
        .unwrap();
    assert_eq!(
        (first.cost, log.outcome().shortest_cost),
        (13.0, Some(11.0))
    );
}

#[test]
fn with_a_key_a_cell_is_taken_twice() {
    let log = questions(CourseLesson::States).0;
    let taken = (0..log.takes()).filter_map(|take| log.in_hand(2 * take + 1));
    let by_the_gate: Vec<_> = taken
        .filter(|it| it.cell == Cell::new(4, 2))
        .map(|it| it.layer)
        .collect();
    assert!(matches!(
        by_the_gate[..],
        [SearchLayer::FromStart, SearchLayer::Holding(_)]
    ));
}
