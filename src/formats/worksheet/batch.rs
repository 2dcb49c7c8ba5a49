//! A worksheet's mazes and keys as a picture each, with a table of them.

use serde::Serialize;

use super::book::Book;
use super::options::BookParts;
use crate::formats::drawing::{Drawing, SCREEN_RESOLUTION};
use crate::formats::paper::INCH;
use crate::formats::write::{Format, write_with_route};
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::Route;
use crate::rules::journey::{Grade, seconds_on_paper};

/// In pixels an inch, as printers ask.
const PRINT_RESOLUTION: u32 = 300;
const TABLE_FILE: &str = "mazes.csv";

#[derive(Serialize)]
struct BatchRow {
    number: usize,
    code: String,
    length: Option<usize>,
    difficulty: Option<&'static str>,
    score: Option<usize>,
    maze_file: Option<String>,
    key_file: Option<String>,
    link: Option<String>,
}

impl Book<'_> {
    /// Gives `store` the name and the bytes of each file, with the table last.
    pub(crate) fn write_batch<E: From<WriteError>>(
        &self,
        format: Format,
        store: &mut dyn FnMut(&str, &[u8]) -> Result<(), E>,
        on_progress: &dyn Fn(f32),
    ) -> Result<(), E> {
        // Every refusal comes before the first file.
        let drawings = (0..self.len()).map(|index| self.picture_drawing(index, format));
        let drawings = drawings.collect::<Result<Vec<_>, _>>()?;
        let (parts, digits) = (self.sheet.book.parts, self.len().to_string().len().max(3));
        let mut table = csv::Writer::from_writer(Vec::new());
        for (index, mut drawing) in drawings.into_iter().enumerate() {
            let (code, maze, number) = (self.code(index), self.maze(index), index + 1);
            let route = maze.solve().into_route();
            drawing.caption = Some(self.caption(index));
            let mut picture = |stem: &str, route: Option<&Route>| {
                let (name, mut bytes) = (
                    format!("{stem}-{number:0digits$}.{}", format.extension()),
                    Vec::new(),
                );
                write_with_route(maze, route, format, &drawing, &mut bytes)?;
                store(&name, &bytes).map(|()| name)
            };
            let score = seconds_on_paper(code);
            let row = BatchRow {
                number,
                code: code.to_string(),
                length: route.as_ref().map(Route::steps),
                difficulty: self
                    .grade(index)
                    .or(score.map(Grade::of_seconds))
                    .map(Grade::name),
                score,
                maze_file: (parts != BookParts::Keys)
                    .then(|| picture("maze", None))
                    .transpose()?,
                key_file: (parts != BookParts::Mazes)
                    .then(|| picture("key", route.as_ref()))
                    .transpose()?,
                link: self.link(index),
            };
            table
                .serialize(row)
                .map_err(|error| WriteError::Io(error.into()))?;
            on_progress(number as f32 / self.len() as f32);
        }
        let table = table
            .into_inner()
            .map_err(|error| WriteError::Io(error.into_error()))?;
        store(TABLE_FILE, &table)
    }

    /// For a picture whose cells are as large as they would be on the page.
    fn picture_drawing(&self, index: usize, format: Format) -> Result<Drawing, WriteError> {
        let resolution = match format {
            Format::Svg => SCREEN_RESOLUTION,
            Format::Png => PRINT_RESOLUTION,
            _ => refuse!(
                "A batch of pictures is SVG or PNG, not {name}.",
                name = format.name()
            ),
        };
        let cell = (self.layout.cell(self.cells(index)) * resolution as f32 / INCH) as u32;
        let wall = |pixels: u32| (pixels * resolution / SCREEN_RESOLUTION).min(cell / 2);
        let drawing = Drawing {
            cell_size: Some(cell),
            wall_thickness: self.drawing.wall_thickness.map(wall),
            resolution: Some(resolution),
            ..self.drawing.clone()
        };
        format.check_code(self.kind(index), &drawing)?;
        Ok(drawing)
    }
}
