//! What the Lab says about the step that is shown.

use bevy::prelude::*;

use super::cursor::Hand;
use super::study::Study;
use super::tape::Tape;
use super::timeline::Timeline;
use crate::game::round::Figure;
use crate::game::words::{self, lab as says};
use crate::rules::lab::{Event, GrowthEvent, Method};

/// One of the two searches, or the generator, at the timeline's step.
#[derive(Clone, Copy)]
pub(super) struct Story<'a> {
    study: &'a Study,
    tape: &'a Tape,
    hand: &'a Hand,
    step: usize,
    which: usize,
}

impl<'a> Story<'a> {
    pub(super) fn of(world: &'a World, which: usize) -> Self {
        Self {
            study: world.resource(),
            tape: world.resource(),
            hand: world.resource(),
            step: world.resource::<Timeline>().step,
            which,
        }
    }

    pub(super) fn title(self) -> String {
        if self.study.shows_growth {
            words::algorithm(self.study.code.algorithm()).into()
        } else {
            says::setup(self.study.setups[self.which])
        }
    }

    /// The lines, with their indents.
    pub(super) fn pseudocode(self) -> Vec<&'static str> {
        if self.study.shows_growth {
            says::growth_code(self.study.code.algorithm())
                .iter()
                .map(|line| line.0)
                .collect()
        } else {
            says::search_code(self.study.setups[self.which].method).to_vec()
        }
    }

    pub(super) fn line(self) -> Option<usize> {
        if let Tape::Growth(grown) = self.tape {
            let event = grown.log.moment(self.step).event;
            return says::growth_code(self.study.code.algorithm())
                .iter()
                .position(|line| line.1.contains(&event));
        }
        let (search, step) = self.tape.search(self.which, self.step)?;
        Some(match search.log.moment(step).event {
            Event::Begun => 0,
            Event::Exhausted => 1,
            Event::Took => 2,
            Event::Reached => 3,
            Event::Opened {
                new: 0,
                improved: 0,
            } => 4,
            Event::Opened { .. } => 5,
        })
    }

    pub(super) fn why(self) -> String {
        match (self.tape, self.tape.search(self.which, self.step)) {
            (Tape::Growth(grown), _) => {
                says::why_grown(self.study.code.algorithm(), grown.log.moment(self.step))
            }
            (&Tape::Refused(refusal), _) => says::refusal(refusal),
            (_, Some((search, step))) => says::why_searched(
                self.study.setups[self.which].method,
                search.log.moment(step),
            ),
            (_, None) => String::new(),
        }
    }

    /// The numbers of the cell pointed at or, failing that, of the one in hand.
    pub(super) fn sum(self) -> String {
        let Some((search, step)) = self.tape.search(self.which, self.step) else {
            return String::new();
        };
        let pointed = self.hand.at.map(|at| at.1);
        let Some(cell) = pointed.or(search.log.moment(step).cell) else {
            return String::new();
        };
        says::sum(
            self.study.setups[self.which].method,
            pointed,
            search.log.known(step, cell),
        )
    }

    pub(super) fn figures(self) -> [Figure; 3] {
        let number = |number: usize| words::count(number as u64);
        let at_end = |is_over: bool, value: String| {
            if is_over {
                value
            } else {
                words::UNKNOWN.into()
            }
        };
        match (self.tape, self.tape.search(self.which, self.step)) {
            (Tape::Growth(grown), _) => {
                let moment = grown.log.moment(self.step);
                let is_over = moment.event == GrowthEvent::Finished;
                [
                    (
                        says::working(self.study.code.algorithm()),
                        number(moment.working),
                    ),
                    (
                        says::DEAD_ENDS,
                        at_end(is_over, words::percent(grown.log.dead_end_share())),
                    ),
                    (says::ROUTE, at_end(is_over, number(grown.route))),
                ]
            }
            (_, Some((search, step))) => {
                let moment = search.log.moment(step);
                let route = search
                    .log
                    .outcome()
                    .route
                    .map_or(words::NONE.into(), |route| words::amount(route.1));
                [
                    (says::EXPANDED, number(moment.expanded)),
                    (says::OPEN, number(moment.open)),
                    (says::ROUTE, at_end(step == search.log.last_step(), route)),
                ]
            }
            (_, None) => Default::default(),
        }
    }

    /// What the search promises while it runs, and how it did once it is over.
    pub(super) fn verdict(self) -> String {
        let Some((search, step)) = self.tape.search(self.which, self.step) else {
            return String::new();
        };
        let caveat = self.study.setups[self.which].caveat(self.study.maze.grid());
        if step == search.log.last_step() {
            says::result(search.log.outcome(), search.took, caveat.is_some())
        } else {
            says::promise(caveat).into()
        }
    }

    pub(super) fn has_legend(self) -> bool {
        !self.study.shows_growth && self.study.setups[self.which].method != Method::WallFollower
    }
}
