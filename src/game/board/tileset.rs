//! The set of tiles: which there are, and where each lies in the image.
//!
//! Tiles of wall and of fog are centred on a corner between four cells, so that sixteen cover
//! every junction.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

use super::terrain::Ground;
use super::tile_art::Tile;
use super::{Purpose, Star, Wash};
use crate::game::ui::art::{MAX_TEXTURE, image_of};
use crate::game::ui::theme::Theme;
use crate::rules::play::Strands;

const TILES_A_SIDE: u32 = 12;
pub(super) const LARGEST_TILE: u32 = MAX_TEXTURE / TILES_A_SIDE;
// Walls come first, under their sets of arms.
const FOG: u8 = 16;
const STARS: u8 = FOG + 16;
const GROUNDS: u8 = STARS + 3;
const WASHES: u8 = GROUNDS + 4;
const THREAD: u8 = WASHES + Wash::COUNT;

/// Every way in which the thread can lie in a cell, in order.
static THREADS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let possible = |strands: Strands| {
        strands.live().count_ones() <= 2 && strands.live() & strands.abandoned() == 0
    };
    (0..=u8::MAX)
        .filter(|&bits| possible(Strands(bits)))
        .collect()
});

/// A tile's place in the set. 0, the corner that no wall meets, stands for no tile.
pub(super) type TileIndex = u8;

fn unless_zero(first: TileIndex, value: u8) -> TileIndex {
    if value == 0 { 0 } else { first + value }
}

pub(super) fn star_tile(star: u8) -> TileIndex {
    unless_zero(STARS, star)
}

pub(super) fn wash_tile(wash: u8) -> TileIndex {
    unless_zero(WASHES, wash)
}

pub(super) fn ground_tile(ground: Ground) -> TileIndex {
    unless_zero(GROUNDS, ground as u8)
}

/// For a corner, from the set of the four cells around it that are clear.
pub(super) fn fog_tile(clear: u8) -> TileIndex {
    unless_zero(FOG, !clear & 0xF)
}

pub(super) fn thread_tile(strands: u8) -> TileIndex {
    match strands {
        0 => 0,
        _ => THREADS
            .binary_search(&strands)
            .map_or(0, |index| THREAD + index as u8),
    }
}

/// All that the look of the tiles depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub theme: Theme,
    pub side: u32,
    pub purpose: Purpose,
    pub dark: bool,
}

/// Paints the tiles that a board of this style can show.
pub(super) fn paint(style: Style) -> Option<Image> {
    let (side, length) = (style.side as usize, style.side * TILES_A_SIDE);
    let mut atlas = vec![0; (length * length * 4) as usize];
    let blank = Tile::blank(style)?;
    let mut add = |index: TileIndex, draw: &dyn Fn(&mut Tile)| {
        let mut tile = blank.clone();
        draw(&mut tile);
        let [column, row] = [
            u32::from(index) % TILES_A_SIDE,
            u32::from(index) / TILES_A_SIDE,
        ];
        for (y, line) in tile.into_pixels().chunks(side * 4).enumerate() {
            let start = ((row as usize * side + y) * length as usize + column as usize * side) * 4;
            atlas[start..start + line.len()].copy_from_slice(line);
        }
    };
    for arms in 1..16 {
        add(arms, &|tile| tile.wall(arms));
    }
    for clear in (0..15).filter(|_| style.dark) {
        add(fog_tile(clear), &|tile| tile.fog(clear));
    }
    if style.purpose != Purpose::Backdrop {
        for star in [Star::Small, Star::Large] {
            add(star_tile(star as u8), &|tile| tile.star(star));
        }
        for ground in [Ground::Mud, Ground::Block, Ground::Void] {
            add(ground_tile(ground), &|tile| tile.ground(ground));
        }
        for wash in
            Wash::all().filter(|&wash| wash == Wash::Explored || style.purpose == Purpose::Studied)
        {
            add(wash_tile(wash.byte()), &|tile| tile.wash(wash));
        }
        for &strands in &THREADS[1..] {
            add(thread_tile(strands), &|tile| tile.thread(Strands(strands)));
        }
    }
    let mut image = image_of(UVec2::splat(length), atlas);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    Some(image)
}
