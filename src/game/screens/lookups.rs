//! The resources that most live captions read.

use crate::formats::save::Records;
use crate::game::prelude::*;
use crate::game::round::Scoreboard;

pub(super) fn screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

pub(super) fn page(world: &World) -> Page {
    *world.resource::<State<Page>>().get()
}

pub(super) fn scoreboard(world: &World) -> &Scoreboard {
    world.resource()
}

pub(super) fn records(world: &World) -> &Records {
    world.resource::<Saved<Records>>()
}

pub(super) fn settings(world: &World) -> &Settings {
    world.resource::<Saved<Settings>>()
}
