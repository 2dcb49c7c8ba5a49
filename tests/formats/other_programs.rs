//! Mazes in text as other programs and people write them.

use clew::formats::{self, Format};
use clew::rules::{Cell, Direction, Maze, Size};
use proptest::prelude::*;

use crate::support::{assert_refused, cases, codes, maze, read, steps, strict, text};

const ROOM: [&str; 5] = ["#######", "#   # #", "# # # #", "# #   #", "#######"];

fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| Cell::new(x, y)))
}

fn is_open(maze: &Maze, cell: Cell, side: Direction) -> bool {
    maze.grid().step(cell, side).is_some()
}

/// As Notepad saves it, and as UTF-16.
fn as_windows_saves(file: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{FEFF}{}", file.trim_end().replace('\n', "\r\n"));
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [file.into(), marked.into(), wide]
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_digit_of_wall_bits_a_cell_is_read(code in codes(3, 12)) {
        let maze = maze(&code);
        let (size, mut file) = (maze.grid().size(), String::new());
        for cell in cells(size) {
            let walls = Direction::ALL.into_iter().zip([1, 2, 4, 8]);
            let bits = walls.filter(|&(side, _)| !is_open(&maze, cell, side)).map(|(_, bit)| bit).sum();
            file.extend(char::from_digit(bits, 16));
            file.extend((cell.x + 1 == size.width).then_some('\n'));
        }
        for saved in as_windows_saves(&format!("{file}\n{}\n{}\n", maze.start(), maze.goals()[0])) {
            prop_assert_eq!(&read(saved), &maze);
        }
    }

    #[test]
    fn a_pyamaze_table_runs_from_the_bottom_right(code in codes(2, 9), separator in "[,;]") {
        use Direction::{Down, Left, Right, Up};
        let maze = maze(&code);
        let (size, mut rows) = (maze.grid().size(), vec!["  cell  ,E,W,N,S".replace(',', &separator)]);
        for cell in cells(size) {
            let sides = [Right, Left, Up, Down].map(|side| u8::from(is_open(&maze, cell, side)).to_string());
            rows.push(format!("\"({}, {})\"{separator}{}", cell.y + 1, cell.x + 1, sides.join(&separator)));
        }
        for saved in as_windows_saves(&rows.join("\n")) {
            let copy = read(saved);
            prop_assert_eq!(copy.grid(), maze.grid());
            prop_assert_eq!((copy.start(), copy.goals()[0]), (Cell::new(size.width - 1, size.height - 1), Cell::new(0, 0)));
        }
    }

    #[test]
    fn our_svg_reads_back(code in codes(2, 12), solution: bool) {
        let maze = maze(&code);
        prop_assert_eq!(read(text(&maze, Format::Svg, solution)), maze);
    }
}

#[test]
fn the_svg_of_any_kind_of_maze_reads_back() {
    for code in [
        "prim-8x8-1-biscuits2-gates1-mud20",
        "prim-7x7-1-hex",
        "prim-9x9-1-round",
        "wilson-8x6-3-wolf",
    ] {
        let maze = maze(code);
        assert_eq!(read(text(&maze, Format::Svg, false)), maze, "{code}");
    }
}

#[test]
fn json_is_found_under_a_line_of_text_and_in_a_fence() {
    let maze = maze("prim-9x6-1");
    let json = text(&maze, Format::Json, false);
    for file in [
        format!("clew: The code is prim-9x6-1.\n{json}"),
        format!("```json\n{json}```\n"),
    ] {
        assert_eq!(read(file), maze);
    }
}

#[test]
fn a_grid_in_a_json_object_takes_the_order_that_fits_its_ends() {
    let entries = |row: &str| {
        row.bytes()
            .map(|it| u8::from(it == b'#'))
            .collect::<Vec<_>>()
    };
    for rows in [format!("{ROOM:?}"), format!("{:?}", ROOM.map(entries))] {
        for goal in ["[5,1]", "[1,5]", r#"{"x": 5, "y": 1}"#] {
            let maze = read(format!(
                r#"{{"width": 9, "grid": {rows}, "start": [1,1], "end": {goal}}}"#
            ));
            assert_eq!(
                (maze.goals(), steps(&maze)),
                (&[Cell::new(5, 1)][..], Some(8))
            );
        }
        assert_refused(
            format!(r#"{{"grid": {rows}, "start": [1,3], "end": [5,1], "maze": {rows}}}"#),
            "more than one grid",
        );
    }
}

#[test]
fn ends_that_are_numbered_count_up() {
    let maze = read("#######\n#2  #1#\n# # # #\n# #   #\n#######\n");
    assert_eq!(maze.start(), Cell::new(5, 1));
}

#[test]
fn a_row_that_is_all_floor_is_a_row() {
    for file in [
        "S#E\n.#.\n...\n",
        "...\n.#.\nS#E\n",
        "S#E\n # \n   \n",
        "-----\n-###-\nS###E\n",
        "0,0,0\n0,1,0\nS,1,E\n",
    ] {
        let maze = read(file);
        assert_eq!(maze.grid().size().height, 3, "{file}");
        assert!(steps(&maze).is_some(), "{file}");
    }
}

#[test]
fn words_and_arrows_say_which_gap_is_the_start() {
    let maze = read(
        "       #######\nout <-     # #\n       # # # #\n       # #     <- in\n       #######\n",
    );
    assert_eq!(
        (maze.start(), maze.goals()),
        (Cell::new(6, 3), &[Cell::new(0, 1)][..])
    );
}

#[test]
fn a_stray_byte_in_a_title_spoils_no_wall() {
    let blocks = text(&maze("prim-6x4-1"), Format::Blocks, false);
    let file = [&b"Caf\xE9 maze\n"[..], blocks.replace('#', "█").as_bytes()].concat();
    assert_eq!(read(file), read(blocks));
}

#[test]
fn digits_are_costs_on_request() {
    let mut options = strict();
    options.costs = true;
    for file in ["191\n191\n112\n", "1,9,1\n1,9,1\n1,1,2\n"] {
        let maze = formats::read(file.as_bytes(), &options).unwrap().maze;
        assert_eq!(
            maze.solve().route().map(|route| route.cost() as u32),
            Some(5)
        );
    }
    let error = formats::read(b"1,2\n3,1.5\n", &options).unwrap_err();
    assert!(error.to_string().starts_with("Line 2, column 2"), "{error}");
}

#[test]
fn a_few_exits_in_a_long_bottom_wall_are_all_goals() {
    let rows = [
        "#########################",
        "#S                      #",
        "# ##################### #",
        "#   #                   #",
        "### ################### #",
    ];
    let maze = read(rows.join("\n"));
    assert_eq!((maze.goals().len(), steps(&maze)), (2, Some(5)));
}
