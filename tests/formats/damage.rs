//! A damaged file gets the right answer or a refusal. No bytes cause a panic, and no message can
//! control a terminal.

use clew::formats::{self, Format, ReadOptions};
use proptest::prelude::*;

use crate::support::{assert_refused, cases, drawn, each_line, maze, read, steps, text, try_read};

fn samples() -> Vec<Vec<u8>> {
    let (plain, furnished) = (
        maze("prim-4x3-1"),
        maze("prim-8x8-1-biscuits2-gates1-mud20"),
    );
    let blocks = text(&plain, Format::Blocks, true);
    let matrix = each_line(&blocks.replace('#', "1").replace(' ', "0"), |line| {
        line.chars().flat_map(|entry| [entry, ',']).collect()
    });
    vec![
        blocks.into(),
        matrix.into(),
        text(&plain, Format::Lines, true).into(),
        text(&furnished, Format::Json, false).into(),
        drawn(&plain, Format::Png, |drawing| drawing.cell_size = Some(6)),
        " _____ \n| |  _|\n|_____|\n".into(),
        "[[0,1,0],[0,0,0]]".into(),
        r#"{"maze": [[1,1,1], [1,0,0], [1,1,1]], "start": [1,1], "end": [2,1]}"#.into(),
        "d53\n956\nc57\n\n0,0\n2,2\n".into(),
        text(&plain, Format::Svg, true).into(),
        "3 3\n0 0\n2 2\n0 1 0\n0 0 0\n1 1 0\n".into(),
        "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n".into(),
        "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n".into(),
    ]
}

fn check(bytes: &[u8]) {
    let sentences = match formats::read(bytes, &ReadOptions::default()) {
        Ok(reading) => {
            let solution = reading.maze.solve();
            let start = solution.route().map(|route| route.cells()[0]);
            assert!(start.is_none_or(|start| start == reading.maze.start()));
            reading.assumptions
        }
        Err(error) => vec![error.to_string()],
    };
    assert!(
        sentences
            .iter()
            .all(|sentence| !sentence.contains(char::is_control))
    );
}

#[test]
fn a_damaged_file_gives_a_maze_or_a_printable_message() {
    let bytes = prop::sample::select(&b"# .SEG\r\n\n\t0129+-|_o,;[]\"\xEF\xDB\0"[..]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), bytes, 0..8), 1..6);
    let files = (prop::sample::select(samples()), edits);
    proptest!(cases(8000), |((mut file, edits) in files)| {
        for (place, byte, kind) in edits {
            let place = place.index(file.len());
            match kind {
                0..4 => file[place] = byte,
                4 | 5 => file.insert(place, byte),
                6 if file.len() > 1 => drop(file.remove(place)),
                _ => file.truncate(place + 1),
            }
        }
        check(&file);
    });
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn so_does_noise(
        noise in prop::collection::vec(any::<u8>(), 0..300),
        scribble in prop::collection::vec(prop::sample::select(&b"##  SE\n\n01+-|_,"[..]), 0..40),
    ) {
        check(&noise);
        check(&scribble);
    }
}

#[test]
fn damaged_json_is_told_what_is_wrong() {
    let json = text(&maze("prim-8x8-1-gates1"), Format::Json, false);
    let one_sided = r#"{"format": "clew-maze", "version": 1, "width": 2, "height": 1,
        "start": [0,0], "goals": [[1,0]], "walls": ["f7"]}"#;
    for (file, expected) in [
        (
            json.replace("\"version\": 1", "\"version\": 3"),
            "newer Clew",
        ),
        (
            json.replace("\"width\": 8", "\"width\": 99999"),
            "too large",
        ),
        (json.replace("\"height\": 8", "\"height\": 9"), "has 8 rows"),
        (json.replace("[0,0]", "[8,0]"), "outside the maze"),
        (json.replace("\"keys\"", "\"other\""), "a key for each gate"),
        (json.replace("\"start\":", "\"start\""), "Line 6, column"),
        (json.replace("clew-maze", &"x".repeat(70_000)), "far longer"),
        (json.replace("[0,0]", &"[".repeat(100)), "far deeper"),
        (
            json.replace("[[7,7]]", &format!("[{}[7,7]]", "[7,7],".repeat(1 << 16))),
            "a list is too long",
        ),
        (one_sided.to_owned(), "Cells 0,0 and 1,0 disagree"),
        ("{\"name\": \"a package\"}".to_owned(), "not Clew's"),
    ] {
        assert_refused(file, expected);
    }
}

#[test]
fn our_own_files_cut_short_or_with_a_bit_flipped_get_no_wrong_answer() {
    let formats = [
        Format::Blocks,
        Format::Lines,
        Format::Json,
        Format::Png,
        Format::Svg,
    ];
    for (code, format) in ["prim-7x5-7", "eller-5x4-1"]
        .into_iter()
        .flat_map(|code| formats.map(|it| (code, it)))
    {
        let file = drawn(&maze(code), format, |drawing| drawing.cell_size = Some(8));
        let right = steps(&read(&file));
        let check = |damaged: &[u8], what: String| {
            if let Ok(reading) = try_read(damaged) {
                assert_eq!(steps(&reading.maze), right, "{code} as {format:?}, {what}");
            }
        };
        for place in 0..file.len() {
            check(&file[..place], format!("cut at {place}"));
            // One digit of an end changed for another is a sound file of another maze.
            let line = file[..place].rsplit(|&byte| byte == b'\n').next().unwrap();
            if line.starts_with(b"  \"start") || line.starts_with(b"  \"goals") {
                continue;
            }
            for bit in 0..8 {
                let mut damaged = file.clone();
                damaged[place] ^= 1 << bit;
                check(&damaged, format!("bit {bit} of byte {place}"));
            }
        }
    }
}

#[test]
fn a_maze_that_has_lost_its_last_lines_is_told_so() {
    for (code, format, kept) in [
        ("prim-20x15-7", Format::Blocks, 20),
        ("backtracker-20x15-4", Format::Lines, 15),
    ] {
        let whole = text(&maze(code), format, false);
        let head: String = whole.split_inclusive('\n').take(kept).collect();
        assert_refused(head, "cut short");
    }
}
