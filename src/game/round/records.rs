//! The one writer of the records.

use crate::formats::ghost::Ghost;
use crate::formats::save::{BestScores, Origin, Record, Records};
use crate::game::prelude::*;
use crate::rules::lab::CourseLesson;
use crate::rules::snake::Field;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

/// A result, to be kept as far as it beats the record.
#[derive(Event)]
pub(crate) enum OfferRecord {
    Maze(Origin, Record),
    /// For the maze that a saved run names so.
    Ghost(String, Ghost),
    Lesson(CourseLesson),
    Snake {
        size: Size,
        field: Field,
        assisted: bool,
        score: u32,
    },
}

fn offer(offer: On<OfferRecord>, mut records: ResMut<Saved<Records>>) {
    match *offer {
        OfferRecord::Ghost(ref maze, ref run) => records.ghosts.offer(maze, run),
        OfferRecord::Maze(origin, win) => records.offer(origin, win),
        OfferRecord::Lesson(lesson) => _ = records.course.insert(lesson.name().into()),
        OfferRecord::Snake {
            size,
            field,
            assisted,
            score,
        } => records
            .snake_best
            .offer(BestScores::board_name(size, field), assisted, score),
    }
}
