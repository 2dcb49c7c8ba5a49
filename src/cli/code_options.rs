//! The flags that make a maze code, or replace parts of one.

use anyhow::{Result, anyhow, bail};

use super::mask_options::MaskArgs;
use super::output;
use crate::rules::{Algorithm, CodeError, CodeOptions, Grid, MazeCode, Size};

const DEFAULT_ALGORITHM: Algorithm = Algorithm::Prim;
const DEFAULT_SIZE: Size = Size::new(20, 15);

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct CodeArgs {
    #[arg(long, value_name = "NAME", help = algorithm_help())]
    algorithm: Option<String>,
    /// Columns and rows, 2 to 16,384 each, or the box that a word or mask fits [default: 20x15]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The seed of every random choice [default: a new one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The percentage of dead ends to open, 0 to 100 [default: 0]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    loops: Option<String>,
    #[command(flatten)]
    mask: MaskArgs,
}

impl CodeArgs {
    pub(super) fn is_given(&self) -> bool {
        let parts = [&self.algorithm, &self.size, &self.seed, &self.loops];
        parts.into_iter().any(Option::is_some) || self.mask.is_given()
    }

    /// Whether they ask for particular mazes, and not just for a kind.
    pub(super) const fn names_mazes(&self) -> bool {
        self.algorithm.is_some() || self.seed.is_some()
    }

    pub(super) const fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// A word or a picture has a size that suits it.
    pub(super) const fn has_size(&self) -> bool {
        self.size.is_some() || self.mask.is_given()
    }

    /// The given code, or the default one, with the parts that the options replace.
    pub(super) fn amend(&self, given: Option<&MazeCode>) -> Result<MazeCode> {
        let base = match given {
            Some(code) => code.options(),
            None => CodeOptions::new(DEFAULT_ALGORITHM, DEFAULT_SIZE, new_seed()?),
        };
        let parse_size = |text: &str| MazeCode::parse_size(text, Grid::MAX_SIDE);
        let options = CodeOptions {
            algorithm: parse_or(self.algorithm.as_deref(), str::parse, base.algorithm)?,
            size: parse_or(self.size.as_deref(), parse_size, base.size)?,
            seed: parse_or(self.seed.as_deref(), MazeCode::parse_seed, base.seed)?,
            loops: parse_or(self.loops.as_deref(), MazeCode::parse_loops, base.loops)?,
            ..base
        };
        let has_size = self.size.is_some() || given.is_some();
        Ok(self.mask.apply(options, has_size)?.build()?)
    }
}

/// Says on standard error what it takes to make a maze again, unless that was given.
pub(super) fn note_if_new(code: &MazeCode, given: Option<&MazeCode>) {
    match code.label() {
        _ if given == Some(code) => {}
        Some(label) => output::note(label),
        None => output::note(format_args!(
            "clew: The maze is {}, from seed {}.",
            code.size(),
            code.seed()
        )),
    }
}

/// For a maze that comes from a file.
pub(super) fn refuse_for_file(args: &CodeArgs) -> Result<()> {
    if args.is_given() {
        bail!(
            "--algorithm, --size, --seed, --loops, --word and --mask are for a code, not a file."
        );
    }
    Ok(())
}

fn parse_or<T>(
    text: Option<&str>,
    parse: impl Fn(&str) -> Result<T, CodeError>,
    default: T,
) -> Result<T, CodeError> {
    text.map_or(Ok(default), |text| parse(text.trim()))
}

/// Short enough to read out.
fn new_seed() -> Result<u64> {
    let bits = getrandom::u64().map_err(|error| anyhow!("Cannot choose a seed: {error}."))?;
    Ok(bits % 1_000_000_000)
}

fn algorithm_help() -> String {
    let names = Algorithm::names();
    format!("One of {names} [default: {DEFAULT_ALGORITHM}]")
}
