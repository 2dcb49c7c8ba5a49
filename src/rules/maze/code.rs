//! Maze codes: short texts that fix everything about a generated maze.

use std::fmt;
use std::str::FromStr;

use super::code_error::{CodeError, Fault};
use super::ideas::{BISCUITS_OPTION, DARK_OPTION, GATES_OPTION, MUD_OPTION};
use super::{Algorithm, Ideas, Maze, MazeBuilder};
use crate::rules::{Grid, Size};

const MIN_SIDE: u32 = 2;
const LOOPS_OPTION: &str = "loops";
const FARTHEST_OPTION: &str = "far";

/// Where a generated maze has its start and goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// Top left and bottom right.
    #[default]
    Corners,
    /// The start is the cell with the longest shortest route from the top left, and the goal the
    /// one with the longest from the start. Among equals, the first in reading order is taken.
    ///
    /// Without loops no two cells are farther apart. With loops another pair may be, but never
    /// more than twice as far.
    Farthest,
}

/// The name of a generated maze, such as `prim-20x15-7` or `wilson-40x40-1-loops25-far`.
///
/// The options `biscuitsN`, `gatesN`, `mudPERCENT` and `dark` add the ideas of Journey.
/// A code gives the same maze on every platform and in every release.
///
/// ```
/// use clew::rules::MazeCode;
///
/// let code: MazeCode = " Prim-20X15-7-far-loops25 ".parse()?;
/// assert_eq!(code.to_string(), "prim-20x15-7-loops25-far");
/// assert_eq!(code.generate().grid().size(), code.size());
/// # Ok::<(), clew::rules::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MazeCode {
    algorithm: Algorithm,
    size: Size,
    seed: u64,
    loops: u8,
    ends: Ends,
    ideas: Ideas,
}

impl MazeCode {
    /// The most cells on a side of a maze in the game.
    pub(crate) const MAX_GAME_SIDE: u32 = 4096;

    /// A maze without loops, from corner to corner.
    ///
    /// # Errors
    ///
    /// Unless each side is 2 to 16,384 cells.
    pub fn new(algorithm: Algorithm, size: Size, seed: u64) -> Result<Self, CodeError> {
        let max_side = Grid::MAX_SIDE;
        if !fits(size, max_side) {
            return Err(CodeError::new(Fault::Size { max_side }, &size.to_string()));
        }
        Ok(Self {
            algorithm,
            size,
            seed,
            loops: 0,
            ends: Ends::Corners,
            ideas: Ideas::default(),
        })
    }

    /// The same maze with this percentage of its dead ends opened.
    ///
    /// # Errors
    ///
    /// If `percent` is above 100.
    pub fn with_loops(self, percent: u8) -> Result<Self, CodeError> {
        if percent > 100 {
            return Err(CodeError::new(Fault::Loops, &percent.to_string()));
        }
        Ok(Self {
            loops: percent,
            ..self
        })
    }

    /// The same walls with other ends.
    #[must_use]
    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// The same kind of maze from another seed.
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same kind of maze with these ideas, if its size can have them.
    pub(crate) fn with_ideas(self, ideas: Ideas) -> Result<Self, CodeError> {
        ideas.check(self.size)?;
        Ok(Self { ideas, ..self })
    }

    /// The same kind of maze with no ideas.
    pub(in crate::rules) fn bare(&self) -> Self {
        Self {
            ideas: Ideas::default(),
            ..*self
        }
    }

    /// The generator.
    #[must_use]
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The number of columns and rows.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The seed of every random choice.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The percentage of dead ends that are opened.
    #[must_use]
    pub const fn loops(&self) -> u8 {
        self.loops
    }

    /// Where the start and the goal are.
    #[must_use]
    pub const fn ends(&self) -> Ends {
        self.ends
    }

    pub(crate) const fn ideas(&self) -> Ideas {
        self.ideas
    }

    /// The percentage of the cells that are mud.
    pub(crate) const fn mud(&self) -> u8 {
        self.ideas.mud
    }

    pub(crate) const fn is_dark(&self) -> bool {
        self.ideas.dark
    }

    /// Whether the best way home from a wrong turn is always back the way the lamb came.
    pub(crate) const fn has_one_route(&self) -> bool {
        self.loops == 0 && !self.ideas.has_items()
    }

    /// Builds the maze in one call. [`MazeBuilder`] does the same in slices.
    #[must_use]
    pub fn generate(&self) -> Maze {
        let mut builder = MazeBuilder::new(self);
        loop {
            if let Some(maze) = builder.advance(usize::MAX) {
                return maze;
            }
        }
    }

    /// Parses a code whose maze is small enough for the game.
    pub(crate) fn parse_playable(text: &str) -> Result<Self, CodeError> {
        Self::parse(text, Self::MAX_GAME_SIDE)
    }

    /// Parses the `WIDTHxHEIGHT` part of a code.
    pub(crate) fn parse_size(text: &str, max_side: u32) -> Result<Size, CodeError> {
        text.split_once(['x', 'X'])
            .and_then(|(width, height)| Some(Size::new(digits(width)?, digits(height)?)))
            .filter(|&size| fits(size, max_side))
            .ok_or_else(|| CodeError::new(Fault::Size { max_side }, text))
    }

    /// Parses the seed of a code.
    pub(crate) fn parse_seed(text: &str) -> Result<u64, CodeError> {
        digits(text).ok_or_else(|| CodeError::new(Fault::Seed, text))
    }

    /// Parses the number in a code's `loops` option.
    pub(crate) fn parse_loops(text: &str) -> Result<u8, CodeError> {
        digits(text)
            .filter(|&percent| percent <= 100)
            .ok_or_else(|| CodeError::new(Fault::Loops, text))
    }

    /// Parses a code whose maze has at most `max_side` cells a side.
    pub(crate) fn parse(text: &str, max_side: u32) -> Result<Self, CodeError> {
        let text = text.trim().to_ascii_lowercase();
        let mut parts = text.split('-');
        let (Some(algorithm), Some(size), Some(seed)) = (parts.next(), parts.next(), parts.next())
        else {
            return Err(CodeError::new(Fault::Shape, &text));
        };
        let mut code = Self::new(
            algorithm.parse()?,
            Self::parse_size(size, max_side)?,
            Self::parse_seed(seed)?,
        )?;
        let (mut ideas, mut given) = (Ideas::default(), Vec::new());
        for option in parts {
            let name = [LOOPS_OPTION, BISCUITS_OPTION, GATES_OPTION, MUD_OPTION]
                .into_iter()
                .find(|name| option.starts_with(name))
                .unwrap_or(option);
            let number = &option[name.len()..];
            let count = |fault| digits(number).ok_or_else(|| CodeError::new(fault, number));
            match name {
                LOOPS_OPTION => code.loops = Self::parse_loops(number)?,
                FARTHEST_OPTION => code.ends = Ends::Farthest,
                BISCUITS_OPTION => ideas.biscuits = count(Fault::Biscuits)?,
                GATES_OPTION => ideas.gates = count(Fault::Gates)?,
                MUD_OPTION => ideas.mud = count(Fault::Mud)?,
                DARK_OPTION => ideas.dark = true,
                _ => return Err(CodeError::new(Fault::UnknownOption, option)),
            }
            if given.contains(&name) {
                return Err(CodeError::new(Fault::RepeatedOption, option));
            }
            given.push(name);
        }
        code.with_ideas(ideas)
    }
}

fn fits(size: Size, max_side: u32) -> bool {
    let sides = MIN_SIDE..=max_side;
    sides.contains(&size.width) && sides.contains(&size.height)
}

/// A number in plain digits. The standard parser alone would also take a plus sign.
fn digits<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

impl FromStr for MazeCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(text, Grid::MAX_SIDE)
    }
}

impl fmt::Display for MazeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.algorithm, self.size, self.seed)?;
        if self.loops > 0 {
            write!(f, "-{LOOPS_OPTION}{}", self.loops)?;
        }
        if self.ends == Ends::Farthest {
            write!(f, "-{FARTHEST_OPTION}")?;
        }
        self.ideas.fmt(f)
    }
}
