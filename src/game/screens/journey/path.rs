//! Where things lie on the map. It runs to the right, or downwards in an upright window.
//!
//! A place is so many UI pixels along the map and a share of the way across it.

use crate::game::prelude::*;
use crate::game::ui::layout::Layout;
use crate::rules::journey::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER};

/// From one stop to the next, and the further room where a chapter begins.
const STEP: f32 = 96.0;
const GAP: f32 = 112.0;
pub(super) const CHAPTER_LENGTH: f32 = GAP + STEP * LEVELS_A_CHAPTER as f32;
/// Before the first chapter and after the last.
const START: f32 = 50.0;
const END: f32 = 330.0;
pub(super) const LENGTH: f32 = START + CHAPTER_LENGTH * CHAPTERS as f32 + END;

/// How far along a level's stop is. The one after the last level is home.
pub(super) fn stop(index: usize) -> f32 {
    chapter_start(index / LEVELS_A_CHAPTER) + GAP + STEP * ((index % LEVELS_A_CHAPTER) as f32 + 0.4)
}

pub(super) fn chapter_start(chapter: usize) -> f32 {
    START + CHAPTER_LENGTH * chapter as f32
}

/// Where the path begins and ends.
pub(super) fn ends() -> [f32; 2] {
    [0.8 * START, stop(LEVELS)]
}

#[derive(Clone, Copy)]
pub(super) struct MapPath(pub Layout);

impl MapPath {
    /// A pair of along and across as x and y, or the other way round.
    pub(super) fn turned(self, pair: Vec2) -> Vec2 {
        if self.0.upright { pair.yx() } else { pair }
    }

    /// The share of the way across at which the path is.
    pub(super) fn across(self, along: f32) -> f32 {
        let (middle, reach) = match (self.0.upright, self.0.short) {
            (true, _) => (0.5, 0.27),
            (false, true) => (0.47, 0.11),
            (false, false) => (0.5, 0.19),
        };
        middle + reach * (0.8 * (along / 118.0).sin() + 0.25 * (along / 67.0 + 1.0).sin())
    }

    /// A node of no size at a place. Its children are centred on it.
    pub(super) fn node_at(self, along: f32, across: Val) -> Node {
        let (left, top) = if self.0.upright {
            (across, px(along))
        } else {
            (px(along), across)
        };
        Node {
            position_type: PositionType::Absolute,
            left,
            top,
            width: px(0),
            height: px(0),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        }
    }

    pub(super) fn node_on(self, along: f32) -> Node {
        self.node_at(along, percent(100.0 * self.across(along)))
    }

    /// A node across the whole map.
    pub(super) fn band(self, length: f32) -> Node {
        let (width, height) = if self.0.upright {
            (percent(100), px(length))
        } else {
            (px(length), percent(100))
        };
        Node {
            width,
            height,
            flex_shrink: 0.0,
            ..default()
        }
    }

    /// How far along a chapter's sign is, and how many UI pixels across. Upright, it is in the middle.
    pub(super) fn sign(self, chapter: usize) -> (f32, Option<f32>) {
        match (self.0.upright, self.0.short) {
            (true, _) => (chapter_start(chapter) + 0.46 * GAP, None),
            (false, short) => (
                chapter_start(chapter) + 0.4 * CHAPTER_LENGTH,
                Some(if short { 30.0 } else { 58.0 }),
            ),
        }
    }
}
