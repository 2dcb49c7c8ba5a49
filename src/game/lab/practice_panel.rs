//! The panel of a lesson or a quiz.

use super::cursor::LabCursor;
use super::explanation::Explanation;
use super::log::LabLog;
use super::panel::{left_aligned, legend, plate, pseudocode};
use super::practice::{PickChoice, Practice, PracticeStage};
use crate::game::input::Device;
use crate::game::prelude::*;
use crate::game::round::AnswerForm;
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;
use crate::rules::lab::{Assignment, SearchLog, WEIGHTS_TO_TRY};

/// Words that follow the practice. They are blank while it has no search.
fn caption(
    read: impl Fn(&Practice, &SearchLog, &World) -> String + Send + Sync + 'static,
) -> Caption {
    live(move |world| {
        let both = world
            .get_resource()
            .zip(world.resource::<LabLog>().search(0));
        both.map(|(practice, log)| read(practice, log, world))
            .unwrap_or_default()
    })
}

pub(super) fn spawn(side: &mut ChildSpawnerCommands, layout: Layout, text: &Explanation) {
    let (width, height, padding, size) = match (layout.short, layout.is_narrow()) {
        (true, _) => (px(320), Val::Auto, 8.0, 14.0),
        (_, true) if layout.low => (percent(100), px(236), 10.0, 14.0),
        (_, true) => (percent(100), px(290), 16.0, 16.0),
        _ => (px(350), Val::Auto, 20.0, 18.0),
    };
    side.spawn(plate(width, height, padding))
        .with_children(|panel| {
            left_aligned(panel, 0.0, bold(caption(progress), 13.0, Role::SoftInk));
            left_aligned(
                panel,
                0.0,
                (
                    bold(caption(heading), size + 4.0, Role::Ink),
                    SpokenOnChange,
                ),
            );
            left_aligned(panel, 0.0, (paragraph(caption(body), size), SpokenOnChange));
            left_aligned(
                panel,
                0.0,
                (
                    bold(caption(numbers), size - 2.0, Role::Highlight),
                    SpokenOnChange,
                ),
            );
            let has_choices = Shown::when(|world| {
                world
                    .get_resource::<Practice>()
                    .is_some_and(|it| it.answer_form() == AnswerForm::Choice)
            });
            let node = Node {
                width: percent(100),
                margin: UiRect::top(px(6)),
                ..row(6.0)
            };
            panel.spawn((node, has_choices, each((0..3).map(choice))));
            panel.spawn((hidden_value(caption(spoken_choice)), SpokenOnChange));
            if !(layout.short || layout.low || layout.is_narrow()) {
                panel.spawn(filler());
                pseudocode(panel, text, 23.0);
                panel.spawn(legend(true));
            }
        });
}

fn choice_lines(practice: &Practice, log: &SearchLog, index: usize) -> [String; 2] {
    match practice.question() {
        Some(question) => says::choice(log.setup().method, question.choices(log).0[index]),
        None => says::weight_choice(WEIGHTS_TO_TRY[index]),
    }
}

/// The one that Confirm would give. The buttons take no focus, so nothing else tells a screen reader.
fn spoken_choice(practice: &Practice, log: &SearchLog, _: &World) -> String {
    let lines = (practice.answer_form() == AnswerForm::Choice)
        .then(|| choice_lines(practice, log, practice.choice));
    lines.unwrap_or_default().join(" ").trim().into()
}

fn choice(index: usize) -> impl Bundle {
    let style = ButtonStyle::INSET.sized(percent(32), 56.0, 17.0);
    let line = move |which: usize| {
        caption(move |practice, log, _| choice_lines(practice, log, index)[which].clone())
    };
    let pick =
        observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(PickChoice(index)));
    let content = children![(
        column(0.0),
        children![style.label(line(0)), bold(line(1), 12.0, Role::Ink)]
    )];
    let is_chosen = move |world: &World| {
        let has_arrows = matches!(
            world.resource::<Device>(),
            Device::Keyboard | Device::Pad(_)
        );
        has_arrows
            && world
                .get_resource::<Practice>()
                .is_some_and(|it| it.choice == index)
    };
    (
        tappable(style, pick, content),
        Lit::when(is_chosen),
        Name::new(format!("choice {index}")),
    )
}

fn progress(practice: &Practice, _: &SearchLog, _: &World) -> String {
    let is_asking = matches!(
        practice.stage,
        PracticeStage::Asking | PracticeStage::Marked { .. }
    );
    let question = practice
        .question()
        .filter(|_| is_asking)
        .map(|_| (practice.index + 1, practice.questions.len()));
    says::practice_progress(practice.lesson, question)
}

fn heading(practice: &Practice, log: &SearchLog, _: &World) -> String {
    match (practice.stage, practice.lesson) {
        (PracticeStage::Marked { is_right }, _) => says::mark(is_right).into(),
        (PracticeStage::Finished, _) if !practice.questions.is_empty() => {
            says::score(practice.right, practice.answers)
        }
        (_, Some(lesson)) => says::lesson(lesson).title.into(),
        (_, None) => says::setup(log.setup(), log.maze().grid().lattice()),
    }
}

fn body(practice: &Practice, log: &SearchLog, _: &World) -> String {
    let lesson = practice.lesson.map(says::lesson);
    match (practice.stage, practice.question(), practice.assignment()) {
        (PracticeStage::Introduction, ..) => lesson
            .map_or(says::quiz_introduction(), |it| it.introduction)
            .into(),
        (PracticeStage::Finished, ..) => {
            lesson.map_or(says::quiz_over(), |it| it.conclusion).into()
        }
        (PracticeStage::Marked { .. }, ..) => practice.remark.clone(),
        (_, Some(question), _) => says::question(log.setup().method, question),
        (_, _, Assignment::Block) => says::put_a_block().into(),
        _ => says::find_a_weight().into(),
    }
}

/// Those of the cell that is pointed at, or of the last try.
fn numbers(practice: &Practice, log: &SearchLog, world: &World) -> String {
    match (
        practice.answer_form(),
        practice.question(),
        world.resource::<LabCursor>().at,
    ) {
        (AnswerForm::Cell, Some(question), Some((_, cell))) => {
            says::sum_at(log, cell, log.scores(question.step, cell))
        }
        (AnswerForm::Nothing, ..) | (_, Some(_), _) => String::new(),
        _ => practice.remark.clone(),
    }
}
