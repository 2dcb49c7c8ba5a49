//! The options of a code that give a maze its shape.

use std::fmt;
use std::sync::Arc;

use super::Algorithm;
use crate::rules::{Grid, Lattice, Mask, Outline, Tessellation};

pub(super) const CENTRE_OPTION: &str = "centre";
pub(super) const MASK_OPTION: &str = "cells";

/// The default is a rectangle of squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) lattice: Lattice,
    pub(crate) outline: Option<Outline>,
    /// The cells of a word or a picture, in place of an outline.
    pub(crate) mask: Option<Arc<Mask>>,
    /// Whether home is in the middle.
    pub(crate) centre: bool,
}

impl Shape {
    pub(crate) const fn has_outline(&self) -> bool {
        self.outline.is_some() || self.mask.is_some()
    }

    pub(crate) const fn is_rectangle_of_squares(&self) -> bool {
        self.lattice.is_square() && !self.has_outline()
    }

    pub(crate) const fn has_home_in_middle(&self) -> bool {
        self.centre || matches!(self.lattice, Lattice::Round)
    }

    /// Eller's and division work by rows and columns.
    pub(crate) const fn allows(&self, algorithm: Algorithm) -> bool {
        self.is_rectangle_of_squares()
            || !matches!(algorithm, Algorithm::Eller | Algorithm::Division)
    }

    /// The generators that a menu offers for it.
    pub(crate) fn algorithms(&self) -> Vec<Algorithm> {
        Algorithm::ALL
            .iter()
            .copied()
            .filter(|&it| self.allows(it))
            .collect()
    }

    /// The lattices that a menu offers for it.
    pub(crate) const fn lattices(&self) -> &'static [Lattice] {
        if self.has_outline() {
            &[Lattice::Square, Lattice::Hex, Lattice::Triangle]
        } else {
            Lattice::ALL
        }
    }

    /// The outlines that a menu offers.
    pub(crate) fn outlines() -> Vec<Option<Outline>> {
        [None].into_iter().chain(Outline::ALL.map(Some)).collect()
    }

    pub(crate) fn set_outline(&mut self, outline: Option<Outline>) {
        (self.outline, self.mask) = (outline, None);
    }

    pub(crate) fn set_mask(&mut self, mask: Mask) {
        (self.outline, self.mask) = (None, Some(Arc::new(mask)));
    }

    /// The word in a code that makes it differ from the default.
    pub(super) const fn first_option(&self) -> &'static str {
        match self.outline {
            _ if !self.lattice.is_square() => self.lattice.name(),
            Some(outline) => outline.name(),
            None if self.centre => CENTRE_OPTION,
            None => MASK_OPTION,
        }
    }

    /// The fewest and the most cells on a side.
    pub(crate) const fn sides(&self) -> (u32, u32) {
        match self.lattice {
            _ if self.mask.is_some() => (2, Mask::MAX_SIDE),
            _ if self.outline.is_some() => (Outline::MIN_SIDE, Mask::MAX_SIDE),
            Lattice::Square => (2, Grid::MAX_SIDE),
            Lattice::Round => (3, Tessellation::MAX_SIDE),
            _ => (2, Tessellation::MAX_SIDE),
        }
    }

    /// How many times the usual room a gate needs. It must stand in a corridor on the route, and
    /// hexagons have fewer corridors, and the route to the middle is half as long.
    pub(super) fn gate_room_factor(&self) -> usize {
        let by_lattice = if self.lattice == Lattice::Hex { 2 } else { 1 };
        by_lattice * if self.has_home_in_middle() { 3 } else { 1 }
    }
}

/// As part of a code: each option with a dash before it. The cells of a mask go at its very end.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lattice = (!self.lattice.is_square()).then(|| self.lattice.name());
        let options = [
            lattice,
            self.outline.map(Outline::name),
            self.centre.then_some(CENTRE_OPTION),
        ];
        options
            .into_iter()
            .flatten()
            .try_for_each(|option| write!(f, "-{option}"))
    }
}
