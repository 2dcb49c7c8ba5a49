//! `clew solve --scen`: answers the queries of a Moving AI scenario, a line each.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::input::{self, MazeInput};
use super::unsolved::Unsolved;
use super::{output, progress};
use crate::formats::movingai::{self, ScenarioQuery, TerrainMap};
use crate::rules::{Answer, Batch, Cell, Grid, Search, Size, check_ends};

/// A few bytes of a scenario ask for a scaled map, so it is smaller than a map may be.
const MAX_SCALED_SIDE: u32 = 4096;
const MAX_FAULTS_NAMED: usize = 10;

/// With no route, `steps` and `cost` are null. So are the ends of a line that is no query.
#[derive(Serialize)]
struct QueryReport {
    from: Option<Cell>,
    to: Option<Cell>,
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: usize,
}

impl QueryReport {
    fn new(ends: Option<[Cell; 2]>, answer: Option<&Answer>) -> Self {
        let (from, to) = ends.map(<(_, _)>::from).unzip();
        let (steps, cost) = answer.and_then(|it| it.length).unzip();
        Self {
            from,
            to,
            steps,
            cost,
            expanded: answer.map_or(0, |it| it.expanded),
        }
    }

    fn write_row(&self, out: &mut impl Write) -> io::Result<()> {
        match self.from.zip(self.to) {
            Some((from, to)) => write!(out, "{from}\t{to}\t")?,
            None => write!(out, "-\t-\t")?,
        }
        match self.steps.zip(self.cost) {
            Some((steps, cost)) => writeln!(out, "{steps}\t{cost:.8}\t{}", self.expanded),
            None => writeln!(out, "-\t-\t{}", self.expanded),
        }
    }
}

/// A map at the size that some queries ask for.
struct SizedMap<'a> {
    grid: Cow<'a, Grid>,
    terrain: Option<Cow<'a, TerrainMap>>,
}

impl SizedMap<'_> {
    fn at_size(&self, size: Size) -> Result<SizedMap<'_>> {
        let (grid, terrain, own) = (&*self.grid, self.terrain.as_deref(), self.grid.size());
        if size == own {
            return Ok(SizedMap {
                grid: Cow::Borrowed(grid),
                terrain: terrain.map(Cow::Borrowed),
            });
        }
        let most = if terrain.is_some() {
            TerrainMap::MAX_SIDE
        } else {
            MAX_SCALED_SIDE
        };
        if !size.has_sides_in(1..=most) {
            bail!(
                "It is for a map of {size}, and this one can be scaled to 1 to {most} cells a side."
            );
        }
        let scaled = match terrain {
            Some(map) => Some(map.scaled(size)),
            None => TerrainMap::of_grid(grid).map(|map| map.scaled(size)),
        };
        let Some(scaled) = scaled else {
            bail!(
                "It is for a map of {size}. This one is {own}, and its thin walls or costs cannot be scaled."
            );
        };

        let grid = Cow::Owned(scaled.land().expect("its size is checked"));
        Ok(SizedMap {
            grid,
            terrain: terrain.is_some().then_some(Cow::Owned(scaled)),
        })
    }

    fn answer(
        &self,
        batch: Option<&mut Batch>,
        ends @ [from, to]: [Cell; 2],
        diagonal: bool,
    ) -> Result<Answer> {
        let is_wet = |map: &&TerrainMap| map.is_water(from) || map.is_water(to);
        if let Some(map) = self.terrain.as_deref().filter(is_wet) {
            return Ok(Answer::from(&map.solve(ends, diagonal)?));
        }
        check_ends(&self.grid, from, &[to])?;
        if let Some(batch) = batch {
            return Ok(batch.answer(from, to));
        }
        let search = if diagonal {
            Search::with_diagonals
        } else {
            Search::flat
        };
        Ok(Answer::from(
            &search(&self.grid, from, &[to])?.finish(&self.grid),
        ))
    }
}

pub(super) fn run(
    path: &Path,
    source: MazeInput,
    terrain: Option<TerrainMap>,
    diagonal: bool,
    json: bool,
) -> Result<()> {
    if matches!(&source, MazeInput::Code(code) if code.shape().has_outline())
        || !source.tessellation().lattice.is_square()
    {
        bail!("A scenario is for a rectangle of squares.");
    }
    let lines = input::read_with(path, movingai::read_scenario)?;
    let maze = source.into_maze();
    if !maze.items().is_empty() {
        bail!("A scenario is for a maze without biscuits or gates.");
    }
    if maze.is_puzzle() {
        bail!("A scenario is for a plain maze, and this is a puzzle.");
    }
    if !diagonal {
        output::note("clew: These are 4-way routes. A scenario's own lengths need --diagonal.");
    }
    let map = SizedMap {
        grid: Cow::Borrowed(maze.grid()),
        terrain: terrain.map(Cow::Owned),
    };
    let (mut done, mut faults, mut are_all_solved) = (0, 0, true);
    output::to_stdout(|out| {
        let show = progress::bar_beside("Solving", true);
        let is_watched = io::stdout().is_terminal();
        if !json {
            writeln!(out, "from\tto\tsteps\tcost\texpanded")?;
        }
        answer_all(&map, &lines, diagonal, |line, ends, answer| {
            if let Err(fault) = &answer {
                faults += 1;
                if faults <= MAX_FAULTS_NAMED {
                    output::note(format_args!(
                        "clew: {}, line {line}: {fault}",
                        output::printable(path)
                    ));
                }
            }
            let report = QueryReport::new(ends, answer.as_ref().ok());
            are_all_solved &= report.steps.is_some();
            if json {
                output::json_line(&report, out)?
            } else {
                report.write_row(out)?
            }
            done += 1;
            show(done as f32 / lines.len() as f32);
            if is_watched { out.flush() } else { Ok(()) }
        })
    })?;
    if faults > 0 {
        bail!(
            "{faults} of the {} queries could not be answered.",
            lines.len()
        );
    }
    Ok(are_all_solved.then_some(()).ok_or(Unsolved::NoRoute)?)
}

/// Gives `report` each line's number, its ends, and its answer or what is wrong with it.
fn answer_all(
    map: &SizedMap,
    lines: &[(usize, Option<ScenarioQuery>)],
    diagonal: bool,
    mut report: impl FnMut(usize, Option<[Cell; 2]>, Result<Answer>) -> io::Result<()>,
) -> io::Result<()> {
    let size_of = |line: &(usize, Option<ScenarioQuery>)| line.1.map(|query| query.size);
    let mut announced = vec![map.grid.size()];
    for run in lines.chunk_by(|a, b| size_of(a) == size_of(b)) {
        let sized = match size_of(&run[0]) {
            Some(size) => map.at_size(size),
            None => Err(anyhow!("A query has {}.", movingai::QUERY_FIELDS)),
        };
        let mut batch = None;
        if let Ok(SizedMap { grid, .. }) = &sized {
            if !announced.contains(&grid.size()) {
                announced.push(grid.size());
                output::note(format_args!(
                    "clew: The map is scaled from {} to the scenario's {}.",
                    announced[0],
                    grid.size()
                ));
            }
            let ends = run.iter().filter_map(|line| Some(line.1?.ends));
            let on_floor: Vec<_> = ends
                .filter(|&[from, to]| check_ends(grid, from, &[to]).is_ok())
                .collect();
            batch = Batch::new(grid, diagonal, &on_floor);
        }
        for &(line, query) in run {
            let ends = query.map(|query| query.ends);
            let answer = match &sized {
                Ok(sized) => sized.answer(batch.as_mut(), ends.unwrap_or_default(), diagonal),
                Err(fault) => Err(anyhow!("{fault}")),
            };
            report(line, ends, answer)?;
        }
    }
    Ok(())
}
