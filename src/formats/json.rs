//! Clew's own format, which keeps any maze whole.

use std::fmt;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::num::NonZeroU8;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::ends::{Found, MOST_GOALS};
use super::read::Context;
use super::read_error::{Place, ReadError};
use super::{Drawing, micromouse};
use crate::rules::{Cell, Grid, Item, ItemKind, Maze, Shape, Size};

const NAME: &str = "clew-maze";
const VERSION: u64 = 1;
const SOLID: u8 = b'#';
const DIGITS: &[u8; 16] = b"0123456789abcdef";

/// Read first and alone, so that the size is known before memory is taken.
#[derive(Deserialize)]
struct Header<'a> {
    format: Option<&'a str>,
    version: Option<u64>,
    width: Option<u64>,
    height: Option<u64>,
}

#[derive(Deserialize)]
struct Body<'a> {
    start: [u32; 2],
    goals: List<[u32; 2]>,
    #[serde(borrow)]
    walls: List<&'a str>,
    #[serde(borrow)]
    costs: Option<List<&'a str>>,
    keys: Option<List<[u32; 2]>>,
    biscuits: Option<List<[u32; 2]>>,
    gates: Option<List<[u32; 2]>>,
}

/// A list that a huge file cannot make huge.
struct List<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = List<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<List<T>, A::Error> {
                let mut list = Vec::new();
                while let Some(entry) = entries.next_element()? {
                    if list.len() == MOST_GOALS {
                        return Err(de::Error::custom("a list is too long"));
                    }
                    list.push(entry);
                }
                Ok(List(list))
            }
        }

        deserializer.deserialize_seq(Entries(PhantomData))
    }
}

/// A row of a matrix in C may begin with a brace too, but no name follows it.
pub(super) fn is_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    let name = inside.and_then(|rest| rest.strip_prefix('"')?.split_once('"'));
    name.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn read(text: &str, context: &mut Context) -> Result<Found, ReadError> {
    check_shape(text)?;
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    let (Some(NAME), Some(version), Some(width), Some(height)) =
        (header.format, header.version, header.width, header.height)
    else {
        return Err(ReadError::new(format!(
            "It is JSON, but not Clew's, which has \"format\": \"{NAME}\", a version, a width and a height."
        )));
    };
    if version > VERSION {
        return Err(ReadError::new(format!(
            "It is version {version} of Clew's JSON, and needs a newer Clew than this, which reads version {VERSION}."
        )));
    }
    let size = context.size(width, height)?;
    let body: Body = serde_json::from_str(text).map_err(damaged)?;
    let rows = body.walls.0;
    check_rows("walls", &rows, size, 1, |byte| {
        byte == SOLID || byte.is_ascii_hexdigit()
    })?;
    let walls = |cell: Cell| digit(rows[cell.y as usize].as_bytes()[cell.x as usize]);
    if let Some((one, other)) =
        micromouse::disputed(size, &|cell| walls(cell).unwrap_or(0xF)).next()
    {
        let sentence = format!("Cells {one} and {other} disagree about the wall between them.");
        return Err(ReadError::new(sentence));
    }
    let mut found = Found::new(Grid::from_walls(size, walls))?;
    if let Some(List(costs)) = body.costs {
        set_costs(&costs, &mut found.grid)?;
    }
    let cells = |list: Option<List<[u32; 2]>>| {
        list.into_iter()
            .flat_map(|list| list.0)
            .map(|[x, y]| Cell::new(x, y))
    };
    // A fourth key or gate repeats a shape, and is refused for that.
    let shapes = || Shape::ALL.into_iter().cycle();
    let keys = cells(body.keys).zip(shapes().map(ItemKind::Key));
    let biscuits = cells(body.biscuits).map(|cell| (cell, ItemKind::Biscuit));
    let gates = cells(body.gates).zip(shapes().map(ItemKind::Gate));
    found.items = keys
        .chain(biscuits)
        .chain(gates)
        .map(|(cell, kind)| Item { cell, kind })
        .collect();
    found.start = Some(Cell::new(body.start[0], body.start[1]));
    found.goals = cells(Some(body.goals)).collect();
    Ok(found)
}

/// The parser would copy a long string into its message, and keep a byte for each open bracket.
fn check_shape(text: &str) -> Result<(), ReadError> {
    const MOST_DEPTH: usize = 64;
    const LONGEST_STRING: usize = 4 * Grid::MAX_SIDE as usize;
    let (mut bytes, mut depth) = (text.bytes(), 0_usize);
    while let Some(byte) = bytes.next() {
        let mut is_escaped = false;
        let is_end = |byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        };
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' if !bytes.by_ref().take(LONGEST_STRING).any(is_end) && bytes.len() > 0 => {
                return Err(ReadError::new(
                    "It is JSON with a string far longer than a row of any maze.",
                ));
            }
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(ReadError::new(
                "It is JSON that is nested far deeper than Clew's.",
            ));
        }
    }
    Ok(())
}

fn damaged(error: serde_json::Error) -> ReadError {
    let text = error.to_string();
    let cause = text
        .rsplit_once(" at line ")
        .map_or(&*text, |(cause, _)| cause);
    let cause: String = cause
        .chars()
        .filter(|c| !c.is_control())
        .take(120)
        .collect();
    let place = Place::new(error.line(), error.column().saturating_sub(1));
    ReadError::at(place, format!("is not as Clew's JSON has it: {cause}"))
}

fn digit(byte: u8) -> Option<u8> {
    char::from(byte).to_digit(16).map(|digit| digit as u8)
}

fn check_rows(
    name: &str,
    rows: &[&str],
    size: Size,
    digits: usize,
    is_allowed: fn(u8) -> bool,
) -> Result<(), ReadError> {
    let (count, length) = (size.height as usize, size.width as usize * digits);
    if rows.len() != count {
        let sentence = format!(
            "\"{name}\" has {} rows, but the height is {count}.",
            rows.len()
        );
        return Err(ReadError::new(sentence));
    }
    match rows
        .iter()
        .position(|row| row.len() != length || !row.bytes().all(is_allowed))
    {
        Some(y) => Err(ReadError::new(format!(
            "Row {y} of \"{name}\", counting from 0, must have {length} hexadecimal digits."
        ))),
        None => Ok(()),
    }
}

fn set_costs(rows: &[&str], grid: &mut Grid) -> Result<(), ReadError> {
    check_rows("costs", rows, grid.size(), 2, |byte| {
        byte.is_ascii_hexdigit()
    })?;
    for cell in grid.size().cells() {
        let digits = &rows[cell.y as usize][2 * cell.x as usize..][..2];
        let Some(cost) = u8::from_str_radix(digits, 16).ok().and_then(NonZeroU8::new) else {
            return Err(ReadError::new(format!(
                "Cell {cell} costs 0, and the least is 1."
            )));
        };
        grid.set_cost(cell, cost);
    }
    Ok(())
}

pub(super) fn write(
    maze: &Maze,
    route: &[Cell],
    drawing: &Drawing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    write!(
        out,
        "{{\n  \"format\": \"{NAME}\",\n  \"version\": {VERSION}"
    )?;
    if let Some(caption) = &drawing.caption {
        write!(out, ",\n  \"caption\": {}", serde_json::to_string(caption)?)?;
    }
    write!(
        out,
        ",\n  \"width\": {},\n  \"height\": {}",
        size.width, size.height
    )?;
    write!(out, ",\n  \"start\": [{}]", maze.start())?;
    let items = |is_wanted: fn(ItemKind) -> bool| {
        let items = maze.items().iter().filter(|item| is_wanted(item.kind));
        items.map(|item| item.cell).collect::<Vec<_>>()
    };
    write_cells("goals", maze.goals(), out)?;
    write_cells("keys", &items(|kind| matches!(kind, ItemKind::Key(_))), out)?;
    write_cells("biscuits", &items(|kind| kind == ItemKind::Biscuit), out)?;
    write_cells(
        "gates",
        &items(|kind| matches!(kind, ItemKind::Gate(_))),
        out,
    )?;
    let hex = |value: u8| DIGITS[usize::from(value & 0xF)];
    write_rows("walls", size, out, |cell, row| {
        row.push(if grid.is_solid(cell) {
            SOLID
        } else {
            hex(!grid.exits(cell))
        });
    })?;
    if grid.has_costs() {
        write_rows("costs", size, out, |cell, row| {
            let cost = grid.cost(cell).get();
            row.extend([hex(cost >> 4), hex(cost)]);
        })?;
    }
    write_cells("solution", route, out)?;
    out.write_all(b"\n}\n")
}

/// An empty list is left out.
fn write_cells(name: &str, cells: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let Some((first, rest)) = cells.split_first() else {
        return Ok(());
    };
    write!(out, ",\n  \"{name}\": [[{first}]")?;
    rest.iter().try_for_each(|cell| write!(out, ", [{cell}]"))?;
    out.write_all(b"]")
}

fn write_rows(
    name: &str,
    size: Size,
    out: &mut dyn Write,
    add: impl Fn(Cell, &mut Vec<u8>),
) -> io::Result<()> {
    write!(out, ",\n  \"{name}\": [")?;
    for y in 0..size.height {
        let mut row = Vec::from(if y == 0 { "\n    \"" } else { ",\n    \"" });
        (0..size.width).for_each(|x| add(Cell::new(x, y), &mut row));
        row.push(b'"');
        out.write_all(&row)?;
    }
    out.write_all(b"\n  ]")
}
