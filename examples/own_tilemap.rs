//! Draws a Clew maze in a tilemap of your own, and walks it with the arrow keys:
//! `cargo run --example own_tilemap`
//!
//! It uses only `clew::rules`, so your own game can depend on Clew with `default-features = false`.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use clew::rules::{self, Cell, Direction, Maze, MazeCode, PlayState, advance};

const TILE: f32 = 20.0;
const HEDGE: Color = Color::srgb(0.17, 0.4, 0.23);
const FLOOR: Color = Color::srgb(0.96, 0.93, 0.82);
const KEYS: [(KeyCode, Direction); 4] = [
    (KeyCode::ArrowUp, Direction::Up),
    (KeyCode::ArrowRight, Direction::Right),
    (KeyCode::ArrowDown, Direction::Down),
    (KeyCode::ArrowLeft, Direction::Left),
];

#[derive(Resource)]
struct Level(Maze);

#[derive(Component)]
struct Walker(PlayState);

fn main() -> Result<(), rules::CodeError> {
    let maze = "backtracker-24x14-7".parse::<MazeCode>()?.generate();
    App::new()
        .add_plugins((DefaultPlugins, TilemapPlugin))
        .insert_resource(Level(maze))
        .add_systems(Startup, (spawn_tiles, spawn_pieces))
        .add_systems(Update, walk)
        .run();
    Ok(())
}

fn spawn_tiles(level: Res<Level>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let tiles = level.0.grid().wall_tiles().expect("the maze is of squares");
    let size = TilemapSize::new(tiles.size().width, tiles.size().height);
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
        // Clew counts rows from the top, and the tilemap from the bottom.
        let position = TilePos::new(x, size.y - 1 - y);
        let tile = commands.spawn(TileBundle {
            position,
            tilemap_id: TilemapId(map),
            color: TileColor(if tiles.is_solid(Cell::new(x, y)) {
                HEDGE
            } else {
                FLOOR
            }),
            ..default()
        });
        storage.set(&position, tile.id());
    }
    // The tile set is one white pixel, which each tile tints and the transform enlarges.
    let mut white = Image::default();
    white.texture_descriptor.usage |= bevy::render::render_resource::TextureUsages::COPY_SRC;
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        texture: TilemapTexture::Single(images.add(white)),
        tile_size: TilemapTileSize::new(1.0, 1.0),
        grid_size: TilemapGridSize::new(1.0, 1.0),
        anchor: TilemapAnchor::Center,
        transform: Transform::from_scale(Vec3::new(TILE, TILE, 1.0)),
        ..default()
    });
}

fn spawn_pieces(level: Res<Level>, mut commands: Commands) {
    let maze = &level.0;
    let piece = |cell, colour| {
        let sprite = Sprite::from_color(colour, Vec2::splat(0.8 * TILE));
        (sprite, Transform::from_translation(place(maze, cell)))
    };
    commands.spawn(Camera2d);
    commands.spawn(piece(maze.goals()[0], Color::srgb(0.94, 0.69, 0.06)));
    commands.spawn((
        piece(maze.start(), Color::srgb(0.84, 0.25, 0.23)),
        Walker(PlayState::start(maze)),
    ));
}

/// A cell is two tiles from the next, and the middle of the maze is the origin.
fn place(maze: &Maze, cell: Cell) -> Vec3 {
    let middle = Vec2::from(maze.grid().centre(cell).unwrap_or_default());
    let offset = (middle - Vec2::from(maze.grid().extent()) / 2.0) * 2.0 * TILE;
    Vec3::new(offset.x, -offset.y, 1.0)
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    level: Res<Level>,
    walker: Single<(&mut Walker, &mut Transform)>,
) {
    let (maze, (mut walker, mut transform)) = (&level.0, walker.into_inner());
    for (_, direction) in KEYS.into_iter().filter(|(key, _)| keys.just_pressed(*key)) {
        if let Ok(step) = advance(maze, walker.0, direction.into()) {
            walker.0 = if step.to.is_won(maze) {
                PlayState::start(maze)
            } else {
                step.to
            };
            transform.translation = place(maze, walker.0.cell());
        }
    }
}
