//! The game of Snake in play, and replacing it: Restart, Undo, quitting and coming back.

use std::time::Duration;

use crate::formats::save::Records;
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::round::{CanResumeSnake, Clock, RoundBegan, StartSnake, UndoStack, can_restart};
use crate::game::ui::theme::{BoardLook, LandChoice};
use crate::rules::snake::{Snake, tick_ms};

pub(super) type ReplacedGames = UndoStack<SnakeGame>;

pub(super) fn plugin(app: &mut App) {
    let sets = (SnakeSet::Move, SnakeSet::Score).chain();
    let sets = sets.run_if(resource_exists::<SnakeGame>);
    app.insert_resource(ReplacedGames::EMPTY)
        .configure_sets(Update, sets.in_set(FrameSet::Simulate))
        .add_observer(start)
        .add_systems(OnExit(Screen::Snake), quit)
        .add_systems(Update, request.run_if(can_restart).in_set(FrameSet::Decide));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SnakeSet {
    Move,
    Score,
}

#[derive(Resource, Clone)]
pub(super) struct SnakeGame {
    pub snake: Snake,
    /// `Some(won)` once it is over.
    pub outcome: Option<bool>,
    /// Whether the autopilot has made any move.
    pub assisted: bool,
    /// The player's and the autopilot's records when it began.
    pub records: [u32; 2],
    first_tick_ms: u32,
    /// Whether it began with the autopilot on, as the next game then does.
    watched: bool,
}

impl SnakeGame {
    pub(super) fn tick_ms(&self) -> u32 {
        tick_ms(self.first_tick_ms, self.snake.score())
    }

    /// A copy with its clock, if it is under way.
    fn to_keep(&self, clock: &Clock) -> Option<(Self, Duration)> {
        (self.snake.steps() > 0 && self.outcome.is_none()).then(|| (self.clone(), clock.0))
    }
}

fn start(
    request: On<StartSnake>,
    (settings, records): (Res<Saved<Settings>>, Res<Saved<Records>>),
    (in_play, clock): (Option<Res<SnakeGame>>, Res<Clock>),
    (window, mut seeds): (Single<&Window>, ResMut<Seeds>),
    (mut stack, mut look): (ResMut<ReplacedGames>, ResMut<BoardLook>),
    mut commands: Commands,
) {
    let in_play = in_play.and_then(|game| game.to_keep(&clock));
    let (game, elapsed) = if let StartSnake::New { autopilot } = *request {
        if let Some(in_play) = in_play {
            stack.push(in_play);
            commands.write_message(Notice(words::run_kept().into()));
        }
        let size = settings.snake_size(window.width() < window.height());
        let field = settings.field();
        let game = SnakeGame {
            snake: Snake::in_field(size, field, seeds.next()),
            outcome: None,
            assisted: false,
            records: [false, true].map(|assisted| records.snake_best.get(size, field, assisted)),
            first_tick_ms: settings.snake_tick_ms,
            watched: autopilot,
        };
        (game, Duration::ZERO)
    } else {
        let Some(kept) = stack.swap(in_play) else {
            return;
        };
        commands.write_message(Notice(words::run_back().into()));
        kept
    };
    commands.spawn((
        Board::field(game.snake.size(), game.snake.field()),
        DespawnOnExit(Screen::Snake),
    ));
    look.land = LandChoice::Fixed(settings.snake_land(game.snake.field()));
    look.seed = game.snake.size().area() as u64;
    let line = TraceEvent::SnakeRound {
        size: game.snake.size().to_string(),
        start: game.snake.head(),
        biscuit: game.snake.biscuit(),
    };
    commands.insert_resource(game);
    commands.trigger(SnakeBegan {
        autopilot: matches!(*request, StartSnake::New { autopilot: true }),
    });
    commands.trigger(RoundBegan {
        screen: Screen::Snake,
        home: Page::Title,
        elapsed,
        line,
    });
}

#[derive(Event)]
pub(super) struct SnakeBegan {
    pub autopilot: bool,
}

fn request(mut actions: MessageReader<Action>, game: If<Res<SnakeGame>>, mut commands: Commands) {
    for action in actions.read() {
        match action {
            Action::Use(Control::Restart | Control::New) => commands.trigger(StartSnake::New {
                autopilot: game.watched,
            }),
            Action::Use(Control::Undo) => commands.trigger(StartSnake::Resume),
            _ => {}
        }
    }
}

/// Quit is one tap, so the game is kept.
fn quit(
    (game, clock): (If<Res<SnakeGame>>, Res<Clock>),
    mut stack: ResMut<ReplacedGames>,
    mut commands: Commands,
) {
    if let Some(kept) = game.to_keep(&clock) {
        stack.push(kept);
        commands.write_message(Notice(words::snake_kept().into()));
    }
    commands.insert_resource(CanResumeSnake(!stack.is_empty()));
    commands.remove_resource::<SnakeGame>();
}
