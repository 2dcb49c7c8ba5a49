//! The worksheet that the Print page describes.

use crate::formats::{BookOptions, BookParts, Format, Paper, Selection, Worksheet, page_address};
use crate::game::prelude::*;
use crate::game::screens::entry::{TextChecked, TextEntered, TextField};
use crate::game::services::{ExportRequest, TypefaceOpened};
use crate::game::words::print as says;
use crate::jobs::ExportContents;
use crate::language::Language;
use crate::rules::Algorithm;
use crate::rules::journey::Grade;

const FIRST_GRADE: Selection = Selection::Graded(Grade::Medium);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PrintChoices>()
        .add_observer(offer)
        .add_observer(take_typed)
        .add_observer(take_typeface);
}

/// Opens the page on new mazes, which are like this one if there is one.
#[derive(Event, Clone)]
pub(in crate::game::screens) struct OfferPrint(pub Option<MazeCode>);

/// They last while the game runs.
#[derive(Resource)]
pub(super) struct PrintChoices {
    /// Without the mix, which the next two fields give.
    pub sheet: Worksheet,
    /// Whether the first maze is the player's, and not just a seed.
    pub has_model: bool,
    /// Its place in [`says::mixes()`], or `None` for the kind of that maze.
    pub mix: Option<usize>,
    pub format: Format,
    /// The name of the typeface's file.
    pub typeface_name: Option<String>,
}

fn plain_code(seed: u64) -> MazeCode {
    MazeCode::new(Algorithm::Prim, Size::new(20, 15), seed).expect("the size fits")
}

impl Default for PrintChoices {
    fn default() -> Self {
        let book = BookOptions {
            selection: FIRST_GRADE,
            keys_per_page: Some(4),
            ..default()
        };
        Self {
            sheet: Worksheet {
                book,
                ..Worksheet::new(plain_code(0), 4)
            },
            has_model: false,
            mix: Some(0),
            format: Format::Pdf,
            typeface_name: None,
        }
    }
}

impl PrintChoices {
    pub(super) fn selections(&self) -> &'static [Selection] {
        &Selection::ALL[if self.has_model { 0 } else { 2 }..]
    }

    pub(super) fn mixes(&self) -> Vec<Option<usize>> {
        let offered = (0..says::mixes().len()).map(Some);
        self.has_model
            .then_some(None)
            .into_iter()
            .chain(offered)
            .collect()
    }

    pub(super) fn worksheet(&self) -> Box<Worksheet> {
        let mut sheet = Box::new(self.sheet.clone());
        sheet.book.language = Language::current();
        sheet
            .book
            .mix
            .extend(self.mix.map(|mix| says::mixes()[mix].0.into()));
        sheet
    }

    pub(super) fn request(&self, format: Format) -> ExportRequest {
        let stem = match self.sheet.book.parts {
            BookParts::Keys => says::ANSWERS_FILE,
            _ => says::FILE,
        };
        ExportRequest {
            stem: stem.into(),
            format,
            contents: ExportContents::Worksheet(self.worksheet()),
        }
    }
}

fn offer(
    offer: On<OfferPrint>,
    mut choices: ResMut<PrintChoices>,
    mut seeds: ResMut<Seeds>,
    mut pages: ResMut<PageStack>,
) {
    if offer.0.is_some() {
        (choices.sheet.book.selection, choices.mix) = (Selection::Measured, None);
    } else if choices.has_model {
        (choices.sheet.book.selection, choices.mix) = (FIRST_GRADE, Some(0));
    }
    choices.has_model = offer.0.is_some();
    choices.sheet.first = offer.0.clone().unwrap_or_else(|| plain_code(seeds.next()));
    pages.push(Page::Print);
}

fn take_typed(typed: On<TextEntered>, mut choices: ResMut<PrintChoices>, mut commands: Commands) {
    let (text, sheet) = (typed.text.trim(), &mut choices.sheet);
    let given = Some(text).filter(|text| !text.is_empty());
    let taken = match typed.field {
        TextField::Title => {
            sheet.title = given.map(Into::into);
            Ok(())
        }
        TextField::Paper => text.parse::<Paper>().map(|paper| sheet.paper = paper),
        TextField::Site => {
            (given.map(page_address).transpose()).map(|site| sheet.book.site = site.map(Into::into))
        }
        _ => return,
    };
    commands.trigger(TextChecked(taken.map_err(|error| error.to_string())));
}

fn take_typeface(opened: On<TypefaceOpened>, mut choices: ResMut<PrintChoices>) {
    choices.sheet.book.typeface = Some(opened.typeface.clone());
    choices.typeface_name = Some(opened.name.clone());
}
