//! The kind and the size of each maze of a worksheet.

use super::layout::PageLayout;
use super::options::{Selection, Worksheet};
use crate::formats::paper::MILLIMETRE;
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::journey::Grade;
use crate::rules::{CodeOptions, Ideas, MazeCode, Outline, Shape, Size};

/// In all the mazes together, which keeps a document to some tens of megabytes.
const MAX_CELLS: usize = 4_000_000;
/// A pencil needs this much.
const SMALLEST_CELL: f32 = MILLIMETRE;
/// The kind that has no option.
const SQUARE: &str = "square";
const SHAPES: [&str; 4] = [SQUARE, "hex", "round", "triangle"];
const PUZZLES: [&str; 4] = ["ice", "portals2", "wolf", "oneway"];

/// A maze whose seed may still have to be chosen.
pub(super) struct PlannedMaze {
    pub(super) kind: MazeCode,
    pub(super) grade: Option<Grade>,
}

/// The kinds that a word of a mix stands for.
fn group(name: &str) -> Vec<&str> {
    let outlines = Outline::ALL.map(Outline::name);
    match name {
        "shapes" => SHAPES.into(),
        "outlines" => outlines.into(),
        "puzzles" => PUZZLES.into(),
        "all" => (0..4)
            .flat_map(|turn| {
                [
                    SHAPES[turn],
                    outlines[2 * turn],
                    PUZZLES[turn],
                    outlines[2 * turn + 1],
                ]
            })
            .collect(),
        _ => vec![name],
    }
}

/// The first maze, or else the same with each kind of the mix in place of its shape and ideas.
fn kinds(sheet: &Worksheet) -> Result<Vec<CodeOptions>, WriteError> {
    let first = sheet.first.options();
    if sheet.book.mix.is_empty() {
        return Ok(vec![first]);
    }
    let bare = CodeOptions {
        shape: Shape::default(),
        ideas: Ideas::default(),
        ..first
    };
    let mut kinds = Vec::new();
    for word in &sheet.book.mix {
        for name in group(&word.trim().to_ascii_lowercase()) {
            let options = name.split('-').filter(|&option| option != SQUARE);
            kinds.push(bare.clone().with_options(options)?.shrunk_for_puzzle());
        }
    }
    Ok(kinds)
}

pub(super) fn plan(sheet: &Worksheet, layout: PageLayout) -> Result<Vec<PlannedMaze>, WriteError> {
    let (kinds, count) = (kinds(sheet)?, sheet.count);
    let growths: Vec<_> = kinds
        .iter()
        .map(|kind| growth(sheet, kind, layout))
        .collect();
    let (mut mazes, mut cells) = (Vec::new(), 0);
    for (index, (kind, growth)) in (0..count).zip(kinds.iter().zip(growths).cycle()) {
        let mut options = grown(kind, growth * index / (count - 1).max(1));
        let mut grade = None;
        match sheet.book.selection {
            Selection::NextSeeds => options.seed = options.seed.wrapping_add(index.into()),
            Selection::Measured => options.algorithm = Grade::Hard.algorithm(),
            Selection::Graded(first) => {
                let grades = &Grade::ALL[first as usize..];
                let step = u32::from(sheet.harder) * index * grades.len() as u32 / count;
                options = graded(kind, *grade.insert(grades[step as usize]), layout)?;
            }
        }
        let kind = options.build()?;
        if layout.cell(kind.tessellation()) < SMALLEST_CELL {
            refuse!(
                "At {per_page} to a page, a maze of {size} would have cells under 1 mm, which is too fine to print.",
                per_page = sheet.per_page,
                size = kind.size()
            );
        }
        cells += kind.tessellation().cell_count();
        if cells > MAX_CELLS {
            refuse!("A worksheet has 4 million cells at most, so ask for fewer or smaller mazes.");
        }
        mazes.push(PlannedMaze { kind, grade });
    }
    Ok(mazes)
}

fn graded(kind: &CodeOptions, grade: Grade, layout: PageLayout) -> Result<CodeOptions, WriteError> {
    let Some(size) = grade.size(kind, layout.room().map(|side| side / MILLIMETRE)) else {
        refuse!(
            "At {per_page} to a page, this paper has too little room for cells of {cell} mm, which this grade needs.",
            per_page = layout.per_page,
            cell = grade.smallest_cell()
        );
    };
    let algorithm = grade.algorithm();
    Ok(CodeOptions {
        algorithm,
        size,
        ..kind.clone()
    }
    .shrunk_for_puzzle())
}

fn grown(kind: &CodeOptions, percent: u32) -> CodeOptions {
    let side = |side: u32| side * (100 + percent) / 100;
    let size = Size::new(side(kind.size.width), side(kind.size.height));
    CodeOptions {
        size,
        ..kind.clone()
    }
}

/// The percentage by which the last maze of a kind is wider than the first.
fn growth(sheet: &Worksheet, kind: &CodeOptions, layout: PageLayout) -> u32 {
    let is_allowed = |&percent: &u32| {
        let options = grown(kind, percent);
        layout.cell(options.tessellation()) >= SMALLEST_CELL && options.build().is_ok()
    };
    let grows = sheet.harder && !matches!(sheet.book.selection, Selection::Graded(_));
    (1..=100 * u32::from(grows)).rfind(is_allowed).unwrap_or(0)
}
