//! Runs a lesson or a quiz: sets the board, takes the answers and marks them.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;

use super::config::LabConfig;
use super::cursor::LabCursor;
use super::log::LabLog;
use super::maze::LabMaze;
use super::practice::{PickChoice, Practice, PracticeStage, StartPractice};
use super::schedule::LabSet;
use super::timeline::Timeline;
use crate::game::board::{Board, View};
use crate::game::input::Stroke;
use crate::game::prelude::*;
use crate::game::round::{AnswerForm, LabMode, LabStatus, OfferRecord, StartLab};
use crate::game::ui::BoardTap;
use crate::game::words::lab as says;
use crate::rules::lab::{
    Assignment, CourseLesson, LabOptions, Question, QuestionKind, WEIGHTS_TO_TRY,
};

pub(super) fn plugin(app: &mut App) {
    let input = (read_keys, read_taps)
        .chain()
        .in_set(LabSet::Input)
        .after(LabSet::FreeInput);
    let marking = (mark_try, report).chain().in_set(LabSet::Seek);
    app.add_observer(start)
        .add_observer(|pick: On<PickChoice>, mut tutor: If<Tutor>| tutor.answer_choice(pick.0))
        .add_observer(
            |_: On<StartLab>, mut cursor: ResMut<LabCursor>, mut commands: Commands| {
                cursor.mode = LabMode::Watching;
                commands.remove_resource::<Practice>();
            },
        )
        .add_systems(
            Update,
            (input, marking).distributive_run_if(resource_exists::<Practice>),
        );
}

fn start(
    request: On<StartPractice>,
    (mut maze, mut config): (ResMut<LabMaze>, ResMut<LabConfig>),
    (mut cursor, mut timeline, mut pages): (ResMut<LabCursor>, ResMut<Timeline>, ResMut<PageStack>),
    mut commands: Commands,
) {
    pages.close_pages();
    if let Some(lesson) = request.0 {
        maze.open(Arc::new(lesson.maze()));
        config.0 = LabOptions::of(lesson.setup());
    } else if let Err(refusal) = config.setups[0].check(maze.maze()) {
        commands.write_message(Notice(refusal.to_string()));
        return;
    } else if config.shown_setups().len() != 1 {
        (config.shows_growth, config.compares) = (false, false);
    }
    (cursor.mode, cursor.at, timeline.is_playing) = (LabMode::Practising, None, false);
    commands.insert_resource(Practice {
        lesson: request.0,
        ..default()
    });
}

/// All that an answer can change.
#[derive(SystemParam)]
struct Tutor<'w, 's> {
    practice: ResMut<'w, Practice>,
    log: Res<'w, LabLog>,
    timeline: ResMut<'w, Timeline>,
    cursor: ResMut<'w, LabCursor>,
    maze: ResMut<'w, LabMaze>,
    config: ResMut<'w, LabConfig>,
    pages: ResMut<'w, PageStack>,
    theme: Res<'w, Theme>,
    trace: Res<'w, Trace>,
    commands: Commands<'w, 's>,
}

impl Tutor<'_, '_> {
    fn go_on(&mut self) {
        match (self.practice.stage, self.practice.assignment()) {
            (PracticeStage::Introduction, Assignment::Predict(kinds)) => self.set_questions(kinds),
            (PracticeStage::Introduction, _) => {
                self.practice.stage = PracticeStage::Asking;
                self.timeline.go_to(usize::MAX, &self.log);
                self.point_at(self.maze.maze().start());
            }
            (PracticeStage::Marked { .. }, _) => {
                self.practice.index += 1;
                self.ask();
            }
            (PracticeStage::Finished, _) => match self.practice.lesson.and_then(CourseLesson::next)
            {
                Some(next) => self.commands.trigger(StartPractice(Some(next))),
                None => self.leave(),
            },
            (PracticeStage::Asking | PracticeStage::Trying, _) => {}
        }
    }

    /// From the step that is shown, if enough of the search lies ahead.
    fn set_questions(&mut self, kinds: &[QuestionKind]) {
        let Some(log) = self.log.search(0) else {
            return;
        };
        let ahead = Question::spread(log, self.timeline.step, kinds);
        self.practice.questions = if ahead.len() < kinds.len() {
            Question::spread(log, 0, kinds)
        } else {
            ahead
        };
        if self.practice.questions.is_empty() {
            self.commands
                .write_message(Notice(says::nothing_to_ask().into()));
            return self.leave();
        }
        self.ask();
    }

    fn ask(&mut self) {
        let Some(question) = self.practice.question() else {
            return self.finish();
        };
        (self.practice.stage, self.practice.choice) = (PracticeStage::Asking, 0);
        self.timeline.go_to(question.step, &self.log);
        self.timeline.hides_next = question.kind == QuestionKind::Numbers;
        let in_hand = self
            .log
            .search(0)
            .and_then(|log| log.moment(question.step).cell);
        self.point_at(in_hand.unwrap_or_default());
    }

    fn point_at(&mut self, cell: Cell) {
        self.cursor.at = (self.practice.answer_form() == AnswerForm::Cell).then_some((0, cell));
    }

    fn answer_cell(&mut self, cell: Cell) {
        if let (Some(question), Some(log)) = (self.practice.question(), self.log.search(0)) {
            let answer = question.mark(log, cell);
            let remark = says::on_cell(log, question, cell, answer);
            self.mark(answer.is_right(), remark);
        } else if let Some(maze) = self
            .practice
            .lesson
            .and_then(|lesson| lesson.blocked_at(cell))
        {
            self.maze.open(Arc::new(maze));
            (self.practice.stage, self.timeline.opens_at) = (PracticeStage::Trying, usize::MAX);
        } else {
            self.commands.write_message(PlaySound(Effect::Bump));
        }
    }

    fn answer_choice(&mut self, choice: usize) {
        if self.practice.answer_form() != AnswerForm::Choice {
            return;
        }
        self.practice.choice = choice;
        if let (Some(question), Some(log)) = (self.practice.question(), self.log.search(0)) {
            let is_right = question.choices(log).1 == choice;
            let remark = says::on_numbers(log, question);
            self.mark(is_right, remark);
        } else {
            self.config.setups[0].weight_tenths = WEIGHTS_TO_TRY[choice];
            (self.practice.stage, self.timeline.opens_at) = (PracticeStage::Trying, usize::MAX);
        }
    }

    /// A try that fails is followed by another, and a question by the next.
    fn mark(&mut self, is_right: bool, remark: String) {
        let practice = &mut *self.practice;
        (practice.answers, practice.remark) = (practice.answers + 1, remark);
        practice.right += usize::from(is_right);
        practice.stage = match practice.question() {
            None if !is_right => PracticeStage::Asking,
            _ => PracticeStage::Marked { is_right },
        };
        if let Some(question) = practice.question() {
            self.timeline.go_to(question.answered_at, &self.log);
        }
        self.timeline.hides_next = false;
        self.trace.write(&TraceEvent::Answered { right: is_right });
        self.commands.write_message(PlaySound(if is_right {
            Effect::Star
        } else {
            Effect::Bump
        }));
    }

    fn finish(&mut self) {
        let Practice {
            lesson,
            right,
            answers,
            ..
        } = *self.practice;
        (self.practice.stage, self.cursor.at) = (PracticeStage::Finished, None);
        self.timeline.go_to(usize::MAX, &self.log);
        if let Some(lesson) = lesson {
            self.commands.trigger(OfferRecord::Lesson(lesson));
            if !self.theme.reduced_motion {
                self.timeline.replay();
            }
        }
        let lesson = lesson.map(CourseLesson::name);
        self.trace.write(&TraceEvent::Practised {
            lesson,
            right,
            answers,
        });
        self.commands.write_message(PlaySound(Effect::Win));
    }

    fn leave(&mut self) {
        (self.cursor.mode, self.cursor.at, self.timeline.hides_next) =
            (LabMode::Watching, None, false);
        self.commands.remove_resource::<Practice>();
        if self.practice.lesson.is_some() {
            self.pages.push(Page::Course);
        }
    }
}

fn read_keys(mut actions: MessageReader<Action>, mut tutor: Tutor) {
    for action in actions.read() {
        match (action, tutor.practice.answer_form(), tutor.cursor.at) {
            (Action::Back, ..) => tutor.leave(),
            (Action::Confirm, AnswerForm::Nothing, _) => tutor.go_on(),
            (Action::Confirm, AnswerForm::Cell, Some((_, cell))) => tutor.answer_cell(cell),
            (Action::Confirm, AnswerForm::Choice, _) => tutor.answer_choice(tutor.practice.choice),
            (&Action::Move(direction, stroke, _), AnswerForm::Choice, _)
                if stroke != Stroke::Swipe =>
            {
                let (across, down) = direction.offset();
                let choice = tutor
                    .practice
                    .choice
                    .saturating_add_signed((across + down) as isize);
                tutor.practice.choice = choice.min(2);
            }
            _ => {}
        }
    }
}

fn read_taps(
    mut taps: MessageReader<BoardTap>,
    (view, board): (Res<View>, Single<&Board>),
    mut tutor: Tutor,
) {
    for tap in taps.read().filter(|tap| view.covers(tap.0)) {
        if let Some((_, cell, _)) = board.cell_at(view.to_board(tap.0))
            && tutor.practice.answer_form() == AnswerForm::Cell
        {
            tutor.answer_cell(cell);
        }
    }
}

fn mark_try(mut tutor: Tutor) {
    if tutor.practice.stage == PracticeStage::Trying
        && let Some(log) = tutor.log.search(0)
    {
        let (is_right, remark) = (
            log.outcome().excess().is_some(),
            says::on_try(log.outcome()),
        );
        tutor.mark(is_right, remark);
    }
}

fn report(practice: Res<Practice>, mut status: ResMut<LabStatus>) {
    let label = match (practice.stage, practice.assignment()) {
        (PracticeStage::Introduction, _) => words::start(),
        (PracticeStage::Marked { .. }, _) => says::go_on(),
        (PracticeStage::Finished, _) if practice.lesson.and_then(CourseLesson::next).is_some() => {
            says::next_lesson()
        }
        (PracticeStage::Finished, _) => words::done(),
        (_, Assignment::Predict(_)) => says::answer(),
        _ => words::try_it(),
    };
    status.wanted = (practice.answer_form(), label);
}
