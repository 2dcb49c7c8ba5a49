//! Mazes of other lattices and outlines, by each device and on each page.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::formats::{self, Drawing, Format};
use clew::game::Launch;
use clew::rules::{Cell, Direction, Lattice, Maze, Search};
use serde_json::Value;

use crate::driver::{Driver, OneDevice, arrow, d_pad};
use crate::files::patiently;

const CODES: [&str; 4] = [
    "wilson-7x6-3-hex-loops30",
    "prim-11x5-2-triangle",
    "kruskal-9x9-4-round-loops20",
    "hunt-9x9-1-heart",
];

/// From the middle of one cell to that of another, as `--format graph` places them.
fn offset(maze: &Maze, from: Cell, to: Cell) -> Vec2 {
    let mut bytes = Vec::new();
    formats::write(maze, Format::Graph, &Drawing::default(), &mut bytes).unwrap();
    let graph: Value = serde_json::from_slice(&bytes).unwrap();
    let middle = |cell: Cell| {
        let mut nodes = graph["nodes"].as_array().unwrap().iter();
        let node = nodes.find(|node| node["id"] == cell.to_string()).unwrap();
        Vec2::from([0, 1].map(|axis| node["pos"][axis].as_f64().unwrap() as f32))
    };
    middle(to) - middle(from)
}

fn next_cell(maze: &Maze, from: Cell) -> Cell {
    let search = Search::new(maze.grid(), from, maze.goals()).unwrap();
    search.finish(maze.grid()).route().unwrap().cells()[1]
}

fn nearest_arrow(offset: Vec2) -> Direction {
    let along = [-offset.y, offset.x, offset.y, -offset.x];
    Direction::ALL[(0..4)
        .max_by(|&a, &b| along[a].total_cmp(&along[b]))
        .unwrap()]
}

/// Points at the next cell of the way home until the maze is won, and says how often.
fn win(game: &mut Driver, mut point: impl FnMut(&mut Driver, Vec2)) -> usize {
    let maze = game.current_maze();
    for count in 0..400 {
        if game.at() == maze.goals()[0] {
            assert_eq!(game.events("ended").len(), 1);
            return count;
        }
        let way = offset(&maze, game.at(), next_cell(&maze, game.at()));
        point(game, way);
    }
    panic!("{} was not won", game.code());
}

fn best(game: &Driver) -> usize {
    game.current_maze().solve().route().unwrap().steps()
}

/// The arrow nearest to the way or, when that has failed twice, the next nearest
/// within reach. Among rings the nearest may belong to another exit.
fn arrows() -> impl FnMut(Vec2) -> Direction {
    let mut tried = Vec::new();
    move |way| {
        tried.push(way);
        let lesser = way
            * if way.x.abs() < way.y.abs() {
                Vec2::X
            } else {
                Vec2::Y
            };
        let is_retry = tried.iter().filter(|&&it| it == way).count() % 4 == 3;
        nearest_arrow(if is_retry && lesser.length() > 0.4 * way.length() {
            lesser
        } else {
            way
        })
    }
}

#[test]
fn arrows_and_the_d_pad_win_on_every_lattice() {
    for code in CODES {
        let mut choose = arrows();
        win(&mut Driver::maze(code), |game, way| {
            game.key(arrow(choose(way)))
        });
        let mut choose = arrows();
        let mut game = Driver::maze(code);
        game.plug(true);
        win(&mut game, |game, way| game.button(d_pad(choose(way))));
    }
}

#[test]
fn a_stick_and_a_click_take_exactly_the_exit_that_they_point_at() {
    for code in CODES {
        let mut game = Driver::maze(code);
        game.plug(true);
        let leans = win(&mut game, |game, way| {
            game.stick(way.normalize().x, -way.normalize().y);
            game.stick(0.0, 0.0);
        });
        assert_eq!(leans, best(&game), "{code}");

        let mut game = Driver::maze(code);
        let clicks = win(&mut game, |game, way| {
            game.seconds(0.6);
            let lamb = game.lamb();
            game.click_at(lamb.center() + way * lamb.width() / 1.04);
        });
        assert_eq!(clicks, best(&game), "{code}");
    }
}

#[test]
fn a_swipe_at_any_angle_runs_to_the_next_fork() {
    for code in ["backtracker-7x6-3-hex", "backtracker-9x9-4-round"] {
        let mut game = Driver::maze(code);
        let swipes = win(&mut game, |game, way| {
            let (from, grid) = (Vec2::new(600.0, 400.0), game.current_maze().grid().clone());
            game.touch(1, TouchPhase::Started, from);
            game.touch(1, TouchPhase::Moved, from + way.normalize() * 60.0);
            game.touch(1, TouchPhase::Ended, from + way.normalize() * 60.0);
            game.frames(3);
            assert!(grid.neighbours(game.at()).count() != 2 || !game.events("ended").is_empty());
        });
        assert_eq!(game.moves().len(), best(&game));
        assert!(swipes < best(&game) / 2);
    }
}

#[test]
fn two_arrows_together_make_one_diagonal_move() {
    let mut game = Driver::maze("wilson-9x8-5-hex-loops100");
    let mut is_swapped = false;
    let presses = win(&mut game, |game, way| {
        let mut keys = vec![arrow(nearest_arrow(way * Vec2::X))];
        keys.extend((way.y.abs() > 0.1).then(|| arrow(nearest_arrow(way * Vec2::Y))));
        is_swapped ^= true;
        if is_swapped {
            keys.reverse();
        }
        for &key in &keys {
            game.hold(key);
        }
        game.frames(6);
        for &key in &keys {
            game.release(key);
        }
    });
    assert_eq!((presses, game.moves().len()), (best(&game), best(&game)));
}

#[test]
fn a_run_is_continued_and_the_autopilot_finishes_it() {
    for code in [
        "backtracker-12x9-1-hex-biscuits2-mud20-dark",
        "wilson-11x11-2-round-gates1",
    ] {
        let data = tempfile::tempdir().unwrap();
        let mut game = Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data.path()));
        game.key(KeyCode::KeyF);
        game.until(|game| game.moves().len() >= 12);
        game.key(KeyCode::KeyF);
        let (at, made) = (game.at(), game.moves().len());
        drop(game);

        let mut game = Driver::launch(Launch::Title, Some(data.path()));
        game.choose("Continue");
        assert_eq!((game.code(), game.at()), (code.to_owned(), at));
        game.key(KeyCode::KeyH);
        assert_eq!(game.last("hint")["steps"], best(&game) - made);
        game.key(KeyCode::KeyF);
        game.until(|game| game.screen() == "results");
        assert_eq!(game.last("ended")["steps"], best(&game));
        game.choose("Replay");
        game.seconds(8.0);
        let steps = format!("{} steps", best(&game));
        assert_eq!(
            game.texts()
                .iter()
                .filter(|text| text.0.starts_with(&steps))
                .count(),
            2
        );
    }
}

/// The pixels of each patch of the board.
fn patches(game: &mut Driver) -> Vec<Vec<u8>> {
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&Name, &Sprite)>();
    let patches = sprites.iter(world).filter(|it| it.0.as_str() == "patch");
    let pixels = |sprite: &Sprite| {
        world
            .resource::<Assets<Image>>()
            .get(&sprite.image)?
            .data
            .clone()
    };
    patches.map(|it| pixels(it.1).unwrap()).collect()
}

#[test]
fn a_move_paints_only_the_patches_near_it_and_a_large_maze_has_no_more() {
    let mut counts = Vec::new();
    for code in ["prim-80x80-1-hex", "prim-512x512-1-hex"] {
        let mut game = Driver::maze(code);
        game.seconds(1.0);
        let before = patches(&mut game);
        let way = offset(
            &crate::route::maze("prim-2x2-1-hex"),
            game.at(),
            next_cell(&game.current_maze(), game.at()),
        );
        game.key(arrow(nearest_arrow(way)));
        game.seconds(1.0);
        let changed = patches(&mut game)
            .iter()
            .filter(|it| !before.contains(it))
            .count();
        assert!((1..=4).contains(&changed), "{changed}");
        assert_eq!(game.named::<Node>("minimap").display, Display::Flex);
        counts.push(before.len());
        OneDevice::ALL[0].leave(&mut game);
        assert!(patches(&mut game).is_empty());
    }
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn the_buttons_beside_play_start_their_shapes() {
    for (name, option) in [
        ("Hexagons", "-hex"),
        ("Triangles", "-triangle"),
        ("Rings", "-round"),
        ("Heart", "-heart"),
    ] {
        let mut game = Driver::title();
        let is_left = name.ends_with("gons") || name.ends_with("gles");
        for _ in 0..2 {
            if game.focused() != name {
                game.key(if is_left {
                    KeyCode::ArrowLeft
                } else {
                    KeyCode::ArrowRight
                });
            }
        }
        assert_eq!(game.focused(), name);
        game.key(KeyCode::Enter);
        game.until(|game| !game.events("round").is_empty());
        assert!(game.code().ends_with(option), "{}", game.code());
    }
}

fn step_row(game: &mut Driver, row: &str) {
    game.select(row);
    game.key(KeyCode::ArrowRight);
}

#[test]
fn custom_maze_has_lattices_outlines_and_words() {
    let mut game = Driver::title();
    game.choose("Custom maze");
    for row in ["Cells", "Outline", "Centre"] {
        step_row(&mut game, row);
    }
    assert!(game.value_of("Code").ends_with("-hex-heart-centre"));
    step_row(&mut game, "Ice");
    assert!(game.notice().contains("rectangle of squares"));

    game.choose("Word");
    game.type_text("雪");
    game.choose("Done");
    assert!(game.shows("Latin, Greek and Cyrillic"));
    game.key(KeyCode::Backspace);
    game.type_text("Lu");
    game.choose("Done");
    assert_eq!(
        [game.value_of("Word"), game.value_of("Outline")],
        ["Lu", "Your own"]
    );
    game.choose("Play");
    let grid = game.current_maze().grid().clone();
    assert_eq!(grid.lattice(), Lattice::Hex);
    // Above the u there is nothing.
    assert!(!grid.is_solid(Cell::new(1, 1)) && grid.is_solid(Cell::new(grid.size().width - 2, 1)));
}

#[test]
fn a_picture_dropped_on_custom_maze_gives_its_shape() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.png");
    let mut encoder = png::Encoder::new(std::fs::File::create(&path).unwrap(), 40, 20);
    encoder.set_color(png::ColorType::Grayscale);
    let pixels: Vec<_> = (0..800)
        .map(|at| {
            if (15..25).contains(&(at % 40)) {
                255
            } else {
                0
            }
        })
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();

    let mut game = Driver::title();
    game.choose("Custom maze");
    game.drop_file(path);
    patiently(&mut game, |game| !game.events("notice").is_empty());
    assert_eq!(
        game.notice(),
        "Opened two.png. The shape is in 2 parts, which bridges now join."
    );
    game.choose("Play");
    let grid = game.current_maze().grid().clone();
    assert_eq!(
        (0..20)
            .filter(|&y| !grid.is_solid(Cell::new(20, y)))
            .count(),
        1
    );
}

#[test]
fn the_lab_searches_grows_and_draws_on_a_lattice() {
    let mut game = Driver::launch(
        Launch::Lab(Some("wilson-7x7-4-round".parse().unwrap())),
        None,
    );
    let steps = crate::route::maze("wilson-7x7-4-round")
        .solve()
        .route()
        .unwrap()
        .steps();
    game.mash([KeyCode::BracketRight; 100]);
    game.frames(110);
    assert!(game.shows("A*, Fewest moves"));
    assert_eq!(game.value_of("ROUTE"), steps.to_string());

    game.key(KeyCode::Enter);
    step_row(&mut game, "Outline");
    assert!(game.notice().contains("its own outline"));
    for row in ["Cells", "Cells", "Outline"] {
        step_row(&mut game, row);
    }
    game.choose("Play this maze");
    assert_eq!(game.code(), "wilson-7x7-4-hex-heart");
}
