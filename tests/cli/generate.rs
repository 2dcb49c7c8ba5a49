//! `clew generate` and `clew worksheet`.

use std::fs;

use crate::support::{CODE, assert_refused, clew, done, name, piped, text};

#[test]
fn generate_draws_blocks_and_says_nothing_else() {
    let output = clew(&["generate", CODE]).output().unwrap();
    let drawing = text(&output.stdout);
    let lines: Vec<_> = drawing.lines().collect();
    assert!(lines.len() == 17 && lines.iter().all(|line| line.len() == 25));
    assert_eq!((&lines[1][1..2], &lines[15][23..24]), ("S", "E"));
    assert!(output.stderr.is_empty());

    let solved = done(&["generate", CODE, "--solution", "--format", "blocks"]);
    assert!(solved.contains('.'));
    assert_eq!(solved.replace('.', " "), drawing);
}

#[test]
fn options_make_a_code_or_amend_one() {
    let expected = done(&["generate", CODE]);
    let options = "generate --algorithm Kruskal --size 12x8 --seed 5 --loops 40";
    assert_eq!(done(&options.split(' ').collect::<Vec<_>>()), expected);
    assert_eq!(
        done(&["generate", "kruskal-12x8-9-loops40", "--seed", "5"]),
        expected
    );
}

#[test]
fn a_maze_from_a_new_seed_comes_with_its_code() {
    let [first, second] = [(); 2].map(|()| clew(&["generate"]).output().unwrap());
    assert_eq!(
        done(&["generate", &text(&first.stderr)]),
        text(&first.stdout)
    );
    assert_ne!(first.stdout, second.stdout);
}

#[test]
fn generate_keeps_the_ideas_of_a_code_and_says_that_it_cannot_draw_them() {
    let code = "wilson-12x8-5-biscuits3";
    let output = clew(&["generate", code, "--seed", "6"]).output().unwrap();
    let notes = text(&output.stderr);
    assert!(output.status.success() && notes.contains("only the walls"));
    assert!(notes.starts_with("wilson-12x8-6-biscuits3\n"));
    let too_large = clew(&["generate", code, "--size", "70x60"])
        .output()
        .unwrap();
    assert_refused(&too_large, "4 to 64 cells a side");
}

#[test]
fn the_extension_picks_the_format_and_a_file_converts_to_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = |file: &str| name(&folder.path().join(file)).to_owned();
    done(&["generate", CODE, "-o", &path("maze.json")]);
    for (file, start) in [
        ("a.SVG", &b"<svg"[..]),
        ("a.pdf", b"%PDF"),
        ("a.png", b"\x89PNG"),
        ("a.txt", b"####"),
    ] {
        done(&[
            "generate",
            &path("maze.json"),
            "--solution",
            "-o",
            &path(file),
        ]);
        assert!(fs::read(path(file)).unwrap().starts_with(start), "{file}");
    }
    let solve = |file| done(&["solve", &path(file), "--json"]);
    assert_eq!(solve("maze.json"), done(&["solve", CODE, "--json"]));
    assert_eq!(
        solve("a.png").split(',').next(),
        solve("a.txt").split(',').next()
    );
    let reseeded = clew(&["generate", &path("a.txt"), "--seed", "1"])
        .output()
        .unwrap();
    assert_refused(&reseeded, "for a code, not a file");
}

#[test]
fn a_worksheet_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mazes.pdf");
    let args = [
        "worksheet",
        "--count",
        "3",
        "--seed",
        "4",
        "-o",
        name(&file),
    ];
    done(&args);
    let written = fs::read(&file).unwrap();
    assert!(text(&written).contains("/Count 6"));
    assert_refused(
        &clew(&args).args(["--per-page", "13"]).output().unwrap(),
        "1 to 12",
    );
    assert_eq!(fs::read(&file).unwrap(), written);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_maze_with_no_route_is_still_converted_but_has_status_1() {
    let sealed = "#####\n#S#E#\n#####\n";
    let output = piped(&["generate", "-", "--solution"], sealed);
    assert_eq!(
        (output.status.code(), &*text(&output.stdout)),
        (Some(1), sealed)
    );
    assert!(piped(&["generate", "-"], sealed).status.success());
}

#[test]
fn the_caption_is_the_code_unless_another_or_none_is_given() {
    let svg = |options: &[&str]| done(&[&["generate", CODE, "--format", "svg"], options].concat());
    assert!(svg(&[]).contains(&format!(">{CODE}</text>")));
    assert!(svg(&["--caption", "Ann"]).contains(">Ann</text>"));
    assert!(!svg(&["--caption", ""]).contains("<text"));
}

#[test]
fn each_flag_of_a_worksheet_reaches_it() {
    let mut sheet = clew::formats::Worksheet::new(CODE.parse().unwrap(), 3);
    (sheet.per_page, sheet.harder, sheet.wall_thickness) = (2, true, Some(1));
    (sheet.paper, sheet.title) = (clew::formats::Paper::Letter, Some("Ann".to_owned()));
    let mut expected = Vec::new();
    clew::formats::worksheet(&sheet, &mut expected).unwrap();
    let flags =
        "--count 3 --per-page 2 --harder --wall-thickness 1 --paper letter --title Ann -o -";
    let output = clew(&["worksheet", CODE]).args(flags.split(' ')).output();
    assert!(output.unwrap().stdout == expected);
}
