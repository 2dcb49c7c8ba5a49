//! A lesson or a quiz that is under way.

use bevy::prelude::*;

use crate::game::round::AnswerForm;
use crate::rules::lab::{Assignment, CourseLesson, Question, QuestionKind};

/// Those of a quiz on the Lab's own search.
const QUIZ: [QuestionKind; 6] = {
    use QuestionKind::{NextCell, Numbers};
    [NextCell, Numbers, NextCell, Numbers, NextCell, Numbers]
};

/// A request for a lesson or, with none, a quiz on the search that is shown.
#[derive(Event, Clone)]
pub(super) struct StartPractice(pub Option<CourseLesson>);

/// A click or a tap on one of the three choices.
#[derive(Event)]
pub(super) struct PickChoice(pub usize);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum PracticeStage {
    #[default]
    Introduction,
    Asking,
    /// A block or a weight is being tried, and its search is not back yet.
    Trying,
    Marked {
        is_right: bool,
    },
    Finished,
}

/// It is there exactly while the Lab's mode is `Practising`.
#[derive(Resource, Default)]
pub(super) struct Practice {
    pub lesson: Option<CourseLesson>,
    pub stage: PracticeStage,
    pub questions: Vec<Question>,
    /// Of the question in hand.
    pub index: usize,
    /// The choice that Confirm would give.
    pub choice: usize,
    pub answers: usize,
    pub right: usize,
    /// What the last answer has shown.
    pub remark: String,
}

impl Practice {
    pub(super) fn assignment(&self) -> Assignment {
        self.lesson
            .map_or(Assignment::Predict(&QUIZ), CourseLesson::assignment)
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.questions.get(self.index).copied()
    }

    pub(super) fn answer_form(&self) -> AnswerForm {
        match (
            self.stage,
            self.assignment(),
            self.question().map(|it| it.kind),
        ) {
            (PracticeStage::Asking | PracticeStage::Trying, Assignment::Weight, _)
            | (PracticeStage::Asking, _, Some(QuestionKind::Numbers)) => AnswerForm::Choice,
            (PracticeStage::Asking | PracticeStage::Trying, ..) => AnswerForm::Cell,
            _ => AnswerForm::Nothing,
        }
    }
}
