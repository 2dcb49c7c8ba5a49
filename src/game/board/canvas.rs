//! Painting a chunk of the board as texels, for the views from far away.

use bevy::prelude::*;

use super::Wash;
use super::layer::{CHUNK, CHUNK_AREA, Contents, cell_in, points_in};
use super::terrain::Ground;
use crate::game::ui::theme::{Role, Theme};
use crate::rules::play::Strands;
use crate::rules::{Cell, Direction};

type Texel = [u8; 4];

pub(super) struct Inks {
    floor: Texel,
    wall: Texel,
    /// Ground too far away for walls, by how many of a cell's two own walls stand.
    haze: [Texel; 3],
    mud: Texel,
    fog: Texel,
    /// By their bytes, less one.
    washes: Vec<Texel>,
    old_thread: Texel,
    thread: Texel,
    star: Texel,
}

impl Inks {
    fn ground(&self, ground: Ground) -> Texel {
        match ground {
            Ground::Floor => self.floor,
            Ground::Mud => self.mud,
            Ground::Block => self.wall,
            Ground::Void => [0; 4],
        }
    }

    pub(super) fn of(theme: Theme) -> Self {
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
            mud: plain(Role::Mud),
            fog: plain(Role::Fog),
            // With no shapes to tell them by, these need stronger colours than their tiles have.
            washes: Wash::all()
                .map(|each| match each {
                    Wash::Explored | Wash::Closed => wash(Role::Explored, 0.55),
                    Wash::Open => plain(Role::OpenEdge),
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
    pub inks: Inks,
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
    pub(super) fn paint_cells(&mut self, chunk: UVec2, n: u32, contents: &Contents) {
        let (board, layers) = (&*contents.board, contents.chunk(chunk));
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
            if ground != Ground::Void && board.dark && layers.fog[index] & 1 == 0 {
                self.fill(at, all, all, self.inks.fog);
            } else {
                let wash = self
                    .inks
                    .washes
                    .get(usize::from(layers.wash[index]).wrapping_sub(1));
                self.fill(
                    at,
                    all,
                    all,
                    wash.copied().unwrap_or(self.inks.ground(ground)),
                );
                let (top, left) = board.walls(cell, &contents.grown);
                if top || left || board.arms(cell, &contents.grown) != 0 {
                    self.fill(at, if top { all } else { wall }, wall, self.inks.wall);
                }
                if left {
                    self.fill(at, wall, all, self.inks.wall);
                }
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
    pub(super) fn paint_blocks(&mut self, chunk: UVec2, side: u32, contents: &Contents) -> usize {
        let (board, layers) = (&*contents.board, contents.chunk(chunk));
        let block = CHUNK / side;
        let above_washes = [self.inks.old_thread, self.inks.star, self.inks.thread];
        let mut ranks = [0_u8; CHUNK_AREA];
        if !layers.is_bare {
            for index in 0..CHUNK_AREA {
                let rank = match (Strands(layers.thread[index]), layers.stars[index]) {
                    (strands, _) if strands.live() != 0 => Wash::COUNT + 2,
                    (_, 1..) => Wash::COUNT + 1,
                    (Strands(1..), _) => Wash::COUNT,
                    _ => layers.wash[index],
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
            let ink = match (rank, board.ground(cell)) {
                (Wash::COUNT.., _) => above_washes[usize::from(rank - Wash::COUNT)],
                (1.., _) => self.inks.washes[usize::from(rank) - 1],
                (0, Ground::Floor | Ground::Mud) if board.dark => self.inks.fog,
                (0, Ground::Floor) => {
                    let (top, left) = board.walls(cell, &contents.grown);
                    self.inks.haze[usize::from(top) + usize::from(left)]
                }
                (0, ground) => self.inks.ground(ground),
            };
            let at = self.corner + at;
            self.texels[at.y as usize * self.width + at.x as usize] = ink;
        }
        (side * side) as usize * 4 + 32 + if layers.is_bare { 0 } else { CHUNK_AREA }
    }
}
