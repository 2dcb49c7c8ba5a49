//! Questions, and what is said of their answers.

use crate::game::words::numbers::{amount, count, in_turn, place};
use crate::language::tr;
use crate::rules::Cell;
use crate::rules::lab::{
    CellAnswer, CourseLesson, Method, Question, QuestionKind, Scores, SearchLog, SearchOutcome,
    SortKey,
};

labels! {
    predict = "Predict";
    answer = "Answer" as verb;
    go_on = "Go on";
    quiz_introduction = "Say what this search does next: which cell it takes, or what that cell's numbers are. Every cell that ties is a right answer.";
    quiz_over = "Predict again from another step, or with another search or maze.";
    nothing_to_ask = "This search is over at once, so there is nothing to ask about it.";
}

/// A question is given by its number, and how many there are.
pub(crate) fn practice_progress(
    lesson: Option<CourseLesson>,
    question: Option<(usize, usize)>,
) -> String {
    let lessons = CourseLesson::ALL.len();
    match (lesson.map(|lesson| lesson as usize + 1), question) {
        (Some(lesson), Some((number, all))) => tr!(
            "Lesson {lesson}, question {number} of {all}",
            lesson,
            number,
            all
        ),
        (Some(lesson), None) => tr!("Lesson {lesson} of {lessons}", lesson, lessons),
        (None, Some((number, all))) => tr!("Question {number} of {all}", number, all),
        (None, None) => predict().into(),
    }
}

pub(crate) fn question(method: Method, question: Question) -> String {
    let cell = place(Some(question.taken.cell));
    match (question.kind, method.key()) {
        (QuestionKind::NextCell, _) => {
            tr!("Which cell is taken next? Pick it on the board.").into()
        }
        (_, Some(SortKey::F)) => tr!(
            "{cell}, in the ring, is taken next. What are its g, h and f?",
            cell
        ),
        (_, Some(SortKey::H)) => tr!(
            "{cell}, in the ring, is taken next. What are its g and h?",
            cell
        ),
        _ => tr!("{cell}, in the ring, is taken next. What is its g?", cell),
    }
}

/// The two lines of a button.
pub(crate) fn choice(method: Method, scores: Scores) -> [String; 2] {
    let [f, g, h] = [SortKey::F, SortKey::G, SortKey::H].map(|key| scores.text(key));
    match method.key() {
        Some(SortKey::F) => [format!("f {f}"), format!("g {g} + h {h}")],
        Some(SortKey::H) => [format!("h {}", amount(scores.h)), format!("g {g}")],
        _ => [format!("g {g}"), tr!("so far").into()],
    }
}

pub(crate) fn weight_choice(tenths: u8) -> [String; 2] {
    [
        format!("×{}", amount(f64::from(tenths) / 10.0)),
        tr!("Weight").into(),
    ]
}

pub(crate) fn mark(is_right: bool) -> &'static str {
    if is_right {
        tr!("Right" as correct)
    } else {
        tr!("Not quite")
    }
}

pub(crate) fn score(right: usize, all: usize) -> String {
    tr!("{right} of {all} right", right, all)
}

/// What a search goes by, such as `f 12 = 4 + 8`.
fn key_of(method: Method, scores: Scores) -> String {
    let [f, g, h] = [SortKey::F, SortKey::G, SortKey::H].map(|key| scores.text(key));
    match method.key() {
        Some(SortKey::F) => format!("f {f} = {g} + {h}"),
        Some(SortKey::H) => format!("h {}", amount(scores.h)),
        _ => format!("g {g}"),
    }
}

pub(crate) fn on_cell(
    log: &SearchLog,
    question: Question,
    picked: Cell,
    answer: CellAnswer,
) -> String {
    let (method, taken) = (log.setup().method, question.taken);
    let [cell, next] = [picked, taken.cell].map(|cell| place(Some(cell)));
    let of_picked = match (answer, method) {
        (CellAnswer::Taken | CellAnswer::OffTheWall, _) => String::new(),
        (CellAnswer::Ties(_), _) => tr!("{cell} ties, so it would do as well.", cell),
        (CellAnswer::Closed, _) => tr!("{cell} is closed: it has been taken already.", cell),
        (CellAnswer::NotOpened, _) => tr!(
            "{cell} is not in the open set. Only outlined cells are.",
            cell
        ),
        (CellAnswer::Later(open), Method::BreadthFirst) => tr!(
            "{cell} has to wait: its moves from the start are {moves}.",
            cell,
            moves = open.depth
        ),
        (CellAnswer::Later(open), Method::DepthFirst) => tr!(
            "{cell} has to wait: it was opened in step {step}.",
            cell,
            step = open.opened_at
        ),
        (CellAnswer::Later(open), _) => tr!(
            "{cell} has to wait: it has {numbers}.",
            cell,
            numbers = key_of(method, open)
        ),
    };
    let of_taken = match method {
        Method::BreadthFirst => tr!(
            "The search takes {next}. Its moves from the start are {moves}, and no open cell has fewer.",
            next,
            moves = taken.depth
        ),
        Method::DepthFirst => tr!(
            "The search takes {next}, which was opened in step {step}. No open cell is newer.",
            next,
            step = taken.opened_at
        ),
        Method::WallFollower => tr!("With its right hand on the wall, it steps to {next}.", next),
        _ => tr!(
            "The search takes {next}, with {numbers}. No open cell has less.",
            next,
            numbers = key_of(method, taken)
        ),
    };
    in_turn([of_picked, of_taken])
}

/// Works the numbers out, whether the answer was right or not.
pub(crate) fn on_numbers(log: &SearchLog, question: Question) -> String {
    let (taken, key) = (question.taken, log.setup().method.key());
    let [f, g, h] = [SortKey::F, SortKey::G, SortKey::H].map(|key| taken.text(key));
    let of_g = match log.parent_of(question.answered_at) {
        Some(last) => tr!(
            "Its parent {parent} has g {before}, and the way from there costs {cost}, so g is {g}.",
            parent = place(Some(last.cell)),
            before = last.text(SortKey::G),
            cost = amount((taken.tenths(SortKey::G) - last.tenths(SortKey::G)) as f64 / 10.0),
            g
        ),
        None => tr!("The search begins there, so g is 0.").into(),
    };
    let of_h = match key {
        Some(SortKey::F) => tr!(
            "The estimate from there to the goal is {h}, so f = {g} + {h} = {f}.",
            f,
            g,
            h
        ),
        Some(SortKey::H) => tr!(
            "The estimate from there to the goal is {h}.",
            h = amount(taken.h)
        ),
        _ => String::new(),
    };
    in_turn([of_g, of_h])
}

pub(crate) fn on_try(outcome: SearchOutcome) -> String {
    let expanded = count(outcome.expanded as u64);
    match (
        outcome.route.map(|route| amount(route.1)),
        outcome.shortest_cost.filter(|_| outcome.excess().is_some()),
    ) {
        (Some(cost), Some(best)) => tr!(
            "Its route costs {cost}, where the shortest costs {best}. It expanded {expanded} cells.",
            cost,
            best = amount(best),
            expanded
        ),
        (Some(cost), None) => tr!(
            "Still a shortest route, at {cost}, with {expanded} cells expanded. Try another.",
            cost,
            expanded
        ),
        (None, _) => tr!("That leaves no route at all. Try another.").into(),
    }
}
