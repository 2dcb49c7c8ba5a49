//! The `blocks` format, written and read.

use clew::formats::blocks::{self, ReadError, ReadOptions};
use clew::rules::{Cell, Direction, Maze};
use proptest::prelude::*;

use crate::support::{self, cases, cells};

const SMALL: &str = "#####\n#S#E#\n#   #\n#####\n";

fn read(text: impl AsRef<[u8]>) -> Result<Maze, ReadError> {
    blocks::read(text.as_ref(), &ReadOptions::default())
}

fn block(cell: Cell) -> Cell {
    Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
}

#[test]
fn the_ways_editors_save_a_file_make_no_difference() {
    let clean = read(SMALL).unwrap();
    assert_eq!(clean.solve().route().unwrap().steps(), 4);
    for text in [
        SMALL.replace('\n', "\r\n"),
        format!("\u{FEFF}{SMALL}"),
        format!("{SMALL}\n\r\n"),
        SMALL.trim_end().to_owned(),
    ] {
        assert_eq!(read(text).unwrap(), clean);
    }
}

#[test]
fn any_of_several_goals_ends_the_maze() {
    let route = read("E  S E").unwrap().solve().into_route().unwrap();
    assert_eq!(route.cells().last(), Some(&Cell::new(5, 0)));
}

#[test]
fn a_broken_file_is_told_what_and_where() {
    for (text, expected) in [
        ("\n\n", "empty"),
        ("###\n#S█E\n", "Line 2, column 3 has '█'"),
        ("S\x1bE", "column 2 has '\\u{1b}'"),
        (
            "S E\n##\n",
            "Line 2 has 2 characters, but every line must have 3",
        ),
        ("S E\n\n###\n", "Line 2 has 0 characters"),
        ("# E", "no start"),
        ("S #", "no goal"),
        ("S E\n  S", "line 1, column 1 and at line 2, column 3"),
        (&"#".repeat(16_385), "too large"),
        (&"#\n".repeat(16_385), "too large"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn what_is_written_reads_back_at_twice_the_scale(code in support::codes(20)) {
        let maze = code.generate();
        let copy = read(support::text(&maze)).unwrap();
        prop_assert_eq!(copy.start(), block(maze.start()));
        prop_assert_eq!(copy.goals(), [block(maze.goals()[0])]);
        for cell in cells(code.size()) {
            for direction in Direction::ALL {
                let step = |cell| copy.grid().step(cell, direction);
                let expected = maze.grid().step(cell, direction).map(block);
                prop_assert_eq!(step(block(cell)).and_then(step), expected);
            }
        }
    }

    #[test]
    fn a_drawn_route_joins_the_ends_and_changes_nothing_else(code in support::codes(20)) {
        let maze = code.generate();
        let route = maze.solve().into_route().unwrap();
        let mut bytes = Vec::new();
        blocks::write(&maze, Some(&route), &mut bytes).unwrap();
        let solved = String::from_utf8(bytes).unwrap();
        prop_assert_eq!(solved.replace('.', " "), support::text(&maze));
        prop_assert_eq!(solved.matches('.').count(), 2 * route.steps() - 1);
        let dots_only = read(solved.replace(' ', "#")).unwrap();
        prop_assert_eq!(dots_only.solve().route().unwrap().steps(), 2 * route.steps());
    }

    #[test]
    fn any_bytes_give_a_maze_or_a_printable_message(
        noise in prop::collection::vec(any::<u8>(), 0..40),
        edits in prop::collection::vec(
            (0..SMALL.len(), prop::sample::select(&b"# .SE\r\n\xEF\0"[..])),
            0..4,
        ),
    ) {
        let mut damaged = SMALL.as_bytes().to_vec();
        for (place, byte) in edits {
            damaged[place] = byte;
        }
        for bytes in [noise, damaged] {
            match read(bytes) {
                Ok(maze) => prop_assert!(maze.solve().expanded() < 40),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
