//! Maze codes: short texts that fix everything about a generated maze.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::code_error::{CodeError, CodeFault};
use super::ideas::{
    BISCUITS_OPTION, DARK_OPTION, GATES_OPTION, ICE_OPTION, MUD_OPTION, ONE_WAY_OPTION,
    PORTALS_OPTION, WOLF_OPTION,
};
use super::options::MIN_SIDE;
use super::shape::{CENTRE_OPTION, MASK_OPTION};
use super::{Algorithm, CodeOptions, Ends, Ideas, Shape};
use crate::rules::{Grid, Lattice, Mask, Outline, Size, Tessellation};

const LOOPS_OPTION: &str = "loops";
const FARTHEST_OPTION: &str = "far";
const OPTIONS_WITH_VALUES: [&str; 6] = [
    MASK_OPTION,
    LOOPS_OPTION,
    BISCUITS_OPTION,
    GATES_OPTION,
    MUD_OPTION,
    PORTALS_OPTION,
];

/// The name of a generated maze, such as `prim-20x15-7` or `wilson-40x40-1-loops25-far`.
///
/// The options `biscuitsN`, `gatesN`, `mudPERCENT` and `dark` add the ideas of Journey, and
/// `ice`, `wolf`, `portalsN` and `oneway` make a puzzle. `hex`, `triangle` and `round` choose a
/// [`Lattice`], a word such as `heart` an outline, and `centre` puts the goal in the middle.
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
pub struct MazeCode(CodeOptions);

impl CodeOptions {
    /// The code, or the first limit that the options break.
    pub(crate) fn build(self) -> Result<MazeCode, CodeError> {
        let options = self.with_mask_fitted()?.0;
        options.check()?;
        Ok(MazeCode(options))
    }

    /// With the options that follow a code's seed, such as `hex` and `loops25`, in lower case.
    pub(crate) fn with_options<'a>(
        mut self,
        parts: impl Iterator<Item = &'a str>,
    ) -> Result<Self, CodeError> {
        let (mut given, mut cells) = (Vec::new(), None);
        for option in parts {
            let name = OPTIONS_WITH_VALUES
                .into_iter()
                .find(|name| option.starts_with(name))
                .unwrap_or(option);
            let number = &option[name.len()..];
            let count = |fault| digits(number).ok_or_else(|| CodeError::new(fault, number));
            match name {
                LOOPS_OPTION => self.loops = MazeCode::parse_loops(number)?,
                FARTHEST_OPTION => self.ends = Ends::Farthest,
                BISCUITS_OPTION => self.ideas.biscuits = count(CodeFault::Biscuits)?,
                GATES_OPTION => self.ideas.gates = count(CodeFault::Gates)?,
                MUD_OPTION => self.ideas.mud = count(CodeFault::Mud)?,
                DARK_OPTION => self.ideas.dark = true,
                ICE_OPTION => self.ideas.puzzle.ice = true,
                WOLF_OPTION => self.ideas.puzzle.wolf = true,
                PORTALS_OPTION => self.ideas.puzzle.portals = count(CodeFault::Portals)?,
                ONE_WAY_OPTION => self.ideas.puzzle.one_way = true,
                CENTRE_OPTION => self.shape.centre = true,
                MASK_OPTION => cells = Some(number),
                _ if given.contains(&name) => {}
                _ => name_shape(&mut self.shape, option)?,
            }
            if given.contains(&name) {
                return Err(CodeError::new(CodeFault::RepeatedOption, option));
            }
            given.push(name);
        }
        if let Some(cells) = cells {
            self.shape.mask = Some(Arc::new(parse_mask(&self, cells)?));
        }
        Ok(self)
    }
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
        CodeOptions::new(algorithm, size, seed).build()
    }

    /// The same maze with this percentage of its dead ends opened.
    ///
    /// # Errors
    ///
    /// If `percent` is above 100.
    pub fn with_loops(self, percent: u8) -> Result<Self, CodeError> {
        let loops = percent;
        CodeOptions { loops, ..self.0 }.build()
    }

    /// The same walls with other ends.
    #[must_use]
    pub fn with_ends(self, ends: Ends) -> Self {
        Self(CodeOptions { ends, ..self.0 })
    }

    /// The same kind of maze from another seed.
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self(CodeOptions { seed, ..self.0 })
    }

    /// The same kind of maze with no ideas.
    pub(crate) fn bare(&self) -> Self {
        let ideas = Ideas::default();
        Self(CodeOptions {
            ideas,
            ..self.options()
        })
    }

    pub(crate) fn options(&self) -> CodeOptions {
        self.0.clone()
    }

    /// The generator.
    #[must_use]
    pub const fn algorithm(&self) -> Algorithm {
        self.0.algorithm
    }

    /// The shape of the cells.
    #[must_use]
    pub const fn lattice(&self) -> Lattice {
        self.0.shape.lattice
    }

    pub(crate) const fn shape(&self) -> &Shape {
        &self.0.shape
    }

    pub(crate) fn tessellation(&self) -> Tessellation {
        self.0.tessellation()
    }

    pub(crate) fn floor_count(&self) -> usize {
        (self.0.mask()).map_or(self.tessellation().cell_count(), |mask| mask.count())
    }

    /// The text to show or print as its name. A word or a picture has none that is short enough.
    pub(crate) fn label(&self) -> Option<String> {
        self.0.shape.mask.is_none().then(|| self.to_string())
    }

    /// The number of columns and rows. A round maze is as wide as the smaller, and its grid has
    /// a size of its own.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.0.size
    }

    /// The seed of every random choice.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.0.seed
    }

    /// The percentage of dead ends that are opened.
    #[must_use]
    pub const fn loops(&self) -> u8 {
        self.0.loops
    }

    /// Where the start and the goal are.
    #[must_use]
    pub const fn ends(&self) -> Ends {
        self.0.ends
    }

    pub(crate) const fn ideas(&self) -> Ideas {
        self.0.ideas
    }

    /// The percentage of the cells that are mud.
    pub(crate) const fn mud(&self) -> u8 {
        self.0.ideas.mud
    }

    pub(crate) const fn is_dark(&self) -> bool {
        self.0.ideas.dark
    }

    pub(crate) const fn is_puzzle(&self) -> bool {
        self.0.ideas.puzzle.is_any()
    }

    /// Whether the best way home from a wrong turn is always back the way the lamb came.
    pub(crate) const fn has_one_route(&self) -> bool {
        self.0.loops == 0 && !self.0.ideas.has_items() && !self.is_puzzle()
    }

    /// Parses a code whose maze is small enough for the game.
    pub(crate) fn parse_playable(text: &str) -> Result<Self, CodeError> {
        Self::parse(text, Self::MAX_GAME_SIDE)
    }

    /// Parses the `WIDTHxHEIGHT` part of a code.
    pub(crate) fn parse_size(text: &str, max_side: u32) -> Result<Size, CodeError> {
        text.split_once(['x', 'X'])
            .and_then(|(width, height)| Some(Size::new(digits(width)?, digits(height)?)))
            .filter(|size| size.has_sides_in(MIN_SIDE..=max_side))
            .ok_or_else(|| CodeError::new(CodeFault::Size { max_side }, text))
    }

    /// Parses the seed of a code.
    pub(crate) fn parse_seed(text: &str) -> Result<u64, CodeError> {
        digits(text).ok_or_else(|| CodeError::new(CodeFault::Seed, text))
    }

    /// Parses the number in a code's `loops` option.
    pub(crate) fn parse_loops(text: &str) -> Result<u8, CodeError> {
        digits(text)
            .filter(|&percent| percent <= 100)
            .ok_or_else(|| CodeError::new(CodeFault::Loops, text))
    }

    /// Parses a code whose maze has at most `max_side` cells a side.
    pub(crate) fn parse(text: &str, max_side: u32) -> Result<Self, CodeError> {
        let text = text.trim().to_ascii_lowercase();
        let mut parts = text.split('-');
        let (Some(algorithm), Some(size), Some(seed)) = (parts.next(), parts.next(), parts.next())
        else {
            return Err(CodeError::new(CodeFault::Form, &text));
        };
        let options = CodeOptions::new(
            algorithm.parse()?,
            Self::parse_size(size, max_side)?,
            Self::parse_seed(seed)?,
        );
        options.with_options(parts)?.build()
    }
}

fn name_shape(shape: &mut Shape, option: &str) -> Result<(), CodeError> {
    let lattice = Lattice::named(option).filter(|lattice| !lattice.is_square());
    match (lattice, Outline::named(option)) {
        (Some(lattice), _) if shape.lattice.is_square() => shape.lattice = lattice,
        (_, outline @ Some(_)) if shape.outline.is_none() => shape.outline = outline,
        (None, None) => return Err(CodeError::new(CodeFault::UnknownOption, option)),
        _ => return Err(CodeError::new(CodeFault::SecondShape, option)),
    }
    Ok(())
}

fn parse_mask(options: &CodeOptions, cells: &str) -> Result<Mask, CodeError> {
    if options.shape.outline.is_some() {
        return Err(CodeError::new(CodeFault::SecondShape, MASK_OPTION));
    }
    let fits = options.size.has_sides_in(MIN_SIDE..=Mask::MAX_SIDE);
    let mask = fits
        .then(|| Mask::parse(options.tessellation(), cells))
        .flatten();
    (mask.filter(Mask::can_hold_maze)).ok_or_else(|| CodeError::new(CodeFault::Mask, cells))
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
        write!(f, "{}-{}-{}", self.0.algorithm, self.0.size, self.0.seed)?;
        self.0.shape.fmt(f)?;
        if self.0.loops > 0 {
            write!(f, "-{LOOPS_OPTION}{}", self.0.loops)?;
        }
        if self.0.ends == Ends::Farthest {
            write!(f, "-{FARTHEST_OPTION}")?;
        }
        self.0.ideas.fmt(f)?;
        let mask = self.0.shape.mask.as_ref();
        mask.map_or(Ok(()), |mask| write!(f, "-{MASK_OPTION}{mask}"))
    }
}

impl FromStr for Algorithm {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::ALL
            .iter()
            .copied()
            .find(|each| each.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| CodeError::new(CodeFault::Algorithm, text))
    }
}
