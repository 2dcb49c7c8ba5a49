//! The thread, the camera, the pool of chunks and resizing.

use std::collections::{BTreeMap, BTreeSet};

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use clew::rules::Direction::{Down, Left, Right, Up};
use clew::rules::{Cell, Maze};

use crate::driver::Driver;

fn lamb_is_within(game: &mut Driver, width: f32, height: f32) -> bool {
    let (board, lamb) = (Rect::new(0.0, 54.0, width, height - 52.0), game.lamb());
    board.contains(lamb.min) && board.contains(lamb.max)
}

/// The tiles that a layer shows of a maze within one chunk, by column and row.
pub fn tiles_of(game: &mut Driver, layer: &str) -> BTreeMap<(u32, u32), u32> {
    let world = game.app.world_mut();
    let mut tiles = world.query::<(&TilemapId, &TilePos, &TileTextureIndex, &TileVisible)>();
    let is_shown = |map| {
        world.get::<Name>(map).unwrap().as_str() == layer
            && world.get(map) != Some(&Visibility::Hidden)
    };
    let shown = tiles
        .iter(world)
        .filter(|tile| tile.3.0 && is_shown(tile.0.0));
    shown
        .map(|(_, at, index, _)| ((at.x, 31 - at.y), index.0))
        .collect()
}

/// The wall tiles that a maze should have: at each corner, a bit for each wall that leaves it.
pub fn walls_of(maze: &Maze) -> BTreeMap<(u32, u32), u32> {
    let (grid, mut corners) = (maze.grid(), BTreeMap::new());
    for (x, y) in (0..grid.size().width).flat_map(|x| (0..grid.size().height).map(move |y| (x, y)))
    {
        for (side, corner, along, end) in [
            (Up, (x, y), Right, (x + 1, y)),
            (Down, (x, y + 1), Right, (x + 1, y + 1)),
            (Left, (x, y), Down, (x, y + 1)),
            (Right, (x + 1, y), Down, (x + 1, y + 1)),
        ] {
            if grid.step(Cell::new(x, y), side).is_none() {
                *corners.entry(corner).or_default() |= 1 << along as u32;
                *corners.entry(end).or_default() |= 1 << along.opposite() as u32;
            }
        }
    }
    corners
}

fn has_minimap(game: &mut Driver) -> bool {
    game.named::<Node>("minimap").display != Display::None
}

#[test]
fn the_thread_stays_in_branches_that_were_left() {
    let mut game = Driver::maze("backtracker-12x9-3");
    let out = &game.way_home()[..8];
    game.walk(out);
    game.walk(
        &out.iter()
            .rev()
            .take(5)
            .map(|way| way.opposite())
            .collect::<Vec<_>>(),
    );
    game.seconds(1.5);
    assert_eq!(game.tiles("thread"), 9);
}

#[test]
fn a_resize_in_mid_run_keeps_the_lamb_the_maze_and_the_run() {
    let mut game = Driver::maze("wilson-22x11-4");
    let way = game.way_home();
    let (most, rest) = way.split_at(way.len() - 3);
    game.walk(most);
    game.seconds(1.5);
    for (width, height) in [
        (390.0, 844.0),
        (844.0, 390.0),
        (360.0, 640.0),
        (3840.0, 2160.0),
    ] {
        game.resize(width, height);
        assert!(lamb_is_within(&mut game, width, height), "{width}x{height}");
        assert!(game.tiles("walls") > 100 && game.tiles("thread") > 0);
    }
    game.walk(rest);
    assert_eq!(game.last("ended")["steps"], way.len());
}

#[test]
fn a_small_maze_fits_and_a_large_one_is_followed_with_a_minimap() {
    assert!(!has_minimap(&mut Driver::maze("prim-20x15-7")));
    let mut game = Driver::maze("prim-200x200-7");
    for stretch in game.way_home()[..300].chunks(12) {
        game.walk(stretch);
        assert!(lamb_is_within(&mut game, 1280.0, 720.0));
    }
    assert!(has_minimap(&mut game));
}

#[test]
fn zooming_out_hands_over_from_tiles_to_the_overview() {
    let mut game = Driver::maze("prim-200x200-7");
    let usual = game.lamb().width();
    game.key(KeyCode::Equal);
    assert!(game.lamb().width() > usual);
    game.key(KeyCode::Digit0);
    assert_eq!(
        (game.tiles("walls"), game.named("overview")),
        (0, Visibility::Inherited)
    );
    assert!(!has_minimap(&mut game));
    game.key(KeyCode::Digit0);
    assert_eq!(
        (game.tiles("walls") > 0, game.named("overview")),
        (true, Visibility::Hidden)
    );
}

#[test]
fn a_pinch_zooms_and_does_not_move_the_lamb() {
    let mut game = Driver::maze("prim-200x200-7");
    let usual = game.lamb().width();
    for (phase, gap) in [
        (TouchPhase::Started, 40.0),
        (TouchPhase::Moved, 80.0),
        (TouchPhase::Ended, 80.0),
    ] {
        game.touch(1, phase, Vec2::new(300.0 - gap, 300.0));
        game.touch(2, phase, Vec2::new(300.0 + gap, 300.0));
        game.frames(2);
    }
    assert!((game.lamb().width() / usual - 2.0).abs() < 0.1);
    assert!(game.moves().is_empty());
}

#[test]
fn the_number_of_tiles_does_not_depend_on_the_maze() {
    let [small, large] = ["division-200x200-1", "division-2000x2000-1"].map(|code| {
        let (mut game, mut most_shown) = (Driver::maze(code), 0);
        for _ in 0..12 {
            game.key(KeyCode::Minus);
            most_shown = most_shown.max(game.tiles("walls"));
        }
        let world = game.app.world_mut();
        let spawned = world.query::<&TilePos>().iter(world).count();
        // Just before the overview takes over, thousands of corners are in view.
        assert!(most_shown > 3000 && spawned < 20_000, "{code}");
        spawned
    });
    assert!(small.abs_diff(large) < small / 20, "{small} and {large}");
}

#[test]
fn the_tiles_are_the_walls_of_the_maze_in_play() {
    let mut game = Driver::title();
    game.choose("Play");
    game.wait(0.5);
    assert_eq!(tiles_of(&mut game, "walls"), walls_of(&game.current_maze()));
}

/// The renderer takes a frame to copy a new tileset, and draws with the old one until then.
#[test]
fn a_maze_is_not_drawn_with_the_labs_tiles() {
    let tileset = |game: &mut Driver| {
        let TilemapTexture::Single(image) = game.named("walls") else {
            panic!("the tileset is one image");
        };
        let images = game.app.world().resource::<Assets<Image>>();
        images.get(&image).unwrap().data.clone()
    };
    let mut game = Driver::title();
    game.choose("Lab");
    let before = tileset(&mut game);
    game.key(KeyCode::Escape);
    game.select("Play");
    game.mash([KeyCode::Enter]);
    game.until(|game| tileset(game) != before);
    assert_eq!(game.tiles("walls"), 0);
    game.frames(1);
    assert!(game.tiles("walls") > 0);
}

/// The cells of mud. A puddle's tile lies on a corner, and the first of its set is the cell's own.
pub fn mud_cells(game: &mut Driver) -> BTreeSet<(u32, u32)> {
    let tiles = tiles_of(game, "mud").into_iter();
    tiles
        .filter(|tile| tile.1 % 2 == 1)
        .map(|tile| tile.0)
        .collect()
}

#[test]
fn mud_runs_together_into_puddles() {
    let mut game = Driver::maze("wilson-12x9-3-mud30");
    let (mud, tiles) = (mud_cells(&mut game), tiles_of(&mut game, "mud"));
    assert_eq!(mud.len(), 33);
    for (&(x, y), tile) in &tiles {
        let around = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| mud.contains(&(x.wrapping_sub(dx), y.wrapping_sub(dy))));
        assert_eq!([1, 2, 4, 8].map(|bit| tile & bit != 0), around);
    }
}
