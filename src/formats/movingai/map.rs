//! Reads a `.map`.

use super::terrain::{MapCell, TerrainMap};
use crate::formats::context::{Confidence, ReadContext};
use crate::formats::ends::ParsedMaze;
use crate::formats::read_error::{ReadError, bail, quoted};
use crate::formats::text::{self, MAX_COMMENT_LINES, TextLine};
use crate::language::tr;
use crate::rules::{Cell, Grid};

const MAX_CELLS_WITH_WATER: usize = (TerrainMap::MAX_SIDE as usize).pow(2);

const fn terrain(byte: u8) -> Option<MapCell> {
    match byte.to_ascii_uppercase() {
        // Ground, and swamp.
        b'.' | b'G' | b'S' => Some(MapCell::Land),
        b'W' => Some(MapCell::Water),
        // Out of bounds, and trees.
        b'@' | b'O' | b'T' => Some(MapCell::Blocked),
        _ => None,
    }
}

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    Confidence::of(header(&mut text::filled_lines(text)) != Ok(None), true)
}

pub(in crate::formats) fn read(
    text: &str,
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let mut lines = text::filled_lines(text);
    let [width, height] = header(&mut lines)?.ok_or_else(ReadError::no_maze)?;
    let size = context.size(width, height)?;
    let mut rows = Vec::new();
    for line in lines.by_ref().take(size.height as usize) {
        let row = line.text.trim();
        if let Some((index, stray)) = first_stray(row) {
            let stray = quoted(&stray.to_string());
            bail!(
                "Line {line}, column {column} has {stray}, but a Moving AI map holds only . G S @ O T and W.",
                line = line.number,
                column = index + 1,
                stray
            );
        }
        if row.len() != size.width as usize {
            let (line, length) = (line.number, row.len());
            bail!(
                "Line {line} has {length} cells, but the header gives a width of {width}.",
                line,
                length,
                width
            );
        }
        rows.push(row.as_bytes());
    }
    let is_row = |line: &TextLine| first_stray(line.text.trim()).is_none();
    let count = rows.len() + lines.clone().take_while(is_row).count();
    if count as u64 != height {
        bail!(
            "The map has {count} rows, but its header gives a height of {height}.",
            count,
            height
        );
    }
    context.skip_lines(lines.map(|line| line.number));
    let at =
        |cell: Cell| terrain(rows[cell.y as usize][cell.x as usize]).unwrap_or(MapCell::Blocked);
    if size.area() > MAX_CELLS_WITH_WATER || size.cells().all(|cell| at(cell) != MapCell::Water) {
        return ParsedMaze::new(Grid::from_blocks(size, |cell| at(cell) != MapCell::Land));
    }
    let map = TerrainMap::new(size, at);
    let ends = [context.options.start, context.options.goal];
    let is_wet = ends.into_iter().flatten().any(|end| map.is_water(end));
    let mut found = ParsedMaze::new(if is_wet {
        map.with_shore_walls()
    } else {
        map.land()
    })?;
    if is_wet {
        context.assume(tr!(
            "Water cannot be entered from land. Only solving lets a route leave it."
        ));
    }
    found.terrain = Some(map);
    Ok(found)
}

fn first_stray(row: &str) -> Option<(usize, char)> {
    let index = row.bytes().position(|byte| terrain(byte).is_none())?;
    Some((index, row[index..].chars().next()?))
}

/// Takes the lines up to `map`, and gives the width and the height.
fn header<'a>(
    lines: &mut impl Iterator<Item = TextLine<'a>>,
) -> Result<Option<[u64; 2]>, ReadError> {
    let (mut sides, mut is_octile) = ([None; 2], false);
    for line in lines
        .take(MAX_COMMENT_LINES)
        .filter(|it| it.text.len() < 100)
    {
        let lower = line.text.to_ascii_lowercase();
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["type", "octile"] => is_octile = true,
            [name @ ("width" | "height"), value] => {
                // Too many digits still make a number, and one that is too large.
                let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
                let side = is_number.then(|| value.parse().unwrap_or(u64::MAX));
                sides[usize::from(name == "height")] = side;
            }
            ["map"] => {
                if let [Some(width), Some(height)] = sides {
                    return Ok(Some([width, height]));
                }
            }
            _ => {}
        }
    }
    if is_octile {
        bail!(
            "A Moving AI map needs the lines 'height H', 'width W' and 'map', with whole numbers."
        );
    }
    Ok(None)
}
