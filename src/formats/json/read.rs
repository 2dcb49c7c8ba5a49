//! Reads Clew's JSON, in bounded memory.

use std::fmt;
use std::num::NonZeroU8;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::{NAME, SOLID, VERSION};
use crate::formats::context::ReadContext;
use crate::formats::ends::{MAX_GOALS, ParsedMaze};
use crate::formats::read_error::{ReadError, bail, quoted};
use crate::formats::wall_bits;
use crate::language::tr;
use crate::rules::{Cell, Grid, Item, Lattice, PuzzleError, PuzzleParts, Side, Size, Tessellation};

/// Read first and alone, so that the size is known before memory is taken.
#[derive(Deserialize)]
struct JsonHeader<'a> {
    format: Option<&'a str>,
    version: Option<u64>,
    lattice: Option<&'a str>,
    outline: Option<bool>,
    width: Option<u64>,
    height: Option<u64>,
}

#[derive(Deserialize)]
struct JsonBody<'a> {
    start: [u32; 2],
    goals: BoundedList<[u32; 2]>,
    #[serde(borrow)]
    walls: BoundedList<&'a str>,
    #[serde(borrow)]
    costs: Option<BoundedList<&'a str>>,
    keys: Option<BoundedList<[u32; 2]>>,
    biscuits: Option<BoundedList<[u32; 2]>>,
    gates: Option<BoundedList<[u32; 2]>>,
    ice: Option<BoundedList<[u32; 2]>>,
    wolf: Option<[u32; 2]>,
    /// Not as pairs, so that a portal with no twin can be named.
    portals: Option<BoundedList<BoundedList<[u32; 2], 8>>>,
    oneway: Option<BoundedList<[[u32; 2]; 2]>>,
}

/// A list whose length is limited, whatever the size of the file.
struct BoundedList<T, const MOST: usize = MAX_GOALS>(Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for BoundedList<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for BoundedList<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_element()? {
            if self.0.len() == MOST {
                return Err(de::Error::custom("a list is too long"));
            }
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// `lines_above` are those of the file before `text`.
pub(in crate::formats) fn read(
    text: &str,
    lines_above: usize,
    context: &ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let header: JsonHeader =
        serde_json::from_str(text).map_err(|error| damaged(&error, lines_above))?;
    let (Some(NAME), Some(version), Some(width), Some(height)) =
        (header.format, header.version, header.width, header.height)
    else {
        bail!(
            "It is JSON, but not Clew's, which has \"format\": \"{name}\", a version, a width and a height.",
            name = NAME
        );
    };
    if version > VERSION {
        bail!(
            "It is version {version} of Clew's JSON, and needs a newer Clew than this, which reads version {newest}.",
            version,
            newest = VERSION
        );
    }
    let tessellation = tessellation(header.lattice, [width, height], context)?;
    let body: JsonBody =
        serde_json::from_str(text).map_err(|error| damaged(&error, lines_above))?;
    let mut found = ParsedMaze::new(
        if header.outline == Some(true) || !tessellation.lattice.is_square() {
            Some(shaped_grid(tessellation, &body.walls.0)?)
        } else {
            square_grid(tessellation.size, &body.walls.0)?
        },
    )?;
    if let Some(BoundedList(costs)) = body.costs {
        set_costs(&costs, &mut found.grid)?;
    }
    let cells = |list| entries(list).map(cell_at);
    let parts = PuzzleParts {
        ice: cells(body.ice).collect(),
        wolf: body.wolf.map(cell_at),
        portals: entries(body.portals)
            .map(portal_pair)
            .collect::<Result<_, _>>()?,
        one_ways: entries(body.oneway).map(|ends| ends.map(cell_at)).collect(),
    };
    found.puzzle = (version == VERSION || parts != PuzzleParts::default()).then_some(parts);
    let items = [body.keys, body.biscuits, body.gates].map(|list| cells(list).collect());
    found.items = Item::list(items.each_ref().map(Vec::as_slice));
    found.start = Some(cell_at(body.start));
    found.goals = cells(Some(body.goals)).collect();
    Ok(found)
}

fn tessellation(
    name: Option<&str>,
    [width, height]: [u64; 2],
    context: &ReadContext,
) -> Result<Tessellation, ReadError> {
    let Some(lattice) = name.map_or(Some(Lattice::Square), Lattice::named) else {
        let name = quoted(name.unwrap_or_default());
        bail!(
            "The lattice must be square, hex, triangle or round, not {name}.",
            name
        );
    };
    let size = match lattice {
        Lattice::Round => {
            let across = height.saturating_mul(2).saturating_sub(1);
            context.size(across, across)?
        }
        _ => context.size(width, height)?,
    };
    if !lattice.is_square() && size.width.max(size.height) > Tessellation::MAX_SIDE {
        bail!("The maze is too large: on this lattice it may have 4,096 cells a side at most.");
    }
    let tessellation = Tessellation::new(lattice, size);
    let outer = tessellation.size.width;
    if width != u64::from(outer) {
        bail!(
            "The outermost of {height} rings has {outer} cells, but the width is {width}.",
            height,
            outer,
            width
        );
    }
    Ok(tessellation)
}

fn is_wall(byte: u8) -> bool {
    byte == SOLID || byte.is_ascii_hexdigit()
}

fn disagreement((one, other): (Cell, Cell)) -> ReadError {
    ReadError::new(tr!(
        "Cells {one} and {other} disagree about the wall between them.",
        one,
        other
    ))
}

fn square_grid(size: Size, rows: &[&str]) -> Result<Option<Grid>, ReadError> {
    check_rows("walls", rows, Tessellation::squares(size), 1, is_wall)?;
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let walls = |cell: Cell| digit(rows[cell.y as usize].as_bytes()[cell.x as usize]);
    match wall_bits::one_sided_walls(size, &|cell| walls(cell).unwrap_or(0xF)).next() {
        Some(cells) => Err(disagreement(cells)),
        None => Ok(Grid::from_walls(size, walls)),
    }
}

fn shaped_grid(cells: Tessellation, rows: &[&str]) -> Result<Grid, ReadError> {
    let digits = if cells.lattice.is_square() { 1 } else { 2 };
    check_rows("walls", rows, cells, digits, is_wall)?;
    let text = |cell: Cell| &rows[cell.y as usize][digits * cell.x as usize..][..digits];
    let walls = |cell| u8::from_str_radix(text(cell), 16).ok();
    let grid = Grid::outlined(cells, walls);
    for cell in cells.cells() {
        let sides = cells.sides(cell);
        let Some(walls) = walls(cell).filter(|walls| walls & !sides == 0) else {
            if text(cell).bytes().all(|byte| byte == SOLID) {
                continue;
            }
            bail!(
                "Cell {cell} has the walls {text}, and its sides are {sides:02x}.",
                text = text(cell),
                cell,
                sides
            );
        };
        let mut one_sided = Side::each(sides & !walls & !grid.exits(cell));
        if let Some(next) = one_sided.find_map(|side| cells.neighbour(cell, side)) {
            return Err(disagreement((cell, next)));
        }
    }
    Ok(grid)
}

fn entries<T>(list: Option<BoundedList<T>>) -> impl Iterator<Item = T> {
    list.into_iter().flat_map(|list| list.0)
}

const fn cell_at([x, y]: [u32; 2]) -> Cell {
    Cell::new(x, y)
}

fn portal_pair(ends: BoundedList<[u32; 2], 8>) -> Result<[Cell; 2], ReadError> {
    match ends.0[..] {
        [one, other] => Ok([one, other].map(cell_at)),
        [.., odd] => Err(ReadError::new(
            PuzzleError::NoTwin(cell_at(odd)).to_string(),
        )),
        [] => bail!("A pair of portals has no cells."),
    }
}

pub(super) fn damaged(error: &serde_json::Error, lines_above: usize) -> ReadError {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |it| it.0);
    let printable = cause.chars().filter(|c| !c.is_control());
    let cause: String = printable.take(120).collect();
    let (line, column) = (lines_above + error.line(), error.column().max(1));
    ReadError::new(tr!(
        "Line {line}, column {column} is not as the JSON of a maze has it: {cause}.",
        line,
        column,
        cause
    ))
}

fn check_rows(
    name: &str,
    rows: &[&str],
    cells: Tessellation,
    digits: usize,
    is_allowed: fn(u8) -> bool,
) -> Result<(), ReadError> {
    let (count, found) = (cells.size.height as usize, rows.len());
    if found != count {
        bail!(
            "\"{name}\" has {found} rows, but the height is {count}.",
            name,
            found,
            count
        );
    }
    for (y, row) in (0..).zip(rows) {
        let length = cells.row_length(y) as usize * digits;
        if row.len() != length || !row.bytes().all(is_allowed) {
            bail!(
                "Row {y} of \"{name}\", counting from 0, must have {length} hexadecimal digits.",
                y,
                name,
                length
            );
        }
    }
    Ok(())
}

fn set_costs(rows: &[&str], grid: &mut Grid) -> Result<(), ReadError> {
    check_rows("costs", rows, grid.tessellation(), 2, |it| {
        it.is_ascii_hexdigit()
    })?;
    for cell in grid.tessellation().cells() {
        let digits = &rows[cell.y as usize][2 * cell.x as usize..][..2];
        let Some(cost) = u8::from_str_radix(digits, 16).ok().and_then(NonZeroU8::new) else {
            bail!("Cell {cell} costs 0, and the least is 1.", cell);
        };
        grid.set_cost(cell, cost);
    }
    Ok(())
}
