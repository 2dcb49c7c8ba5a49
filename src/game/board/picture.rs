//! A picture of the board from far away, repainted a chunk at a time.
//!
//! Chunks wrap round the image as on a torus, so a view that moves paints only what comes in.

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;

use super::layer::{CHUNK, CHUNK_AREA, Contents, Edition, cell_in, chunks_in};
use crate::game::ui::art::image_of;
use crate::game::ui::theme::{Role, Theme};
use crate::rules::play::Strands;
use crate::rules::{Cell, Direction};

/// Cells that one frame may read for a picture that is smaller than its board.
const BUDGET: usize = 150_000;

type Texel = [u8; 4];

pub(super) fn repeating_image(size: UVec2, pixels: Vec<u8>) -> Image {
    let mut image = image_of(size, pixels);
    let mut sampler = ImageSamplerDescriptor::nearest();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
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
pub(super) struct Picture {
    pub image: Handle<Image>,
    /// Texels along a chunk's side, and the chunks across and down the image.
    shape: (u32, UVec2),
    painted: Vec<Option<Edition>>,
    /// The chunks that the last full pass covered.
    finished: Option<URect>,
    /// How many chunks the last unfinished pass got through, so that all get their turn.
    resume: usize,
}

impl Picture {
    pub(super) fn forget(&mut self) {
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
        let is_stale =
            |&chunk: &UVec2| self.painted[slot_of(chunk)] != Some(contents.edition(chunk));
        let mut stale: Vec<_> = chunks_in(chunks).filter(is_stale).collect();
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
            inks: Inks::of(**theme),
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
            self.painted[slot_of(chunk)] = Some(contents.edition(chunk));
        }
    }
}

struct Inks {
    floor: Texel,
    wall: Texel,
    /// Ground too far away for walls, by how many of a cell's two own walls stand.
    haze: [Texel; 3],
    explored: Texel,
    old_thread: Texel,
    thread: Texel,
    star: Texel,
}

impl Inks {
    fn of(theme: Theme) -> Self {
        let plain = |role| theme.colour(role).to_u8_array();
        let wash = |role, share| {
            theme
                .colour(Role::Floor)
                .mix(&theme.colour(role), share)
                .to_u8_array()
        };
        Self {
            floor: plain(Role::Floor),
            wall: plain(Role::Wall),
            haze: [0.08, 0.22, 0.42].map(|share| wash(Role::Wall, share)),
            explored: wash(Role::Explored, 0.55),
            old_thread: plain(Role::OldThread),
            thread: plain(Role::Thread),
            star: plain(Role::FarStar),
        }
    }
}

struct Canvas<'a> {
    texels: &'a mut [Texel],
    width: usize,
    /// The top left of the chunk being painted.
    corner: UVec2,
    inks: Inks,
}

impl Canvas<'_> {
    fn fill(&mut self, at: UVec2, xs: (u32, u32), ys: (u32, u32), ink: Texel) {
        let at = self.corner + at;
        for y in ys.0..ys.1 {
            let start = (at.y + y) as usize * self.width + at.x as usize;
            self.texels[start + xs.0 as usize..start + xs.1 as usize].fill(ink);
        }
    }

    /// Paints `n` by `n` texels a cell, with its walls along the top and the left.
    fn paint_cells(&mut self, chunk: UVec2, n: u32, contents: &Contents) {
        let (size, layers) = (contents.board.size(), contents.chunk(chunk));
        let (all, wall) = ((0, n), (0, (n / 4).max(1)));
        let core = (wall.1 + n / 5, n - n / 5);
        self.fill(UVec2::ZERO, (0, n * CHUNK), (0, n * CHUNK), [0; 4]);
        for index in 0..CHUNK_AREA {
            let cell = cell_in(chunk, index);
            if cell.x > size.width || cell.y > size.height {
                continue;
            }
            let at = UVec2::new(cell.x % CHUNK, cell.y % CHUNK) * n;
            if size.contains(cell) {
                let ground = if layers.explored[index] == 0 {
                    self.inks.floor
                } else {
                    self.inks.explored
                };
                self.fill(at, all, all, ground);
            }
            let (top, left) = contents.board.walls(cell);
            self.fill(at, if top { all } else { wall }, wall, self.inks.wall);
            if left {
                self.fill(at, wall, all, self.inks.wall);
            }
            let strands = Strands(layers.thread[index]);
            if strands.live() != 0 {
                let reach = |back: Direction| {
                    let has = |side: Direction| strands.live() & side.bit() != 0;
                    (
                        if has(back) { 0 } else { core.0 },
                        if has(back.opposite()) { n } else { core.1 },
                    )
                };
                self.fill(at, reach(Direction::Left), core, self.inks.thread);
                self.fill(at, core, reach(Direction::Up), self.inks.thread);
            } else if strands.abandoned() != 0 {
                self.fill(at, core, core, self.inks.old_thread);
            }
            if layers.stars[index] != 0 {
                self.fill(at, (wall.1, n), (wall.1, n), self.inks.star);
            }
        }
    }

    /// Paints a texel for each block of cells, in the colour of the most telling thing in it.
    /// Returns how many cells that read.
    fn paint_blocks(&mut self, chunk: UVec2, side: u32, contents: &Contents) -> usize {
        let (size, layers) = (contents.board.size(), contents.chunk(chunk));
        let block = CHUNK / side;
        let marks = [
            self.inks.explored,
            self.inks.old_thread,
            self.inks.star,
            self.inks.thread,
        ];
        let mut ranks = [0_u8; CHUNK_AREA];
        if !layers.is_bare {
            for index in 0..CHUNK_AREA {
                let rank = match (Strands(layers.thread[index]), layers.stars[index]) {
                    (strands, _) if strands.live() != 0 => 4,
                    (_, 1..) => 3,
                    (Strands(1..), _) => 2,
                    _ => layers.explored[index],
                };
                let Cell { x, y } = cell_in(UVec2::ZERO, index);
                let texel =
                    &mut ranks[((y >> block.ilog2()) * side + (x >> block.ilog2())) as usize];
                *texel = rank.max(*texel);
            }
        }
        for (at, &rank) in chunks_in(URect::new(0, 0, side, side)).zip(&ranks) {
            let Cell { x, y } = cell_in(chunk, 0);
            let cell = Cell::new(x + at.x * block, y + at.y * block);
            let ink = match rank {
                _ if !size.contains(cell) => [0; 4],
                0 => {
                    let (top, left) = contents.board.walls(cell);
                    self.inks.haze[usize::from(top) + usize::from(left)]
                }
                _ => marks[usize::from(rank) - 1],
            };
            let at = self.corner + at;
            self.texels[at.y as usize * self.width + at.x as usize] = ink;
        }
        (side * side) as usize * 4 + 32 + if layers.is_bare { 0 } else { CHUNK_AREA }
    }
}
