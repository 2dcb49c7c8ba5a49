//! Puts a tile's walls in order of weight, a slice at a time.

use std::mem;

use super::Weights;
use crate::rules::work::Budget;

const DIGIT_BITS: u32 = Weights::BITS / 2;
const DIGITS: usize = 1 << DIGIT_BITS;
/// How many walls are moved for one unit of work.
const WALLS_A_UNIT: usize = 4;
/// Up to this many walls are sorted quicker by comparing them than by counting digits.
const FEW: usize = 512;

/// A wall of a tile. From the lowest bit: whether it is below its cell, 10 bits of column,
/// 21 of row, and the weight. So walls compare as the algorithm takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PackedWall(u64);

impl PackedWall {
    #[inline]
    pub(super) fn new(weight: u32, x: u32, y: u32, below: u32) -> Self {
        Self(u64::from(weight) << 32 | u64::from(y << 11 | x << 1 | below))
    }

    #[inline]
    pub(super) const fn weight(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The column, the row, and 1 if it is below that cell or 0 if to the right.
    #[inline]
    pub(super) const fn place(self) -> (u32, u32, u32) {
        let place = self.0 as u32;
        (place >> 1 & 0x3FF, place >> 11, place & 1)
    }

    #[inline]
    const fn digit(self, pass: usize) -> usize {
        (self.weight() >> (DIGIT_BITS * pass as u32)) as usize % DIGITS
    }
}

/// A radix sort in two passes. It is stable, so walls of one weight stay in reading order.
pub(super) struct WallSorter {
    walls: Vec<PackedWall>,
    spare: Vec<PackedWall>,
    /// For each pass, how many walls have each digit, and then where the next of them goes.
    places: Box<[[u32; DIGITS]; 2]>,
    pass: usize,
    moved: usize,
}

impl WallSorter {
    pub(super) fn with_capacity(walls: usize) -> Self {
        Self {
            walls: Vec::with_capacity(walls),
            spare: Vec::with_capacity(walls),
            places: Box::new([[0; DIGITS]; 2]),
            pass: 0,
            moved: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.walls.clear();
        self.places.as_flattened_mut().fill(0);
        self.pass = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, wall: PackedWall) {
        self.walls.push(wall);
        self.places[0][wall.digit(0)] += 1;
        self.places[1][wall.digit(1)] += 1;
    }

    /// Makes room to sort the walls pushed so far, so that no one slice touches all that memory.
    pub(super) fn make_room(&mut self) {
        if self.spare.len() < self.walls.len() {
            self.spare.resize(self.walls.len(), PackedWall(0));
        }
    }

    /// Says whether the walls are in order.
    pub(super) fn sort(&mut self, budget: &mut Budget) -> bool {
        let len = self.walls.len();
        if len <= FEW {
            self.walls.sort_unstable();
            return true;
        }
        while self.pass < 2 && budget.spend(FEW / WALLS_A_UNIT) {
            let places = &mut self.places[self.pass];
            if self.moved == 0 {
                let mut before = 0;
                for place in &mut *places {
                    before += mem::replace(place, before);
                }
            }
            let end = len.min(self.moved + FEW);
            for &wall in &self.walls[self.moved..end] {
                let place = &mut places[wall.digit(self.pass)];
                self.spare[*place as usize] = wall;
                *place += 1;
            }
            self.moved = end;
            if end == len {
                self.spare.truncate(len);
                mem::swap(&mut self.walls, &mut self.spare);
                (self.pass, self.moved) = (self.pass + 1, 0);
            }
        }
        self.pass == 2
    }

    pub(super) fn walls(&self) -> &[PackedWall] {
        &self.walls
    }
}
