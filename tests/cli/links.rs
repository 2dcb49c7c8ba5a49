//! Links as arguments, and what `clew race` refuses.

use crate::support::{assert_refused, clew, report};

fn released_links() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../fixtures/links-1.txt").lines();
    lines.map(|line| {
        (
            line.split('\t').next().unwrap(),
            line.rsplit('\t').next().unwrap(),
        )
    })
}

#[test]
fn the_maze_in_a_link_can_be_solved() {
    for (link, cost) in released_links() {
        let solved = report(&clew(&["solve", link, "--json"]).output().unwrap());
        assert_eq!(solved["cost"].as_f64(), cost.parse().ok());
    }
}

#[test]
fn a_bad_link_is_refused_before_any_window_opens() {
    let (link, _) = released_links().next().unwrap();
    for (bad, cause) in [
        (&link[..50], "cut short or damaged"),
        (&link.replace("7x7-1", "7x7-2"), "does not lead home"),
    ] {
        assert_refused(&clew(&["play", bad]).output().unwrap(), cause);
    }
}

#[test]
fn a_race_refuses_a_puzzle_and_a_large_maze() {
    for (code, cause) in [
        ("wilson-6x5-1-wolf", "no ice, portals"),
        ("prim-60x9-1", "up to 48 cells"),
    ] {
        assert_refused(&clew(&["race", code]).output().unwrap(), cause);
    }
}
