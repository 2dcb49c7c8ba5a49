//! Loads the maze that an argument names: a code, a file or standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::output::{note, printable};
use super::{Failure, progress};
use crate::disk::describe;
use crate::formats::{self, MAX_FILE_BYTES, ReadError, ReadOptions, Remedy};
use crate::rules::{Cell, Maze, MazeCode, SearchError, Size, check_ends, check_ends_within};

/// What a `CODE|FILE|-` argument stands for.
pub(super) enum Source {
    Code(MazeCode),
    File(Maze),
}

impl Source {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Code(code) => code.size(),
            Self::File(maze) => maze.grid().size(),
        }
    }

    /// Needs no maze to be grown, as a code's has no solid cell.
    pub(super) fn check_ends(&self, from: Cell, to: Cell) -> Result<(), SearchError> {
        match self {
            Self::Code(code) => check_ends_within(code.size(), from, &[to]),
            Self::File(maze) => check_ends(maze.grid(), from, &[to]),
        }
    }

    /// This can take seconds, so all that can be refused is refused first.
    pub(super) fn into_maze(self) -> Maze {
        match self {
            Self::Code(code) => progress::generate(&code),
            Self::File(maze) => maze,
        }
    }
}

/// The flags that overrule what a file seems to say.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Start here, counting from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    pub(super) from: Option<Cell>,
    /// End here
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    pub(super) to: Option<Cell>,
    /// The characters that are walls in a file, or light or dark for a picture
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Vec<String>,
    /// The characters that are floor in a file
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    floor: Vec<String>,
}

impl Args {
    pub(super) fn options(&self) -> ReadOptions {
        let shade = |name: &String| {
            ["dark", "light"]
                .iter()
                .position(|shade| name.eq_ignore_ascii_case(shade))
        };
        ReadOptions {
            start: self.from,
            goal: self.to,
            walls: symbols(self.walls.iter().filter(|name| shade(name).is_none())),
            floor: symbols(self.floor.iter()),
            light_walls: self.walls.iter().find_map(shade).map(|shade| shade == 1),
            ..ReadOptions::default()
        }
    }

    pub(super) fn is_given(&self) -> bool {
        self.from.is_some() || self.to.is_some() || !self.walls.is_empty() || !self.floor.is_empty()
    }
}

/// A value is an entry of a matrix, such as 255, and also each of its characters.
fn symbols<'a>(values: impl Iterator<Item = &'a String>) -> Vec<String> {
    let split = |value: &String| {
        let is_entry = value.parse::<f64>().is_ok()
            || (value.len() > 3 && value.chars().all(char::is_alphabetic));
        if is_entry {
            vec![value.clone()]
        } else {
            value.chars().map(String::from).collect()
        }
    };
    values.flat_map(split).collect()
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    text.split_once(',')
        .and_then(|(x, y)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("a cell is X,Y in whole numbers from 0,0 at the top left, such as 3,12")
}

/// A valid code is always a code. `./` before it names a file, and what was assumed in reading
/// one goes to standard error.
pub(super) fn open(
    argument: &Path,
    options: &ReadOptions,
    max_code_side: u32,
) -> Result<Source, Failure> {
    let text = argument.to_string_lossy();
    let code_error = match MazeCode::parse(&text, max_code_side) {
        Ok(code) => return Ok(Source::Code(code)),
        Err(error) => error,
    };
    if text != "-" && !text.contains(['/', '\\', '.']) && !argument.exists() {
        let message = format!("That is neither a file nor a maze code. {code_error}");
        return Err(Failure::Refused(message));
    }
    let reading = read_with(argument, |bytes| formats::read(bytes, options))?;
    for assumption in &reading.assumptions {
        note(format_args!("clew: {assumption}"));
    }
    Ok(Source::File(reading.maze))
}

/// Gives the bytes of a file, or of standard input for `-`, to a reader.
pub(super) fn read_with<T>(
    path: &Path,
    read: impl FnOnce(&[u8]) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), read_stream(io::stdin(), 0))
    } else {
        (printable(path), read_file(path))
    };
    let bytes = bytes
        .map_err(|error| Failure::Refused(format!("Cannot read {name}: {}.", describe(&error))))?;
    read(&bytes).map_err(|error| {
        let advice = match error.remedy {
            Some(Remedy::Start) => " Give the start with --from X,Y.",
            Some(Remedy::Goal) => " Give the goal with --to X,Y.",
            Some(Remedy::BothEnds) => " Give them with --from X,Y and --to X,Y.",
            Some(Remedy::Legend) => " Say which with --walls or --floor.",
            Some(Remedy::Scenario) => " Use clew solve MAP --scen FILE --diagonal.",
            None => "",
        };
        Failure::Refused(format!("{name}: {error}{advice}"))
    })
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length)?;
    read_stream(file, length as usize)
}

/// The buffer grows by hand, since doubling one that is full at the limit would take twice that.
fn read_stream(mut stream: impl Read, expected_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut room = (expected_length + 1).max(64 << 10);
    loop {
        bytes
            .try_reserve_exact(room)
            .map_err(|_| ErrorKind::OutOfMemory)?;
        let length = stream.by_ref().take(room as u64).read_to_end(&mut bytes)?;
        check_length(bytes.len() as u64)?;
        if length < room {
            return Ok(bytes);
        }
        room = bytes.len().min(MAX_FILE_BYTES as usize + 1 - bytes.len());
    }
}

fn check_length(length: u64) -> io::Result<()> {
    if length > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than the limit of 512 MiB"));
    }
    Ok(())
}
