//! Loads the maze that an argument names: a code, a file or standard input.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::output::{note, printable};
use super::progress;
use crate::disk::{self, describe};
use crate::formats::link::{Link, LinkedMaze};
use crate::formats::movingai::TerrainMap;
use crate::formats::sealed::LinkError;
use crate::formats::{self, MAX_FILE_BYTES, ReadError, ReadOptions, Suggestion};
use crate::rules::{Cell, Maze, MazeCode, SearchError, Tessellation, check_ends_within};

/// What a `CODE|FILE|-` argument stands for.
pub(super) enum MazeInput {
    Code(MazeCode),
    File(Maze),
}

impl MazeInput {
    pub(super) fn tessellation(&self) -> Tessellation {
        match self {
            Self::Code(code) => code.tessellation(),
            Self::File(maze) => maze.grid().tessellation(),
        }
    }

    /// This can take seconds, so check the other arguments first.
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
pub(super) struct ReadArgs {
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
    /// The file is a matrix of numbers, each the cost of entering its cell
    #[arg(long)]
    costs: bool,
}

impl ReadArgs {
    pub(super) fn options(&self) -> ReadOptions {
        let is_light = |name: &String| match &*name.to_ascii_lowercase() {
            "dark" => Some(false),
            "light" => Some(true),
            _ => None,
        };
        ReadOptions {
            start: self.from,
            goal: self.to,
            walls: symbols(self.walls.iter().filter(|name| is_light(name).is_none())),
            floor: symbols(self.floor.iter()),
            light_walls: self.walls.iter().find_map(is_light),
            costs: self.costs,
            ..ReadOptions::default()
        }
    }

    pub(super) fn is_given(&self) -> bool {
        self.from.is_some() || self.to.is_some() || self.explains_symbols()
    }

    const fn explains_symbols(&self) -> bool {
        self.costs || !self.walls.is_empty() || !self.floor.is_empty()
    }

    /// A code has no symbols to name.
    pub(super) fn refuse_for_code(&self) -> Result<()> {
        if self.explains_symbols() {
            bail!("--walls, --floor and --costs are for a file, not a code.");
        }
        Ok(())
    }

    /// For a maze that no file holds, and whose ends cannot move.
    pub(super) fn refuse_all(&self) -> Result<()> {
        if self.is_given() {
            bail!("--from, --to, --walls, --floor and --costs are for a file.");
        }
        Ok(())
    }

    /// As much as can be checked without generating the maze. A file's reader checks its own.
    pub(super) fn check_ends(&self, code: &MazeCode) -> Result<(), SearchError> {
        let [from, to] = [self.from, self.to].map(Option::unwrap_or_default);
        check_ends_within(code.tessellation().size, from, &[to])
    }
}

/// A number or a long word is one entry of a matrix. Any other value stands for each of its characters.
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

/// The link that an argument is, unless it names a file.
pub(super) fn link_in(argument: &Path) -> Option<Result<Link, LinkError>> {
    let text = argument.to_str()?;
    (Link::is_in(text) && !argument.exists()).then(|| Link::read(text))
}

/// A valid code is always a code. `./` before it names a file, and what was assumed in reading
/// one goes to standard error.
pub(super) fn open(
    argument: &Path,
    options: &ReadOptions,
    max_code_side: u32,
) -> Result<MazeInput> {
    Ok(open_with_terrain(argument, options, max_code_side)?.0)
}

/// As [`open`], with the land and water of a Moving AI map that has both.
pub(super) fn open_with_terrain(
    argument: &Path,
    options: &ReadOptions,
    max_code_side: u32,
) -> Result<(MazeInput, Option<TerrainMap>)> {
    let text = argument.to_string_lossy();
    let code_error = match MazeCode::parse(&text, max_code_side) {
        Ok(code) => return Ok((MazeInput::Code(code), None)),
        Err(error) => error,
    };
    if let Some(link) = link_in(argument) {
        if options.costs || !options.walls.is_empty() || !options.floor.is_empty() {
            bail!("--walls, --floor and --costs are for a file, not a link.");
        }
        let moved =
            |maze: &Maze| with_ends(maze.clone(), options.start, options.goal).map(MazeInput::File);
        let source = match link?.maze {
            LinkedMaze::Code(code) => {
                MazeInput::Code(MazeCode::parse(&code.to_string(), max_code_side)?)
            }
            LinkedMaze::Level(level) => moved(&level.maze)?,
            LinkedMaze::Drawing(drawing) => moved(&drawing.maze)?,
        };
        return Ok((source, None));
    }
    if text != "-" && !text.contains(['/', '\\', '.']) && !argument.exists() {
        bail!("That is neither a file nor a maze code. {code_error}");
    }
    let reading = read_with(argument, |bytes| formats::read(bytes, options))?;
    for assumption in &reading.assumptions {
        note(format_args!("clew: {assumption}"));
    }
    Ok((MazeInput::File(reading.maze), reading.terrain))
}

/// The maze with either end moved. Its items stay, and make it a puzzle if they no longer lie as a
/// plain maze's must.
pub(super) fn with_ends(maze: Maze, start: Option<Cell>, goal: Option<Cell>) -> Result<Maze> {
    if start.or(goal).is_none() {
        return Ok(maze);
    }
    let goals = goal.map_or_else(|| maze.goals().to_vec(), |goal| vec![goal]);
    let moved = Maze::new(maze.grid().clone(), start.unwrap_or(maze.start()), goals)?;
    Ok(moved.with_pieces_of(&maze)?)
}

/// Gives the bytes of a file, or of standard input for `-`, to a reader.
pub(super) fn read_with<T>(
    path: &Path,
    read: impl FnOnce(&[u8]) -> Result<T, ReadError>,
) -> Result<T> {
    let (name, bytes) = if path == "-" {
        let bytes = disk::read_stream_capped(io::stdin(), 0, MAX_FILE_BYTES);
        ("standard input".to_owned(), bytes)
    } else {
        (printable(path), disk::read_capped(path, MAX_FILE_BYTES))
    };
    let bytes = bytes.map_err(|error| anyhow!("Cannot read {name}: {}.", describe(&error)))?;
    read(&bytes).map_err(|error| {
        let advice = match error.suggestion {
            Some(Suggestion::Start) => " Give the start with --from X,Y.",
            Some(Suggestion::Goal) => " Give the goal with --to X,Y.",
            Some(Suggestion::BothEnds) => " Give them with --from X,Y and --to X,Y.",
            Some(Suggestion::Legend) => " Say which with --walls or --floor.",
            Some(Suggestion::Scenario) => " Use clew solve MAP --scen FILE --diagonal.",
            Some(Suggestion::Costs) => " If they are the costs of cells, add --costs.",
            None => "",
        };
        anyhow!("{name}: {error}{advice}")
    })
}
