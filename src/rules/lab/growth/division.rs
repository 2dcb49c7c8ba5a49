//! The narrator for recursive division.

use super::CellState::{Done, Outside};
use super::GrowthEvent as Event;
use super::listener::{Narrator, Report};
use super::tape::{Look, Tape};
use crate::rules::lab::cells;
use crate::rules::{Cell, Direction, Size};

/// Each chamber is picked, divided and given a door.
pub(super) const STEPS_A_CHAMBER: usize = 3;

/// The cells from a top left corner to a bottom right one.
pub(super) fn rectangle([first, last]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    cells(extent([first, last])).map(move |cell| Cell::new(first.x + cell.x, first.y + cell.y))
}

pub(super) const fn extent([first, last]: [Cell; 2]) -> Size {
    Size::new(last.x - first.x + 1, last.y - first.y + 1)
}

#[derive(Default)]
pub(super) struct Division {
    /// The corners of the two parts of the last chamber.
    parts: [[Cell; 2]; 2],
}

impl Narrator for Division {
    fn begin(size: Size) -> (Self, Tape) {
        let open_field = |cell| {
            let sides = Direction::ALL.into_iter();
            let inner = sides.filter(|&side| size.neighbour(cell, side).is_some());
            Look::new(inner.map(Direction::bit).sum(), Outside)
        };
        (Self::default(), Tape::new(size, 1, open_field))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match report {
            Report::Divided(first, second) => {
                self.parts = [first, second];
                let (top_left, [corner, bottom_right]) = (first[0], second);
                tape.note_chamber([top_left, bottom_right]);
                tape.tell_at(Event::Picked, top_left);
                let (side, end) = if corner.y == top_left.y {
                    (Direction::Left, Cell::new(corner.x, bottom_right.y))
                } else {
                    (Direction::Up, Cell::new(bottom_right.x, corner.y))
                };
                rectangle([corner, end]).for_each(|cell| tape.close(cell, side));
                tape.tell_at(Event::Divided, top_left);
            }
            Report::Opened(from, to) => {
                tape.open(from, to);
                tape.working -= 1;
                for part in self.parts {
                    let Size { width, height } = extent(part);
                    if width.min(height) > 1 {
                        tape.working += 1;
                    } else {
                        rectangle(part).for_each(|cell| tape.paint(cell, Done));
                    }
                }
                tape.tell_between(Event::DoorOpened, from, to);
            }
            _ => {}
        }
    }
}
