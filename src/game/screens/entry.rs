//! Typing a number, a code or words, on a keyboard or on keys that a pad or a finger can press.

use bevy::input_focus::{FocusCause, InputFocus};

use super::draft::Draft;
use crate::game::input::Listening;
use crate::game::prelude::*;
use crate::game::services::{ClipboardRequest, Pasted};
use crate::game::ui::prelude::*;

const LONGEST: usize = 120;
const DIGITS: &str = "1234567890";
const LETTERS: &str = "1234567890abcdefghijklmnopqrstuvwxyz-";

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Entry, build);
    let listen_for = |kind| move |mut listening: ResMut<Listening>| *listening = kind;
    let type_in = type_in.run_if(in_state(Page::Entry));
    app.init_resource::<TypedText>()
        .add_observer(open)
        .add_observer(close)
        .add_systems(OnEnter(Page::Entry), listen_for(Listening::Text))
        .add_systems(OnExit(Page::Entry), listen_for(Listening::Controls))
        .add_systems(Update, type_in.in_set(FrameSet::Decide));
}

/// Something that can be typed: a part of the [`Draft`], a worksheet's title, paper or site, or a level's name.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum TextField {
    Columns,
    Rows,
    Seed,
    #[default]
    Code,
    Word,
    Title,
    Paper,
    Site,
    Name,
}

impl TextField {
    /// The keys that the page has for it.
    const fn keys(self) -> &'static str {
        match self {
            Self::Columns | Self::Rows | Self::Seed => DIGITS,
            Self::Paper => "1234567890.xinm",
            Self::Site => "1234567890abcdefghijklmnopqrstuvwxyz-.:/_~",
            Self::Code | Self::Word | Self::Title | Self::Name => LETTERS,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Columns => words::columns(),
            Self::Rows => words::rows(),
            Self::Seed => words::seed_label(),
            Self::Code => words::code_label(),
            Self::Word => words::word(),
            Self::Title => words::print::title_label(),
            Self::Paper => words::print::paper_label(),
            Self::Site => words::print::site(),
            Self::Name => words::name_label(),
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Columns | Self::Rows => words::side_range(),
            Self::Seed => words::seed_range(),
            Self::Code => words::code_example(),
            Self::Word => words::word_help(),
            Self::Title => words::print::title_help(),
            Self::Paper => words::print::paper_help(),
            Self::Site => words::print::site_help(),
            Self::Name => words::name_help(),
        }
    }
}

/// Opens the page on `text`, with a `first` character typed over it if there is one.
#[derive(Event)]
pub(super) struct AskForText {
    pub field: TextField,
    pub text: String,
    pub first: Option<char>,
}

/// The action of a row that opens the page on a part of one resource.
pub(super) fn asks_for<R: Resource>(
    field: TextField,
    read: impl Fn(&R) -> String + Send + Sync + 'static,
) -> impl Bundle {
    after_bounce(
        move |_: On<Bounced>, owner: Res<R>, mut commands: Commands| {
            let (text, first) = (read(&owner), None);
            commands.trigger(AskForText { field, text, first });
        },
    )
}

/// Done was pressed. The page that asked answers with [`TextChecked`].
#[derive(Event)]
pub(super) struct TextEntered {
    pub field: TextField,
    pub text: String,
}

/// The text was taken, or the sentence that says why not.
#[derive(Event)]
pub(super) struct TextChecked(pub Result<(), String>);

#[derive(Resource, Default)]
struct TypedText {
    field: TextField,
    text: String,
    /// Until something is typed or erased, the first character replaces the text.
    untouched: bool,
    /// It stays while the text is mended, so that the keys keep their places.
    error: Option<String>,
}

impl TypedText {
    fn push(&mut self, character: char) {
        if std::mem::take(&mut self.untouched) {
            self.text.clear();
        }
        if self.text.chars().count() < LONGEST {
            self.text.push(character);
        }
    }

    fn erase(&mut self) {
        self.text.pop();
        self.untouched = false;
    }
}

fn open(ask: On<AskForText>, mut entry: ResMut<TypedText>, mut pages: ResMut<PageStack>) {
    *entry = TypedText {
        field: ask.field,
        text: ask.text.clone(),
        untouched: true,
        error: None,
    };
    if let Some(character) = ask.first {
        entry.push(character);
    }
    pages.push(Page::Entry);
}

fn accept(_: On<Bounced>, entry: Res<TypedText>, mut commands: Commands) {
    let (field, text) = (entry.field, entry.text.clone());
    commands.trigger(TextEntered { field, text });
}

fn close(checked: On<TextChecked>, mut entry: ResMut<TypedText>, mut pages: ResMut<PageStack>) {
    match &checked.0 {
        Ok(()) => pages.pop(),
        Err(error) => entry.error = Some(error.clone()),
    }
}

fn entry(world: &World) -> &TypedText {
    world.resource()
}

/// The field's name and its text, which stay in view while the keys scroll.
fn head(field: TextField, layout: Layout) -> impl Bundle {
    // Its height is fixed, so that the keys keep their places. Long text shows its end.
    let text_box = Node {
        width: percent(100),
        height: px(50),
        flex_shrink: if layout.short { 1.0 } else { 0.0 },
        padding: UiRect::horizontal(px(12)),
        border_radius: BorderRadius::all(px(12)),
        overflow: Overflow::clip(),
        justify_content: JustifyContent::End,
        ..column(0.0)
    };
    let line = Node {
        min_height: percent(100),
        max_width: percent(100),
        ..row(0.0)
    };
    let text = live_from(|typed: &TypedText| {
        format!("{}{}", typed.text, if typed.untouched { "" } else { "|" })
    });
    let both = Node {
        width: percent(100),
        padding: UiRect::horizontal(px(6)),
        ..if layout.short { row(12.0) } else { column(4.0) }
    };
    let text = children![(
        line,
        children![(bold(text, 20.0, Role::Ink), SpokenOnChange)]
    )];
    let text_box = (text_box, Background(Role::Ground), text);
    (both, children![heading(field.name()), text_box])
}

fn build(mut sheet: Sheet, asked: Res<TypedText>) {
    let layout = *sheet.layout;
    let characters = asked.field.keys();
    let width = match (characters, layout.short) {
        (DIGITS, _) => 380.0,
        (_, true) => 720.0,
        (_, false) => 540.0,
    };
    let mut pad = grid(if layout.short { 6 } else { 3 }, 5.0);
    if characters != DIGITS {
        let finger = MinTrackSizingFunction::Px(FINGER);
        let share = MaxTrackSizingFunction::Fraction(1.0);
        pad.grid_template_columns =
            RepeatedGridTrack::minmax(GridTrackRepetition::AutoFill, finger, share);
    }
    // Capitals make the better maze, and words need a space more than a dash.
    let has_capitals = asked.field == TextField::Word;
    let dash = if matches!(
        asked.field,
        TextField::Word | TextField::Title | TextField::Name
    ) {
        (' ', words::files::SPACE)
    } else {
        ('-', "-")
    };
    let key = move |character: char| {
        let (character, label) = if character == '-' {
            (dash.0, dash.1.into())
        } else {
            let character = if has_capitals {
                character.to_ascii_uppercase()
            } else {
                character
            };
            (character, character.to_string())
        };
        let press = move |_: On<Activate>, mut entry: ResMut<TypedText>| entry.push(character);
        button(ButtonStyle::INSET, label, observe(press))
    };
    let erase = observe(|_: On<Activate>, mut entry: ResMut<TypedText>| entry.erase());
    let erase = focusable(
        ButtonStyle::INSET,
        erase,
        children![icon(Art::Erase, 24.0), hidden_label(words::spoken::erase())],
    );
    let keys = Children::spawn((SpawnIter(characters.chars().map(key)), Spawn(erase)));
    let help = note(asked.field.help(), 14.0);
    let error = live_from(|typed: &TypedText| typed.error.clone().unwrap_or_default());
    let error = (bold(error, 14.0, Role::Warning), SpokenOnChange);
    let body = children![
        (help, Shown::when(|world| entry(world).error.is_none())),
        (error, Shown::when(|world| entry(world).error.is_some())),
        (pad, keys),
    ];
    let paste = writes(ClipboardRequest::Paste);
    let done = button(ButtonStyle::PRIMARY, words::done(), after_bounce(accept));
    let foot = children![
        button(ButtonStyle::INSET, words::cancel(), goes_back()),
        button(ButtonStyle::INSET, words::paste(), paste),
        (done, FirstFocus),
    ];
    let card = card_under(width, head(asked.field, layout), body, foot);
    // Even among the menus it has a maze behind it.
    sheet.spawn(card).insert(Background(Role::Scrim));
}

fn type_in(
    mut actions: MessageReader<Action>,
    mut pasted: MessageReader<Pasted>,
    mut entry: ResMut<TypedText>,
    done: Single<Entity, With<FirstFocus>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match *action {
            Action::Type(character) => entry.push(character),
            Action::Erase => entry.erase(),
            Action::Paste => _ = commands.write_message(ClipboardRequest::Paste),
            _ => continue,
        }
        // Whoever types expects Enter to finish.
        focus.set(*done, FocusCause::Navigated);
    }
    for Pasted(text) in pasted.read() {
        let parsed = Draft::parse(text)
            .ok()
            .filter(|_| entry.field == TextField::Code);
        if let Some(draft) = parsed {
            // That of a word or a picture is longer than anything typed.
            (entry.text, entry.untouched) = (draft.text(), false);
            continue;
        }
        entry.untouched = true;
        text.trim()
            .chars()
            .filter(|character| !character.is_control())
            .take(LONGEST)
            .for_each(|character| entry.push(character));
    }
}
