//! Line drawings, micromouse files and Moving AI maps.

use clew::formats::{self, Format, ReadOptions};
use clew::rules::{Cell, Direction, Maze};
use proptest::prelude::*;

use crate::support::{assert_refused, cases, codes, each_line, maze, read, steps, text};

const DRAWING: &str = "+---+---+---+\n| S |     G |\n+   +   +---+\n|           |\n+---+---+---+\n";

/// Keeps the columns of each cell that `keep` names. The post or wall is column 0.
fn columns(drawing: &str, keep: &[usize]) -> String {
    each_line(drawing, |line| {
        let kept = |cell: &[u8]| {
            keep.iter()
                .filter_map(|&column| cell.get(column))
                .map(|&byte| char::from(byte))
                .collect::<String>()
        };
        line.as_bytes().chunks(4).map(kept).collect()
    })
}

const STYLES: &[fn(&str) -> String] = &[
    |text| text.replace('+', "o"),
    |text| {
        text.replace('G', "e")
            .replace('S', "s")
            .replace('\n', "\r\n")
    },
    |text| columns(text, &[0, 2, 3]),
    |text| columns(text, &[0, 2]),
    |text| columns(text, &[0, 1, 1, 2, 3, 3]),
    |text| text.replace('+', "┼").replace('-', "─").replace('|', "│"),
    |text| text.replace('\n', "\n\n"),
    |text| {
        each_line(text, |line| {
            if line.starts_with('|') {
                format!("{line}\n{}", line.replace(['S', 'G', '.'], " "))
            } else {
                line.to_owned()
            }
        })
    },
    |text| {
        format!(
            "Final round, 2 of 3\n{}Good luck!\n",
            each_line(text, |line| format!("  {line} "))
        )
    },
];

/// North, east, south and west of each cell, column by column from the bottom left.
fn walls(maze: &Maze) -> Vec<[u8; 4]> {
    let side = maze.grid().size().width;
    let cells = (0..side * side).map(|index| Cell::new(index / side, side - 1 - index % side));
    cells
        .map(|cell| Direction::ALL.map(|way| u8::from(maze.grid().step(cell, way).is_none())))
        .collect()
}

fn numbers(maze: &Maze) -> String {
    let side = maze.grid().size().width as usize;
    let line = |(index, [n, e, s, w]): (usize, [u8; 4])| {
        format!("{} {} {n} {e} {s} {w}\n", index / side, index % side)
    };
    walls(maze).into_iter().enumerate().map(line).collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_style_of_a_drawing_changes_nothing(code in codes(2, 9), style in 0..STYLES.len(), solution: bool) {
        let maze = maze(&code);
        let file = STYLES[style](&text(&maze, Format::Lines, solution));
        prop_assert_eq!(read(&file), maze, "{}", file);
    }
}

#[test]
fn the_three_micromouse_formats_agree() {
    let maze = maze("wilson-16x16-3-loops40");
    let drawn = read(text(&maze, Format::Lines, false).replace(['S', 'G'], " "));
    assert_eq!(
        (drawn.grid(), drawn.start()),
        (maze.grid(), Cell::new(0, 15))
    );
    assert_eq!(
        drawn.goals(),
        [(7, 7), (8, 7), (7, 8), (8, 8)].map(|(x, y)| Cell::new(x, y))
    );
    let binary: Vec<_> = walls(&maze)
        .into_iter()
        .map(|[n, e, s, w]| n + 2 * e + 4 * s + 8 * w)
        .collect();
    assert_eq!(read(binary), drawn);
    assert_eq!(read(numbers(&maze)), drawn);
}

#[test]
fn gaps_are_the_ends_of_an_unmarked_drawing() {
    let posts = read("+  +--+--+\n|  |     |\n+  +  +--+\n|\n+--+--+--+\n");
    assert_eq!(
        (posts.start(), posts.goals()),
        (Cell::new(0, 0), &[Cell::new(2, 1)][..])
    );
    assert_eq!(read("   ___ \n| |  _|\n|_____\n"), posts);
}

#[test]
fn a_moving_ai_map_has_open_edges() {
    let map = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\n..G\r\n";
    let mut options = ReadOptions::default();
    (options.start, options.goal) = (Some(Cell::new(0, 0)), Some(Cell::new(2, 0)));
    assert_eq!(
        steps(&formats::read(map.as_bytes(), &options).unwrap().maze),
        Some(4)
    );
    assert_refused(map, "no start and no goal");
}

#[test]
fn a_broken_file_is_told_what_and_where() {
    let map = |rest: &str| format!("type octile\n{rest}");
    let cells = numbers(&maze("prim-4x4-1"));
    for (file, expected) in [
        (DRAWING.replace("| S |  ", "| S  | "), "Line 2, column 6"),
        (
            DRAWING.replace("+   +---+\n", "+   +-- +\n"),
            "Line 3, column 12",
        ),
        (
            DRAWING.replace("|           |\n", ""),
            "Line 4 breaks the pattern",
        ),
        (
            DRAWING[..DRAWING.len() - 14].to_owned(),
            "without a bottom wall",
        ),
        (cells.replacen("0 0 ", "0 9 ", 1), "No line gives cell"),
        (
            cells.replace("\n1 1 ", "\n1 1 7 "),
            "Line 6 must be X Y N E S W",
        ),
        (format!("{cells}99999 0 1 1 1 1\n"), "too large"),
        (
            map("height 99999999999999999999\nwidth 2\nmap\n..\n"),
            "too large",
        ),
        (map("height 3\nwidth 2\nmap\n..\n..\n"), "has 2 rows"),
        (map("height 2\nwidth 2\nmap\n..\n.\n"), "Line 6 has 1 cells"),
        (map("height 1\nwidth 2\nmap\n.?\n"), "Line 5, column 2"),
        (map("height -1\nwidth 2\nmap\n..\n"), "whole numbers"),
    ] {
        assert_refused(file, expected);
    }
}
