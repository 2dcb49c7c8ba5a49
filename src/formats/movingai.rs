//! The Moving AI benchmarks: `.map` grids, and the `.scen` lists of queries on them.

use super::ends::Found;
use super::read::Context;
use super::read_error::{Place, ReadError, quoted};
use super::text::{self, Line, MOST_REMARKS};
use crate::rules::{Cell, Grid};

/// Ground, and swamp.
const OPEN: &[u8] = b".GS";
/// Out of bounds, trees, and water, which cannot be entered from land.
const BLOCKED: &[u8] = b"@OTW";

/// Reads a map. `None` if the text has no such header.
pub(super) fn read(text: &str, context: &mut Context) -> Result<Option<Found>, ReadError> {
    let mut lines = text::filled_lines(text);
    let Some([width, height]) = header(&mut lines)? else {
        return Ok(None);
    };
    let size = context.size(width, height)?;
    let mut rows = Vec::new();
    for line in lines.by_ref().take(size.height as usize) {
        let row = line.text.trim();
        if let Some((index, stray)) = first_stray(row) {
            let stray = quoted(&stray.to_string());
            let rest = format!("has {stray}, but a Moving AI map holds only . G S @ O T and W");
            return Err(ReadError::at(Place::new(line.number, index), rest));
        }
        if row.len() != size.width as usize {
            return Err(ReadError::new(format!(
                "Line {} has {} cells, but the header gives a width of {width}.",
                line.number,
                row.len()
            )));
        }
        rows.push(row.as_bytes());
    }
    let is_row = |line: &Line| first_stray(line.text.trim()).is_none();
    let count = rows.len() + lines.clone().take_while(is_row).count();
    if count as u64 != height {
        let sentence =
            format!("The map has {count} rows, but its header gives a height of {height}.");
        return Err(ReadError::new(sentence));
    }
    context.skip_lines(lines.map(|line| line.number));
    let is_solid =
        |cell: Cell| !OPEN.contains(&rows[cell.y as usize][cell.x as usize].to_ascii_uppercase());
    Found::new(Grid::from_blocks(size, is_solid)).map(Some)
}

fn first_stray(row: &str) -> Option<(usize, char)> {
    let is_known = |byte: u8| OPEN.contains(&byte) || BLOCKED.contains(&byte);
    let index = row
        .bytes()
        .position(|byte| !is_known(byte.to_ascii_uppercase()))?;
    Some((index, row[index..].chars().next()?))
}

/// Takes the lines up to `map`, and gives the width and the height.
fn header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Option<[u64; 2]>, ReadError> {
    let (mut sides, mut is_octile) = ([None; 2], false);
    for line in lines
        .take(MOST_REMARKS)
        .filter(|line| line.text.len() < 100)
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
        return Err(ReadError::new(
            "A Moving AI map needs the lines 'height H', 'width W' and 'map', with whole numbers.",
        ));
    }
    Ok(None)
}

pub(super) fn is_scenario(text: &str) -> bool {
    let mut lines = text::filled_lines(text);
    lines.next().is_some_and(is_version) && lines.next().and_then(fields).is_some()
}

fn is_version(line: Line) -> bool {
    let word = line.text.split_whitespace().next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

/// Width, height, start and goal. They are counted from the end: a map's name may have spaces.
fn fields(line: Line) -> Option<[u32; 6]> {
    let parts = line.text.rsplit([' ', '\t', ',', ';']);
    let mut parts = parts.filter(|part| !part.is_empty());
    parts.next()?.parse::<f64>().ok()?;
    let mut numbers = [0; 6];
    for number in numbers.iter_mut().rev() {
        *number = parts.next()?.parse().ok()?;
    }
    // The bucket and the name. Without them a line with a field missing would be misread.
    parts.nth(1).map(|_| numbers)
}

/// Reads the start and the goal of each query for a map of this size, and has them checked.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_scenario(
    bytes: &[u8],
    size: crate::rules::Size,
    check_ends: impl Fn(Cell, Cell) -> Result<(), crate::rules::SearchError>,
) -> Result<Vec<[Cell; 2]>, ReadError> {
    const MOST_QUERIES: usize = 1_000_000;

    let text = text::decode(bytes)?;
    let mut queries = Vec::new();
    let is_comment = |line: Line| line.text.trim_start().starts_with('#');
    for line in text::filled_lines(&text).filter(|&line| !is_version(line) && !is_comment(line)) {
        let refuse = |rest: String| ReadError::new(format!("Line {}{rest}", line.number));
        let Some([width, height, x, y, goal_x, goal_y]) = fields(line) else {
            let form = "bucket, map, width, height, start x and y, goal x and y, and length";
            return Err(refuse(format!(" is not a query, which has {form}.")));
        };
        let meant = crate::rules::Size::new(width, height);
        if meant != size {
            return Err(refuse(format!(
                " is for a map of {meant}, but this one is {size}."
            )));
        }
        let (from, to) = (Cell::new(x, y), Cell::new(goal_x, goal_y));
        check_ends(from, to).map_err(|error| refuse(format!(": {error}")))?;
        if queries.len() == MOST_QUERIES {
            return Err(refuse(
                " is one query too many: a scenario may have a million.".to_owned(),
            ));
        }
        queries.push([from, to]);
    }
    if queries.is_empty() {
        return Err(ReadError::new("It holds no query."));
    }
    Ok(queries)
}
