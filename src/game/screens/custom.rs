//! The Custom maze page: every part of a code, beside a preview.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::entry::{self, Field};
use super::preview::Preview;
use super::{export_button, go_to};
use crate::game::input::Action;
use crate::game::round::{Origin, StartMaze};
use crate::game::services::{ClipboardRequest, Notice, Pasted, Seeds};
use crate::game::state::{Page, Stage, open};
use crate::game::ui::layout::{BoardArea, Layout};
use crate::game::ui::page::{PageRoot, add_page};
use crate::game::ui::theme::Role;
use crate::game::ui::widgets::{
    Look, backdrop, bold, button, card, column, cycle, field, grid, stepper,
};
use crate::game::ui::{Caption, Pressable, live};
use crate::game::words;
use crate::rules::{Algorithm, CodeError, Ends, Ideas, MazeCode, Size};

const LOOP_STEP: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Custom, build);
    app.init_resource::<Draft>().add_systems(
        Update,
        (shortcuts, take_pasted)
            .run_if(in_state(Page::Custom))
            .in_set(Stage::Decide),
    );
}

/// The maze that the page describes. It is always one that can be played.
#[derive(Resource, Clone, PartialEq)]
pub(super) struct Draft {
    algorithm: Algorithm,
    pub size: Size,
    pub seed: u64,
    loops: u8,
    ends: Ends,
    /// As they were asked for. The code has as much of them as its size allows.
    ideas: Ideas,
}

impl FromWorld for Draft {
    fn from_world(world: &mut World) -> Self {
        let seed = world.resource_mut::<Seeds>().next();
        Self {
            algorithm: Algorithm::Prim,
            size: Size::new(20, 15),
            seed,
            loops: 0,
            ends: Ends::Corners,
            ideas: Ideas::default(),
        }
    }
}

impl Draft {
    pub(super) fn parse(text: &str) -> Result<Self, CodeError> {
        // A shared link serves as well as the code in it.
        let text = text.split_once("maze=").map_or(text, |(_, rest)| {
            rest.split(['&', '#']).next().unwrap_or(rest)
        });
        let code = MazeCode::parse_playable(text)?;
        Ok(Self {
            algorithm: code.algorithm(),
            size: code.size(),
            seed: code.seed(),
            loops: code.loops(),
            ends: code.ends(),
            ideas: code.ideas(),
        })
    }

    pub(super) fn code(&self) -> Option<MazeCode> {
        let code = MazeCode::new(self.algorithm, self.size, self.seed).ok()?;
        code.with_loops(self.loops)
            .ok()?
            .with_ends(self.ends)
            .with_ideas(self.ideas.clamped_to(self.size))
            .ok()
    }

    pub(super) fn text(&self) -> String {
        self.code().map(|code| code.to_string()).unwrap_or_default()
    }
}

fn shown<T: Into<String>>(read: impl Fn(&Draft) -> T + Send + Sync + 'static) -> Caption {
    live(move |world| read(world.resource::<Draft>()))
}

fn edit(change: fn(&mut Draft, i32)) -> impl Fn(&mut World, i32) {
    move |world, by| change(&mut world.resource_mut::<Draft>(), by)
}

fn resize(side: &mut u32, by: i32) {
    *side = side
        .saturating_add_signed(by)
        .clamp(2, MazeCode::MAX_GAME_SIDE);
}

fn typed(field: Field) -> Pressable {
    Pressable::after_bounce(move |world| entry::ask(world, field, None))
}

fn number(field: Field, change: fn(&mut Draft, i32)) -> impl Bundle {
    let value = live(move |world| words::abridged(&field.value(world), 12));
    (
        field,
        stepper(field.name(), value, edit(change), Some(typed(field))),
    )
}

fn start(autopilot: bool) -> Pressable {
    Pressable::after_bounce(move |world| {
        if let Some(code) = world.resource::<Draft>().code() {
            world.trigger(StartMaze {
                autopilot,
                ..StartMaze::of(code, Origin::Custom)
            });
        }
    })
}

fn copy(world: &mut World) {
    let code = world.resource::<Draft>().text();
    world.write_message(ClipboardRequest::Copy(code));
}

pub(super) fn paste(world: &mut World) {
    world.write_message(ClipboardRequest::Paste);
}

fn shuffle(world: &mut World) {
    world.resource_mut::<Draft>().seed = world.resource_mut::<Seeds>().next();
}

/// A row for one of Journey's ideas, which says why if the size leaves no room for more.
fn idea(
    name: &'static str,
    amount: fn(&mut Ideas) -> &mut u8,
    step: i8,
    show: fn(u8) -> String,
) -> impl Bundle {
    let value = shown(move |draft| show(*amount(&mut draft.ideas.clamped_to(draft.size))));
    let adjust = move |world: &mut World, by: i32| {
        let mut draft = world.resource_mut::<Draft>();
        let (mut ideas, mut most) = (draft.ideas.clamped_to(draft.size), Ideas::MAX);
        *amount(&mut ideas) = amount(&mut ideas)
            .saturating_add_signed(by.signum() as i8 * step)
            .min(*amount(&mut most));
        match MazeCode::new(draft.algorithm, draft.size, 0).and_then(|code| code.with_ideas(ideas))
        {
            Ok(_) => draft.ideas = ideas,
            Err(error) => _ = world.write_message(Notice(words::sentence(&error))),
        }
    };
    stepper(name, value, adjust, None)
}

fn ideas() -> impl Bundle {
    let rows = children![
        idea(
            words::chapter(1).0,
            |ideas| &mut ideas.biscuits,
            1,
            |count| count.to_string()
        ),
        idea(
            words::chapter(2).0,
            |ideas| &mut ideas.gates,
            1,
            |count| count.to_string()
        ),
        idea(
            words::chapter(3).0,
            |ideas| &mut ideas.mud,
            5,
            |share| words::percent(f32::from(share) / 100.0)
        ),
        stepper(
            words::DARK,
            shown(|draft| words::on_off(draft.ideas.dark)),
            edit(|draft, _| draft.ideas.dark ^= true),
            None
        ),
    ];
    (grid(1, 7.0), rows)
}

fn form() -> impl Bundle {
    let small = Look {
        type_size: 15.0,
        ..Look::INSET
    };
    children![
        number(Field::Columns, |draft, by| resize(
            &mut draft.size.width,
            by
        )),
        number(Field::Rows, |draft, by| resize(&mut draft.size.height, by)),
        stepper(
            words::GENERATOR,
            shown(|draft| words::algorithm(draft.algorithm)),
            edit(|draft, by| draft.algorithm = cycle(Algorithm::ALL, draft.algorithm, by)),
            None,
        ),
        stepper(
            words::LOOPS,
            shown(|draft| words::percent(f32::from(draft.loops) / 100.0)),
            edit(|draft, by| draft.loops =
                (i32::from(draft.loops) + by.signum() * LOOP_STEP).clamp(0, 100) as u8),
            None,
        ),
        stepper(
            words::ENDS,
            shown(|draft| words::ends(draft.ends)),
            edit(|draft, by| draft.ends = cycle(&[Ends::Corners, Ends::Farthest], draft.ends, by)),
            None,
        ),
        number(Field::Seed, |draft, by| draft.seed =
            draft.seed.saturating_add_signed(by.into())),
        field(words::CODE, shown(Draft::text), typed(Field::Code)),
        (
            grid(4, 6.0),
            children![
                button(small, words::SHUFFLE, Pressable::at_once(shuffle)),
                button(small, words::COPY, Pressable::at_once(copy)),
                button(small, words::PASTE, Pressable::at_once(paste)),
                export_button(small, |world| world.resource::<Draft>().code())
            ]
        ),
        ideas()
    ]
}

fn build(mut commands: Commands, layout: Res<Layout>) {
    let stacked = layout.is_narrow() && !layout.short;
    let foot = (
        grid(3, 7.0),
        children![
            button(Look::INSET, words::BACK, go_to(Page::Title)),
            button(Look::INSET, words::WATCH, start(true)),
            button(Look::PRIMARY, words::PLAY, start(false)),
        ],
    );
    let margin = if layout.short || stacked { 8.0 } else { 28.0 };
    let mut root = backdrop(*layout);
    root.flex_direction = if stacked {
        FlexDirection::ColumnReverse
    } else {
        FlexDirection::Row
    };
    (root.column_gap, root.padding.left, root.padding.right) = (px(margin), px(margin), px(margin));
    let preview = Node {
        flex_grow: 1.0,
        min_height: px(150),
        min_width: px(120),
        align_self: AlignSelf::Stretch,
        margin: UiRect::vertical(px(if stacked { 0.0 } else { margin })),
        ..column(0.0)
    };
    commands.spawn((
        PageRoot::with_back(|world| open(world, Page::Title)),
        root,
        children![
            card(420.0, words::CUSTOM_MAZE, form(), foot),
            (
                BoardArea,
                preview,
                children![bold(
                    live(|world| world.resource::<Preview>().status()),
                    18.0,
                    Role::Ink
                )]
            ),
        ],
    ));
}

fn shortcuts(
    mut actions: MessageReader<Action>,
    focus: Res<InputFocus>,
    fields: Query<&Field>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match (
            action,
            focus.get().and_then(|entity| fields.get(entity).ok()),
        ) {
            (Action::Copy, _) => commands.queue(copy),
            (Action::Paste, _) => commands.queue(paste),
            (&Action::Type(digit), Some(&field)) => {
                commands.queue(move |world: &mut World| entry::ask(world, field, Some(digit)))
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
