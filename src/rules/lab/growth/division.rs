//! The translator for recursive division.

use super::CellState::{Done, Outside};
use super::GrowthEvent as Event;
use super::recorder::{GrowthRecorder, PackedState};
use super::translate::Translator;
use crate::rules::{BuildEvent, Cell, Direction, Size, Tessellation};

/// Each chamber is picked, divided and given a door.
pub(super) const STEPS_A_CHAMBER: usize = 3;

/// The cells from a top left corner to a bottom right one.
pub(super) fn rectangle([first, last]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    extent([first, last])
        .cells()
        .map(move |cell| Cell::new(first.x + cell.x, first.y + cell.y))
}

pub(super) const fn extent([first, last]: [Cell; 2]) -> Size {
    Size::new(last.x - first.x + 1, last.y - first.y + 1)
}

#[derive(Default)]
pub(super) struct DivisionSteps {
    /// The corners of the two parts of the last chamber.
    parts: [[Cell; 2]; 2],
}

impl Translator for DivisionSteps {
    fn begin(&self, cells: Tessellation, _floor: usize) -> GrowthRecorder {
        let size = cells.size;
        let open_field = |cell| {
            let sides = Direction::ALL.into_iter();
            let inner = sides.filter(|&side| size.neighbour(cell, side).is_some());
            PackedState::new(inner.map(Direction::bit).sum(), Outside)
        };
        GrowthRecorder::new(cells, 1, open_field)
    }

    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match event {
            BuildEvent::Divided(first, second) => {
                self.parts = [first, second];
                let (top_left, [corner, bottom_right]) = (first[0], second);
                log.note_chamber([top_left, bottom_right]);
                log.step_at(Event::Picked, top_left);
                let (side, end) = if corner.y == top_left.y {
                    (Direction::Left, Cell::new(corner.x, bottom_right.y))
                } else {
                    (Direction::Up, Cell::new(bottom_right.x, corner.y))
                };
                rectangle([corner, end]).for_each(|cell| log.close(cell, side));
                log.step_at(Event::Divided, top_left);
            }
            BuildEvent::Opened(from, to) => {
                log.open(from, to);
                log.working -= 1;
                for part in self.parts {
                    let Size { width, height } = extent(part);
                    if width.min(height) > 1 {
                        log.working += 1;
                    } else {
                        rectangle(part).for_each(|cell| log.set_state(cell, Done));
                    }
                }
                log.step_between(Event::DoorOpened, from, to);
            }
            _ => {}
        }
    }
}
