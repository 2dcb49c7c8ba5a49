//! `clew autoplay`: measures Snake's autopilot, with no window.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::{output, progress};
use crate::rules::rng::Rng;
use crate::rules::snake::{
    Ending, MAX_SIDE, MIN_SIDE, Pilot, Rules, Snake, SnakeAutopilot, play_out,
};
use crate::rules::{Cell, MazeCode, Move, Size};

#[derive(clap::Args)]
pub(super) struct AutoplayArgs {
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
    take_over: Option<u32>,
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
struct GameLog {
    start: Cell,
    foods: Vec<Cell>,
    moves: String,
}

/// The result, as `--json` prints it.
#[derive(Default, Serialize)]
struct AutoplayReport {
    pilot: &'static str,
    size: String,
    strict: bool,
    games: u32,
    wins: u32,
    stuck: u32,
    mean_steps: Option<f64>,
    standard_error: Option<f64>,
    mean_length: f64,
    /// The sums of the final lengths, of the steps of the wins, and of their squares.
    #[serde(skip)]
    sums: [u128; 3],
}

pub(super) fn run(args: &AutoplayArgs) -> Result<()> {
    // Drawn, not counted up, so that runs with neighbouring seeds share no game.
    let mut rng = Rng::new(args.seed);
    let mut report = AutoplayReport {
        pilot: args.pilot.name(),
        size: args.size.to_string(),
        strict: args.strict,
        ..AutoplayReport::default()
    };
    let logs_to_stdout =
        (args.log.as_ref()).is_some_and(|path| path == "-" || path == "/dev/stdout");
    let show = progress::bar_beside("Playing", logs_to_stdout);
    let mut games = (0..args.games).map(|game| {
        let on_growth = |filled| show((game as f32 + filled) / args.games as f32);
        args.play(rng.word(), &mut report, on_growth)
    });
    if let Some(path) = &args.log {
        let write =
            |game, out: &mut dyn Write| output::json_line(&game, out).and_then(|()| out.flush());
        output::to_path(path, |out| Ok(games.try_for_each(|game| write(game, out))?))?;
    }
    // If the log's reader left early, the result is still wanted unless it goes to that reader.
    if !logs_to_stdout {
        games.for_each(drop);
    }
    drop(show);
    output::to_stdout(|out| {
        if args.json {
            output::json_line(&report, out)
        } else {
            report.write_text(out)
        }
    })
}

impl AutoplayArgs {
    /// Plays one game and counts it. Its moves, which can be millions, are kept only for a log.
    fn play(&self, seed: u64, report: &mut AutoplayReport, on_growth: impl Fn(f32)) -> GameLog {
        let rules = if self.strict {
            Rules::Strict
        } else {
            Rules::Game
        };
        let mut snake = Snake::with_rules(self.size, seed, rules);
        let mut pilots = [Pilot::Bfs, self.pilot].map(SnakeAutopilot::new);
        let opening_length = self.size.area() * self.take_over.unwrap_or(0) as usize / 100;
        let mut log = GameLog {
            start: snake.head(),
            foods: Vec::new(),
            moves: String::new(),
        };
        let ending = play_out(&mut snake, |snake| {
            let length = snake.body().len();
            let direction = pilots[usize::from(length >= opening_length)].next_move(snake);
            if log.foods.len() == snake.score() as usize {
                log.foods.extend(snake.biscuit());
                on_growth(length as f32 / self.size.area() as f32);
            }
            if self.log.is_some() {
                log.moves.push(Move::from(direction).letter());
            }
            direction
        });
        report.add(&snake, ending);
        log
    }
}

impl AutoplayReport {
    fn add(&mut self, snake: &Snake, ending: Ending) {
        let [lengths, steps, squares] = &mut self.sums;
        self.games += 1;
        self.stuck += u32::from(ending == Ending::Stuck);
        *lengths += snake.body().len() as u128;
        self.mean_length = *lengths as f64 / f64::from(self.games);
        if ending == Ending::Won {
            self.wins += 1;
            *steps += u128::from(snake.steps());
            *squares += u128::from(snake.steps()).pow(2);
            // In whole numbers, where subtracting two large sums loses nothing.
            let spread = (u128::from(self.wins) * *squares - steps.pow(2)) as f64;
            let wins = f64::from(self.wins);
            self.mean_steps = Some(*steps as f64 / wins);
            self.standard_error = (self.wins > 1).then(|| (spread / (wins - 1.0)).sqrt() / wins);
        }
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{} on {}", self.pilot, self.size)?;
        if self.strict {
            write!(out, ", by the strict rules")?;
        }
        writeln!(out)?;
        writeln!(out, "wins: {} of {}", self.wins, self.games)?;
        if self.stuck > 0 {
            writeln!(out, "stopped as stuck: {}", self.stuck)?;
        }
        if let Some(mean) = self.mean_steps {
            write!(out, "mean steps to a win: {mean:.1}")?;
            match self.standard_error {
                Some(error) => writeln!(out, " (standard error {error:.1})")?,
                None => writeln!(out)?,
            }
        }
        writeln!(out, "mean final length: {:.1}", self.mean_length)
    }
}

fn parse_within(text: &str, range: RangeInclusive<u32>) -> Option<u32> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text| parse_within(text, MIN_SIDE..=MAX_SIDE);
    let sides = text.trim().split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or(format!(
        "Snake's board is WIDTHxHEIGHT, {MIN_SIDE} to {MAX_SIDE} a side, such as 20x15."
    ))
}

fn parse_games(text: &str) -> Result<u32, &'static str> {
    parse_within(text.trim(), 1..=u32::MAX)
        .ok_or("The number of games is a whole number from 1 to 4294967295.")
}

fn parse_percent(text: &str) -> Result<u32, &'static str> {
    parse_within(text.trim(), 0..=99)
        .ok_or("The share of the board is a whole percentage from 0 to 99.")
}

fn parse_pilot(text: &str) -> Result<Pilot, String> {
    let is_named = |pilot: &Pilot| pilot.name().eq_ignore_ascii_case(text.trim());
    let names = Pilot::ALL.map(Pilot::name).join(", ");
    let pilot = Pilot::ALL.into_iter().find(is_named);
    pilot.ok_or(format!("The pilots are: {names}."))
}
