//! The generators, one a file. Each carves a perfect maze from a grid with every wall.
//!
//! Codes are permanent, so what a generator draws from the rng, and in what order, is too.
//! That includes the sizes of Prim's rounds and division's batches, and Kruskal's weights.

mod backtracker;
mod division;
mod eller;
mod hunt;
mod kruskal;
mod prim;
mod wilson;

pub(super) use kruskal::DisjointSets;

use super::Algorithm;
use super::partial::{BuildStage, PartialGrid};
use crate::rules::BuildObserver;
use crate::rules::grid::GridLayout;

/// The working state of whichever generator a code names.
pub(super) enum Generator {
    Prim(prim::Prim),
    Backtracker(backtracker::Backtracker),
    Kruskal(Box<kruskal::Kruskal>),
    Wilson(wilson::Wilson),
    Eller(eller::Eller),
    Hunt(hunt::Hunt),
    Division(division::Division),
}

impl Generator {
    pub(super) fn new(algorithm: Algorithm, layout: GridLayout) -> Self {
        match algorithm {
            Algorithm::Prim => Self::Prim(prim::Prim::default()),
            Algorithm::Backtracker => Self::Backtracker(backtracker::Backtracker::default()),
            Algorithm::Kruskal => Self::Kruskal(Box::new(kruskal::Kruskal::new(layout))),
            Algorithm::Wilson => Self::Wilson(wilson::Wilson::new(layout)),
            Algorithm::Eller => Self::Eller(eller::Eller::new(layout)),
            Algorithm::Hunt => Self::Hunt(hunt::Hunt::new(layout)),
            Algorithm::Division => Self::Division(division::Division::new(layout)),
        }
    }
}

impl BuildStage for Generator {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        match self {
            Self::Prim(stage) => stage.advance(grid, observer),
            Self::Backtracker(stage) => stage.advance(grid, observer),
            Self::Kruskal(stage) => stage.advance(grid, observer),
            Self::Wilson(stage) => stage.advance(grid, observer),
            Self::Eller(stage) => stage.advance(grid, observer),
            Self::Hunt(stage) => stage.advance(grid, observer),
            Self::Division(stage) => stage.advance(grid, observer),
        }
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        match self {
            Self::Prim(stage) => stage.progress(layout),
            Self::Backtracker(stage) => stage.progress(layout),
            Self::Kruskal(stage) => stage.progress(layout),
            Self::Wilson(stage) => stage.progress(layout),
            Self::Eller(stage) => stage.progress(layout),
            Self::Hunt(stage) => stage.progress(layout),
            Self::Division(stage) => stage.progress(layout),
        }
    }
}
