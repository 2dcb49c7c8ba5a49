//! The Lab's choices: their names, their values, and what changing one does.

use super::config::LabConfig;
use super::cursor::LabCursor;
use super::maze::LabMaze;
use crate::formats::save::WorldChoice;
use crate::game::prelude::*;
use crate::game::round::LabMode;
use crate::game::ui::prelude::*;
use crate::game::words::{self, lab as says};
use crate::rules::Shape;
use crate::rules::lab::{Estimate, MAX_SIDE, Method, Setup};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_choice);
}

/// Something with a value to step through. A number says which of the two searches it is for.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Subject,
    Method(usize),
    Estimate(usize),
    Weight(usize),
    Moves,
    Compare,
    Generator,
    Lattice,
    Outline,
    Columns,
    Rows,
    Loops,
    World,
}

/// Moves a choice on or back by some steps.
#[derive(Event)]
pub(super) struct StepChoice(pub Choice, pub i32);

impl Choice {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Subject => says::show(),
            Self::Method(_) => says::search(),
            Self::Estimate(which) => says::estimate_label()[which],
            Self::Weight(which) => says::weight()[which],
            Self::Moves => says::moves_label(),
            Self::Compare => says::compare(),
            Self::Generator => words::generator(),
            Self::Lattice => words::cells(),
            Self::Outline => words::outline_label(),
            Self::Columns => words::columns(),
            Self::Rows => words::rows(),
            Self::Loops => words::loops(),
            Self::World => says::world(),
        }
    }

    pub(super) fn value(self, world: &World) -> String {
        let config = world.resource::<LabConfig>();
        let maze = world.resource::<LabMaze>();
        let (options, lattice) = (maze.options(), maze.maze().grid().lattice());
        let setups = config.setups.map(|setup| setup.on(maze.maze()));
        match self {
            Self::Subject => says::subjects()[usize::from(config.shows_growth)].into(),
            Self::Method(which) => says::method(setups[which].method).into(),
            Self::Estimate(which) if setups[which].method.uses_estimate() => {
                says::estimate(setups[which].estimate, lattice).into()
            }
            Self::Weight(which) if setups[which].method.uses_weight() => {
                words::amount(f64::from(setups[which].weight_tenths) / 10.0)
            }
            Self::Estimate(_) | Self::Weight(_) => says::unused().into(),
            Self::Moves if !Setup::allows_diagonals(maze.maze()) => says::unused().into(),
            Self::Moves => says::ways()[usize::from(setups[0].diagonal)].into(),
            Self::Compare if config.compares => says::method(setups[1].method).into(),
            Self::Compare => words::on_off(false).into(),
            Self::Generator => words::algorithm(options.algorithm).into(),
            Self::Lattice => words::lattice(options.shape.lattice).into(),
            Self::Outline => words::outline(&options.shape).into(),
            Self::Columns => options.size.width.to_string(),
            Self::Rows => options.size.height.to_string(),
            Self::Loops => words::percent(f32::from(options.loops) / 100.0),
            Self::World => words::world(world.resource::<Saved<Settings>>().lab_world).into(),
        }
    }
}

fn step_choice(
    step: On<StepChoice>,
    (mut config, mut maze): (ResMut<LabConfig>, ResMut<LabMaze>),
    mut cursor: ResMut<LabCursor>,
    mut commands: Commands,
) {
    let StepChoice(choice, by) = *step;
    let (mut setups, mut options) = (config.setups, maze.options());
    let lattice = maze.maze().grid().lattice();
    let resize = |side: u32| side.saturating_add_signed(by).clamp(2, MAX_SIDE);
    let add = |value: &mut u8, by: i32, most: u8| {
        *value = (i32::from(*value) + by).clamp(0, most.into()) as u8
    };
    match choice {
        Choice::Subject => {
            config.shows_growth ^= true;
            // An edit would go to a maze that is not on the screen.
            cursor.mode = LabMode::Watching;
        }
        Choice::Method(i) => setups[i].method = cycle(&Method::ALL, setups[i].method, by),
        Choice::Estimate(i) => {
            setups[i].estimate = cycle(
                Estimate::all_on(lattice),
                setups[i].on(maze.maze()).estimate,
                by,
            )
        }
        Choice::Weight(i) => add(&mut setups[i].weight_tenths, by, Setup::MAX_WEIGHT_TENTHS),
        Choice::Moves if !Setup::allows_diagonals(maze.maze()) => {}
        Choice::Moves => [setups[0].diagonal, setups[1].diagonal] = [!setups[0].diagonal; 2],
        Choice::Compare => {
            let current = config.compares.then_some(setups[1].method);
            // Dijkstra comes first, as the usual one to set beside A*.
            let mut methods = Method::ALL;
            methods.rotate_left(1);
            let method = cycle_or_none(methods, current, by);
            config.compares = method.is_some();
            setups[1].method = method.unwrap_or(Method::Dijkstra);
        }
        Choice::Generator => {
            options.algorithm = cycle(&options.shape.algorithms(), options.algorithm, by)
        }
        Choice::Lattice => {
            options.set_lattice(cycle(options.shape.lattices(), options.shape.lattice, by))
        }
        Choice::Outline => {
            options
                .shape
                .set_outline(cycle(&Shape::outlines(), options.shape.outline, by))
        }
        Choice::Columns => options.size.width = resize(options.size.width),
        Choice::Rows => options.size.height = resize(options.size.height),
        Choice::Loops => add(&mut options.loops, 10 * by.signum(), 100),
        Choice::World => commands.trigger(ChangeSettings::new(move |settings| {
            settings.lab_world = cycle(&WorldChoice::ALL, settings.lab_world, by)
        })),
    }
    if setups != config.setups {
        config.setups = setups;
    }
    if options != maze.options() {
        match options.clone().clamped().build() {
            Ok(_) => maze.generate(options),
            Err(error) => _ = commands.write_message(Notice(words::sentence(&error))),
        }
    }
}
