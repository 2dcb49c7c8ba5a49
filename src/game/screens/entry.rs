//! Typing a number or a code, on a keyboard or on keys that a pad or a finger can press.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::custom::{Draft, paste};
use super::export::Export;
use crate::game::input::{Action, Listening};
use crate::game::services::Pasted;
use crate::game::state::{Page, Screen, Stage, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{
    FINGER, Look, bold, button, card, focusable, grid, icon, note, row,
};
use crate::game::ui::{FirstFocus, Pressable, Shown, focus_on, live};
use crate::game::words;
use crate::rules::MazeCode;

const LONGEST: usize = 80;
const DIGITS: &str = "1234567890";
const LETTERS: &str = "1234567890abcdefghijklmnopqrstuvwxyz-";

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Entry, build);
    app.init_resource::<Entry>()
        .add_systems(OnEnter(Page::Entry), |mut listening: ResMut<Listening>| {
            *listening = Listening::Text
        })
        .add_systems(OnExit(Page::Entry), |mut listening: ResMut<Listening>| {
            *listening = Listening::Controls
        })
        .add_systems(
            Update,
            type_in.run_if(in_state(Page::Entry)).in_set(Stage::Decide),
        );
}

/// Something that can be typed: a part of the [`Draft`], or a worksheet's title.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Field {
    Columns,
    Rows,
    Seed,
    #[default]
    Code,
    Title,
}

impl Field {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Columns => words::COLUMNS,
            Self::Rows => words::ROWS,
            Self::Seed => words::SEED,
            Self::Code => words::CODE,
            Self::Title => words::files::TITLE,
        }
    }

    fn help(self) -> &'static str {
        match self {
            Self::Columns | Self::Rows => words::SIDE_RANGE,
            Self::Seed => words::SEED_RANGE,
            Self::Code => words::CODE_EXAMPLE,
            Self::Title => words::files::TITLE_HELP,
        }
    }

    /// The page that it is on.
    fn page(self) -> Page {
        if self == Self::Title {
            Page::Export
        } else {
            Page::Custom
        }
    }

    pub(super) fn value(self, world: &World) -> String {
        let draft = world.resource::<Draft>();
        match self {
            Self::Title => world.resource::<Export>().title.clone(),
            Self::Columns => draft.size.width.to_string(),
            Self::Rows => draft.size.height.to_string(),
            Self::Seed => draft.seed.to_string(),
            Self::Code => draft.text(),
        }
    }

    fn assign(self, text: &str, world: &mut World) -> Result<(), String> {
        let mut draft = world.resource_mut::<Draft>();
        let side = || {
            text.parse()
                .ok()
                .filter(|side| (2..=MazeCode::MAX_GAME_SIDE).contains(side))
                .ok_or(self.help())
        };
        match self {
            Self::Title => world.resource_mut::<Export>().title = text.trim().into(),
            Self::Columns => draft.size.width = side()?,
            Self::Rows => draft.size.height = side()?,
            Self::Seed => draft.seed = text.parse().map_err(|_| self.help())?,
            Self::Code => *draft = Draft::parse(text).map_err(|error| words::bad_code(&error))?,
        }
        Ok(())
    }
}

#[derive(Resource, Default)]
struct Entry {
    field: Field,
    text: String,
    /// Until something is typed or erased, the first character replaces the text.
    untouched: bool,
    error: Option<String>,
}

impl Entry {
    fn push(&mut self, character: char) {
        if std::mem::take(&mut self.untouched) {
            self.text.clear();
        }
        if self.text.len() < LONGEST {
            self.text.push(character);
        }
        self.error = None;
    }

    fn erase(&mut self) {
        self.text.pop();
        (self.untouched, self.error) = (false, None);
    }
}

/// Opens the page for `field`, with its first character typed already if there is one.
pub(super) fn ask(world: &mut World, field: Field, first: Option<char>) {
    let mut entry = Entry {
        field,
        text: field.value(world),
        untouched: true,
        error: None,
    };
    if let Some(character) = first {
        entry.push(character);
    }
    world.insert_resource(entry);
    open(world, Page::Entry);
}

fn accept(world: &mut World) {
    world.resource_scope(|world, mut entry: Mut<Entry>| {
        entry.error = entry.field.assign(&entry.text, world).err();
        if entry.error.is_none() {
            open(world, entry.field.page());
        }
    });
}

fn cancel(world: &mut World) {
    open(world, entry(world).field.page());
}

fn entry(world: &World) -> &Entry {
    world.resource()
}

fn build(mut commands: Commands, layout: Res<Layout>, asked: Res<Entry>) {
    let (characters, width) = match (asked.field, layout.short) {
        (Field::Code | Field::Title, true) => (LETTERS, 720.0),
        (Field::Code | Field::Title, _) => (LETTERS, 540.0),
        _ => (DIGITS, 380.0),
    };
    let mut pad = grid(if layout.short { 6 } else { 3 }, 5.0);
    if characters == LETTERS {
        let finger = MinTrackSizingFunction::Px(FINGER);
        let share = MaxTrackSizingFunction::Fraction(1.0);
        pad.grid_template_columns =
            RepeatedGridTrack::minmax(GridTrackRepetition::AutoFill, finger, share);
    }
    // A title needs a space more than a dash.
    let dash = if asked.field == Field::Title {
        (' ', words::files::SPACE)
    } else {
        ('-', "-")
    };
    let key = move |character: char| {
        let (character, label) = if character == '-' {
            (dash.0, dash.1.into())
        } else {
            (character, character.to_string())
        };
        button(
            Look::INSET,
            label,
            Pressable::at_once(move |world| world.resource_mut::<Entry>().push(character)),
        )
    };
    let erase = Pressable::at_once(|world| world.resource_mut::<Entry>().erase());
    let keys = Children::spawn((
        SpawnIter(characters.chars().map(key)),
        Spawn(focusable(
            Look::INSET,
            erase,
            children![icon(Art::Erase, 24.0)],
        )),
    ));
    let display = Node {
        width: percent(100),
        min_height: px(48),
        padding: UiRect::axes(px(12), px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..row(0.0)
    };
    let text = live(|world| {
        format!(
            "{}{}",
            entry(world).text,
            if entry(world).untouched { "" } else { "|" }
        )
    });
    let body = children![
        (
            display,
            Fill(Role::Ground),
            children![bold(text, 20.0, Role::Ink)]
        ),
        (
            note(asked.field.help(), 14.0),
            Shown(|world| entry(world).error.is_none())
        ),
        (
            bold(
                live(|world| entry(world).error.clone().unwrap_or_default()),
                14.0,
                Role::Warning
            ),
            Shown(|world| entry(world).error.is_some())
        ),
        (pad, keys),
    ];
    let foot = (
        grid(3, 7.0),
        children![
            button(Look::INSET, words::CANCEL, Pressable::after_bounce(cancel)),
            button(Look::INSET, words::PASTE, Pressable::at_once(paste)),
            (
                button(Look::PRIMARY, words::DONE, Pressable::after_bounce(accept)),
                FirstFocus
            ),
        ],
    );
    commands
        .spawn(sheet(*layout, Screen::Menu, cancel))
        // Even among the menus it has a maze behind it.
        .insert(Fill(Role::Scrim))
        .with_child(card(width, asked.field.name(), body, foot));
}

fn type_in(
    mut actions: MessageReader<Action>,
    mut pasted: MessageReader<Pasted>,
    mut entry: ResMut<Entry>,
    done: Single<Entity, With<FirstFocus>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match *action {
            Action::Type(character) => entry.push(character),
            Action::Erase => entry.erase(),
            Action::Paste => commands.queue(paste),
            _ => continue,
        }
        // Whoever types expects Enter to finish.
        focus_on(&mut focus, *done);
    }
    for Pasted(text) in pasted.read() {
        let parsed = Draft::parse(text)
            .ok()
            .filter(|_| entry.field == Field::Code);
        let text = parsed.map_or_else(|| text.trim().into(), |draft| draft.text());
        entry.untouched = true;
        text.chars()
            .filter(|character| !character.is_control())
            .take(LONGEST)
            .for_each(|character| entry.push(character));
    }
}
