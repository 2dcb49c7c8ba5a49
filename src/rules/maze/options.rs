//! The parts of a maze code, and the limits on how they combine.

use std::sync::Arc;

use super::code_error::{CodeError, CodeFault, SizeLimiter};
use super::ideas::{ItemRoom, MAX_SIDE_WITH_MUD};
use super::{Algorithm, Ideas, PuzzleIdeas, Shape};
use crate::rules::{Grid, Lattice, Mask, Repairs, Size, Tessellation};

pub(super) const MIN_SIDE: u32 = 2;

/// Where a generated maze has its start and goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// Top left and bottom right. In an outline they are the two cells farthest apart in a straight
    /// line, and a round maze goes from the top of its outer ring to the centre.
    #[default]
    Corners,
    /// The start is the cell with the longest shortest route from the top left, and the goal the
    /// one with the longest from the start. Among equals, the first in reading order is taken.
    ///
    /// Without loops no two cells are farther apart. With loops another pair may be, but never
    /// more than twice as far. A goal in the middle stays there, with the start farthest from it.
    Farthest,
}

/// The parts of a code, unchecked. To change some and keep the rest, edit a code's `options`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CodeOptions {
    pub algorithm: Algorithm,
    /// With a mask of another size, the box to fit that in.
    pub size: Size,
    pub seed: u64,
    /// The percentage of dead ends that are opened.
    pub loops: u8,
    pub ends: Ends,
    pub shape: Shape,
    pub ideas: Ideas,
}

impl CodeOptions {
    /// A rectangle of squares with no loops and no ideas, from corner to corner.
    pub(crate) fn new(algorithm: Algorithm, size: Size, seed: u64) -> Self {
        Self {
            algorithm,
            size,
            seed,
            loops: 0,
            ends: Ends::Corners,
            shape: Shape::default(),
            ideas: Ideas::default(),
        }
    }

    pub(crate) fn tessellation(&self) -> Tessellation {
        Tessellation::new(self.shape.lattice, self.size)
    }

    /// An outline keeps its proportions, since a triangle is much narrower than it is high.
    pub(crate) fn set_lattice(&mut self, lattice: Lattice) {
        if self.shape.has_outline() {
            let (fewest, most) = self.shape.sides();
            let height = self.tessellation().extent()[1];
            let rows = Tessellation::new(lattice, self.size).extent()[1];
            let extent = [self.tessellation().extent()[0] * rows / height + 0.5, rows];
            self.size.width = Tessellation::within(lattice, extent)
                .size
                .width
                .clamp(fewest, most);
        }
        self.shape.lattice = lattice;
    }

    /// The floor, unless that is every cell.
    pub(crate) fn mask(&self) -> Option<Arc<Mask>> {
        let drawn = || Some(Arc::new(self.shape.outline?.mask(self.tessellation())));
        self.shape.mask.clone().or_else(drawn)
    }

    /// No larger than its puzzle allows, if it is one.
    pub(crate) fn shrunk_for_puzzle(mut self) -> Self {
        let (puzzle, size) = (self.ideas.puzzle, self.size);
        if puzzle.is_any() && self.shape == Shape::default() {
            let most = puzzle.max_side();
            self.size = Size::new(size.width.min(most), size.height.min(most));
        }
        self
    }

    /// With only as much of the ideas as there is room for.
    pub(crate) fn clamped(self) -> Self {
        let fitted = self.clone().with_mask_fitted().map(|it| it.0.room());
        let mut ideas = self.ideas;
        if self.shape != Shape::default() {
            ideas.puzzle = PuzzleIdeas::NONE;
        }
        let ideas = fitted.map_or(ideas, |room| ideas.clamped_to(room));
        Self { ideas, ..self }
    }

    /// With the mask redrawn on this lattice and within this size, which shrinks to fit it.
    pub(crate) fn with_mask_fitted(mut self) -> Result<(Self, Repairs), CodeError> {
        self.check_shape()?;
        self.shape.centre &= self.shape.lattice != Lattice::Round;
        let room = self.tessellation();
        let is_fitted = |mask: &Mask| mask.tessellation() == room && mask.can_hold_maze();
        let Some(mask) = self.shape.mask.as_deref().filter(|mask| !is_fitted(mask)) else {
            return Ok((self, Repairs::default()));
        };
        let too_thin = || CodeError::new(CodeFault::TooThin, &self.size.to_string());
        let (mask, repairs) = mask.fitted_to(room).ok_or_else(too_thin)?;
        (self.size, self.shape.mask) = (mask.tessellation().size, Some(Arc::new(mask)));
        Ok((self, repairs))
    }

    /// For options whose mask is fitted.
    pub(super) fn check(&self) -> Result<(), CodeError> {
        if self.loops > 100 {
            return Err(CodeError::new(CodeFault::Loops, &self.loops.to_string()));
        }
        if !self.shape.allows(self.algorithm) {
            return Err(CodeError::new(CodeFault::NeedsRows, self.algorithm.name()));
        }
        if self.ideas.puzzle.is_any() && self.shape != Shape::default() {
            return Err(CodeError::new(
                CodeFault::ShapedPuzzle,
                self.shape.first_option(),
            ));
        }
        CodeError::check_ideas(self.ideas, self.room())
    }

    pub(super) fn check_shape(&self) -> Result<(), CodeError> {
        let (shape, (min_side, max_side)) = (&self.shape, self.shape.sides());
        let fault = if !self.size.has_sides_in(MIN_SIDE..=Grid::MAX_SIDE) {
            let max_side = Grid::MAX_SIDE;
            CodeFault::Size { max_side }
        } else if shape.lattice == Lattice::Round && shape.has_outline() {
            return Err(CodeError::new(
                CodeFault::RoundOutline,
                shape.lattice.name(),
            ));
        } else if !self.size.has_sides_in(min_side..=max_side) {
            let with = match shape.lattice {
                _ if shape.has_outline() => SizeLimiter::Outline,
                Lattice::Hex => SizeLimiter::Hexagons,
                Lattice::Triangle => SizeLimiter::Triangles,
                _ => SizeLimiter::Rings,
            };
            CodeFault::SizeWith {
                with,
                min_side,
                max_side,
            }
        } else {
            return Ok(());
        };
        Err(CodeError::new(fault, &self.size.to_string()))
    }

    fn room(&self) -> ItemRoom {
        let size = self.tessellation().across();
        let is_wanted = self.ideas.has_items() && size.has_sides_in(1..=MAX_SIDE_WITH_MUD);
        let mask = is_wanted.then(|| self.mask()).flatten();
        ItemRoom {
            size,
            cells: mask.map_or(self.tessellation().cell_count(), |mask| mask.forks()),
            gate_factor: self.shape.gate_room_factor(),
        }
    }
}
