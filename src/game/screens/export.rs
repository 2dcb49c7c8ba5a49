//! The Export page: the maze as a file or on paper, or a worksheet of mazes like it.

use std::sync::Arc;

use bevy::prelude::*;

use super::entry::{self, Field};
use crate::formats::{self, Drawing, Format, Paper, Worksheet, WriteError};
use crate::game::round::OfferExport;
use crate::game::services::{Document, FileRequest, Notice};
use crate::game::state::{Page, Screen, open};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, cycle, field, grid, stepper};
use crate::game::ui::{Pressable, Shown, live};
use crate::game::words::{self, files as says};
use crate::rules::{Maze, MazeCode};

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
const PAGE_SHARES: [u32; 6] = [1, 2, 4, 6, 9, 12];
const MOST_MAZES: u32 = 100;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Export, build);
    app.init_resource::<Export>().add_observer(offer);
}

/// The choices last, from one maze to the next.
#[derive(Resource)]
pub(super) struct Export {
    subject: Option<(Arc<Maze>, Option<MazeCode>)>,
    asked_on: Page,
    /// None for a worksheet.
    format: Option<Format>,
    drawing: Drawing,
    count: u32,
    per_page: u32,
    harder: bool,
    pub title: String,
}

impl Default for Export {
    fn default() -> Self {
        Self {
            subject: None,
            asked_on: Page::Title,
            format: Some(Format::Pdf),
            drawing: Drawing::default(),
            count: 4,
            per_page: 2,
            harder: false,
            title: String::new(),
        }
    }
}

impl Export {
    fn code(&self) -> Option<&MazeCode> {
        self.subject.as_ref()?.1.as_ref()
    }

    /// Only a code has more mazes like it.
    fn formats(&self) -> Vec<Option<Format>> {
        Format::ALL
            .iter()
            .copied()
            .map(Some)
            .chain(self.code().map(|_| None))
            .collect()
    }

    fn is_picture(&self) -> bool {
        matches!(self.format, Some(Format::Svg | Format::Png | Format::Pdf))
    }

    fn document(&self, format: Option<Format>) -> Option<Result<Document, WriteError>> {
        let (maze, code) = self.subject.as_ref()?;
        let mut bytes = Vec::new();
        let (stem, written) = if let Some(format) = format {
            let drawing = Drawing {
                caption: code.as_ref().map(MazeCode::to_string),
                ..self.drawing.clone()
            };
            (
                drawing.caption.clone().unwrap_or(says::MAZE_FILE.into()),
                formats::write(maze, format, &drawing, &mut bytes),
            )
        } else {
            let sheet = Worksheet {
                per_page: self.per_page,
                paper: self.drawing.paper,
                title: Some(self.title.clone()).filter(|title| !title.is_empty()),
                harder: self.harder,
                wall_thickness: self.drawing.wall_thickness,
                ..Worksheet::new(code.clone()?, self.count)
            };
            (
                says::WORKSHEET_FILE.into(),
                formats::worksheet(&sheet, &mut bytes),
            )
        };
        let format = format.unwrap_or(Format::Pdf);
        Some(written.map(|()| Document {
            name: format!("{stem}.{}", format.extension()),
            format,
            bytes,
        }))
    }
}

fn offer(
    offer: On<OfferExport>,
    mut export: ResMut<Export>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    (export.subject, export.asked_on) =
        (Some((offer.maze.clone(), offer.code.clone())), *page.get());
    if !export.formats().contains(&export.format) {
        export.format = Some(Format::Pdf);
    }
    next.set(Page::Export);
}

fn export(world: &World) -> &Export {
    world.resource()
}

fn leave(world: &mut World) {
    world.resource_mut::<Export>().subject = None;
    open(world, export(world).asked_on);
}

fn hand_over(world: &mut World, format: Option<Format>, request: fn(Document) -> FileRequest) {
    match export(world).document(format) {
        Some(Ok(document)) => _ = world.write_message(request(document)),
        Some(Err(error)) => _ = world.write_message(Notice(error.to_string())),
        None => {}
    }
}

fn choice(
    name: &'static str,
    read: fn(&Export) -> String,
    change: fn(&mut Export, i32),
    applies: fn(&World) -> bool,
) -> impl Bundle {
    let adjust = move |world: &mut World, by| change(&mut world.resource_mut(), by);
    (
        stepper(name, live(move |world| read(export(world))), adjust, None),
        Shown(applies),
    )
}

fn build(mut commands: Commands, layout: Res<Layout>, now: Res<State<Screen>>) {
    let is_sheet: fn(&World) -> bool = |world| export(world).format.is_none();
    let title = field(
        says::TITLE,
        live(|world| words::abridged(&export(world).title, 26)),
        Pressable::after_bounce(|world| entry::ask(world, Field::Title, None)),
    );
    let body = children![
        choice(
            says::FORMAT,
            |e| says::format(e.format).into(),
            |e, by| e.format = cycle(&e.formats(), e.format, by),
            |_| true
        ),
        choice(
            says::SOLUTION,
            |e| words::on_off(e.drawing.solution).into(),
            |e, _| e.drawing.solution ^= true,
            |world| export(world).format.is_some()
        ),
        choice(
            says::CELL_SIZE,
            |e| says::pixels(e.drawing.cell_size),
            |e, by| e.drawing.cell_size = cycle(&CELL_SIZES, e.drawing.cell_size, by),
            |world| export(world).is_picture()
        ),
        choice(
            says::MAZES,
            |e| e.count.to_string(),
            |e, by| e.count = e.count.saturating_add_signed(by).clamp(1, MOST_MAZES),
            is_sheet
        ),
        choice(
            says::PER_PAGE,
            |e| e.per_page.to_string(),
            |e, by| e.per_page = cycle(&PAGE_SHARES, e.per_page, by),
            is_sheet
        ),
        choice(
            says::HARDER,
            |e| words::on_off(e.harder).into(),
            |e, _| e.harder ^= true,
            is_sheet
        ),
        (title, Shown(is_sheet)),
        choice(
            says::WALLS,
            |e| says::pixels(e.drawing.wall_thickness),
            |e, by| e.drawing.wall_thickness =
                cycle(&WALL_THICKNESSES, e.drawing.wall_thickness, by),
            |world| export(world).is_picture() || export(world).format.is_none(),
        ),
        choice(
            says::PAPER,
            |e| says::paper(e.drawing.paper).into(),
            |e, by| e.drawing.paper = cycle(&[Paper::A4, Paper::Letter], e.drawing.paper, by),
            |_| true
        ),
    ];
    let save =
        Pressable::at_once(|world| hand_over(world, export(world).format, FileRequest::Save));
    let print = Pressable::at_once(|world| {
        hand_over(
            world,
            export(world).format.and(Some(Format::Pdf)),
            FileRequest::Print,
        )
    });
    let foot = (
        grid(3, 7.0),
        children![
            button(Look::INSET, words::BACK, Pressable::after_bounce(leave)),
            button(Look::INSET, says::PRINT, print),
            button(Look::PRIMARY, says::SAVE, save),
        ],
    );
    commands
        .spawn(sheet(*layout, *now.get(), leave))
        .with_child(card(440.0, says::EXPORT, body, foot));
}
