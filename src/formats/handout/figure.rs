//! A step of a search as paths and labels, for a slide, an animation or paper.

use std::f32::consts::TAU;

use crate::formats::page::{PrintPage, TextAlign};
use crate::formats::path::{PrintScale, VectorPath, in_batches, stroked};
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::typesetter::{TextRole, Typesetter};
use crate::formats::vector;
use crate::formats::write_error::WriteError;
use crate::language::tr;
use crate::rules::lab::{Scores, SearchLayer, SearchLog};
use crate::rules::{Cell, Edge, Point};

/// The side of a cell from which it has room for a number, in pixels or points.
const ROOM_FOR_ONE: f32 = 18.0;
const ROOM_FOR_THREE: f32 = 30.0;
/// The width of a digit, as a share of its size.
const DIGIT_WIDTH: f32 = 0.6;
const CAPTION_SIZE: f32 = 18.0;
/// A picture is this wide at least, for its caption.
const NARROWEST: f32 = 480.0;

pub(super) struct FigureLabel {
    pub(super) text: String,
    /// The middle of its baseline.
    pub(super) at: Point,
    pub(super) size: f32,
}

pub(super) struct StepFigure<'a> {
    log: &'a SearchLog,
    scale: PrintScale,
    pub(super) paths: Vec<VectorPath>,
    pub(super) labels: Vec<FigureLabel>,
}

impl<'a> StepFigure<'a> {
    /// The maze alone.
    pub(super) fn new(log: &'a SearchLog, scale: PrintScale) -> Self {
        let mut paths = Vec::new();
        vector::each_path(log.maze(), &[], scale, PrintStyle::Plain, |path| {
            paths.push(path)
        });
        Self {
            log,
            scale,
            paths,
            labels: Vec::new(),
        }
    }

    /// A step as the Lab shows it, over a caption, and the size of that picture.
    pub(super) fn picture(
        log: &'a SearchLog,
        step: usize,
        title: &str,
        cell: f32,
    ) -> (Self, Point) {
        let mut scale = PrintScale::with_margin(cell, (cell / 10.0).round().max(1.0));
        let [natural, bottom] = scale.with_margins(log.maze().grid().tessellation().extent());
        let width = natural.max(NARROWEST).ceil();
        scale.origin[0] += ((width - natural) / 2.0).floor();
        let mut figure = Self::new(log, scale);
        let method = log.setup().method;
        figure.mark_cells(step, |scores| {
            log.is_bare(scores.cell).then(|| scores.label(method))
        });
        figure.lines(PrintColour::OpenEdge, 0.04, log.scans(step).0);
        figure.thread(&log.chain(step));
        if let Some(in_hand) = log.in_hand(step).filter(|_| step > 0) {
            let ring = [figure.outline(in_hand, 1.1)];
            figure.under_walls(in_batches(PrintColour::Goal, Some(0.07 * cell), ring));
        }
        let heading = tr!(
            "{title}: step {step} of {last}",
            title,
            step,
            last = log.last_step()
        );
        let legend = tr!("Outlined cells are open, and grey ones are closed.").into();
        for (text, lower, size) in [(heading, 0.9, 1.0), (legend, 2.1, 0.75)] {
            let at = [width / 2.0, bottom + lower * CAPTION_SIZE];
            figure.labels.push(FigureLabel {
                text,
                at,
                size: size * CAPTION_SIZE,
            });
        }
        (figure, [width, (bottom + 3.0 * CAPTION_SIZE).ceil()])
    }

    /// Marks the open and the closed cells, each with a word and a smaller one under it.
    pub(super) fn mark_cells(
        &mut self,
        step: usize,
        words: impl Fn(Scores) -> Option<[String; 2]>,
    ) {
        let (log, cell) = (self.log, self.scale.cell);
        let marked: Vec<_> = log
            .maze()
            .grid()
            .floor()
            .filter_map(|it| log.scores(step, it))
            .collect();
        let outlines = |closed, on_mud| -> Vec<_> {
            let is_wanted =
                |it: &&Scores| it.closed == closed && log.maze().is_mud(it.cell) == on_mud;
            marked
                .iter()
                .filter(is_wanted)
                .map(|&it| self.outline(it, 1.0))
                .collect()
        };
        // On mud a mark is a frame, so that the mud shows.
        let paths: Vec<_> = (in_batches(PrintColour::Closed, None, outlines(true, false)))
            .chain(in_batches(
                PrintColour::Closed,
                Some(0.1 * cell),
                outlines(true, true),
            ))
            .chain(in_batches(PrintColour::Open, None, outlines(false, false)))
            .chain(in_batches(
                PrintColour::OpenEdge,
                Some(0.05 * cell),
                [false, true]
                    .into_iter()
                    .flat_map(|mud| outlines(false, mud)),
            ))
            .collect();
        self.under_walls(paths);
        for scores in marked.into_iter().filter(|_| cell >= ROOM_FOR_ONE) {
            match words(scores) {
                Some([main, under]) if !under.is_empty() && cell >= ROOM_FOR_THREE => {
                    self.label(scores.cell, main, 0.32, 0.01);
                    self.label(scores.cell, under, 0.21, 0.26);
                }
                Some([main, _]) => self.label(scores.cell, main, 0.4, 0.14),
                None => {}
            }
        }
    }

    pub(super) fn thread(&mut self, cells: &[Cell]) {
        self.lines(
            PrintColour::Chain,
            0.16,
            cells.windows(2).map(|pair| [pair[0], pair[1]]),
        );
    }

    /// From middle to middle. The width is a share of a cell.
    pub(super) fn lines(
        &mut self,
        colour: PrintColour,
        width: f32,
        ends: impl IntoIterator<Item = [Cell; 2]>,
    ) {
        let edges = ends
            .into_iter()
            .map(|[from, to]| Edge::line(self.middle(from), self.middle(to)));
        let paths: Vec<_> = stroked(colour, width * self.scale.cell, edges).collect();
        self.under_walls(paths);
    }

    pub(super) fn add_to(
        self,
        page: &mut PrintPage,
        typesetter: &Typesetter,
    ) -> Result<(), WriteError> {
        page.paths.extend(self.paths);
        for FigureLabel {
            text,
            at: [x, y],
            size,
        } in self.labels
        {
            let line = typesetter.shape(&text, TextRole::Body)?;
            page.text(line, size, [0.0, y], 2.0 * x, TextAlign::Centre);
        }
        Ok(())
    }

    /// Over the mud and all that was added before.
    fn under_walls(&mut self, paths: impl IntoIterator<Item = VectorPath>) {
        let walls = self
            .paths
            .iter()
            .position(|path| path.colour == PrintColour::Wall)
            .unwrap_or(0);
        self.paths.splice(walls..walls, paths);
    }

    fn middle(&self, cell: Cell) -> Point {
        self.scale
            .point(self.log.maze().grid().tessellation().centre(cell))
    }

    /// The size and the drop of its baseline are shares of a cell.
    fn label(&mut self, cell: Cell, text: String, size: f32, drop: f32) {
        let ([x, y], side) = (self.middle(cell), self.scale.cell);
        let size = side * size.min(0.68 / (DIGIT_WIDTH * text.len() as f32));
        self.labels.push(FigureLabel {
            text,
            at: [x, y + drop * side],
            size,
        });
    }

    /// A square with round corners or, for a state in another layer, a circle.
    fn outline(&self, state: Scores, grown: f32) -> Vec<Point> {
        const CORNERS: u16 = 24;
        let [x, y] = self.middle(state.cell);
        let (power, radius) = match state.layer {
            SearchLayer::FromStart if self.log.maze().grid().lattice().is_square() => (0.4, 0.37),
            SearchLayer::FromStart => (0.4, 0.33),
            _ => (1.0, 0.39),
        };
        let reach =
            |part: f32| part.abs().powf(power).copysign(part) * radius * grown * self.scale.cell;
        let corner = |nth| {
            let (sine, cosine) = (TAU * (f32::from(nth) + 0.5) / f32::from(CORNERS)).sin_cos();
            [x + reach(cosine), y + reach(sine)]
        };
        (0..=CORNERS).map(corner).collect()
    }
}
