//! What the Lab shows on its maze: one search, two, or the generator.

use super::search::{Method, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LabOptions {
    pub(crate) shows_growth: bool,
    pub(crate) setups: [Setup; 2],
    /// Whether the second search is shown.
    pub(crate) compares: bool,
}

impl Default for LabOptions {
    fn default() -> Self {
        Self::of(Setup::default())
    }
}

impl LabOptions {
    /// One search. Dijkstra is ready to be set beside it.
    pub(crate) const fn of(setup: Setup) -> Self {
        let second = Setup {
            diagonal: setup.diagonal,
            ..Setup::of(Method::Dijkstra)
        };
        Self {
            shows_growth: false,
            setups: [setup, second],
            compares: false,
        }
    }

    /// None while the generator is shown.
    pub(crate) fn shown_setups(&self) -> &[Setup] {
        let count = usize::from(!self.shows_growth) * (1 + usize::from(self.compares));
        &self.setups[..count]
    }
}
