//! A picture of the board from far away, repainted a chunk at a time.
//!
//! Chunks wrap round the image as on a torus, so a view that moves paints only what comes in.

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};

use super::canvas::{Canvas, TexelColours};
use super::contents::{ChunkVersion, Contents};
use super::layer::{CHUNK, points_in};
use crate::game::prelude::*;
use crate::game::ui::art::image_of;

/// Cells that one frame may read for a picture that is smaller than its board.
const BUDGET: usize = 150_000;

pub(super) fn repeating_image(size: UVec2, pixels: Vec<u8>) -> Image {
    let mut image = image_of(size, pixels);
    let mut sampler = ImageSamplerDescriptor::nearest();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// Copies a square of pixels into an image that is `width` pixels wide.
pub(super) fn paste(image: &mut [u8], width: u32, (corner, side): (UVec2, u32), square: &[u8]) {
    for (y, line) in (corner.y..).zip(square.chunks_exact(4 * side as usize)) {
        let start = 4 * (y * width + corner.x) as usize;
        image[start..][..line.len()].copy_from_slice(line);
    }
}

/// The texels along a chunk's side, for a picture shown at `pixels` a cell.
/// A texel is never smaller than a pixel, so that the thread cannot slip between two.
pub(super) fn chunk_side(pixels: f32) -> u32 {
    if pixels >= 2.0 {
        pixels as u32 * CHUNK
    } else {
        1 << ((pixels * CHUNK as f32) as u32).clamp(1, CHUNK).ilog2()
    }
}

#[derive(Default)]
pub(super) struct BoardImage {
    pub image: Handle<Image>,
    /// Texels along a chunk's side, and the chunks across and down the image.
    shape: (u32, UVec2),
    painted: Vec<Option<ChunkVersion>>,
    /// The chunks that the last full pass covered.
    finished: Option<URect>,
    /// How many chunks the last unfinished pass got through, so that all get their turn.
    resume: usize,
}

impl BoardImage {
    pub(super) fn release(&mut self) {
        if self.shape.0 != 0 {
            *self = Self::default();
        }
    }

    /// Paints what is out of date among `chunks`, of which there are at most `slots`.
    pub(super) fn refresh(
        &mut self,
        chunks: URect,
        (side, slots): (u32, UVec2),
        contents: &Contents,
        theme: &Res<Theme>,
        images: &mut Assets<Image>,
    ) {
        if self.shape != (side, slots) || contents.board.is_changed() || theme.is_changed() {
            let size = slots * side;
            *self = Self {
                image: images.add(repeating_image(
                    size,
                    vec![0; size.element_product() as usize * 4],
                )),
                shape: (side, slots),
                painted: vec![None; slots.element_product() as usize],
                ..default()
            };
        } else if self.finished == Some(chunks) && !contents.layers_changed() {
            return;
        }
        let slot_of = |chunk: UVec2| (chunk.y % slots.y * slots.x + chunk.x % slots.x) as usize;
        let version = contents.versions();
        let is_stale = |&chunk: &UVec2| self.painted[slot_of(chunk)] != Some(version(chunk));
        let mut stale: Vec<_> = points_in(chunks).filter(is_stale).collect();
        let later = stale.partition_point(|&chunk| slot_of(chunk) < self.resume);
        stale.rotate_left(later);
        self.finished = Some(chunks);
        if stale.is_empty() {
            return;
        }
        let Some(mut image) = images.get_mut(&self.image) else {
            return;
        };
        let Some(bytes) = image.data.as_mut() else {
            return;
        };
        let mut canvas = Canvas {
            texels: bytes.as_chunks_mut().0,
            width: (slots.x * side) as usize,
            corner: UVec2::ZERO,
            colours: TexelColours::of(**theme),
        };
        let mut spent = 0;
        for chunk in stale {
            if spent > BUDGET {
                (self.finished, self.resume) = (None, slot_of(chunk));
                break;
            }
            canvas.corner = chunk % slots * side;
            if side > CHUNK {
                canvas.paint_cells(chunk, side / CHUNK, contents);
            } else {
                spent += canvas.paint_blocks(chunk, side, contents);
            }
            self.painted[slot_of(chunk)] = Some(version(chunk));
        }
    }
}
