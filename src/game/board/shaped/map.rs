//! The whole of a shaped board in one small image, for the minimap.

use super::patches::Patches;
use super::scene::ShapedScene;
use crate::game::board::contents::Contents;
use crate::game::board::picture::paste;
use crate::game::prelude::*;
use crate::game::ui::art::image_of;

/// Small, since a move paints one again.
const PATCH: u32 = 16;
/// The most to paint in one frame, once the map is there. A hint may change them all.
const PATCHES_A_FRAME: usize = 12;

#[derive(Default)]
pub(in crate::game::board) struct ShapedMap {
    pub image: Handle<Image>,
    patches: Patches,
    is_behind: bool,
}

impl ShapedMap {
    pub(in crate::game::board) fn release(&mut self) {
        if self.patches.side != 0 {
            *self = Self::default();
        }
    }

    /// Paints what is out of date, at `scale` pixels a cell.
    pub(in crate::game::board) fn refresh(
        &mut self,
        scale: f32,
        contents: &Contents,
        theme: &Res<Theme>,
        images: &mut Assets<Image>,
    ) {
        let Some(scene) = ShapedScene::of(contents, **theme) else {
            return;
        };
        let span = contents.board.span();
        let size = ((span * scale / PATCH as f32).as_uvec2() + 1) * PATCH;
        let is_new = self.patches.scale.to_bits() != scale.to_bits()
            || contents.board.is_changed()
            || theme.is_changed();
        if is_new {
            self.image = images.add(image_of(size, vec![0; 4 * size.element_product() as usize]));
            self.patches = Patches::new(scale, PATCH);
        } else if !self.is_behind && !contents.layers_changed() {
            return;
        }
        let places = self.patches.covering(Rect::from_corners(Vec2::ZERO, span));
        let painted = places.filter_map(|place| Some((place, self.patches.repaint(place, scene)?)));
        let painted: Vec<_> = painted
            .take(if is_new { usize::MAX } else { PATCHES_A_FRAME })
            .collect();
        self.is_behind = painted.len() == PATCHES_A_FRAME;
        for (place, pixels) in painted {
            let Some(mut image) = images.get_mut(&self.image) else {
                return;
            };
            if let Some(bytes) = &mut image.data {
                paste(bytes, size.x, (place.as_uvec2() * PATCH, PATCH), &pixels);
            }
        }
    }
}
