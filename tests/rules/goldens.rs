//! Holds every code to the maze that it has always named.
//!
//! Players have saved, printed and shared these mazes. If a test here fails, fix the generator
//! and leave the expected value alone.

use clew::formats::{self, Drawing, Format};
use serde_json::{Value, json};

use crate::support::{maze, text};

const FIELDS: [&str; 9] = [
    "width", "height", "start", "goals", "walls", "costs", "keys", "biscuits", "gates",
];

const PUZZLE_FIELDS: [&str; 4] = ["ice", "wolf", "portals", "oneway"];

/// Each digest with its code.
fn goldens() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = [
        include_str!("../fixtures/codes-1.txt"),
        include_str!("../fixtures/codes-2.txt"),
        include_str!("../fixtures/codes-3.txt"),
    ];
    (files.into_iter().flat_map(str::lines))
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap())
}

/// The FNV-1a hash of the list of these fields of a maze's JSON file, without spaces.
fn digest(code: &str) -> String {
    let mut bytes = Vec::new();
    formats::write(&maze(code), Format::Json, &Drawing::default(), &mut bytes).unwrap();
    let file: Value = serde_json::from_slice(&bytes).unwrap();
    let more = PUZZLE_FIELDS.iter().filter(|_| file.get("ice").is_some());
    let values: Vec<_> = FIELDS
        .iter()
        .chain(more)
        .map(|field| &file[field])
        .collect();
    format!("{:016x}", fnv1a(&json!(values).to_string()))
}

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn every_code_names_the_same_maze_as_ever() {
    for (expected, code) in goldens() {
        assert_eq!(digest(code), expected, "{code} has changed");
    }
}

#[test]
fn every_algorithm_has_goldens() {
    for algorithm in clew::rules::Algorithm::ALL {
        assert!(goldens().any(|(_, code)| code.starts_with(algorithm.name())));
    }
}

#[test]
fn one_small_maze_in_full() {
    let expected = "\
#############
#S          #
# ##### #####
#   # #     #
# ### #######
#         # #
### ### # # #
#     # #  E#
#############
";
    assert_eq!(text(&maze("prim-6x4-7")), expected);
}
