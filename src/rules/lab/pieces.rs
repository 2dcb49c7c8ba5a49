//! What a level has on its ground: items, portals, one-way passages, the wolf and the dark.

use crate::rules::{Cell, Ideas, Item, PuzzleParts};

/// Something that takes a cell for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Biscuit,
    /// The first key is for the first gate, and so on.
    Key,
    Gate,
    /// Each two in turn are twins.
    Portal,
    Wolf,
}

impl Piece {
    pub(crate) const ALL: [Self; 5] = [
        Self::Biscuit,
        Self::Key,
        Self::Gate,
        Self::Portal,
        Self::Wolf,
    ];

    pub(crate) const fn most(self) -> usize {
        match self {
            Self::Biscuit => Ideas::MAX.biscuits as usize,
            Self::Key | Self::Gate => Ideas::MAX.gates as usize,
            Self::Portal => 6,
            Self::Wolf => 1,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Pieces {
    /// By [`Piece`], each in the order that it was put down.
    pub(super) cells: [Vec<Cell>; Piece::ALL.len()],
    pub(super) one_ways: Vec<[Cell; 2]>,
    pub dark: bool,
}

impl Pieces {
    pub(crate) fn of(&self, piece: Piece) -> &[Cell] {
        &self.cells[piece as usize]
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Piece> {
        Piece::ALL
            .into_iter()
            .find(|&piece| self.of(piece).contains(&cell))
    }

    pub(crate) fn has_one_way(&self, from: Cell, to: Cell) -> bool {
        self.one_ways.contains(&[from, to])
    }

    /// Those that are in the maze. A key, a gate or a portal waits for its partner.
    fn in_play(&self, piece: Piece) -> &[Cell] {
        let count = match piece {
            Piece::Key | Piece::Gate => self.of(Piece::Key).len().min(self.of(Piece::Gate).len()),
            Piece::Portal => self.of(piece).len() / 2 * 2,
            Piece::Biscuit | Piece::Wolf => self.of(piece).len(),
        };
        &self.of(piece)[..count]
    }

    /// The others, each with its place among its kind.
    pub(crate) fn unpaired(&self) -> impl Iterator<Item = (Piece, usize, Cell)> {
        Piece::ALL.into_iter().flat_map(|piece| {
            let all = self.of(piece).iter().enumerate();
            all.skip(self.in_play(piece).len())
                .map(move |(index, &cell)| (piece, index, cell))
        })
    }

    pub(super) fn items(&self) -> Vec<Item> {
        Item::list([Piece::Key, Piece::Biscuit, Piece::Gate].map(|piece| self.in_play(piece)))
    }

    pub(super) fn puzzle_parts(&self, ice: Vec<Cell>) -> PuzzleParts {
        let mut one_ways = self.one_ways.clone();
        // The order in which they were drawn is no part of the level.
        one_ways.sort_by_key(|[from, to]| (from.y, from.x, to.y, to.x));
        PuzzleParts {
            ice,
            wolf: self.of(Piece::Wolf).first().copied(),
            portals: self.in_play(Piece::Portal).as_chunks().0.to_vec(),
            one_ways,
        }
    }

    /// Says whether that changed anything. A second wolf takes the place of the first.
    pub(super) fn put(&mut self, cell: Cell, piece: Piece, present: bool) -> bool {
        let (there, cells) = (self.at(cell), &mut self.cells[piece as usize]);
        match (present, there) {
            (false, Some(there)) if there == piece => cells.retain(|&other| other != cell),
            (true, None) if piece == Piece::Wolf => *cells = vec![cell],
            (true, None) if cells.len() < piece.most() => cells.push(cell),
            _ => return false,
        }
        true
    }
}
