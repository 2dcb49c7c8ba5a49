//! The rows and the buttons of the Print page.

use super::choices::PrintChoices;
use super::preview;
use crate::formats::{BookParts, Format, Length, Paper, PrintStyle};
use crate::game::prelude::*;
use crate::game::screens::choice_rows::{back_print_save, choice};
use crate::game::screens::entry::{AskForText, TextField, asks_for};
use crate::game::services::{FileRequest, SiteAddress};
use crate::game::ui::prelude::*;
use crate::game::words::{files, on_off, print as says};

const COUNTS: [u32; 18] = [
    1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, 60, 80, 100, 150, 200,
];
const PAGE_SHARES: [u32; 6] = [1, 2, 4, 6, 9, 12];
const FORMATS: [Format; 3] = [Format::Pdf, Format::Svg, Format::Png];
const PAPERS: [&str; 6] = ["a4", "letter", "148x210mm", "6x9in", "8x10in", "8.5x8.5in"];
const MARGINS: [&str; 4] = ["10mm", "15mm", "20mm", "25mm"];
const GUTTERS: [&str; 4] = ["3mm", "6mm", "10mm", "15mm"];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Print, build);
}

fn choices(world: &World) -> &PrintChoices {
    world.resource()
}

/// A batch of pictures has no pages.
fn has_pages(world: &World) -> bool {
    choices(world).format == Format::Pdf
}

fn next_length(offered: [&str; 4], length: Option<Length>, by: i32) -> Option<Length> {
    cycle_or_none(offered.into_iter().flat_map(str::parse), length, by)
}

fn next_paper(paper: Paper, by: i32) -> Paper {
    let all: Vec<_> = PAPERS.into_iter().flat_map(str::parse).collect();
    cycle(&all, paper, by)
}

fn title(choices: &PrintChoices) -> String {
    choices.sheet.title.clone().unwrap_or_default()
}

/// A second press goes back to Clew's own.
fn change_typeface(
    _: On<Activate>,
    mut choices: ResMut<PrintChoices>,
    mut requests: MessageWriter<FileRequest>,
) {
    choices.typeface_name = None;
    if choices.sheet.book.typeface.take().is_none() {
        requests.write(FileRequest::Open);
    }
}

/// In a browser the codes open this very page. On a desktop the player gives the address.
fn change_site(
    _: On<Bounced>,
    site: Res<SiteAddress>,
    mut choices: ResMut<PrintChoices>,
    mut commands: Commands,
) {
    let chosen = &mut choices.sheet.book.site;
    if site.0.is_some() {
        *chosen = site.0.clone().filter(|_| chosen.is_none());
    } else {
        let text = chosen.clone().unwrap_or_default();
        commands.trigger(AskForText {
            field: TextField::Site,
            text,
            first: None,
        });
    }
}

fn shuffle(_: On<Activate>, mut choices: ResMut<PrintChoices>, mut seeds: ResMut<Seeds>) {
    choices.sheet.first = choices.sheet.first.clone().with_seed(seeds.next());
}

fn maze_rows() -> impl Bundle {
    let choice = choice::<PrintChoices>;
    let rows = children![
        choice(
            says::difficulty(),
            |it| says::selection(it.sheet.book.selection).into(),
            |it, by| it.sheet.book.selection = cycle(it.selections(), it.sheet.book.selection, by)
        ),
        choice(
            says::harder(),
            |it| on_off(it.sheet.harder).into(),
            |it, _| it.sheet.harder ^= true
        ),
        choice(
            says::kinds(),
            |it| it
                .mix
                .map_or(says::same_kind(), |mix| says::mixes()[mix].1)
                .into(),
            |it, by| it.mix = cycle(&it.mixes(), it.mix, by)
        ),
        choice(
            says::mazes(),
            |it| it.sheet.count.to_string(),
            |it, by| it.sheet.count = cycle(&COUNTS, it.sheet.count, by)
        ),
        choice(
            says::per_page(),
            |it| it.sheet.per_page.to_string(),
            |it, by| it.sheet.per_page = cycle(&PAGE_SHARES, it.sheet.per_page, by)
        ),
        choice(
            says::style_label(),
            |it| says::style(it.sheet.book.style).into(),
            |it, by| it.sheet.book.style = cycle(&PrintStyle::ALL, it.sheet.book.style, by)
        ),
        preview::page_row(),
        button(ButtonStyle::INSET, words::shuffle(), observe(shuffle)),
    ];
    (grid(1, 7.0), rows)
}

fn answer_and_paper_rows() -> impl Bundle {
    let choice = choice::<PrintChoices>;
    let rows = children![
        choice(
            says::answers(),
            |it| says::parts(it.sheet.book.parts).into(),
            |it, by| it.sheet.book.parts = cycle(&BookParts::ALL, it.sheet.book.parts, by)
        ),
        (
            choice(
                says::answers_per_page(),
                |it| it.sheet.keys_per_page().to_string(),
                |it, by| it.sheet.book.keys_per_page =
                    Some(cycle(&PAGE_SHARES, it.sheet.keys_per_page(), by))
            ),
            Shown::when(
                |world| has_pages(world) && choices(world).sheet.book.parts != BookParts::Mazes
            )
        ),
        choice(
            files::format_label(),
            |it| says::batch_format(it.format).into(),
            |it, by| it.format = cycle(&FORMATS, it.format, by)
        ),
        choice(
            says::paper_label(),
            |it| says::paper(it.sheet.paper),
            |it, by| it.sheet.paper = next_paper(it.sheet.paper, by)
        ),
        field(
            says::other_paper(),
            says::type_a_size().into(),
            asks_for::<PrintChoices>(TextField::Paper, |it| it.sheet.paper.to_string())
        ),
        choice(
            says::margin_label(),
            |it| says::margin(it.sheet.book.margin),
            |it, by| it.sheet.book.margin = next_length(MARGINS, it.sheet.book.margin, by)
        ),
        choice(
            says::gutter_label(),
            |it| says::gutter(it.sheet.book.gutter),
            |it, by| it.sheet.book.gutter = next_length(GUTTERS, it.sheet.book.gutter, by)
        ),
    ];
    (grid(1, 7.0), rows)
}

fn page_rows() -> impl Bundle {
    let choice = choice::<PrintChoices>;
    let typeface = live_from(|it: &PrintChoices| {
        files::short(
            it.typeface_name.as_deref().unwrap_or(says::OWN_TYPEFACE),
            24,
        )
    });
    let rows = children![
        field(
            says::title_label(),
            live_from(|it: &PrintChoices| words::abridged(&title(it), 26)),
            asks_for(TextField::Title, title)
        ),
        field(says::typeface(), typeface, observe(change_typeface)),
        choice(
            says::title_page(),
            |it| on_off(it.sheet.book.title_page).into(),
            |it, _| it.sheet.book.title_page ^= true
        ),
        choice(
            says::name_line(),
            |it| on_off(it.sheet.book.name_line).into(),
            |it, _| it.sheet.book.name_line ^= true
        ),
        choice(
            says::page_numbers(),
            |it| on_off(it.sheet.book.page_numbers).into(),
            |it, _| it.sheet.book.page_numbers ^= true
        ),
        field(
            says::qr_codes(),
            live_from(|it: &PrintChoices| on_off(it.sheet.book.site.is_some())),
            after_bounce(change_site)
        ),
    ];
    (wide_column(7.0), Shown::when(has_pages), rows)
}

fn build(mut commands: Commands, layout: Res<Layout>, screen: Res<State<Screen>>) {
    let foot =
        back_print_save::<PrintChoices>(|it, format| Some(it.request(format)), |it| it.format);
    let body = children![maze_rows(), answer_and_paper_rows(), page_rows()];
    let (root, beside) = form_beside_preview(*layout, percent(36));
    let form = card(420.0, says::print_mazes(), body, foot);
    let content = children![form, preview::pane(beside)];
    commands.spawn((PageRoot, root, scrim_over(*screen.get()), content));
}
