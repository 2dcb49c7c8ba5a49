//! The flags that make a maze code, or replace parts of one.

use std::hash::{BuildHasher, RandomState};

use crate::rules::{Algorithm, CodeError, Grid, MazeCode, Size};

const DEFAULT_ALGORITHM: Algorithm = Algorithm::Prim;
const DEFAULT_SIZE: Size = Size::new(20, 15);

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long, value_name = "NAME", help = algorithm_help())]
    algorithm: Option<String>,
    /// Columns and rows, 2 to 16,384 each [default: 20x15]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The seed of every random choice [default: a new one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The percentage of dead ends to open, 0 to 100 [default: 0]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    loops: Option<String>,
}

impl Args {
    pub(super) fn is_given(&self) -> bool {
        [&self.algorithm, &self.size, &self.seed, &self.loops]
            .iter()
            .any(|part| part.is_some())
    }

    /// The given code, or the default one, with the parts that the options replace.
    pub(super) fn amend(&self, given: Option<&MazeCode>) -> Result<MazeCode, CodeError> {
        let base = match given {
            Some(code) => code.clone(),
            None => MazeCode::new(DEFAULT_ALGORITHM, DEFAULT_SIZE, new_seed())?,
        };
        let parse_size = |text: &str| MazeCode::parse_size(text, Grid::MAX_SIDE);
        let algorithm = parse_or(self.algorithm.as_deref(), str::parse, base.algorithm())?;
        let size = parse_or(self.size.as_deref(), parse_size, base.size())?;
        let seed = parse_or(self.seed.as_deref(), MazeCode::parse_seed, base.seed())?;
        let loops = parse_or(self.loops.as_deref(), MazeCode::parse_loops, base.loops())?;
        MazeCode::new(algorithm, size, seed)?
            .with_ends(base.ends())
            .with_loops(loops)?
            .with_ideas(base.ideas())
    }
}

fn parse_or<T>(
    text: Option<&str>,
    parse: impl Fn(&str) -> Result<T, CodeError>,
    default: T,
) -> Result<T, CodeError> {
    text.map_or(Ok(default), |text| parse(text.trim()))
}

/// Short enough to read out. The standard library keys each hasher from the system's randomness.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn algorithm_help() -> String {
    format!(
        "One of {} [default: {DEFAULT_ALGORITHM}]",
        Algorithm::names()
    )
}
