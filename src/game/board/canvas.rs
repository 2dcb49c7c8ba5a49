//! Painting a chunk of the board as texels, for the views from far away.

use super::Tint;
use super::contents::Contents;
use super::layer::{CHUNK, CHUNK_AREA, cell_in, points_in, strands_of};
use super::terrain::GroundTile;
use crate::game::prelude::*;

pub(super) type Texel = [u8; 4];

pub(super) struct TexelColours {
    pub floor: Texel,
    pub wall: Texel,
    /// Floor too far away for walls, by how many of a cell's two own walls stand.
    pub far_floor: [Texel; 3],
    pub mud: Texel,
    pub snow: Texel,
    pub fog: Texel,
    /// By their bytes, less one.
    pub tints: Vec<Texel>,
    pub old_thread: Texel,
    pub thread: Texel,
    pub star: Texel,
}

impl TexelColours {
    fn ground(&self, ground: GroundTile) -> Texel {
        match ground {
            GroundTile::Floor | GroundTile::Glint => self.floor,
            GroundTile::Snow => self.snow,
            GroundTile::Mud | GroundTile::Ripple => self.mud,
            GroundTile::Block | GroundTile::Rock => self.wall,
            GroundTile::Void => [0; 4],
        }
    }

    pub(super) fn of(theme: Theme) -> Self {
        let plain = |role| theme.colour(role).to_u8_array();
        let mix = |under, over, share| {
            let colour = theme.colour(under).mix(&theme.colour(over), share);
            colour.to_u8_array()
        };
        Self {
            floor: plain(Role::Floor),
            wall: plain(Role::Wall),
            far_floor: [0.08, 0.22, 0.42].map(|share| mix(Role::Floor, Role::Wall, share)),
            mud: plain(Role::Mud),
            snow: plain(Role::Snow),
            fog: plain(Role::Fog),
            // With no shapes to tell them by, these need stronger colours than their tiles have.
            tints: Tint::all()
                .map(|each| match each {
                    Tint::Closed(form) if form.on_mud => mix(Role::Mud, Role::Explored, 0.25),
                    Tint::Open(form) if form.on_mud => mix(Role::Mud, Role::OpenEdge, 0.5),
                    Tint::Explored | Tint::Closed(_) => mix(Role::Floor, Role::Explored, 0.55),
                    Tint::Open(_) => plain(Role::OpenEdge),
                    _ => each.colour(theme).to_u8_array(),
                })
                .collect(),
            old_thread: plain(Role::OldThread),
            thread: plain(Role::Thread),
            star: plain(Role::FarStar),
        }
    }
}

pub(super) struct Canvas<'a> {
    pub texels: &'a mut [Texel],
    pub width: usize,
    /// The top left of the chunk being painted.
    pub corner: UVec2,
    pub colours: TexelColours,
}

impl Canvas<'_> {
    fn fill(&mut self, at: UVec2, xs: (u32, u32), ys: (u32, u32), colour: Texel) {
        let at = self.corner + at;
        for y in ys.0..ys.1 {
            let start = (at.y + y) as usize * self.width + at.x as usize;
            self.texels[start + xs.0 as usize..start + xs.1 as usize].fill(colour);
        }
    }

    /// Paints `n` by `n` texels a cell, with its walls along the top and the left.
    pub(super) fn paint_cells(&mut self, chunk: UVec2, n: u32, contents: &Contents) {
        let (board, layers) = (&**contents.board, contents.chunk(chunk));
        let (all, wall) = ((0, n), (0, (n / 4).max(1)));
        let core = (wall.1 + n / 5, n - n / 5);
        self.fill(UVec2::ZERO, (0, n * CHUNK), (0, n * CHUNK), [0; 4]);
        for index in 0..CHUNK_AREA {
            let cell = cell_in(chunk, index);
            if cell.x > board.extent().x || cell.y > board.extent().y {
                continue;
            }
            let at = UVec2::new(cell.x % CHUNK, cell.y % CHUNK) * n;
            let ground = board.ground(cell);
            if ground != GroundTile::Void && board.dark && layers.fog[index] & 1 == 0 {
                self.fill(at, all, all, self.colours.fog);
            } else {
                let tint = usize::from(layers.tints[index]).checked_sub(1);
                let colour =
                    tint.map_or(self.colours.ground(ground), |tint| self.colours.tints[tint]);
                self.fill(at, all, all, colour);
                let (top, left) = board.walls(cell, &contents.wall_layer);
                if top || left || board.arms(cell, &contents.wall_layer) != 0 {
                    self.fill(at, if top { all } else { wall }, wall, self.colours.wall);
                }
                if left {
                    self.fill(at, wall, all, self.colours.wall);
                }
            }
            let strands = strands_of(layers.thread[index]);
            if strands.live != 0 {
                let reach = |back: Direction| {
                    let has = |side: Direction| strands.live & side.bit() != 0;
                    (
                        if has(back) { 0 } else { core.0 },
                        if has(back.opposite()) { n } else { core.1 },
                    )
                };
                self.fill(at, reach(Direction::Left), core, self.colours.thread);
                self.fill(at, core, reach(Direction::Up), self.colours.thread);
            } else if strands.abandoned != 0 {
                self.fill(at, core, core, self.colours.old_thread);
            }
            if layers.stars[index] != 0 {
                self.fill(at, (wall.1, n), (wall.1, n), self.colours.star);
            }
        }
    }

    /// Paints a texel for each block of cells, in the colour of the topmost thing in it.
    /// Returns how many cells that read.
    pub(super) fn paint_blocks(&mut self, chunk: UVec2, side: u32, contents: &Contents) -> usize {
        let (board, layers) = (&**contents.board, contents.chunk(chunk));
        let block = CHUNK / side;
        let above_tints = [
            self.colours.old_thread,
            self.colours.star,
            self.colours.thread,
        ];
        let mut ranks = [0_u8; CHUNK_AREA];
        if !layers.is_bare {
            for index in 0..CHUNK_AREA {
                let rank = match (strands_of(layers.thread[index]), layers.stars[index]) {
                    (strands, _) if strands.live != 0 => Tint::COUNT + 2,
                    (_, 1..) => Tint::COUNT + 1,
                    (strands, _) if strands.abandoned != 0 => Tint::COUNT,
                    _ => layers.tints[index],
                };
                let Cell { x, y } = cell_in(UVec2::ZERO, index);
                let texel =
                    &mut ranks[((y >> block.ilog2()) * side + (x >> block.ilog2())) as usize];
                *texel = rank.max(*texel);
            }
        }
        for (at, &rank) in points_in(URect::new(0, 0, side, side)).zip(&ranks) {
            let Cell { x, y } = cell_in(chunk, 0);
            let cell = Cell::new(x + at.x * block, y + at.y * block);
            let colour = match (rank, board.ground(cell)) {
                (Tint::COUNT.., _) => above_tints[usize::from(rank - Tint::COUNT)],
                (1.., _) => self.colours.tints[usize::from(rank) - 1],
                (0, GroundTile::Floor | GroundTile::Mud | GroundTile::Ripple) if board.dark => {
                    self.colours.fog
                }
                (0, GroundTile::Floor) => {
                    let (top, left) = board.walls(cell, &contents.wall_layer);
                    self.colours.far_floor[usize::from(top) + usize::from(left)]
                }
                (0, ground) => self.colours.ground(ground),
            };
            let at = self.corner + at;
            self.texels[at.y as usize * self.width + at.x as usize] = colour;
        }
        (side * side) as usize * 4 + 32 + if layers.is_bare { 0 } else { CHUNK_AREA }
    }
}
