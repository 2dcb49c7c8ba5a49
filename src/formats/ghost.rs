//! A timed run, and its text for a link or the save. `docs/together.md` has the layout.

use std::sync::Arc;

use super::sealed::{LinkError, seal, unseal};
use crate::rules::play::{Move, Walk};
use crate::rules::{Maze, Side};

pub(crate) const MOST_GHOST_MOVES: usize = 4000;
/// The moves are timed to this many milliseconds. The whole run's time is exact.
const TICK: u32 = 20;
const WAIT: u8 = 6;
/// In place of a move: only time passes.
const PAUSE: u8 = 7;
/// A byte's five high bits hold up to this many ticks before its move. A pause counts in lots of them.
const LOT: u32 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    pub millis: u32,
    /// Each with the milliseconds on the clock when it was made. The last is at `millis`.
    pub moves: Vec<(Move, u32)>,
}

impl Ghost {
    /// None for a run that has too many moves, or that took more than four hours.
    pub(crate) fn new(moves: &[Move], times: &[u32]) -> Option<Self> {
        let millis = *times.last().filter(|&&millis| millis <= 4 * 3_600_000)?;
        let moves: Vec<_> = moves.iter().copied().zip(times.iter().copied()).collect();
        (moves.len() <= MOST_GHOST_MOVES).then_some(Self { millis, moves })
    }

    pub(crate) fn text(&self) -> String {
        let (mut bytes, mut ticks) = (self.millis.to_le_bytes().to_vec(), 0);
        for &(chosen, millis) in &self.moves {
            let mut gap = (millis / TICK).saturating_sub(ticks);
            ticks += gap;
            while gap >= LOT {
                let lots = (gap / LOT).min(LOT - 1);
                bytes.push((lots as u8) << 3 | PAUSE);
                gap -= lots * LOT;
            }
            bytes.push((gap as u8) << 3 | chosen.side().map_or(WAIT, Side::number));
        }
        seal(&bytes)
    }

    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let bytes = unseal(text)?;
        let (&millis, rest) = bytes.split_first_chunk().ok_or(LinkError::Damaged)?;
        let (millis, mut ticks, mut moves) = (u32::from_le_bytes(millis), 0, Vec::new());
        for &byte in rest {
            ticks += u32::from(byte >> 3) * if byte & 7 == PAUSE { LOT } else { 1 };
            let chosen = match byte & 7 {
                PAUSE => continue,
                WAIT => Move::Wait,
                side => Move::Go(Side::new(side).ok_or(LinkError::Damaged)?),
            };
            moves.push((chosen, ticks * TICK));
        }
        if moves.len() > MOST_GHOST_MOVES {
            return Err(LinkError::TooLong);
        }
        let last = moves
            .last_mut()
            .filter(|last| last.1 == millis / TICK * TICK);
        last.ok_or(LinkError::Damaged)?.1 = millis;
        Ok(Self { millis, moves })
    }

    /// Every move must be one that the rules allow, and the last must win.
    pub(crate) fn check(&self, maze: &Arc<Maze>) -> Result<(), LinkError> {
        let mut walk = Walk::new(maze.clone());
        let is_legal = self
            .moves
            .iter()
            .all(|&(chosen, _)| walk.step(chosen).is_ok());
        (is_legal && walk.is_won())
            .then_some(())
            .ok_or(LinkError::FalseGhost)
    }
}
