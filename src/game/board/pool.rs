//! The pool of tile chunks around the camera. Its size depends on the window, never on the maze.

use bevy_ecs_tilemap::prelude::*;

use super::camera::update_view;
use super::contents::{ChunkVersion, Contents};
use super::layer::{CHUNK, CHUNK_AREA, cell_in, cells_around, points_in};
use super::tile_art::TileStyle;
use super::tileset::{self, LARGEST_TILE, TileIndex};
use super::view::to_world;
use super::{Board, View, centre_of, depth};
use crate::game::prelude::*;
use crate::game::ui::layout::visible_if;

/// Seconds for which a zoom must rest before the tiles are painted at its size.
const REPAINT_AFTER: f32 = 0.08;
/// `bevy_ecs_tilemap` takes up a new image only if it draws a map in the one frame in which it
/// hears of the change. In a browser it misses that frame, so it is told this much more.
const REMINDERS: u8 = 2;
const MAP_SIZE: TilemapSize = TilemapSize { x: CHUNK, y: CHUNK };

pub(super) fn plugin(app: &mut App) {
    let paint = paint_tileset.in_set(PresentSet::Camera).after(update_view);
    let draw = (fill, position).chain().in_set(PresentSet::Draw);
    app.init_resource::<Pool>()
        .add_systems(Update, (paint, draw));
}

#[derive(Resource, Default)]
struct Pool {
    slots: Vec<Slot>,
    /// One image for good: the renderer never lets go of a tileset that it has seen.
    tileset: Option<Handle<Image>>,
    style: Option<TileStyle>,
}

/// The tilemaps of a slot, from the bottom: name, depth, and whether its tiles lie on corners.
const MAPS: [(&str, f32, bool); 7] = [
    ("mud", depth::MUD, true),
    ("ground", depth::GROUND, false),
    ("tints", depth::TINT, false),
    ("walls", depth::WALLS, true),
    ("thread", depth::THREAD, false),
    ("fog", depth::FOG, true),
    ("stars", depth::STARS, false),
];

/// The tilemaps that show one chunk. It is hidden while it has no version.
struct Slot {
    version: Option<ChunkVersion>,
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
            version: None,
            maps: MAPS.map(map),
        }
    }

    fn show(&mut self, version: ChunkVersion, contents: &Contents, writer: &mut TileWriter) {
        let before = self.version.replace(version);
        let (board, cells) = (&contents.board, contents.chunk(version.chunk));
        let cell = |index| cell_in(version.chunk, index);
        let [mud, ground, tints, walls, thread, fog, stars] = &mut self.maps;
        if before.is_none() || board.is_growing() || contents.sprouting.is_changed() {
            writer.show(walls, |index| {
                let is_grown = contents.sprouting.has_reached(centre_of(cell(index)) - 0.5);
                u8::from(is_grown) * board.arms(cell(index), &contents.wall_layer)
            });
        }
        if before.is_none() {
            let has_mud = board.maze().is_some_and(|maze| maze.has_mud());
            writer.show(mud, |index| {
                if has_mud {
                    tileset::mud_tile(board.mud_around(cell(index)))
                } else {
                    0
                }
            });
            writer.show(ground, |index| {
                let Cell { x, y } = cell(index);
                let is_inside = x < board.extent().x && y < board.extent().y;
                u8::from(is_inside) * tileset::ground_tile(board.ground(cell(index)))
            });
        }
        if before != Some(version) {
            writer.show(tints, |index| tileset::tint_tile(cells.tints[index]));
            writer.show(thread, |index| tileset::thread_tile(cells.thread[index]));
            writer.show(stars, |index| tileset::star_tile(cells.stars[index]));
            writer.show(fog, |index| match cells.fog[index] {
                clear if board.dark => tileset::fog_tile(clear | outside(board, cell(index))),
                _ => 0,
            });
        }
    }
}

/// The cells around a corner that are off the board, where no fog lies.
fn outside(board: &Board, corner: Cell) -> u8 {
    cells_around(corner, |cell| !board.size().contains(cell))
}

struct TileWriter<'w, 's, 'a> {
    tileset: &'a Handle<Image>,
    tiles: Tiles<'w, 's>,
    commands: Commands<'w, 's>,
}

impl TileWriter<'_, '_, '_> {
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
    (mut view, board, theme): (ResMut<View>, Single<Ref<Board>>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
    mut image_events: MessageWriter<AssetEvent<Image>>,
    (mut resting, mut reminders): (Local<(u32, f32)>, Local<u8>),
    time: Res<Time>,
) {
    if !view.uses_tiles() {
        return;
    }
    if let Some(tileset) = pool.tileset.as_ref().filter(|_| *reminders > 0) {
        *reminders -= 1;
        image_events.write(AssetEvent::Modified { id: tileset.id() });
    }
    let side = (view.cell as u32).min(LARGEST_TILE);
    if resting.0 == side {
        resting.1 += time.delta_secs();
    } else {
        *resting = (side, 0.0);
    }
    let style = TileStyle {
        theme: *theme,
        side,
        purpose: board.purpose,
        dark: board.dark,
    };
    let is_only_zoomed = pool
        .style
        .is_some_and(|painted| TileStyle { side, ..painted } == style)
        && !board.is_changed();
    if pool.style == Some(style) || (is_only_zoomed && resting.1 < REPAINT_AFTER) {
        return;
    }
    if let Some(image) = tileset::paint(style) {
        let handle = pool.tileset.get_or_insert_with(|| images.reserve_handle());
        if images.insert(&*handle, image).is_ok() {
            *reminders = REMINDERS;
            // The tilemaps see a new image a frame late, so another kind of board waits that long.
            let old = pool.style.replace(style);
            if old.is_some_and(|old| old.purpose != style.purpose) {
                view.cell = 0.0;
            }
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
        slot.version
            .take_if(|version| contents.board.is_changed() || !wanted.contains(&version.chunk));
    }
    let mut writer = TileWriter {
        tileset,
        tiles: tiles.reborrow(),
        commands: commands.reborrow(),
    };
    for version in wanted.into_iter().map(contents.versions()) {
        let find = |chunk| {
            let mut shown = slots.iter().map(|slot| slot.version.map(|it| it.chunk));
            shown.position(|shown| shown == chunk)
        };
        let index = find(Some(version.chunk)).or_else(|| find(None));
        let index = index.unwrap_or_else(|| {
            slots.push(Slot::new());
            slots.len() - 1
        });
        slots[index].show(version, &contents, &mut writer);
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
    let is_stale = pool.is_changed() || view.is_changed();
    let Some(style) = pool.style.filter(|_| is_stale) else {
        return;
    };
    let side = style.side as f32;
    for slot in &pool.slots {
        for map in &slot.maps {
            let back = f32::from(map.on_corners) * (view.cell / 2.0).floor();
            let Some(Ok((mut transform, mut visibility, mut tile_size, mut grid_size))) =
                map.entity.map(|entity| maps.get_mut(entity))
            else {
                continue;
            };
            tile_size.set_if_neq(TilemapTileSize::new(side, side));
            grid_size.set_if_neq(TilemapGridSize::new(side, side));
            let shown = slot.version.filter(|_| view.uses_tiles());
            visibility.set_if_neq(visible_if(shown.is_some()));
            if let Some(version) = shown {
                let corner = view.to_window((version.chunk * CHUNK).as_vec2()) - back;
                let placed = Transform::from_translation(to_world(corner, transform.translation.z));
                transform.set_if_neq(placed.with_scale(Vec2::splat(view.cell / side).extend(1.0)));
            }
        }
    }
}
