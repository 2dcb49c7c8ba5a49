//! Block text and matrices, as people type and save them.

use clew::formats::{self, Format, ReadOptions};
use clew::rules::Cell;
use proptest::prelude::*;

use crate::support::{
    assert_refused, cases, codes, each_line, maze, read, steps, strict, text, try_read,
};

const SMALL: &str = "#######\n#S#  E#\n# # ###\n#     #\n#######\n";

/// The maze with other symbols for wall, floor, route, start and goal, and a separator.
fn respell(blocks: &str, symbols: [&str; 5], separator: &str) -> String {
    each_line(blocks, |line| {
        let entries = line.chars().map(|c| symbols["# .SE".find(c).unwrap()]);
        entries.collect::<Vec<_>>().join(separator)
    })
}

const SPELLINGS: &[([&str; 5], &str)] = &[
    (["#", " ", ".", "S", "E"], ""),
    (["#", ".", "*", "s", "g"], ""),
    (["█", " ", "·", "A", "B"], ""),
    (["%", " ", " ", "P", "."], ""),
    (["%", "-", "-", "P", "."], ""),
    (["X", " ", "o", "S", "F"], ""),
    (["x", "o", "o", "s", "e"], ""),
    (["*", " ", "+", "B", "E"], ""),
    (["#", " ", "X", "S", "T"], ""),
    (["@", ".", ".", "S", "G"], ""),
    (["W", "P", "P", "S", "E"], ""),
    (["⬛", "⬜", "⬜", "S", "E"], ""),
    (["1", "0", "0", "S", "E"], ""),
    (["1", " ", " ", "S", "E"], ""),
    (["0", "1", "1", "2", "3"], ""),
    (["#", " ", ".", "S", "E"], " "),
    (["#", ".", ".", "S", "E"], " "),
    (["1", "0", "0", "S", "E"], " "),
    (["1", "0", "*", "S", "E"], ","),
    (["0", "1", "1", "S", "E"], ";"),
    (["1", "0", "0", "2", "3"], ", "),
    (["1.0", "0.0", "0.0", "2.0", "3.0"], "\t"),
    (["-1", " 0", " 0", " 2", " 3"], " "),
    (["\"1\"", "\"0\"", "\"0\"", "\"Start\"", "\"End\""], ","),
    (["X", "", "", "S", "E"], ","),
    (["1", "0", "0", "S", "E"], "|"),
];

const SAVINGS: &[fn(&str) -> String] = &[
    str::to_owned,
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace('\n', "  \n"),
    |text| format!("\u{FEFF}{}", text.trim_end()),
    |text| each_line(text, |line| format!("    {line}")),
    |text| format!("Maze 3\n======\n{text}Good luck!\n"),
    |text| format!("# My maze, from the second lesson\n\n{text}\nS = start, E = end\n"),
    |text| format!("```\n{text}```\n"),
    |text| format!("{}\n{text}", text.lines().count()),
];

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn neither_spelling_nor_saving_changes_the_maze(
        code in codes(3, 9),
        spelling in 0..SPELLINGS.len(),
        saving in 0..SAVINGS.len(),
        solution: bool,
    ) {
        let blocks = text(&maze(&code), Format::Blocks, solution);
        let (symbols, separator) = SPELLINGS[spelling];
        let file = SAVINGS[saving](&respell(&blocks, symbols, separator));
        prop_assert_eq!(read(&file), read(blocks), "{}", file);
    }
}

#[test]
fn wide_encodings_and_dos_blocks_are_read() {
    let wide = SMALL.replace('#', "█");
    let units = || wide.encode_utf16();
    let files: [Vec<u8>; 4] = [
        [0xFEFF]
            .into_iter()
            .chain(units())
            .flat_map(u16::to_le_bytes)
            .collect(),
        [0xFEFF]
            .into_iter()
            .chain(units())
            .flat_map(u16::to_be_bytes)
            .collect(),
        units().flat_map(u16::to_le_bytes).collect(),
        SMALL
            .bytes()
            .map(|byte| if byte == b'#' { 0xDB } else { byte })
            .collect(),
    ];
    for file in files {
        assert_eq!(read(file), read(SMALL));
    }
}

#[test]
fn matrices_from_programs_are_read() {
    let rows = respell(SMALL, ["1", "0", "0", "2", "3"], ", ");
    let lists = each_line(&rows, |row| format!("[{row}],"));
    let numbered: Vec<_> = rows
        .lines()
        .enumerate()
        .map(|(y, row)| format!("{y},{row}"))
        .collect();
    for file in [
        format!("[{}]", lists.replace('\n', "").trim_end_matches(',')),
        each_line(&rows, |row| row.replacen(", ", ",,", 1)),
        format!("maze = [\n{lists}]\n"),
        format!(
            "int maze[5][7] = {{\n{}}};\n",
            each_line(&rows, |row| format!("  {{{row}}},"))
        ),
        format!(",0,1,2,3,4,5,6\n{}", numbered.join("\n")),
        each_line(SMALL, |row| format!("    \"{row}\",")),
    ] {
        assert_eq!(read(&file), read(SMALL), "{file}");
    }
}

#[test]
fn unmarked_ends_come_from_gaps_numbers_or_corners() {
    for (file, start, goal) in [
        ("# ###\n#   #\n### #\n", (1, 0), (3, 2)),
        ("#####\n# #\n  # #\n#   #\n#####\n", (0, 2), (4, 1)),
        ("#####\n#S  #\n### #\n", (1, 1), (3, 2)),
        ("0 0 1\n1 0 0\n0 1 0\n", (0, 0), (2, 2)),
        ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n", (0, 0), (3, 3)),
        (
            "5 3\n3 1\n1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n",
            (3, 1),
            (1, 1),
        ),
    ] {
        let reading = try_read(file).expect(file);
        let ends = [reading.maze.start(), reading.maze.goals()[0]];
        assert_eq!(ends.map(|cell| (cell.x, cell.y)), [start, goal], "{file}");
        assert!(
            steps(&reading.maze).is_some() && !reading.assumptions.is_empty(),
            "{file}"
        );
    }
}

#[test]
fn open_ground_and_sealed_mazes_are_not_read_inside_out() {
    for (file, expected) in [
        ("0 0 0 0 0\n0 S 1 E 0\n0 0 1 0 0\n0 0 0 0 0\n", Some(4)),
        ("S0000\n01110\n00010\n0000E\n", Some(7)),
        ("1111111\n1S010E1\n1111111\n", None),
        ("0000000\n0S110E0\n0101000\n0111110\n0000000\n", None),
        ("S #\n  #\n   E", Some(5)),
        ("S # E\n  #\n\n  #\n", Some(8)),
        ("E  S E", Some(2)),
        ("S   *\n* *\n **\n * *\n* * E\n", Some(8)),
        ("00000\n0S0E0\n01110\n00000\n", Some(4)),
        ("S #E\n", None),
    ] {
        assert_eq!(steps(&read(file)), expected, "{file}");
    }
}

#[test]
fn a_long_row_opens_no_way_round_the_outside() {
    assert_eq!(
        steps(&read("#######\n#S   \n#######  #\n#E   \n#######\n")),
        None
    );
}

#[test]
fn what_is_broken_or_in_doubt_is_told_what_and_where() {
    for (file, expected) in [
        ("\n\n", "empty"),
        (
            "#######\n#S X E#\n#  X  #\n#     #\n#######\n",
            "Line 2, column 4 has 'X'",
        ),
        ("Dear Sam,\nsee you on Monday.\n", "No maze was found"),
        (&SMALL.replace("#   ", "# ? "), "Line 4, column 3 has '?'"),
        (&SMALL.replace("#   ", "#\x1b  "), "column 2 has '\\u{1b}'"),
        (
            &SMALL.replace("#   ", "#s  "),
            "line 2, column 2 and at line 4, column 2",
        ),
        (&SMALL.replace('S', " "), "no start"),
        (&SMALL.replace('E', " "), "no goal"),
        (
            &SMALL.replace("# # ###", "see the note below"),
            "Line 3 is not a row",
        ),
        (
            &format!("{SMALL}\n{}", SMALL.replace(['S', 'E'], " ")),
            "second maze begins at line 7",
        ),
        (&format!("6 7\n{SMALL}"), "only 5 rows"),
        (
            "1,1,1,1,1\n1,S,0,0,1\n1,0,,0,1\n1,0,0,E,1\n1,1,1,1,1\n",
            "Line 3, column 3 has a blank",
        ),
        ("0 1 0\nS 1 E\n0 1 0\n", "whether '0' or '1' is the wall"),
        (&"#".repeat(16_385), "too large"),
        (&"##\n".repeat(16_385), "too large"),
    ] {
        assert_refused(file, expected);
    }
}

#[test]
fn options_overrule_the_file() {
    let mut options = strict();
    options.walls = vec!["0".to_owned()];
    let reading = formats::read(b"0 1 0\nS 1 E\n0 1 0\n", &options).unwrap();
    assert_eq!(steps(&reading.maze), Some(2));

    let mut options = strict();
    options.start = Some(Cell::new(0, 0));
    assert!(
        formats::read(SMALL.as_bytes(), &options)
            .unwrap_err()
            .to_string()
            .contains("inside a wall")
    );
    options.max_side = 6;
    assert!(
        formats::read(SMALL.as_bytes(), &options)
            .unwrap_err()
            .to_string()
            .contains("6 cells a side")
    );
}

#[test]
fn by_default_missing_ends_are_chosen_and_named() {
    let reading = formats::read(
        SMALL.replace(['S', 'E'], " ").as_bytes(),
        &ReadOptions::default(),
    )
    .unwrap();
    assert_eq!(reading.maze, read(SMALL));
    assert_eq!(reading.assumptions.len(), 2);
}

#[test]
fn beside_an_x_for_the_exit_e_is_the_entrance() {
    assert_eq!(
        read("#####\n#E  #\n# #X#\n#####\n"),
        read("#####\n#S  #\n# #E#\n#####\n")
    );
}
