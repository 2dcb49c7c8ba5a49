//! Starting a race, a rematch in a new maze, or the same race again.

use std::sync::Arc;
use std::time::Duration;

use super::computer::Computer;
use super::looks::Beads;
use super::racer::{Race, Racer, outfits};
use crate::formats::save::Land;
use crate::game::board::{Board, Lamb, Place, Purpose, Sprout, depth};
use crate::game::maze::glide::Glide;
use crate::game::maze::runner::Runner;
use crate::game::maze::seat::Seat;
use crate::game::maze::trail::Thread;
use crate::game::prelude::*;
use crate::game::round::{
    MazeSource, Opponent, RoundBegan, StartCountdown, StartRace, can_restart,
};
use crate::game::ui::theme::{BoardLook, LandChoice};
use crate::rules::play::Walk;
use crate::rules::race::{self, RaceError};
use crate::rules::{Algorithm, CodeOptions};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(OnExit(Screen::Race), |mut commands: Commands| {
            commands.remove_resource::<Race>()
        })
        .add_systems(Update, again.run_if(can_restart).in_set(FrameSet::Decide));
}

fn open(
    request: On<StartRace>,
    window: Single<&Window>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let size = if window.width() < window.height() {
        Size::new(10, 16)
    } else {
        Size::new(21, 11)
    };
    let fresh = || {
        CodeOptions::new(Algorithm::Wilson, size, seeds.next())
            .build()
            .ok()
            .map(MazeSource::Code)
    };
    if let Some(source) = request.maze.clone().or_else(fresh) {
        commands.run_system_cached_with(
            begin,
            Race {
                source,
                opponent: request.opponent,
                wins: [0; 2],
            },
        );
    }
}

fn again(
    mut actions: MessageReader<Action>,
    race: If<Res<Race>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let source = match (action, race.source.code()) {
            (Action::Use(Control::New), Some(code)) => {
                MazeSource::Code(code.clone().with_seed(seeds.next()))
            }
            (Action::Use(Control::New | Control::Restart), _) => race.source.clone(),
            _ => continue,
        };
        commands.run_system_cached_with(
            begin,
            Race {
                source,
                ..race.clone()
            },
        );
    }
}

fn courses(source: &MazeSource) -> Result<[Maze; 2], RaceError> {
    race::check(source.size(), source.is_puzzle())?;
    let generated = source.code().map(|code| Arc::new(code.generate()));
    race::courses(
        source
            .made()
            .or(generated.as_ref())
            .ok_or(RaceError::NoRoute)?,
    )
}

fn begin(
    In(race): In<Race>,
    (theme, mut look): (Res<Theme>, ResMut<BoardLook>),
    (mut seeds, mut pages): (ResMut<Seeds>, ResMut<PageStack>),
    mut commands: Commands,
) {
    let mazes = match courses(&race.source) {
        Ok(mazes) => mazes.map(Arc::new),
        Err(error) => {
            commands.write_message(Notice(error.to_string()));
            // A link has no page to stay on.
            if pages.top().1 == Page::Loading {
                pages.pop();
            }
            return;
        }
    };
    look.seed = race.source.code().map_or(0, MazeCode::seed);
    look.land = LandChoice::Usual(Land::of_seed(look.seed));
    let board = Board::of(mazes[0].clone(), Purpose::Whole);
    let starts = mazes.each_ref().map(|maze| maze.start());
    let outfits = outfits(theme.outfit);
    let ball = (
        Art::BallOf(outfits[1].thread),
        Place::new(board.centre(0, starts[1]), 1.04, depth::LANDMARK).at_least(26.0),
    );
    let board = commands
        .spawn((board, DespawnOnExit(Screen::Race), children![ball]))
        .id();
    for (index, maze) in mazes.iter().enumerate() {
        let walk = Walk::new(maze.clone());
        let place = Place::new(Vec2::ZERO, 1.04, depth::LAMB + 0.1 * index as f32).at_least(24.0);
        let mut racer = commands.spawn((
            Racer(index),
            Glide::new(&walk, 0),
            Runner::new(walk),
            Lamb::wearing(outfits[index]),
            place,
            ChildOf(board),
        ));
        match (race.opponent, index) {
            (Opponent::Friend, _) => racer.insert(Seat::of(Some(index))),
            (Opponent::Computer(_), 0) => racer.insert(Seat::of(None)),
            (Opponent::Computer(strength), _) => {
                racer.insert(Computer::new(maze, strength, seeds.next()))
            }
        };
        match index {
            0 => racer.insert(Thread),
            _ => racer.insert(Beads::starting_at(starts[index], outfits[index].thread)),
        };
    }
    let line = TraceEvent::RaceRound {
        code: race.source.code().map(MazeCode::to_string),
        start: starts[0],
        starts,
        goal: mazes[0].goals()[0],
    };
    commands.insert_resource(race);
    commands.trigger(Sprout);
    commands.trigger(RoundBegan {
        screen: Screen::Race,
        home: Page::RaceSetup,
        elapsed: Duration::ZERO,
        line,
    });
    commands.trigger(StartCountdown);
}
