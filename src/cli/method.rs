//! The flags of `clew solve` that choose one of the Lab's searches.

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::output;
use super::unsolved::Unsolved;
use crate::rules::lab::{self, Estimate, Method, Setup};
use crate::rules::{Cell, Maze, Solution, Tessellation};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct SearchArgs {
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

impl SearchArgs {
    /// `None` if none of these flags is given.
    pub(super) fn setup(&self, diagonal: bool) -> Result<Option<Setup>> {
        let default = Setup::of(self.search.unwrap_or(Method::AStar));
        if self.estimate.is_some() && !default.method.uses_estimate() {
            bail!("--estimate is only for astar and greedy.");
        }
        if self.weight.is_some() && !default.method.uses_weight() {
            bail!("--weight is only for astar.");
        }
        Ok(self.is_given().then(|| Setup {
            estimate: self.estimate.unwrap_or(Estimate::best(diagonal)),
            weight_tenths: self.weight.unwrap_or(default.weight_tenths),
            diagonal,
            ..default
        }))
    }

    pub(super) fn check(&self, cells: Tessellation) -> Result<()> {
        if self
            .estimate
            .is_some_and(|it| !Estimate::all_on(cells.lattice).contains(&it))
        {
            bail!(
                "The octile estimate is only for squares. On this lattice manhattan counts its own moves."
            );
        }
        let size = cells.across();
        if !self.is_given() || lab::fits(cells) {
            return Ok(());
        }
        bail!(
            "--search, --estimate and --weight work up to {} cells a side, and this maze is {size}. \
             Leave them out to solve it with A*.",
            lab::MAX_SIDE
        )
    }

    const fn is_given(&self) -> bool {
        self.search.is_some() || self.estimate.is_some() || self.weight.is_some()
    }
}

/// What to call a maze that a search of its grid alone would get wrong.
pub(super) fn with_rules_of_its_own(maze: &Maze) -> Option<&'static str> {
    match maze.items() {
        _ if maze.is_puzzle() => Some("A puzzle"),
        [_, ..] => Some("A maze with biscuits or gates"),
        [] => None,
    }
}

/// Returns what the search found, and if that is no route, why. Notes a route that costs too much.
pub(super) fn search(
    setup: Setup,
    maze: &Maze,
    from: Cell,
) -> Result<(Solution, Option<Unsolved>)> {
    if let Some(kind) = with_rules_of_its_own(maze) {
        bail!("{kind} has a search of its own. Leave out --search, --estimate and --weight.");
    }
    let maze = Maze::new(maze.grid().clone(), from, maze.goals().to_vec())?;
    let solution = setup.run(&maze);
    let failure = match (solution.route(), setup.shortest_cost(&maze, &solution)) {
        (_, None) => Some(Unsolved::NoRoute),
        (None, Some(_)) => Some(Unsolved::GaveUp),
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
