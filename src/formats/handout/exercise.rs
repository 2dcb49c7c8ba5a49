//! A printed exercise on one step of a search, and a page with its answers.
//!
//! It asks nothing that depends on how a queue breaks ties, so there is one right answer.

use std::io::Write;

use super::figure::StepFigure;
use crate::formats::page::{LINE_HEIGHT, PrintPage, TextAlign, fitting_cell};
use crate::formats::paper::Paper;
use crate::formats::path::{PrintScale, in_batches};
use crate::formats::pdf::PdfDocument;
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::typesetter::{TextRole, Typesetter};
use crate::formats::write_error::{WriteError, refuse};
use crate::language::tr;
use crate::rules::Route;
use crate::rules::lab::{Method, Scores, SearchLayer, SearchLog, SortKey};

const LETTERS: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "J", "K"];
const HEADING_SIZE: f32 = 18.0;
const TEXT_SIZE: f32 = 11.0;
const ROW_HEIGHT: f32 = 22.0;
/// The share of the page's height that the maze may take.
const FIGURE_SHARE: f32 = 0.46;

struct Exercise<'a> {
    log: &'a SearchLog,
    step: usize,
    /// The open cells that are asked about, in reading order.
    lettered: Vec<Scores>,
}

pub(super) fn write(
    log: &SearchLog,
    step: usize,
    title: &str,
    paper: Paper,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    if log.takes() < 2 {
        refuse!("This search is over at once, so there is nothing to ask about it.");
    }
    let exercise = Exercise::new(log, step);
    let typesetter = Typesetter::new(None);
    let mut document = PdfDocument::new(paper.extent(), PrintStyle::Plain, &typesetter);
    for has_answers in [false, true] {
        let mut sheet = ExerciseSheet {
            page: PrintPage::default(),
            typesetter: &typesetter,
            paper,
            y: paper.margin(),
        };
        exercise.draw(title, has_answers, &mut sheet)?;
        document.add(&sheet.page)?;
    }
    document.write(title, out)
}

impl<'a> Exercise<'a> {
    /// About the choice that follows `step` or, at either end of the search, one a third of the way in.
    fn new(log: &'a SearchLog, step: usize) -> Self {
        let done = Some(step.div_ceil(2)).filter(|done| (1..log.takes()).contains(done));
        let step = 2 * done.unwrap_or(log.takes().div_ceil(3));
        let mut lettered: Vec<_> = log
            .open_set(step)
            .filter(|&open| log.scores(step, open.cell) == Some(open))
            .collect();
        if lettered.len() > LETTERS.len() {
            // Some of every rank, and the first among them.
            lettered.sort_by_key(|&open| log.rank(open));
            lettered = (0..LETTERS.len())
                .map(|nth| lettered[nth * lettered.len() / LETTERS.len()])
                .collect();
        }
        lettered.sort_by_key(|open| (open.cell.y, open.cell.x));
        Self {
            log,
            step,
            lettered,
        }
    }

    fn draw(
        &self,
        title: &str,
        has_answers: bool,
        sheet: &mut ExerciseSheet,
    ) -> Result<(), WriteError> {
        let heading = if has_answers {
            tr!("{title}: answers", title)
        } else {
            tr!("{title}: exercise", title)
        };
        sheet.text(&heading, HEADING_SIZE, TextRole::Heading)?;
        sheet.text(&self.rules(), TEXT_SIZE, TextRole::Body)?;
        let best = SearchLog::record(self.log.maze(), self.log.setup().exact());
        let route = best
            .ok()
            .and_then(|log| log.solution().into_route())
            .filter(|_| has_answers);
        self.figure(route.as_ref(), sheet)?;

        let keys: &[_] = match self.log.setup().method.key() {
            Some(SortKey::F | SortKey::H) => {
                &[("g", SortKey::G), ("h", SortKey::H), ("f", SortKey::F)]
            }
            _ => &[("g", SortKey::G)],
        };
        sheet.text(
            tr!("1. Work out the numbers of the lettered cells, to one decimal."),
            TEXT_SIZE,
            TextRole::Body,
        )?;
        sheet.row("", self.letters(|_| true).map(String::from))?;
        for &(name, key) in keys {
            sheet.row(
                name,
                self.lettered.iter().map(|open| {
                    if has_answers {
                        open.text(key)
                    } else {
                        String::new()
                    }
                }),
            )?;
        }
        sheet.y += TEXT_SIZE;
        let first = self.lettered.iter().map(|&open| self.log.rank(open)).min();
        let next: Vec<_> = self
            .letters(|open| Some(self.log.rank(open)) == first)
            .collect();
        let cost = route.map(|route| ((route.cost() * 10.0).round() / 10.0).to_string());
        let questions = [
            (
                tr!("2. Which of them comes first? Name all that tie."),
                next.join(", "),
            ),
            (
                tr!("3. Draw a cheapest route. What does it cost?"),
                cost.unwrap_or(tr!("No route exists.").into()),
            ),
        ];
        for (question, answer) in questions {
            sheet.text(question, TEXT_SIZE, TextRole::Body)?;
            sheet.text(
                if has_answers { &answer } else { " " },
                TEXT_SIZE,
                TextRole::Heading,
            )?;
        }
        Ok(())
    }

    fn letters(&self, is_wanted: impl Fn(Scores) -> bool) -> impl Iterator<Item = &'static str> {
        LETTERS
            .into_iter()
            .zip(&self.lettered)
            .filter(move |it| is_wanted(*it.1))
            .map(|it| it.0)
    }

    fn rules(&self) -> String {
        let (maze, setup) = (self.log.maze(), self.log.setup());
        let has_layers = self
            .log
            .open_set(self.step)
            .any(|open| open.layer != SearchLayer::FromStart);
        let rules = [
            (
                true,
                tr!(
                    "The search goes from the dot to the star. Grey cells are closed, and show their g. Outlined cells are open, and a line joins each lettered one to its parent."
                ),
            ),
            (true, tr!("A move costs 1.")),
            (maze.has_mud(), tr!("A move that ends in mud costs three.")),
            (
                setup.diagonal,
                tr!("A diagonal move costs 1.414 times as much, and cuts no corner."),
            ),
            (
                !maze.items().is_empty(),
                tr!("A key opens the gate of its shape, and every biscuit must be collected."),
            ),
            (
                has_layers && maze.items().is_empty(),
                tr!("Round cells belong to the search from the star."),
            ),
            (
                has_layers && !maze.items().is_empty(),
                tr!("On round cells something is held."),
            ),
            (
                setup.method == Method::DepthFirst,
                tr!("Under each g is the cell's place in the order of taking."),
            ),
        ];
        let applying: Vec<_> = rules
            .into_iter()
            .filter(|rule| rule.0)
            .map(|rule| rule.1)
            .collect();
        applying.join(tr!(" " as between_sentences))
    }

    fn figure(&self, route: Option<&Route>, sheet: &mut ExerciseSheet) -> Result<(), WriteError> {
        let (log, cells) = (self.log, self.log.maze().grid().tessellation());
        let [width, height] = sheet.paper.extent();
        let cell = fitting_cell(cells, [sheet.width(), FIGURE_SHARE * height]);
        let origin = [
            (width - cell * cells.extent()[0]) / 2.0,
            sheet.y + TEXT_SIZE,
        ];
        let mut figure = StepFigure::new(
            log,
            PrintScale {
                origin,
                cell,
                wall: (cell / 12.0).min(3.0),
            },
        );
        figure.lines(
            PrintColour::OpenEdge,
            0.07,
            self.lettered
                .iter()
                .filter_map(|open| Some([open.parent?, open.cell])),
        );
        let order =
            |cell| (1..=self.step / 2).find(|take| log.moment(2 * take - 1).cell == Some(cell));
        figure.mark_cells(self.step, |scores| {
            if !scores.closed {
                return Some([
                    self.letters(|open| open == scores).next()?.into(),
                    String::new(),
                ]);
            }
            let place = (log.setup().method == Method::DepthFirst)
                .then(|| order(scores.cell))
                .flatten();
            Some([
                scores.text(SortKey::G),
                place.map(|place| format!("#{place}")).unwrap_or_default(),
            ])
        });
        figure.thread(route.map_or(&[], Route::cells));
        sheet.y = origin[1] + cell * cells.extent()[1] + 2.0 * TEXT_SIZE;
        figure.add_to(&mut sheet.page, sheet.typesetter)
    }
}

/// A page that is filled from the top.
struct ExerciseSheet<'a> {
    page: PrintPage,
    typesetter: &'a Typesetter<'a>,
    paper: Paper,
    y: f32,
}

impl ExerciseSheet<'_> {
    fn width(&self) -> f32 {
        self.paper.extent()[0] - 2.0 * self.paper.margin()
    }

    fn text(&mut self, text: &str, size: f32, role: TextRole) -> Result<(), WriteError> {
        let width = self.width();
        for line in self.typesetter.wrap(text, role, size, width)? {
            self.y += LINE_HEIGHT * size;
            let at = [self.paper.margin(), self.y];
            self.page.text(line, size, at, width, TextAlign::Left);
        }
        self.y += 0.8 * size;
        Ok(())
    }

    /// A row of boxes, of which the first has its name.
    fn row(&mut self, name: &str, values: impl Iterator<Item = String>) -> Result<(), WriteError> {
        let (width, [top, bottom]) = (
            self.width() / (LETTERS.len() + 1) as f32,
            [self.y, self.y + ROW_HEIGHT],
        );
        for (column, value) in std::iter::once(name.into()).chain(values).enumerate() {
            let left = self.paper.margin() + column as f32 * width;
            let frame = vec![
                [left, top],
                [left + width, top],
                [left + width, bottom],
                [left, bottom],
                [left, top],
            ];
            self.page
                .paths
                .extend(in_batches(PrintColour::Ink, Some(0.6), [frame]));
            let line = self.typesetter.shape(&value, TextRole::Heading)?;
            self.page.text(
                line,
                TEXT_SIZE,
                [left, bottom - 7.0],
                width,
                TextAlign::Centre,
            );
        }
        self.y = bottom;
        Ok(())
    }
}
