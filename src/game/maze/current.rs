//! The maze in play, and its board.

use std::sync::Arc;

use super::glide::Glide;
use super::runner::{Player, Runner};
use super::trail::Glow;
use crate::formats::save::{Land, Record};
use crate::game::board::{Board, Purpose};
use crate::game::prelude::*;
use crate::game::round::{
    OfferRecord, Origin, Resume, SkipLevel, StartLab, StartMaze, StudyThisMaze,
};
use crate::game::ui::theme::{BoardLook, LandChoice};
use crate::rules::journey::Day;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_observer(study)
        .add_observer(skip)
        .add_systems(OnExit(Screen::Maze), |mut commands: Commands| {
            commands.remove_resource::<CurrentMaze>()
        });
}

/// The request that started it.
#[derive(Resource, Deref)]
pub(super) struct CurrentMaze {
    #[deref]
    pub request: StartMaze,
    /// The date on which it was opened. A daily maze that is won after midnight is not late.
    pub opened_on: Option<Day>,
    /// For the scoreboard, which is written in every frame.
    pub query: Option<Arc<str>>,
}

impl CurrentMaze {
    fn land(&self, maze: &Maze) -> LandChoice {
        LandChoice::Fixed(match (self.origin, self.source.code()) {
            (Origin::Level(index), _) => Land::of_level(index),
            _ if self.source.is_dark() => Land::Cave,
            _ if maze.has_ice() => Land::Lake,
            _ if maze.wolf().is_some() => Land::Wood,
            _ if maze.is_puzzle() => Land::Warren,
            (Origin::Quick, Some(code)) => return LandChoice::Usual(Land::of_seed(code.seed())),
            (Origin::Daily(_, day), _) => {
                return LandChoice::Usual(Land::of_seed(day.date().into()));
            }
            _ => return LandChoice::default(),
        })
    }

    /// A request for another run of it.
    pub(super) fn again(&self, resume: Resume) -> StartMaze {
        StartMaze {
            resume,
            ..self.request.clone()
        }
    }

    /// What New starts: another maze of this kind, or the level after one that is won.
    pub(super) fn next(&self, is_won: bool, seed: u64) -> Option<StartMaze> {
        match self.origin {
            Origin::Level(index) if is_won => StartMaze::level(index + 1),
            Origin::Level(_) | Origin::Daily(..) | Origin::Drawn => None,
            origin => Some(StartMaze {
                autopilot: self.autopilot,
                ..StartMaze::of(self.source.code()?.clone().with_seed(seed), origin)
            }),
        }
    }
}

/// Puts up an empty board of the maze, on which the player's walk is then drawn again.
#[derive(Event)]
pub(super) struct ShowMaze;

fn show(
    _: On<ShowMaze>,
    current: Res<CurrentMaze>,
    player: Single<(Entity, &Runner), With<Player>>,
    mut look: ResMut<BoardLook>,
    mut commands: Commands,
) {
    let (player, walk) = *player;
    let is_dark = current.source.is_dark() && !walk.is_won();
    (look.land, look.seed) = (
        current.land(walk.maze()),
        current.source.code().map_or(0, MazeCode::seed),
    );
    let board = Board::of(walk.maze().clone(), Purpose::Maze).in_the_dark(is_dark);
    let glow = Children::spawn(SpawnIter(is_dark.then_some(Glow).into_iter()));
    commands.spawn((board, glow, DespawnOnExit(Screen::Maze)));
    commands.entity(player).insert(Glide::new(walk, 0));
}

fn study(_: On<StudyThisMaze>, current: If<Res<CurrentMaze>>, mut commands: Commands) {
    commands.trigger(StartLab::on(current.source.clone()));
}

/// A record with no stars opens the next level.
fn skip(_: On<SkipLevel>, current: If<Res<CurrentMaze>>, mut commands: Commands) {
    if let Some(next) = current.next(true, 0) {
        commands.trigger(OfferRecord::Maze(current.origin, Record::default()));
        commands.trigger(next);
    }
}
