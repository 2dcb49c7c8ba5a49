//! The Export page: one maze as a file or on paper.

use std::sync::Arc;

use super::choice_rows::{back_print_save, choice};
use super::print::OfferPrint;
use crate::formats::{Drawing, Format, Paper, PrintStyle};
use crate::game::prelude::*;
use crate::game::round::OfferExport;
use crate::game::services::ExportRequest;
use crate::game::ui::prelude::*;
use crate::game::words::{self, files as says, print};
use crate::jobs::ExportContents;
use crate::language::Language;

/// In pixels. None leaves it to the format.
const CELL_SIZES: [Option<u32>; 7] = [
    None,
    Some(8),
    Some(12),
    Some(16),
    Some(24),
    Some(32),
    Some(48),
];
const WALL_THICKNESSES: [Option<u32>; 5] = [None, Some(1), Some(2), Some(3), Some(4)];
const FORMATS: [Format; 7] = [
    Format::Blocks,
    Format::Lines,
    Format::Graph,
    Format::Json,
    Format::Svg,
    Format::Png,
    Format::Pdf,
];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Export, build);
    app.init_resource::<Export>()
        .add_observer(offer)
        .add_systems(OnEnter(Page::Title), |mut export: ResMut<Export>| {
            export.subject = None
        });
}

/// The choices last, from one maze to the next.
#[derive(Resource)]
struct Export {
    subject: Option<(Arc<Maze>, Option<MazeCode>)>,
    format: Format,
    drawing: Drawing,
}

impl Default for Export {
    fn default() -> Self {
        Self {
            subject: None,
            format: Format::Pdf,
            drawing: Drawing::default(),
        }
    }
}

impl Export {
    fn code(&self) -> Option<&MazeCode> {
        self.subject.as_ref()?.1.as_ref()
    }

    /// Only squares can be text.
    fn formats(&self) -> Vec<Format> {
        let is_square = self
            .subject
            .as_ref()
            .is_none_or(|it| it.0.grid().lattice().is_square());
        FORMATS
            .into_iter()
            .filter(|it| is_square || !it.is_text())
            .collect()
    }

    fn request(&self, format: Format) -> Option<ExportRequest> {
        let maze = self.subject.as_ref()?.0.clone();
        let caption = self.code().and_then(MazeCode::label);
        let stem = caption.clone().unwrap_or(says::MAZE_FILE.into());
        let drawing = Drawing {
            caption,
            language: Language::current(),
            ..self.drawing.clone()
        };
        Some(ExportRequest {
            stem,
            format,
            contents: ExportContents::Maze(maze, drawing),
        })
    }
}

fn offer(offer: On<OfferExport>, mut export: ResMut<Export>, mut pages: ResMut<PageStack>) {
    export.subject = Some((offer.maze.clone(), offer.code.clone()));
    if !export.formats().contains(&export.format) {
        export.format = Format::Pdf;
    }
    pages.push(Page::Export);
}

fn is_picture(world: &World) -> bool {
    matches!(
        world.resource::<Export>().format,
        Format::Svg | Format::Png | Format::Pdf
    )
}

fn print_more(_: On<Bounced>, export: Res<Export>, mut commands: Commands) {
    commands.trigger(OfferPrint(export.code().cloned()));
}

fn build(mut sheet: Sheet) {
    let choice = choice::<Export>;
    let for_pictures = |name, read: fn(&Export) -> String, change: fn(&mut Export, i32)| {
        (choice(name, read, change), Shown::when(is_picture))
    };
    // Only a code has more mazes like it.
    let has_code = Shown::when(|world| world.resource::<Export>().code().is_some());
    let body = children![
        choice(
            says::format_label(),
            |e| says::format(e.format).into(),
            |e, by| e.format = cycle(&e.formats(), e.format, by)
        ),
        choice(
            says::solution(),
            |e| words::on_off(e.drawing.solution).into(),
            |e, _| e.drawing.solution ^= true
        ),
        for_pictures(
            says::cell_size(),
            |e| says::pixels(e.drawing.cell_size),
            |e, by| e.drawing.cell_size = cycle(&CELL_SIZES, e.drawing.cell_size, by)
        ),
        for_pictures(
            says::walls(),
            |e| says::pixels(e.drawing.wall_thickness),
            |e, by| e.drawing.wall_thickness =
                cycle(&WALL_THICKNESSES, e.drawing.wall_thickness, by)
        ),
        for_pictures(
            print::style_label(),
            |e| print::style(e.drawing.style).into(),
            |e, by| e.drawing.style = cycle(&PrintStyle::ALL, e.drawing.style, by)
        ),
        choice(
            print::paper_label(),
            |e| print::paper(e.drawing.paper),
            |e, by| e.drawing.paper = cycle(&[Paper::A4, Paper::Letter], e.drawing.paper, by)
        ),
        (
            button(
                ButtonStyle::INSET,
                print::more_like_this(),
                after_bounce(print_more)
            ),
            has_code
        ),
    ];
    // Room for the most rows that any format has, so that the card keeps its size.
    let room = Node {
        width: percent(100),
        min_height: px(7.0 * (ButtonStyle::INSET.height + 7.0) - 7.0),
        justify_content: JustifyContent::Start,
        ..column(7.0)
    };
    let foot = back_print_save(Export::request, |export| export.format);
    sheet.spawn(card(440.0, says::export(), children![(room, body)], foot));
}
