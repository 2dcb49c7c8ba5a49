//! The grades of printed mazes, and choosing a good maze by Journey's measure.

use super::measure::Measure;
use crate::rules::{Algorithm, CodeOptions, Lattice, MazeCode, Point, Size, Tessellation};

/// The most mazes that one is chosen from.
const MOST_CANDIDATES: usize = 12;
/// Large mazes differ less, and get fewer candidates: about this many cells in all.
const CANDIDATE_CELLS: usize = 8000;
/// About what an outline or a circle covers of its box.
const OUTLINE_SHARE: f32 = 0.7;
/// With fewer cells across, an outline is hard to make out.
const OUTLINE_SIDE: f32 = 11.0;
const FEWEST_ACROSS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// For about ages 4 to 6.
    Easy,
    /// 7 to 9.
    Medium,
    /// 10 and up.
    Hard,
    /// Adults.
    Expert,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The grade whose full-page mazes take about this long, by Journey's estimate.
    pub(crate) const fn of_seconds(seconds: usize) -> Self {
        match seconds {
            ..55 => Self::Easy,
            55..140 => Self::Medium,
            140..310 => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// Wilson's wrong turns end soon. The backtracker's are long, and so is its route.
    pub(crate) const fn algorithm(self) -> Algorithm {
        match self {
            Self::Easy => Algorithm::Wilson,
            Self::Medium => Algorithm::Hunt,
            Self::Hard | Self::Expert => Algorithm::Backtracker,
        }
    }

    /// From wall to wall, in millimetres. The first suits a crayon, and the last a sharp pencil.
    pub(crate) const fn smallest_cell(self) -> f32 {
        [12.0, 7.0, 4.5, 3.0][self as usize]
    }

    /// How many cells a maze has where there is room.
    const fn cells(self, options: &CodeOptions) -> f32 {
        let puzzle = options.ideas.puzzle;
        let counts = match (puzzle.is_any(), puzzle.wolf) {
            (false, _) => [70.0, 300.0, 850.0, 2100.0],
            (true, false) => [36.0, 64.0, 120.0, 220.0],
            (true, true) => [24.0, 40.0, 64.0, 110.0],
        };
        counts[self as usize]
    }

    /// The size of this kind of maze in a `room` of millimetres, unless that is too small for one.
    pub(crate) fn size(self, options: &CodeOptions, room: Point) -> Option<Size> {
        let (shape, count) = (&options.shape, self.cells(options));
        let side = room[0].min(room[1]);
        let (room, cell) = if shape.mask.is_some() {
            (room, 0.0)
        } else if shape.outline.is_some() || shape.lattice == Lattice::Round {
            let across = (count / OUTLINE_SHARE).sqrt().max(OUTLINE_SIDE);
            ([side; 2], side / across)
        } else {
            (room, (room[0] * room[1] / count).sqrt())
        };
        let cell = cell.max(self.smallest_cell());
        let size = Tessellation::within(shape.lattice, room.map(|side| side / cell)).across();
        let most = options.ideas.max_side().min(shape.sides().1);
        let fewest = shape.sides().0.max(FEWEST_ACROSS);
        (size.width.min(size.height) >= fewest)
            .then(|| Size::new(size.width.min(most), size.height.min(most)))
    }
}

/// Journey's estimate of the time that a maze takes on paper, where nothing is dark. A puzzle has none.
pub(crate) fn seconds_on_paper(code: &MazeCode) -> Option<usize> {
    let mut options = code.options();
    options.ideas.dark = false;
    let lit = options.build().ok().filter(|code| !code.is_puzzle())?;
    Some(Measure::of(&lit).seconds())
}

/// The maze like `kind` that takes longest to solve, among some from the `round`th dozen of seeds
/// from its own. A puzzle's generator has chosen already.
pub(crate) fn best_like(kind: &MazeCode, round: u32) -> MazeCode {
    let first = (kind.seed()).wrapping_add(u64::from(round) * MOST_CANDIDATES as u64);
    let candidate = |number: usize| kind.clone().with_seed(first.wrapping_add(number as u64));
    let tries = (CANDIDATE_CELLS / kind.tessellation().cell_count()).min(MOST_CANDIDATES);
    let candidates = (0..tries).filter(|_| tries > 1 && !kind.is_puzzle());
    let best = candidates.map(candidate).max_by_key(seconds_on_paper);
    best.unwrap_or_else(|| candidate(0))
}
