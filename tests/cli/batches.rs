//! `clew worksheet` into a folder, and the grades, which its table shows.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use clew::rules::MazeCode;
use serde_json::Value;

use crate::support::{assert_refused, clew, done, name, text};

type Row = HashMap<String, String>;

fn batch_in(folder: &Path, flags: &str) -> Vec<Row> {
    let flags: Vec<_> = flags.split(' ').collect();
    done(&[&["worksheet", "-o", name(folder)], &flags[..]].concat());
    let table = csv::Reader::from_path(folder.join("mazes.csv")).unwrap();
    table.into_deserialize().map(Result::unwrap).collect()
}

fn batch(flags: &str) -> Vec<Row> {
    let folder = tempfile::tempdir().unwrap();
    batch_in(folder.path(), &format!("--format svg --no-keys {flags}"))
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| &*row[name]).collect()
}

fn median(rows: &[Row], name: &str) -> f32 {
    let mut values: Vec<f32> = rows.iter().map(|row| row[name].parse().unwrap()).collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn steps(maze: &str) -> String {
    serde_json::from_str::<Value>(&done(&["solve", maze, "--json"])).unwrap()["steps"].to_string()
}

fn picture(path: &Path) -> (png::Info<'static>, Vec<u8>) {
    let file = std::io::BufReader::new(fs::File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().clone(), pixels)
}

#[test]
fn each_grade_has_a_route_a_third_longer_and_cells_for_its_pen() {
    for pages in [
        "--paper a4",
        "--paper 6x9in --per-page 2",
        "--paper letter --per-page 6",
        "--mix shapes",
    ] {
        let (mut route, mut score) = (0.0, 0.0);
        for (grade, millimetres) in [
            ("easy", 12.0),
            ("medium", 7.0),
            ("hard", 4.5),
            ("expert", 3.0),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let flags = format!("--count 12 --seed 1 --difficulty {grade} {pages}");
            let rows = batch_in(
                folder.path(),
                &format!("{flags} --format svg --no-keys --style black"),
            );
            assert!(
                median(&rows, "length") >= 1.3 * route && median(&rows, "score") > score,
                "{flags}"
            );
            (route, score) = (median(&rows, "length"), median(&rows, "score"));
            assert_eq!(column(&rows, "difficulty"), [grade; 12]);
            assert_eq!(HashSet::<_>::from_iter(column(&rows, "code")).len(), 12);
            for file in column(&rows, "maze_file") {
                let svg = fs::read_to_string(folder.path().join(file)).unwrap();
                let cell = svg
                    .split("data-cell=\"")
                    .nth(1)
                    .unwrap()
                    .split('"')
                    .next()
                    .unwrap();
                // A picture's cell is rounded down to a whole pixel.
                assert!(
                    (cell.parse::<f32>().unwrap() + 1.0) * 25.4 / 96.0 >= millimetres,
                    "{flags}"
                );
            }
        }
    }
}

#[test]
fn mazes_that_are_not_named_are_good_ones_and_named_ones_stay() {
    // The least possible is 32 steps in both.
    assert!(median(&batch("--count 21"), "length") > 64.0);
    let sized = batch("--count 21 --size 19x15");
    assert!(
        median(&sized, "length") > 64.0 && sized.iter().all(|row| row["code"].contains("-19x15-"))
    );
    for (flags, expected) in [
        ("--seed 4", ["prim-20x15-4", "prim-20x15-5"]),
        ("--seed 4 --harder", ["prim-20x15-4", "prim-40x30-5"]),
        ("eller-9x9-1-far", ["eller-9x9-1-far", "eller-9x9-2-far"]),
    ] {
        assert_eq!(
            column(&batch(&format!("--count 2 {flags}")), "code"),
            expected
        );
    }
    assert!(batch("--count 1 --algorithm eller")[0]["code"].starts_with("eller-20x15-"));
}

#[test]
fn harder_runs_through_the_grades_from_the_one_given() {
    let grades = |flags| column(&batch(flags), "difficulty").join(" ");
    assert_eq!(grades("--count 4 --harder"), "easy medium hard expert");
    assert_eq!(
        grades("--count 4 --harder --difficulty hard"),
        "hard hard expert expert"
    );
}

#[test]
fn a_word_grows_harder() {
    let rows = batch("--word Jo --seed 1 --count 2 --harder");
    let size = |row: &Row| row["code"].parse::<MazeCode>().unwrap().size();
    assert!(size(&rows[1]).height >= 2 * size(&rows[0]).height - 1);
}

#[test]
fn the_note_of_a_new_seed_makes_the_same_mazes_again() {
    let args = ["worksheet", "--count", "5", "--harder", "-o", "-"];
    let first = clew(&args).output().unwrap();
    let note = text(&first.stderr);
    let again = clew(&args)
        .args(note.split(' ').skip(1).take(4))
        .output()
        .unwrap();
    assert!(
        again.status.success() && again.stdout == first.stdout,
        "{note}"
    );
}

#[test]
fn a_mix_takes_its_kinds_in_turn() {
    let rows = batch("--count 7 --difficulty medium --seed 1 --mix Hex-Heart,square,puzzles");
    let options = column(&rows, "code")
        .into_iter()
        .map(|code| code.splitn(4, '-').nth(3).unwrap_or(""));
    assert_eq!(
        options.collect::<Vec<_>>(),
        [
            "hex-heart",
            "",
            "ice",
            "portals2",
            "wolf",
            "oneway",
            "hex-heart"
        ]
    );
    for flags in [
        "--harder",
        "--harder --paper 6x9in",
        "--difficulty easy --per-page 4",
        "--seed 1",
    ] {
        assert_eq!(batch(&format!("--count 16 --mix all {flags}")).len(), 16);
    }
}

#[test]
fn every_picture_is_the_maze_of_its_row() {
    for (format, style) in [
        ("svg", "plain"),
        ("svg", "black"),
        ("svg", "friendly"),
        ("png", "plain"),
    ] {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("new/");
        let flags = format!(
            "--count 2 --seed 3 --difficulty medium --format {format} --style {style} --site https://example.org/a,b/?x#y"
        );
        let rows = batch_in(&folder, &flags);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
        assert_eq!(rows[1]["key_file"], format!("key-002.{format}"));
        for row in rows {
            assert_eq!(
                row["link"],
                format!("https://example.org/a,b/?maze={}", row["code"])
            );
            assert_eq!(steps(&row["code"]), row["length"]);
            let files = ["maze_file", "key_file"].map(|file| folder.join(&row[file]));
            assert_ne!(fs::read(&files[0]).unwrap(), fs::read(&files[1]).unwrap());
            // A PNG reads as blocks, two to a cell.
            let expected =
                row["length"].parse::<u32>().unwrap() * if format == "png" { 2 } else { 1 };
            assert_eq!(
                files.map(|file| steps(name(&file))),
                [expected; 2].map(|it| it.to_string())
            );
        }
    }
}

#[test]
fn a_png_has_its_resolution_and_a_black_one_has_no_grey() {
    let folder = tempfile::tempdir().unwrap();
    batch_in(
        folder.path(),
        "--count 3 --per-page 4 --difficulty easy --seed 1 --mix square,hex,ice --format png --style black",
    );
    for file in ["maze-001.png", "key-002.png", "key-003.png"].map(|file| folder.path().join(file))
    {
        let (info, pixels) = picture(&file);
        // 300 an inch, and about a quarter of an A4 page.
        assert_eq!(info.pixel_dims.unwrap().xppu, 11_811);
        assert!((700..1400).contains(&info.width), "{}", info.width);
        assert_eq!(HashSet::<_>::from_iter(pixels), HashSet::from([0, 255]));
        assert_refused(
            &clew(&["solve", name(&file)]).output().unwrap(),
            "cannot read",
        );
    }
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, expected) in [
        ("-o out/", "add --format"),
        ("-o out.png --format png", "name a folder"),
        ("-o - --format svg", "name a folder"),
        (
            "-o out/ --format svg --keys-file k.pdf",
            "leave out --keys-file",
        ),
        ("-o out/ --format svg --mix hex,spiral", "spiral"),
        ("-o out/ --format png --mix hex-ice", "hex"),
        ("-o a.pdf --keys-file ./a.pdf", "another name"),
        (
            "-o a.pdf --keys-file k.pdf --keys-per-page 13",
            "1 to 12 mazes or answer keys",
        ),
        (
            "-o a.pdf --keys-file k.pdf --size 150x150 --keys-per-page 12",
            "under 0.5 mm",
        ),
        (
            "-o a.pdf --difficulty easy --per-page 12 --paper 6x9in",
            "too little room for cells of 12 mm",
        ),
        (
            "-o a.pdf --difficulty easy --size 9x9",
            "cannot be used with",
        ),
        ("-o a.pdf --paper 6x9", "with its unit"),
        ("-o a.pdf --gutter -1in", "A length is"),
        ("-o a.pdf --margin 4in", "leave less than 30 mm"),
        ("-o a.pdf --site javascript:alert(1)", "https://"),
        ("-o a.pdf --title 🐑", "'🐑' (U+1F411)"),
        ("-o a.pdf --font none.ttf", "Cannot read none.ttf"),
        (
            concat!("-o a.pdf --font ", env!("CARGO_MANIFEST_DIR"), "/README.md"),
            "not a typeface",
        ),
    ] {
        let mut command = clew(&["worksheet", "--count", "2"]);
        let output = command
            .args(flags.split(' '))
            .current_dir(folder.path())
            .output();
        assert_refused(&output.unwrap(), expected);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "{flags}");
    }
}
