//! Telling swipes from a finger's path.

use super::{Aim, Stroke, directions_of};
use crate::game::prelude::*;
use crate::rules::Heading;

/// Logical pixels that make a swipe.
pub(super) const SWIPE: f32 = 26.0;

pub(super) struct Swiper {
    /// Where the current swipe is measured from.
    pub anchor: Vec2,
    last: Option<Direction>,
}

impl Swiper {
    pub(super) fn at(anchor: Vec2) -> Self {
        Self { anchor, last: None }
    }

    /// A finger that turns without lifting swipes again.
    pub(super) fn follow(&mut self, to: Vec2) -> Option<Action> {
        let travel = Some(to - self.anchor).filter(|travel| travel.abs().max_element() >= SWIPE)?;
        let (direction, aim) = (
            directions_of(travel)[0],
            Aim::Angle(Heading::along(travel.into())),
        );
        self.anchor = to;
        (self.last.replace(direction) != Some(direction)).then_some(Action::Move(
            direction,
            Stroke::Swipe,
            aim,
        ))
    }
}
