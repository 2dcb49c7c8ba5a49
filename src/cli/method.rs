//! The flags of `clew solve` that choose one of the Lab's searches.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Failure, output};
use crate::rules::lab::{self, Estimate, Method, Setup};
use crate::rules::{Cell, Maze, Size, Solution};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Run one of the Lab's searches, on a maze of up to 512 cells a side
    #[arg(long, value_name = "NAME", ignore_case = true)]
    search: Option<Method>,
    /// The estimate of astar or greedy [default: manhattan, or octile with --diagonal]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    estimate: Option<Estimate>,
    /// What astar multiplies its estimate by, from 0 to 5 [default: 1]
    #[arg(long, value_name = "W", value_parser = parse_tenths, allow_hyphen_values = true)]
    weight: Option<u8>,
}

impl Args {
    /// `None` if none of these flags is given.
    pub(super) fn setup(&self, diagonal: bool) -> Result<Option<Setup>, Failure> {
        let usual = Setup::of(self.search.unwrap_or(Method::AStar));
        let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
        if self.estimate.is_some() && !usual.method.uses_estimate() {
            return refuse("--estimate is only for astar and greedy.");
        }
        if self.weight.is_some() && !usual.method.uses_weight() {
            return refuse("--weight is only for astar.");
        }
        Ok(self.is_given().then(|| Setup {
            estimate: self.estimate.unwrap_or(Estimate::best(diagonal)),
            weight_tenths: self.weight.unwrap_or(usual.weight_tenths),
            diagonal,
            ..usual
        }))
    }

    pub(super) fn check_size(&self, size: Size) -> Result<(), Failure> {
        if !self.is_given() || lab::fits(size) {
            return Ok(());
        }
        Err(Failure::Refused(format!(
            "--search, --estimate and --weight work up to {} cells a side, and this maze is {size}. \
             Leave them out to solve it with A*.",
            lab::MAX_SIDE
        )))
    }

    const fn is_given(&self) -> bool {
        self.search.is_some() || self.estimate.is_some() || self.weight.is_some()
    }
}

/// Returns what the search found, and if that is no route, why. Notes a route that costs too much.
pub(super) fn search(
    setup: Setup,
    maze: &Maze,
    from: Cell,
) -> Result<(Solution, Option<Failure>), Failure> {
    if !maze.items().is_empty() {
        let message = "A maze with biscuits or gates has a search of its own. \
                       Leave out --search, --estimate and --weight.";
        return Err(Failure::Refused(message.to_owned()));
    }
    let maze = Maze::new(maze.grid().clone(), from, maze.goals().to_vec())?;
    let solution = setup.run(&maze);
    let failure = match (solution.route(), setup.shortest_cost(&maze, &solution)) {
        (_, None) => Some(Failure::NoRoute),
        (None, Some(_)) => Some(Failure::GaveUp),
        (Some(route), Some(shortest)) => {
            if route.cost() > shortest {
                let [cost, shortest] = [route.cost(), shortest].map(|it| (it * 1e6).round() / 1e6);
                output::note(format_args!(
                    "This route costs {cost}, and a shortest one costs {shortest}."
                ));
            }
            None
        }
    };
    Ok((solution, failure))
}

fn parse_tenths(text: &str) -> Result<u8, &'static str> {
    let tenths = text.parse().map_or(f64::NAN, |weight: f64| weight * 10.0);
    (0..=Setup::MAX_WEIGHT_TENTHS)
        .find(|&whole| (tenths - f64::from(whole)).abs() < 1e-9)
        .ok_or("a weight is a number from 0 to 5 in steps of 0.1, such as 1.5")
}

impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::AStar => "astar",
            Self::Dijkstra => "dijkstra",
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::Greedy => "greedy",
            Self::WallFollower => "wall-follower",
        }))
    }
}

impl ValueEnum for Estimate {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Manhattan => "manhattan",
            Self::Euclidean => "euclidean",
            Self::Octile => "octile",
            Self::None => "none",
        }))
    }
}
