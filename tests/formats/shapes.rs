//! Mazes of other lattices and outlines as files.

use clew::formats::{self, Drawing, Format};
use clew::rules::{Cell, Direction, Lattice};
use proptest::prelude::*;

use crate::support::{cases, maze, read, try_read};

fn written(code: &str, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    formats::write(&maze(code), format, &Drawing::default(), &mut bytes).unwrap();
    bytes
}

fn text(code: &str, format: Format) -> String {
    String::from_utf8(written(code, format)).unwrap()
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn json_keeps_a_shaped_maze_whole(
        shape in prop::sample::select(&["hex", "triangle", "round", "heart", "hex-cat", "triangle-house"][..]),
        ideas in prop::sample::select(&["", "-loops50-mud20", "-far-biscuits2-gates1"][..]),
        (width, height, seed) in (14..30, 14..30, 0..1000),
    ) {
        let code = format!("wilson-{width}x{height}-{seed}-{shape}{ideas}");
        prop_assert_eq!(read(written(&code, Format::Json)), maze(&code));
        // The first release reads an outline of squares, with blocks for what is outside.
        prop_assert_eq!(text(&code, Format::Json).contains(r#""version": 1"#), shape == "heart");
    }
}

#[test]
fn a_stored_round_maze_opens_as_it_always_has() {
    let maze = read(include_bytes!("../fixtures/maze-2-round.json"));
    let (grid, route) = (maze.grid(), maze.solve().into_route().unwrap());
    assert_eq!(grid.lattice(), Lattice::Round);
    assert_eq!(
        route.cells()[6..],
        [Cell::new(6, 2), Cell::new(3, 1), Cell::new(0, 0)]
    );
    assert!(
        Direction::ALL
            .iter()
            .all(|&way| grid.step(maze.start(), way).is_none())
    );
}

#[test]
fn damage_to_a_lattice_is_named() {
    let file = include_str!("../fixtures/maze-2-round.json");
    for (old, new, cause) in [
        (r#""round""#, r#""pentagon""#, "not 'pentagon'"),
        (r#""width": 12"#, r#""width": 11"#, "has 12 cells"),
        (r#""height": 3"#, r#""height": 3000"#, "too large"),
        (r#""04""#, r#""05""#, "disagree"),
        (r#""04""#, r#""44""#, "its sides are 3f"),
        (r#""04""#, r##""#4""##, "its sides are 3f"),
        (r#""04""#, r#""0404""#, "must have 2"),
        (
            r#""start""#,
            r#""wolf": [1, 1], "start""#,
            "rectangle of squares",
        ),
    ] {
        let error = try_read(file.replace(old, new)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_round_maze_is_printed_with_true_arcs() {
    let svg = text("prim-9x9-1-round", Format::Svg);
    for ring in 0..5 {
        let radius = 12 + 24 * ring;
        assert!(
            svg.contains(&format!("A{radius} {radius} 0 0 1 ")),
            "{radius}"
        );
    }
}

#[test]
fn a_picture_of_a_shaped_maze_is_not_misread() {
    for code in ["prim-9x9-1-hex", "prim-9x9-1-heart"] {
        let error = try_read(written(code, Format::Png)).err().unwrap();
        assert!(error.to_string().contains("shaped maze"));
    }
}
