//! The words that only a screen reader says.

use super::daily::star_count;
use super::numbers::{count, list};
use crate::language::tr;
use crate::rules::{Heading, ItemKind, KeyShape};

labels! {
    erase = "Erase";
    locked = "Locked";
    wall = "Wall.";
    slid = "You slid on the ice.";
    through_portal = "You went through a portal.";
    in_mud = "You are in mud.";
    too_dark = "It is too dark to tell where home is.";
}

/// What lies next to the lamb, if not plain floor.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Home,
    Wolf,
    Item(ItemKind),
    Portal,
    Ice,
    Mud,
    /// A one-way passage that leads the other way.
    NoEntry,
}

fn sight(sight: Sight) -> &'static str {
    match sight {
        Sight::Home => tr!("home"),
        Sight::Wolf => tr!("the wolf"),
        Sight::Item(ItemKind::Biscuit) => tr!("a biscuit"),
        Sight::Item(ItemKind::Key(KeyShape::Circle)) => tr!("the round key"),
        Sight::Item(ItemKind::Key(KeyShape::Triangle)) => tr!("the triangle key"),
        Sight::Item(ItemKind::Key(KeyShape::Square)) => tr!("the square key"),
        Sight::Item(ItemKind::Gate(KeyShape::Circle)) => tr!("the round gate"),
        Sight::Item(ItemKind::Gate(KeyShape::Triangle)) => tr!("the triangle gate"),
        Sight::Item(ItemKind::Gate(KeyShape::Square)) => tr!("the square gate"),
        Sight::Portal => tr!("a portal"),
        Sight::Ice => tr!("ice"),
        Sight::Mud => tr!("mud"),
        Sight::NoEntry => tr!("no entry"),
    }
}

/// The nearest of eight.
pub(crate) fn way(heading: Heading) -> &'static str {
    let ways = [
        tr!("up"),
        tr!("up-right"),
        tr!("right"),
        tr!("down-right"),
        tr!("down"),
        tr!("down-left"),
        tr!("left"),
        tr!("up-left"),
    ];
    ways[(heading.0 / 45.0).round().rem_euclid(8.0) as usize % 8]
}

pub(crate) fn open_ways(ways: impl Iterator<Item = (Heading, Option<Sight>)>) -> String {
    let ways = list(ways.map(|(heading, seen)| match seen {
        Some(seen) => tr!("{way} ({sight})", way = way(heading), sight = sight(seen)),
        None => way(heading).into(),
    }));
    if ways.is_empty() {
        tr!("No way is open.").into()
    } else {
        tr!("Open: {ways}.", ways)
    }
}

pub(crate) fn collected(item: ItemKind) -> String {
    tr!("Collected: {item}.", item = sight(Sight::Item(item)))
}

/// Such as "right 7, down 4", in cells.
fn offsets([across, down]: [i32; 2]) -> String {
    let parts = [(across, 90.0), (down, 180.0)]
        .into_iter()
        .filter(|part| part.0 != 0);
    let leg = |(cells, way): (i32, f32)| {
        (
            Some(Heading(if cells < 0 { way + 180.0 } else { way })),
            cells.unsigned_abs() as usize,
        )
    };
    legs(parts.map(leg))
}

/// Each is a way, or a wait, and how many times.
fn legs(legs: impl Iterator<Item = (Option<Heading>, usize)>) -> String {
    list(legs.map(|(heading, times)| {
        tr!(
            "{way} {times}",
            way = heading.map_or(tr!("wait"), way),
            times = count(times as u64)
        )
    }))
}

pub(crate) fn home_at(offset: [i32; 2]) -> String {
    match offset {
        [0, 0] => tr!("Home is here.").into(),
        _ => tr!(
            "Home, in a straight line: {offsets}.",
            offsets = offsets(offset)
        ),
    }
}

pub(crate) fn wolf_at(offset: [i32; 2]) -> String {
    tr!("The wolf: {offsets}.", offsets = offsets(offset))
}

pub(crate) fn directions(route: impl Iterator<Item = (Option<Heading>, usize)>) -> String {
    tr!("Go: {legs}.", legs = legs(route))
}

pub(crate) fn level_state(stars: Option<u8>, is_open: bool) -> String {
    match stars {
        Some(stars) => star_count(stars),
        None if is_open => String::new(),
        None => locked().into(),
    }
}

/// For a browser, in which the focus never leaves the canvas.
pub(crate) fn focused(name: &str, role: accesskit::Role, value: &str) -> String {
    let role = match role {
        accesskit::Role::SpinButton => tr!("adjust with left and right"),
        accesskit::Role::Switch => tr!("switch"),
        _ => tr!("button"),
    };
    list(
        [name, value, role]
            .into_iter()
            .filter(|part| !part.is_empty()),
    )
}
