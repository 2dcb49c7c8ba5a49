//! The pool of tile chunks around the camera. Its size depends on the window, never on the maze.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::layer::{AROUND_CORNER, CHUNK, CHUNK_AREA, Contents, Edition, cell_in, points_in};
use super::tileset::{self, LARGEST_TILE, Style, TileIndex};
use super::view::to_world;
use super::{Board, View, depth};
use crate::game::state::Show;
use crate::game::ui::theme::Theme;
use crate::rules::Cell;

/// Seconds for which a zoom must rest before the tiles are painted at its size.
const REPAINT_AFTER: f32 = 0.08;
const MAP_SIZE: TilemapSize = TilemapSize { x: CHUNK, y: CHUNK };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pool>().add_systems(
        Update,
        (paint_tileset, fill, position).chain().in_set(Show::Draw),
    );
}

#[derive(Resource, Default)]
struct Pool {
    slots: Vec<Slot>,
    /// One image for good: the renderer never lets go of a tileset that it has seen.
    tileset: Option<Handle<Image>>,
    style: Option<Style>,
}

/// The tilemaps of a slot, from the bottom: name, depth, and whether its tiles lie on corners.
const MAPS: [(&str, f32, bool); 6] = [
    ("ground", depth::GROUND, false),
    ("wash", depth::WASH, false),
    ("walls", depth::WALLS, true),
    ("thread", depth::THREAD, false),
    ("fog", depth::FOG, true),
    ("stars", depth::STARS, false),
];

/// The tilemaps that show one chunk. It is hidden while it has no edition.
struct Slot {
    edition: Option<Edition>,
    maps: [Map; MAPS.len()],
}

/// A tilemap. It and its tiles are spawned when first needed, and then kept.
struct Map {
    name: &'static str,
    depth: f32,
    on_corners: bool,
    entity: Option<Entity>,
    tiles: Vec<(TileIndex, Option<Entity>)>,
}

impl Slot {
    fn new() -> Self {
        let map = |(name, depth, on_corners)| Map {
            name,
            depth,
            on_corners,
            entity: None,
            tiles: vec![(0, None); CHUNK_AREA],
        };
        Self {
            edition: None,
            maps: MAPS.map(map),
        }
    }

    fn show(&mut self, edition: Edition, contents: &Contents, tiler: &mut Tiler) {
        let before = self.edition.replace(edition);
        let (board, cells) = (&contents.board, contents.chunk(edition.chunk));
        let cell = |index| cell_in(edition.chunk, index);
        let [ground, wash, walls, thread, fog, stars] = &mut self.maps;
        if before.is_none() || board.is_growing() {
            tiler.show(walls, |index| board.arms(cell(index), &contents.grown));
        }
        if before.is_none() {
            let inside = |Cell { x, y }| x < board.extent().x && y < board.extent().y;
            tiler.show(ground, |index| {
                if inside(cell(index)) {
                    tileset::ground_tile(board.ground(cell(index)))
                } else {
                    0
                }
            });
        }
        if before != Some(edition) {
            tiler.show(wash, |index| tileset::wash_tile(cells.wash[index]));
            tiler.show(thread, |index| tileset::thread_tile(cells.thread[index]));
            tiler.show(stars, |index| tileset::star_tile(cells.stars[index]));
            tiler.show(fog, |index| {
                if board.dark {
                    tileset::fog_tile(cells.fog[index] | outside(board, cell(index)))
                } else {
                    0
                }
            });
        }
    }
}

/// The cells around a corner that are off the board, where no fog lies.
fn outside(board: &Board, corner: Cell) -> u8 {
    let is_off = |(dx, dy)| {
        !board.size().contains(Cell::new(
            corner.x.wrapping_add_signed(dx),
            corner.y.wrapping_add_signed(dy),
        ))
    };
    AROUND_CORNER
        .into_iter()
        .enumerate()
        .map(|(bit, offset)| u8::from(is_off(offset)) << bit)
        .sum()
}

struct Tiler<'w, 's, 'a> {
    tileset: &'a Handle<Image>,
    tiles: Tiles<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Tiler<'_, '_, '_> {
    fn spawn_map(&mut self, name: &'static str, depth: f32) -> Entity {
        let map = TilemapBundle {
            size: MAP_SIZE,
            storage: TileStorage::empty(MAP_SIZE),
            texture: TilemapTexture::Single(self.tileset.clone()),
            anchor: TilemapAnchor::TopLeft,
            transform: Transform::from_xyz(0.0, 0.0, depth),
            render_settings: TilemapRenderSettings {
                render_chunk_size: UVec2::splat(CHUNK),
                y_sort: false,
            },
            // The pool holds only what is in view.
            frustum_culling: bevy_ecs_tilemap::FrustumCulling(false),
            ..default()
        };
        self.commands.spawn((Name::new(name), map)).id()
    }

    fn show(&mut self, map: &mut Map, tile_at: impl Fn(usize) -> TileIndex) {
        for (index, (shown, entity)) in map.tiles.iter_mut().enumerate() {
            let tile = tile_at(index);
            if std::mem::replace(shown, tile) == tile {
                continue;
            }
            let texture_index = TileTextureIndex(tile.into());
            if let Some(Ok((mut texture, mut visible))) =
                entity.map(|entity| self.tiles.get_mut(entity))
            {
                (*texture, visible.0) = (texture_index, tile != 0);
            } else {
                let cell = cell_in(UVec2::ZERO, index);
                let position = TilePos::new(cell.x, CHUNK - 1 - cell.y);
                let tilemap_id = TilemapId(
                    *map.entity
                        .get_or_insert_with(|| self.spawn_map(map.name, map.depth)),
                );
                let tile = TileBundle {
                    position,
                    texture_index,
                    old_position: TilePosOld(position),
                    tilemap_id,
                    ..default()
                };
                *entity = Some(self.commands.spawn(tile).id());
            }
        }
    }
}

type Tiles<'w, 's> = Query<'w, 's, (&'static mut TileTextureIndex, &'static mut TileVisible)>;

fn paint_tileset(
    mut pool: ResMut<Pool>,
    (view, board, theme): (Res<View>, Res<Board>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
    mut resting: Local<(u32, f32)>,
    time: Res<Time>,
) {
    if !view.uses_tiles() {
        return;
    }
    let side = (view.cell as u32).min(LARGEST_TILE);
    *resting = (
        side,
        if resting.0 == side {
            resting.1 + time.delta_secs()
        } else {
            0.0
        },
    );
    let style = Style {
        theme: *theme,
        side,
        purpose: board.purpose,
        dark: board.dark,
    };
    let is_only_zoomed = pool
        .style
        .is_some_and(|painted| Style { side, ..painted } == style)
        && !board.is_changed();
    if pool.style == Some(style) || (is_only_zoomed && resting.1 < REPAINT_AFTER) {
        return;
    }
    if let Some(image) = tileset::paint(style) {
        let handle = pool.tileset.get_or_insert_with(|| images.reserve_handle());
        if images.insert(&*handle, image).is_ok() {
            pool.style = Some(style);
        }
    }
}

fn fill(
    mut pool: ResMut<Pool>,
    view: Res<View>,
    contents: Contents,
    mut tiles: Tiles,
    mut commands: Commands,
) {
    if !(view.is_changed() || contents.board.is_changed() || contents.layers_changed()) {
        return;
    }
    let Pool {
        slots,
        tileset: Some(tileset),
        ..
    } = &mut *pool
    else {
        return;
    };
    let wanted: Vec<_> = if view.uses_tiles() {
        points_in(view.chunks()).collect()
    } else {
        Vec::new()
    };
    for slot in &mut *slots {
        slot.edition
            .take_if(|edition| contents.board.is_changed() || !wanted.contains(&edition.chunk));
    }
    let mut tiler = Tiler {
        tileset,
        tiles: tiles.reborrow(),
        commands: commands.reborrow(),
    };
    for edition in wanted.into_iter().map(contents.editions()) {
        let showing = slots.iter().position(|slot| {
            slot.edition
                .is_some_and(|shown| shown.chunk == edition.chunk)
        });
        let index = showing
            .or_else(|| slots.iter().position(|slot| slot.edition.is_none()))
            .unwrap_or_else(|| {
                slots.push(Slot::new());
                slots.len() - 1
            });
        slots[index].show(edition, &contents, &mut tiler);
    }
}

fn position(
    pool: Res<Pool>,
    view: Res<View>,
    mut maps: Query<(
        &mut Transform,
        &mut Visibility,
        &mut TilemapTileSize,
        &mut TilemapGridSize,
    )>,
) {
    let Some(style) = pool.style.filter(|_| pool.is_changed()) else {
        return;
    };
    let side = style.side as f32;
    for slot in &pool.slots {
        for map in &slot.maps {
            let back = if map.on_corners {
                (view.cell / 2.0).floor()
            } else {
                0.0
            };
            let Some(Ok((mut transform, mut visibility, mut tile_size, mut grid_size))) =
                map.entity.map(|entity| maps.get_mut(entity))
            else {
                continue;
            };
            tile_size.set_if_neq(TilemapTileSize::new(side, side));
            grid_size.set_if_neq(TilemapGridSize::new(side, side));
            visibility.set_if_neq(
                slot.edition
                    .map_or(Visibility::Hidden, |_| Visibility::Inherited),
            );
            if let Some(edition) = slot.edition {
                let corner = view.to_window((edition.chunk * CHUNK).as_vec2()) - back;
                let placed = Transform::from_translation(to_world(corner, transform.translation.z));
                transform.set_if_neq(placed.with_scale(Vec2::splat(view.cell / side).extend(1.0)));
            }
        }
    }
}
