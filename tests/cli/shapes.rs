//! Lattices, outlines, words and masks on the command line.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

use png::ColorType;
use serde_json::Value;

use crate::support::{assert_refused, clew, done, name, piped, report, text};

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&done(args)).unwrap()
}

/// A picture of 200 by 200 pixels, whose pixel is `ink` where `is_ink` says, and else `ground`.
fn picture(
    path: &Path,
    colour: ColorType,
    [ink, ground]: [&[u8]; 2],
    is_ink: impl Fn(i32, i32) -> bool,
) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), 200, 200);
    encoder.set_color(colour);
    let pixels = (0..200 * 200).flat_map(|at| {
        if is_ink(at % 200, at / 200) {
            ink
        } else {
            ground
        }
    });
    let pixels: Vec<_> = pixels.copied().collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
}

fn is_in_disc(x: i32, y: i32) -> bool {
    (x - 100).pow(2) + (y - 100).pow(2) < 60 * 60
}

#[test]
fn a_graph_is_a_tree_whose_neighbours_are_about_one_apart_and_holds_the_route() {
    for code in [
        "prim-9x7-1",
        "wilson-9x7-1-hex",
        "hunt-9x7-1-triangle",
        "kruskal-25x25-1-round",
        "prim-12x12-1-hex-star",
    ] {
        let graph = json(&["generate", code, "--format", "graph"]);
        let [nodes, edges] = ["nodes", "edges"].map(|list| graph[list].as_array().unwrap());
        assert_eq!(edges.len() + 1, nodes.len());
        let places: HashMap<_, _> = nodes
            .iter()
            .map(|node| (&node["id"], &node["pos"]))
            .collect();
        for edge in edges {
            let along = |axis: usize| {
                ["source", "target"].map(|end| places[&edge[end]][axis].as_f64().unwrap())
            };
            let apart = (along(0)[0] - along(0)[1]).hypot(along(1)[0] - along(1)[1]);
            assert!((0.75..1.6).contains(&apart), "{code}: {edge}");
        }
        let solved = json(&["solve", code, "--json"]);
        let path: Vec<_> = (solved["path"].as_array().unwrap().iter())
            .map(|it| format!("{},{}", it[0], it[1]))
            .collect();
        assert_eq!(
            [&graph["graph"]["start"], &graph["graph"]["goals"][0]],
            [&path[0], &path[path.len() - 1]]
        );
        for pair in path.windows(2) {
            let joins = |edge: &Value| {
                pair.iter()
                    .all(|id| edge["source"] == *id || edge["target"] == *id)
            };
            assert!(edges.iter().any(joins), "{code}: {pair:?}");
        }
    }
}

#[test]
fn a_maze_that_text_cannot_show_is_piped_as_json() {
    let code = "wilson-11x11-3-round-loops40-biscuits2-mud20";
    let through_pipe = report(&piped(
        &["solve", "-", "--json"],
        &done(&["generate", code]),
    ));
    assert_eq!(through_pipe, json(&["solve", code, "--json"]));
}

#[test]
fn what_cannot_apply_is_refused_with_the_reason() {
    for (args, reason) in [
        ("solve eller-9x9-1-hex", "rows and columns"),
        ("solve division-9x9-1-heart", "rows and columns"),
        ("solve prim-9x9-1-triangle-wolf", "rectangle of squares"),
        ("solve prim-9x9-1-centre-ice", "its own ends"),
        ("solve prim-9x9-1-round-heart", "its own outline"),
        ("solve prim-9x9-1-hex-round", "one kind of cell"),
        ("solve prim-9x9-1-heart-star", "one outline"),
        ("solve prim-9x9-1-hex-hex", "once"),
        ("solve prim-5x9-1-heart", "6 to 1,024"),
        ("solve prim-4097x9-1-hex", "2 to 4,096"),
        ("solve prim-2x9-1-round", "3 to 4,096"),
        ("solve prim-7x7-1-round-gates1", "60 cells"),
        ("solve prim-3x3-1-cellsaf", "cut short"),
        ("solve prim-9x9-1-hex --diagonal", "Only squares"),
        ("solve prim-9x9-1-hex --estimate octile", "only for squares"),
        ("solve prim-9x9-1-round --from 7,1", "must be on the floor"),
        (
            "generate prim-9x9-1-hex --format lines",
            "only square cells",
        ),
        (
            "generate prim-1100x1100-1-hex --format png -o never.png",
            "1024x1024",
        ),
        ("generate --word 雪", "Latin, Greek and Cyrillic"),
        (
            "generate prim-2x2-1-hex --cell-size 512 -o never.pdf",
            "A page holds",
        ),
        (
            "generate prim-2x2-1 --cell-size 512 -o never.pdf",
            "A page holds",
        ),
        ("generate --word=", "empty"),
        ("generate --word LUCY --size 12x4", "too thin"),
        ("generate --word LUCY --algorithm eller", "rows and columns"),
        ("generate --mask Cargo.toml", "PNG"),
    ] {
        let args: Vec<_> = args.split(' ').collect();
        assert_refused(&clew(&args).output().unwrap(), reason);
    }
}

#[test]
fn a_word_is_one_maze_from_its_first_letter_to_its_last() {
    let graph = json(&[
        "generate", "--word", "Hi j", "--seed", "1", "--format", "graph",
    ]);
    let [nodes, edges] = ["nodes", "edges"].map(|list| graph[list].as_array().unwrap().len());
    assert_eq!(edges + 1, nodes);
    let maze = json(&[
        "generate", "--word", "LUCY", "--size", "50x50", "--seed", "1", "--format", "json",
    ]);
    assert!(
        maze["width"] == 50 && maze["height"].as_u64() < Some(20) && maze.get("caption").is_none()
    );
    assert!(maze["start"][0] == 0 && maze["goals"][0][0].as_u64() > Some(47));
}

#[test]
fn a_silhouette_gives_one_shape_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("disc.png");
    let kinds: [(ColorType, [&[u8]; 2]); 5] = [
        (ColorType::Grayscale, [&[0], &[255]]),
        (ColorType::Rgb, [&[200, 30, 30], &[250, 240, 200]]),
        (ColorType::Rgba, [&[0, 0, 0, 255], &[0, 0, 0, 0]]),
        (ColorType::Rgba, [&[255, 255, 255, 255], &[0, 0, 0, 0]]),
        (ColorType::GrayscaleAlpha, [&[90, 200], &[255, 10]]),
    ];
    let mazes = kinds.map(|(colour, pixels)| {
        picture(&path, colour, pixels, is_in_disc);
        done(&[
            "generate",
            "--mask",
            name(&path),
            "--size",
            "30x20",
            "--seed",
            "1",
            "--format",
            "json",
        ])
    });
    assert!(mazes.iter().all(|maze| *maze == mazes[0]));
    let maze: Value = serde_json::from_str(&mazes[0]).unwrap();
    assert!(maze["width"] == 20 && maze["height"] == 20);
    let outside = maze["walls"].to_string().matches('#').count();
    assert!(
        (76..96).contains(&outside),
        "a disc leaves 21% of its box, not {outside} of 400"
    );
}

#[test]
fn islands_are_joined_specks_are_dropped_and_no_shape_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mask.png");
    let run = |is_ink: fn(i32, i32) -> bool| {
        picture(&path, ColorType::Grayscale, [&[0], &[255]], is_ink);
        clew(&["generate", "--mask", name(&path), "--format", "json"])
            .output()
            .unwrap()
    };
    let output = run(|x, y| is_in_disc(x, y) || (x < 30 && y < 30) || (x >= 195 && y >= 195));
    let notes = text(&output.stderr);
    assert!(
        notes.contains("2 parts") && notes.contains("A speck"),
        "{notes}"
    );
    assert!(
        piped(&["solve", "-"], &text(&output.stdout))
            .status
            .success()
    );
    assert_refused(&run(|_, _| false), "empty");
    assert_refused(&run(|_, y| y == 100), "too thin");
    assert_refused(&run(|x, y| x == y), "too thin");
    assert_refused(
        &run(|x, y| is_in_disc(x, y) && !is_in_disc(x + 1, y + 1)),
        "too thin",
    );
}
