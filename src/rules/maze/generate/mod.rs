//! The generators, one a file. Each carves a perfect maze from fresh ground.
//!
//! Codes are permanent, so what a generator draws from the dice, and in what order, is too.
//! That includes the sizes of Prim's rounds and division's batches, and Kruskal's weights.

mod backtracker;
mod division;
mod eller;
mod hunt;
mod kruskal;
mod prim;
mod wilson;

use super::Algorithm;
use super::builder::Stage;
use super::plot::Plot;
use crate::rules::BuildObserver;
use crate::rules::grid::Layout;
use crate::rules::work::Budget;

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
    pub(super) fn new(algorithm: Algorithm, layout: Layout) -> Self {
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

impl Stage for Generator {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        match self {
            Self::Prim(stage) => stage.advance(plot, budget, observer),
            Self::Backtracker(stage) => stage.advance(plot, budget, observer),
            Self::Kruskal(stage) => stage.advance(plot, budget, observer),
            Self::Wilson(stage) => stage.advance(plot, budget, observer),
            Self::Eller(stage) => stage.advance(plot, budget, observer),
            Self::Hunt(stage) => stage.advance(plot, budget, observer),
            Self::Division(stage) => stage.advance(plot, budget, observer),
        }
    }

    fn progress(&self, layout: Layout) -> f32 {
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
