//! `clew autoplay`: measures Snake's autopilot, with no window.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, output};
use crate::rules::rng::Dice;
use crate::rules::snake::{Autopilot, Ending, MAX_SIDE, MIN_SIDE, Pilot, Rules, Snake, play_out};
use crate::rules::{Cell, Direction, MazeCode, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Columns and rows, 4 to 128 each
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Size,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = parse_games, allow_negative_numbers = true)]
    games: u32,
    /// The seed of every start and every biscuit
    #[arg(long, value_name = "N", value_parser = MazeCode::parse_seed, allow_negative_numbers = true)]
    seed: u64,
    /// Who plays
    #[arg(long, value_name = "P", value_parser = parse_pilot, default_value = Pilot::default().name())]
    pilot: Pilot,
    /// Let bfs play until the snake fills this share of the board, and only then the pilot
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent, allow_negative_numbers = true)]
    take_over: Option<usize>,
    /// Start on any cell, and count entering the tail's cell as a crash
    #[arg(long)]
    strict: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write each game's start, biscuits and moves to this file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

/// A line of the log: all that it takes to replay a game.
#[derive(Serialize)]
struct Replay {
    start: Cell,
    foods: Vec<Cell>,
    moves: String,
}

/// Running totals over the games.
#[derive(Default)]
struct Tally {
    games: u32,
    wins: u32,
    stuck: u32,
    lengths: u64,
    winning_steps: u128,
    squared_winning_steps: u128,
}

/// The result, as `--json` prints it.
#[derive(Serialize)]
struct Report {
    pilot: &'static str,
    size: String,
    strict: bool,
    games: u32,
    wins: u32,
    stuck: u32,
    mean_steps: Option<f64>,
    standard_error: Option<f64>,
    mean_length: f64,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    // Drawn, not counted up, so that runs with neighbouring seeds share no game.
    let mut dice = Dice::new(args.seed);
    let mut seeds = (0..args.games).map(|_| dice.word());
    let mut tally = Tally::default();
    let mut write_log = |out: &mut dyn Write| {
        seeds.try_for_each(|seed| write_line(&args.play(seed, &mut tally), out))
    };
    match &args.log {
        Some(path) if path == Path::new("-") => output::to_stdout(|out| write_log(out))?,
        Some(path) => output::to_file(path, |out| write_log(out))?,
        None => {}
    }
    // With no log, or with one whose reader left early, games remain to be played.
    for seed in seeds {
        args.play(seed, &mut tally);
    }
    let report = tally.report(args);
    output::to_stdout(|out| {
        if args.json {
            write_line(&report, out)
        } else {
            report.write_text(out)
        }
    })
}

impl Args {
    /// Plays one game and counts it. Its moves, which can be millions, are kept only for a log.
    fn play(&self, seed: u64, tally: &mut Tally) -> Replay {
        let rules = if self.strict {
            Rules::Strict
        } else {
            Rules::Game
        };
        let mut snake = Snake::with_rules(self.size, seed, rules);
        let mut autopilot = Autopilot::new(self.pilot);
        let mut opener = Autopilot::new(Pilot::Bfs);
        let opening_length = self.size.area() * self.take_over.unwrap_or(0) / 100;
        let mut replay = Replay {
            start: snake.head(),
            foods: Vec::new(),
            moves: String::new(),
        };
        let ending = play_out(&mut snake, |snake| {
            let direction = if snake.body().len() < opening_length {
                opener.next_move(snake)
            } else {
                autopilot.next_move(snake)
            };
            if self.log.is_some() {
                replay.record(snake, direction);
            }
            direction
        });
        tally.add(&snake, ending);
        replay
    }
}

impl Replay {
    fn record(&mut self, snake: &Snake, direction: Direction) {
        if self.foods.len() == snake.score() as usize {
            self.foods.extend(snake.biscuit());
        }
        self.moves.push(match direction {
            Direction::Up => 'U',
            Direction::Right => 'R',
            Direction::Down => 'D',
            Direction::Left => 'L',
        });
    }
}

impl Tally {
    fn add(&mut self, snake: &Snake, ending: Ending) {
        self.games += 1;
        self.lengths += snake.body().len() as u64;
        match ending {
            Ending::Won => {
                self.wins += 1;
                self.winning_steps += u128::from(snake.steps());
                self.squared_winning_steps += u128::from(snake.steps()).pow(2);
            }
            Ending::Stuck => self.stuck += 1,
            Ending::Crashed => {}
        }
    }

    fn report(&self, args: &Args) -> Report {
        let wins = f64::from(self.wins);
        // In whole numbers, where subtracting two large sums loses nothing.
        let spread = u128::from(self.wins) * self.squared_winning_steps - self.winning_steps.pow(2);
        Report {
            pilot: args.pilot.name(),
            size: args.size.to_string(),
            strict: args.strict,
            games: self.games,
            wins: self.wins,
            stuck: self.stuck,
            mean_steps: (self.wins > 0).then(|| self.winning_steps as f64 / wins),
            standard_error: (self.wins > 1).then(|| (spread as f64 / (wins - 1.0)).sqrt() / wins),
            mean_length: self.lengths as f64 / f64::from(self.games),
        }
    }
}

impl Report {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let rules = if self.strict {
            ", by the strict rules"
        } else {
            ""
        };
        writeln!(out, "{} on {}{rules}", self.pilot, self.size)?;
        writeln!(out, "wins: {} of {}", self.wins, self.games)?;
        if self.stuck > 0 {
            writeln!(out, "stopped as stuck: {}", self.stuck)?;
        }
        if let Some(mean) = self.mean_steps {
            let error = self
                .standard_error
                .map(|error| format!(" (standard error {error:.1})"));
            writeln!(
                out,
                "mean steps to a win: {mean:.1}{}",
                error.unwrap_or_default()
            )?;
        }
        writeln!(out, "mean final length: {:.1}", self.mean_length)
    }
}

fn write_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side))
    };
    let sides = text.trim().split_once(['x', 'X']);
    sides
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!(
                "Snake's board is WIDTHxHEIGHT, {MIN_SIDE} to {MAX_SIDE} a side, such as 20x15."
            )
        })
}

fn parse_games(text: &str) -> Result<u32, String> {
    let games = text.trim().parse().ok().filter(|&games| games > 0);
    games.ok_or_else(|| {
        format!(
            "The number of games is a whole number from 1 to {}.",
            u32::MAX
        )
    })
}

fn parse_percent(text: &str) -> Result<usize, String> {
    let percent = text.trim().parse().ok().filter(|&percent| percent < 100);
    percent.ok_or_else(|| "The share of the board is a whole percentage from 0 to 99.".to_owned())
}

fn parse_pilot(text: &str) -> Result<Pilot, String> {
    let found = Pilot::ALL
        .into_iter()
        .find(|pilot| pilot.name().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        format!(
            "The pilots are: {}.",
            Pilot::ALL.map(Pilot::name).join(", ")
        )
    })
}
