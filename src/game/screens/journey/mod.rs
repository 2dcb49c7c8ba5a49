//! Journey's map: one path through the lands, with a stop for each level.

mod bar;
mod page;
mod path;
mod stops;
mod strips;

use crate::game::prelude::*;
use crate::rules::KeyShape;
use crate::rules::journey::CHAPTERS;

pub(super) const EMBLEMS: [Art; CHAPTERS] = [
    Art::Ball,
    Art::Biscuit,
    Art::Key(KeyShape::Circle),
    Art::Mud,
    Art::Lantern,
    Art::Rock,
    Art::Portal(0),
    Art::Wolf,
    Art::Rings,
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, strips::plugin));
}
