//! Painting a shaped board from far away: each pixel takes the colour of the cell under it.

use super::scene::{CellLook, ShapedScene};
use crate::game::board::canvas::{Texel, TexelColours};
use crate::game::board::layer::{CHUNK_AREA, cell_in, strands_of};
use crate::game::prelude::*;

/// With fewer pixels a cell, walls would hide the floor.
const WALLS_FROM: f32 = 2.5;

/// The pixels of a square whose top left pixel is `corner`, at `scale` pixels a cell.
/// `chunks` are those of the layers that it covers.
pub(super) fn paint(
    scene: ShapedScene,
    (corner, side): (Vec2, u32),
    scale: f32,
    chunks: &[UVec2],
) -> Vec<u8> {
    let (board, colours) = (&scene.contents.board, TexelColours::of(scene.theme));
    let (side, mut last) = (side as usize, None::<CellLook>);
    // With a row above and a column to the left, to find the walls by.
    let mut looks = Vec::with_capacity((side + 1) * (side + 1));
    for index in 0..(side + 1) * (side + 1) {
        let pixel =
            corner + Vec2::new((index % (side + 1)) as f32, (index / (side + 1)) as f32) - 0.5;
        last = board.cell_at(pixel / scale).and_then(|(copy, cell, _)| {
            let same = last.filter(|last| (last.copy, last.cell) == (copy, cell));
            same.or_else(|| scene.look(copy, cell))
        });
        looks.push(last);
    }
    let is_wall = |one: Option<CellLook>, other: Option<CellLook>| match (one, other) {
        (Some(one), Some(other)) => {
            one.cell != other.cell
                && !(one.is_in_fog && other.is_in_fog)
                && (scene.grid.tessellation().side_to(one.cell, other.cell))
                    .is_none_or(|side| one.exits & side.bit() == 0)
        }
        _ => one.is_some() != other.is_some(),
    };
    let mut texels = vec![[0; 4]; side * side];
    for (index, texel) in texels.iter_mut().enumerate() {
        let at = (index / side + 1) * (side + 1) + index % side + 1;
        let (look, before) = (looks[at], [looks[at - 1], looks[at - side - 1]]);
        if scale >= WALLS_FROM && before.iter().any(|&other| is_wall(look, other)) {
            *texel = colours.wall;
        } else if let Some(look) = look {
            *texel = colour_of(look, scale, &colours);
        }
    }
    // The thread and the stars must not slip between two pixels.
    for &chunk in chunks.iter().filter(|_| scale < WALLS_FROM) {
        let layers = scene.contents.chunk(chunk);
        for index in (0..CHUNK_AREA).take_while(|_| !layers.is_bare) {
            if strands_of(layers.thread[index]).live | layers.stars[index] != 0 {
                let (copy, cell) = board.source(cell_in(chunk, index));
                let pixel = (board.centre(copy, cell) * scale - corner).floor();
                if pixel.min_element() >= 0.0 && pixel.max_element() < side as f32 {
                    let colour = if layers.stars[index] == 0 {
                        colours.thread
                    } else {
                        colours.star
                    };
                    texels[pixel.y as usize * side + pixel.x as usize] = colour;
                }
            }
        }
    }
    texels.into_flattened()
}

fn colour_of(look: CellLook, scale: f32, colours: &TexelColours) -> Texel {
    match look {
        _ if look.strands.live != 0 => colours.thread,
        _ if look.star != 0 => colours.star,
        _ if look.strands.abandoned != 0 => colours.old_thread,
        _ if look.is_in_fog => colours.fog,
        _ if look.tint != 0 => colours.tints[usize::from(look.tint) - 1],
        _ if look.is_mud => colours.mud,
        _ if scale >= WALLS_FROM => colours.floor,
        _ => {
            colours.far_floor[3_usize
                .saturating_sub(look.exits.count_ones() as usize)
                .min(2)]
        }
    }
}
