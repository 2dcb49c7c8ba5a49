//! The Custom maze page: every part of a code, beside a preview.

use bevy::input_focus::InputFocus;

use super::custom_shape::{self, adjusts, edits};
use super::draft::Draft;
use super::entry::{AskForText, TextChecked, TextEntered, TextField, asks_for};
use super::preview::Preview;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::round::{OfferExport, Origin, StartMaze};
use crate::game::services::{ClipboardRequest, Pasted};
use crate::game::ui::prelude::*;
use crate::rules::{CodeError, Ends, Ideas, PuzzleIdeas};

const PERCENT_STEP: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Custom, build);
    let systems = (shortcuts, take_pasted).run_if(in_state(Page::Custom));
    app.init_resource::<Draft>()
        .add_observer(take_typed)
        .add_systems(Update, systems.in_set(FrameSet::Decide));
}

fn text_of(field: TextField, draft: &Draft) -> String {
    match field {
        TextField::Columns => draft.shown_size().width.to_string(),
        TextField::Rows => draft.shown_size().height.to_string(),
        TextField::Seed => draft.seed.to_string(),
        _ => draft.code().label().unwrap_or_default(),
    }
}

fn opens_entry(field: TextField) -> impl Bundle {
    asks_for(field, move |draft| text_of(field, draft))
}

fn take_typed(typed: On<TextEntered>, mut draft: ResMut<Draft>, mut commands: Commands) {
    let TextEntered { field, text } = &*typed;
    let in_range = |side: &u32| (2..=MazeCode::MAX_GAME_SIDE).contains(side);
    let help = || field.help().to_owned();
    let side = text.parse().ok().filter(in_range).ok_or_else(help);
    let seed = text.parse().map_err(|_| help());
    commands.trigger(TextChecked(match field {
        TextField::Columns | TextField::Rows => side.and_then(|side| {
            set_side(&mut draft, *field, |_| side).map_err(|error| words::sentence(&error))
        }),
        TextField::Seed => seed.map(|seed| _ = draft.change(|it| it.seed = seed)),
        TextField::Code => Draft::parse(text)
            .map(|parsed| *draft = parsed)
            .map_err(|error| words::bad_code(&error)),
        _ => return,
    }));
}

fn set_side(draft: &mut Draft, field: TextField, to: impl Fn(u32) -> u32) -> Result<(), CodeError> {
    draft.resize(|size| match field {
        TextField::Columns => size.width = to(size.width),
        _ => size.height = to(size.height),
    })
}

fn number(field: TextField) -> impl Bundle {
    let value = live_from(move |draft: &Draft| words::abridged(&text_of(field, draft), 12));
    let adjust = adjusts(move |draft, by| match field {
        TextField::Seed => {
            _ = draft.change(|it| it.seed = it.seed.saturating_add_signed(by.into()));
            Ok(())
        }
        _ => set_side(draft, field, |side| {
            side.saturating_add_signed(by)
                .clamp(2, MazeCode::MAX_GAME_SIDE)
        }),
    });
    number_field(field.name(), value, (field, adjust, opens_entry(field)))
}

fn starts(autopilot: bool) -> impl Bundle {
    after_bounce(
        move |_: On<Bounced>, draft: Res<Draft>, mut commands: Commands| {
            commands.trigger(StartMaze {
                autopilot,
                ..StartMaze::of(draft.code().clone(), Origin::Custom)
            });
        },
    )
}

fn copy(_: On<Activate>, draft: Res<Draft>, mut requests: MessageWriter<ClipboardRequest>) {
    requests.write(ClipboardRequest::Copy(draft.text()));
}

fn shuffle(_: On<Activate>, mut draft: ResMut<Draft>, mut seeds: ResMut<Seeds>) {
    _ = draft.change(|it| it.seed = seeds.next());
}

fn export(_: On<Bounced>, board: Single<&Board>, draft: Res<Draft>, mut commands: Commands) {
    if let Some(maze) = board.maze().cloned() {
        let code = Some(draft.code().clone());
        commands.trigger(OfferExport { maze, code });
    }
}

/// A row for an idea, which says why if the maze can have no more of it.
fn idea(name: &'static str, show: fn(Ideas) -> String, change: fn(&mut Ideas, i8)) -> impl Bundle {
    let value = live_from(move |draft: &Draft| show(draft.code().ideas()));
    let adjust = adjusts(move |draft, by| draft.change_ideas(|it| change(it, by.signum() as i8)));
    stepper(name, value, adjust)
}

fn add(amount: &mut u8, by: i8, most: u8) {
    *amount = amount.saturating_add_signed(by).min(most);
}

fn share(percent: u8) -> String {
    words::percent(f32::from(percent) / 100.0)
}

fn ideas() -> impl Bundle {
    use words::{chapter, on_off};
    children![
        idea(
            chapter(1),
            |it| it.biscuits.to_string(),
            |it, by| add(&mut it.biscuits, by, Ideas::MAX.biscuits)
        ),
        idea(
            chapter(2),
            |it| it.gates.to_string(),
            |it, by| add(&mut it.gates, by, Ideas::MAX.gates)
        ),
        idea(
            chapter(3),
            |it| share(it.mud),
            |it, by| add(&mut it.mud, by * PERCENT_STEP as i8, Ideas::MAX.mud)
        ),
        idea(
            words::dark(),
            |it| on_off(it.dark).into(),
            |it, _| it.dark ^= true
        ),
        idea(
            words::ice(),
            |it| on_off(it.puzzle.ice).into(),
            |it, _| it.puzzle.ice ^= true
        ),
        idea(
            words::portals(),
            |it| it.puzzle.portals.to_string(),
            |it, by| add(&mut it.puzzle.portals, by, PuzzleIdeas::MAX_PORTALS)
        ),
        idea(
            words::one_way(),
            |it| on_off(it.puzzle.one_way).into(),
            |it, _| it.puzzle.one_way ^= true
        ),
        idea(
            words::wolf(),
            |it| on_off(it.puzzle.wolf).into(),
            |it, _| it.puzzle.wolf ^= true
        ),
    ]
}

fn form() -> impl Bundle {
    let small = ButtonStyle::INSET.with_type_size(15.0);
    children![
        number(TextField::Columns),
        number(TextField::Rows),
        stepper(
            words::generator(),
            live_from(|draft: &Draft| words::algorithm(draft.algorithm)),
            edits(
                |draft, by| draft.algorithm = cycle(&draft.shape.algorithms(), draft.algorithm, by)
            )
        ),
        stepper(
            words::loops(),
            live_from(|draft: &Draft| share(draft.loops)),
            edits(|draft, by| draft.loops =
                (i32::from(draft.loops) + by.signum() * PERCENT_STEP).clamp(0, 100) as u8)
        ),
        stepper(
            words::ends_label(),
            live_from(|draft: &Draft| words::ends(draft.ends)),
            edits(|draft, by| draft.ends = cycle(&[Ends::Corners, Ends::Farthest], draft.ends, by))
        ),
        number(TextField::Seed),
        field(
            words::code_label(),
            live_from(|draft: &Draft| draft.code().label().unwrap_or(words::link_only().into())),
            opens_entry(TextField::Code)
        ),
        (
            grid(4, 6.0),
            children![
                button(small, words::shuffle(), observe(shuffle)),
                button(small, words::copy(), observe(copy)),
                button(small, words::paste(), writes(ClipboardRequest::Paste)),
                button(small, words::files::export(), after_bounce(export))
            ]
        ),
        custom_shape::rows(),
        (grid(1, 7.0), ideas())
    ]
}

fn build(mut commands: Commands, layout: Res<Layout>) {
    let foot = children![
        button(ButtonStyle::INSET, words::back(), goes_back()),
        button(ButtonStyle::INSET, words::watch(), starts(true)),
        button(ButtonStyle::PRIMARY, words::play(), starts(false)),
    ];
    let (root, preview) = form_beside_preview(*layout, px(150));
    let status = bold(live_from(Preview::status), 18.0, Role::Ink);
    let form = card(420.0, words::custom_maze(), form(), foot);
    let content = children![form, (BoardArea, preview, children![status])];
    commands.spawn((PageRoot, root, content));
}

fn shortcuts(
    mut actions: MessageReader<Action>,
    focus: Res<InputFocus>,
    fields: Query<&TextField>,
    draft: Res<Draft>,
    mut commands: Commands,
) {
    let focused = focus.get().and_then(|entity| fields.get(entity).ok());
    for action in actions.read() {
        match (action, focused) {
            (Action::Copy, _) => _ = commands.write_message(ClipboardRequest::Copy(draft.text())),
            (Action::Paste, _) => _ = commands.write_message(ClipboardRequest::Paste),
            (&Action::Type(digit), Some(&field)) => {
                let (text, first) = (text_of(field, &draft), Some(digit));
                commands.trigger(AskForText { field, text, first });
            }
            _ => {}
        }
    }
}

fn take_pasted(
    mut pasted: MessageReader<Pasted>,
    mut draft: ResMut<Draft>,
    mut notices: MessageWriter<Notice>,
) {
    for Pasted(text) in pasted.read() {
        match Draft::parse(text) {
            Ok(parsed) => *draft = parsed,
            Err(error) => _ = notices.write(Notice(words::bad_code(&error))),
        }
    }
}
