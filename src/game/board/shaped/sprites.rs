//! The sprites that show the patches in view. Their number depends on the window, never on the maze.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::platform::time::Instant;
use bevy::sprite::Anchor;
use bevy::window::RequestRedraw;

use super::patches::Patches;
use super::scene::ShapedScene;
use crate::game::board::contents::Contents;
use crate::game::board::view::to_world;
use crate::game::board::{Purpose, View, depth};
use crate::game::prelude::*;
use crate::game::ui::art::image_of;
use crate::rules::Tessellation;

/// For painting in one frame, where there is an older picture to show meanwhile.
const TIME_A_FRAME: Duration = Duration::from_millis(6);
/// Cells round the board that its hedges may reach into.
const OVERHANG: f32 = 0.3;

pub(in crate::game::board) fn plugin(app: &mut App) {
    app.init_resource::<PatchSprites>()
        .add_systems(Update, (paint, position).chain().in_set(PresentSet::Draw));
}

/// The part of the board that a sprite shows, in cells.
#[derive(Component)]
#[require(Name = Name::new("patch"), Anchor = Anchor::TOP_LEFT)]
struct PatchArea {
    cells: Rect,
    /// Pixels along the side of its image.
    side: f32,
}

#[derive(Resource, Default)]
struct PatchSprites {
    /// If any of this changes, no patch is of any use.
    layout: Option<(Tessellation, Vec2, Purpose, bool, Theme)>,
    patches: Patches,
    shown: HashMap<IVec2, (Entity, Handle<Image>)>,
    /// Those of an earlier zoom. They lie stretched under the others until all of those are painted.
    stretched: Vec<Entity>,
    /// How many patches the last frame got through, if it ran out of time.
    resume: Option<usize>,
}

impl PatchSprites {
    fn drop_stretched(&mut self, commands: &mut Commands) {
        self.stretched
            .drain(..)
            .for_each(|entity| commands.entity(entity).despawn());
    }

    /// Begins a new set of patches. The last set that was whole stays in view.
    fn restart(&mut self, scale: f32, commands: &mut Commands) {
        let is_whole = self.stretched.is_empty();
        for (_, (entity, _)) in self.shown.drain() {
            if is_whole {
                self.stretched.push(entity);
            } else {
                commands.entity(entity).despawn();
            }
        }
        // A step then paints about as many cells at any zoom.
        self.patches = Patches::new(scale, if scale < 64.0 { 128 } else { 256 });
    }
}

fn paint(
    mut sprites: ResMut<PatchSprites>,
    (view, theme, contents): (Res<View>, Res<Theme>, Option<Contents>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let scene = contents
        .as_ref()
        .and_then(|contents| ShapedScene::of(contents, *theme));
    let layout = scene.map(|ShapedScene { contents, grid, .. }| {
        (
            grid.tessellation(),
            contents.board.span(),
            contents.board.purpose,
            contents.board.dark,
            *theme,
        )
    });
    let is_new_board = scene.is_some_and(|scene| scene.contents.board.is_changed());
    if is_new_board {
        sprites.patches.check_all();
        sprites.drop_stretched(&mut commands);
    }
    let is_zoomed = !view.is_blank() && sprites.patches.scale.to_bits() != view.cell.to_bits();
    if sprites.layout != layout || (layout.is_some() && is_zoomed) {
        sprites.restart(view.cell, &mut commands);
        if std::mem::replace(&mut sprites.layout, layout) != layout || is_new_board {
            sprites.drop_stretched(&mut commands);
        }
    } else if !(is_new_board
        || view.is_changed()
        || sprites.resume.is_some()
        || scene.is_some_and(|it| it.contents.layers_changed()))
    {
        return;
    }
    let Some(scene) = scene.filter(|_| !view.is_blank()) else {
        return;
    };

    let sprites = sprites.into_inner();
    let seen = Rect::from_corners(view.to_board(view.area.min), view.to_board(view.area.max));
    let board = Rect::from_corners(Vec2::ZERO, view.cells).inflate(OVERHANG);
    let wanted: Vec<_> = sprites
        .patches
        .covering(seen.inflate(OVERHANG).intersect(board))
        .collect();
    for (place, (entity, _)) in sprites.shown.extract_if(|place, _| !wanted.contains(place)) {
        commands.entity(entity).despawn();
        sprites.patches.forget(place);
    }
    let (began, first, side) = (
        Instant::now(),
        sprites.resume.take().unwrap_or(0),
        sprites.patches.side,
    );
    for nth in (first..first + wanted.len()).map(|nth| nth % wanted.len()) {
        let (place, shown) = (wanted[nth], sprites.shown.get(&wanted[nth]));
        let can_wait = !is_new_board && (shown.is_some() || !sprites.stretched.is_empty());
        if can_wait && (sprites.resume.is_some() || began.elapsed() > TIME_A_FRAME) {
            sprites.resume.get_or_insert(nth);
        } else if let Some(pixels) = sprites.patches.repaint(place, scene) {
            let image = image_of(UVec2::splat(side), pixels);
            if let Some((_, handle)) = shown {
                _ = images.insert(handle, image);
                continue;
            }
            let [min, max] = [place, place + 1].map(|it| it.as_vec2() * side as f32 / view.cell);
            let handle = images.add(image);
            let sprite = (
                PatchArea {
                    cells: Rect { min, max },
                    side: side as f32,
                },
                Sprite::from_image(handle.clone()),
            );
            sprites
                .shown
                .insert(place, (commands.spawn(sprite).id(), handle));
        }
    }
    match sprites.resume {
        Some(_) => _ = commands.write_message(RequestRedraw),
        None => sprites.drop_stretched(&mut commands),
    }
}

fn position(
    mut patches: Query<(Entity, &PatchArea, &mut Transform)>,
    (sprites, view): (Res<PatchSprites>, Res<View>),
) {
    for (entity, area, mut transform) in patches
        .iter_mut()
        .filter(|_| sprites.is_changed() || view.is_changed())
    {
        let [min, max] =
            [area.cells.min, area.cells.max].map(|corner| view.to_window(corner).round());
        let stretch = (max - min) / area.side;
        let depth = depth::FLOOR - f32::from(sprites.stretched.contains(&entity));
        transform.set_if_neq(
            Transform::from_translation(to_world(min, depth)).with_scale(stretch.extend(1.0)),
        );
    }
}
