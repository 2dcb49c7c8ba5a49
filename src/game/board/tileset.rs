//! The set of tiles: which there are, and where each lies in the image.
//!
//! Tiles of wall, mud and fog are centred on a corner between four cells, so that sixteen cover
//! every junction.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

use super::layer::strands_of;
use super::picture::paste;
use super::terrain::GroundTile;
use super::tile_art::{TilePainter, TileStyle};
use super::{Purpose, Star, Tint};
use crate::game::ui::art::{MAX_TEXTURE, image_of};
use crate::rules::play::Strands;

const TILES_A_SIDE: u32 = 13;
pub(super) const LARGEST_TILE: u32 = MAX_TEXTURE / TILES_A_SIDE;
// Walls come first, under their sets of arms.
const FOG: u8 = 16;
const MUD: u8 = FOG + 16;
const STARS: u8 = MUD + 16;
const GROUNDS: u8 = STARS + 4;
const TINTS: u8 = GROUNDS + GroundTile::Void as u8 + 1;
const THREAD: u8 = TINTS + Tint::COUNT;

/// Every way in which the thread can lie in a cell, in order.
static THREADS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let possible = |strands: Strands| {
        // It has more than two live sides only in a puzzle, where none is abandoned.
        (strands.live.count_ones() <= 2 || strands.abandoned == 0)
            && strands.live & strands.abandoned == 0
    };
    (0..=u8::MAX)
        .filter(|&bits| possible(strands_of(bits)))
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

pub(super) fn tint_tile(tint: u8) -> TileIndex {
    unless_zero(TINTS, tint)
}

pub(super) fn ground_tile(ground: GroundTile) -> TileIndex {
    match ground {
        GroundTile::Mud => 0,
        _ => unless_zero(GROUNDS, ground as u8),
    }
}

/// For a corner, from the set of the four cells around it that are mud.
pub(super) fn mud_tile(mud: u8) -> TileIndex {
    unless_zero(MUD, mud)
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

/// Paints the tiles that a board of this style can show.
pub(super) fn paint(style: TileStyle) -> Option<Image> {
    let (side, length) = (style.side, style.side * TILES_A_SIDE);
    let mut atlas = vec![0; (length * length * 4) as usize];
    let blank = TilePainter::blank(style)?;
    let mut add = |index: TileIndex, draw: &dyn Fn(&mut TilePainter)| {
        let mut tile = blank.clone();
        draw(&mut tile);
        let index = u32::from(index);
        let corner = UVec2::new(index % TILES_A_SIDE, index / TILES_A_SIDE) * side;
        paste(&mut atlas, length, (corner, side), &tile.into_pixels());
    };
    for arms in 1..16 {
        add(arms, &|tile| tile.wall(arms));
        add(mud_tile(arms), &|tile| tile.mud(arms));
    }
    for clear in (0..15).filter(|_| style.dark) {
        add(fog_tile(clear), &|tile| tile.fog(clear));
    }
    for star in Star::SHOWN {
        add(star_tile(star as u8), &|tile| tile.star(star));
    }
    for ground in [GroundTile::Ripple, GroundTile::Block, GroundTile::Void] {
        add(ground_tile(ground), &|tile| tile.ground(ground));
    }
    for ground in [GroundTile::Snow, GroundTile::Rock, GroundTile::Glint] {
        if style.theme.is_icy {
            add(ground_tile(ground), &|tile| tile.ground(ground));
        }
    }
    for tint in Tint::all() {
        if tint == Tint::Explored || style.purpose == Purpose::Lab {
            add(tint_tile(tint.byte()), &|tile| tile.tint(tint));
        }
    }
    for &strands in &THREADS[1..] {
        add(thread_tile(strands), &|tile| {
            tile.thread(strands_of(strands))
        });
    }
    let mut image = image_of(UVec2::splat(length), atlas);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    Some(image)
}
