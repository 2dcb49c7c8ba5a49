//! The pool of tile chunks around the camera. Its size depends on the window, never on the maze.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::layer::{CHUNK, CHUNK_AREA, Contents, Edition, cell_in, chunks_in};
use super::tileset::{self, LARGEST_TILE, Style, TileIndex};
use super::view::to_world;
use super::{Board, View, depth};
use crate::game::state::Show;
use crate::game::ui::theme::Theme;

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

/// The three tilemaps that show one chunk. It is hidden while it has no edition.
struct Slot {
    edition: Option<Edition>,
    walls: Map,
    thread: Map,
    marks: Map,
}

/// A tilemap, whose tiles are spawned when first needed and then kept.
struct Map {
    entity: Entity,
    tiles: Vec<(TileIndex, Option<Entity>)>,
}

impl Map {
    fn spawn(
        name: &'static str,
        depth: f32,
        tileset: &Handle<Image>,
        commands: &mut Commands,
    ) -> Self {
        let map = TilemapBundle {
            size: MAP_SIZE,
            storage: TileStorage::empty(MAP_SIZE),
            texture: TilemapTexture::Single(tileset.clone()),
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
        Self {
            entity: commands.spawn((Name::new(name), map)).id(),
            tiles: vec![(0, None); CHUNK_AREA],
        }
    }

    fn show(
        &mut self,
        tile_at: impl Fn(usize) -> TileIndex,
        tiles: &mut Tiles,
        commands: &mut Commands,
    ) {
        for (index, (shown, entity)) in self.tiles.iter_mut().enumerate() {
            let tile = tile_at(index);
            if std::mem::replace(shown, tile) == tile {
                continue;
            }
            let texture_index = TileTextureIndex(tile.into());
            if let Some(Ok((mut texture, mut visible))) = entity.map(|entity| tiles.get_mut(entity))
            {
                (*texture, visible.0) = (texture_index, tile != 0);
            } else {
                let cell = cell_in(UVec2::ZERO, index);
                let position = TilePos::new(cell.x, CHUNK - 1 - cell.y);
                let tile = TileBundle {
                    position,
                    texture_index,
                    old_position: TilePosOld(position),
                    tilemap_id: TilemapId(self.entity),
                    ..default()
                };
                *entity = Some(commands.spawn(tile).id());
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
        faint: matches!(*board, Board::Backdrop(_)),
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
        chunks_in(view.chunks()).collect()
    } else {
        Vec::new()
    };
    for slot in &mut *slots {
        slot.edition
            .take_if(|edition| contents.board.is_changed() || !wanted.contains(&edition.chunk));
    }
    for chunk in wanted {
        let showing = slots
            .iter()
            .position(|slot| slot.edition.is_some_and(|edition| edition.chunk == chunk));
        let index = showing
            .or_else(|| slots.iter().position(|slot| slot.edition.is_none()))
            .unwrap_or_else(|| {
                slots.push(Slot {
                    edition: None,
                    walls: Map::spawn("walls", depth::WALLS, tileset, &mut commands),
                    thread: Map::spawn("thread", depth::THREAD, tileset, &mut commands),
                    marks: Map::spawn("marks", depth::MARKS, tileset, &mut commands),
                });
                slots.len() - 1
            });
        let slot = &mut slots[index];
        if showing.is_none() {
            slot.walls.show(
                |index| contents.board.arms(cell_in(chunk, index)),
                &mut tiles,
                &mut commands,
            );
        }
        let edition = contents.edition(chunk);
        if slot.edition.replace(edition) != Some(edition) {
            let cells = contents.chunk(chunk);
            slot.thread.show(
                |index| tileset::thread_tile(cells.thread[index]),
                &mut tiles,
                &mut commands,
            );
            // The search's wash would dull the thread.
            let explored = |index: usize| {
                if cells.thread[index] == 0 {
                    cells.explored[index]
                } else {
                    0
                }
            };
            let mark = |index: usize| tileset::mark_tile(cells.stars[index], explored(index));
            slot.marks.show(mark, &mut tiles, &mut commands);
        }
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
        // Wall tiles are centred on the cells' corners.
        for (map, back) in [
            (&slot.walls, (view.cell / 2.0).floor()),
            (&slot.thread, 0.0),
            (&slot.marks, 0.0),
        ] {
            let Ok((mut transform, mut visibility, mut tile_size, mut grid_size)) =
                maps.get_mut(map.entity)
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
