//! Every choice of the Lab, and the page that has them all.

use std::sync::Arc;

use bevy::prelude::*;

use super::cursor::Hand;
use super::study::Study;
use crate::formats::save::Scenery;
use crate::game::input::{Action, Control, perform};
use crate::game::round::{LabMode, OfferExport, Origin, Plan, StartMaze};
use crate::game::services::{FileRequest, Notice, Saved};
use crate::game::state::{Page, Screen, open};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, cycle, grid, note, stepper};
use crate::game::ui::{Pressable, Shown, live};
use crate::game::words::{self, lab as says};
use crate::rules::lab::{Estimate, Example, MAX_SIDE, Method, Setup, Sketch};
use crate::rules::{Algorithm, MazeCode, Size};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::LabOptions, build);
}

/// Something with a value to step through. A number says which of the two searches it is for.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Subject,
    Method(usize),
    Estimate(usize),
    Weight(usize),
    Moves,
    Rival,
    Generator,
    Columns,
    Rows,
    Loops,
    World,
}

impl Choice {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Subject => says::SHOW,
            Self::Method(_) => says::SEARCH,
            Self::Estimate(which) => says::ESTIMATE[which],
            Self::Weight(which) => says::WEIGHT[which],
            Self::Moves => says::MOVES,
            Self::Rival => says::COMPARE,
            Self::Generator => words::GENERATOR,
            Self::Columns => words::COLUMNS,
            Self::Rows => words::ROWS,
            Self::Loops => words::LOOPS,
            Self::World => says::WORLD,
        }
    }

    pub(super) fn value(self, world: &World) -> String {
        let study = world.resource::<Study>();
        match self {
            Self::Subject => says::SUBJECTS[usize::from(study.shows_growth)].into(),
            Self::Method(which) => says::method(study.setups[which].method).into(),
            Self::Estimate(which) if study.setups[which].method.uses_estimate() => {
                says::estimate(study.setups[which].estimate).into()
            }
            Self::Weight(which) if study.setups[which].method.uses_weight() => {
                words::amount(f64::from(study.setups[which].weight_tenths) / 10.0)
            }
            Self::Estimate(_) | Self::Weight(_) => says::UNUSED.into(),
            Self::Moves => says::WAYS[usize::from(study.setups[0].diagonal)].into(),
            Self::Rival if study.compares => says::method(study.setups[1].method).into(),
            Self::Rival => words::on_off(false).into(),
            Self::Generator => words::algorithm(study.code.algorithm()).into(),
            Self::Columns => study.code.size().width.to_string(),
            Self::Rows => study.code.size().height.to_string(),
            Self::Loops => words::percent(f32::from(study.code.loops()) / 100.0),
            Self::World => words::scenery(world.resource::<Saved>().settings.lab_world).into(),
        }
    }

    pub(super) fn adjust(self, world: &mut World, by: i32) {
        if let Self::World = self {
            let scenery = &mut world
                .resource_mut::<Saved>()
                .into_inner()
                .settings
                .lab_world;
            *scenery = cycle(&Scenery::ALL, *scenery, by);
            return;
        }
        let study = world.resource_mut::<Study>().into_inner();
        let (mut algorithm, mut size, mut loops) = (
            study.code.algorithm(),
            study.code.size(),
            study.code.loops(),
        );
        let resize = |side: u32| side.saturating_add_signed(by).clamp(2, MAX_SIDE);
        match self {
            Self::Subject => study.shows_growth ^= true,
            Self::Method(which) => {
                study.setups[which].method = cycle(&Method::ALL, study.setups[which].method, by)
            }
            Self::Estimate(which) => {
                study.setups[which].estimate =
                    cycle(&Estimate::ALL, study.setups[which].estimate, by)
            }
            Self::Weight(which) => {
                let weight = &mut study.setups[which].weight_tenths;
                *weight =
                    (i32::from(*weight) + by).clamp(10, Setup::MAX_WEIGHT_TENTHS.into()) as u8;
            }
            Self::Moves => {
                study.setups = study.setups.map(|setup| Setup {
                    diagonal: !setup.diagonal,
                    ..setup
                })
            }
            Self::Rival => {
                let rivals: Vec<_> = [None]
                    .into_iter()
                    .chain(
                        Method::ALL
                            .into_iter()
                            .cycle()
                            .skip(1)
                            .take(Method::ALL.len())
                            .map(Some),
                    )
                    .collect();
                let rival = cycle(
                    &rivals,
                    study.compares.then_some(study.setups[1].method),
                    by,
                );
                (study.compares, study.setups[1].method) =
                    (rival.is_some(), rival.unwrap_or(Method::Dijkstra));
            }
            Self::Generator => algorithm = cycle(Algorithm::ALL, algorithm, by),
            Self::Columns => {
                size = Size {
                    width: resize(size.width),
                    ..size
                }
            }
            Self::Rows => {
                size = Size {
                    height: resize(size.height),
                    ..size
                }
            }
            Self::Loops => loops = (i32::from(loops) + 10 * by.signum()).clamp(0, 100) as u8,
            Self::World => {}
        }
        if (algorithm, size, loops)
            != (
                study.code.algorithm(),
                study.code.size(),
                study.code.loops(),
            )
            && let Ok(code) = MazeCode::new(algorithm, size, study.code.seed())
                .and_then(|code| code.with_loops(loops))
        {
            study.grow(code);
        }
    }
}

fn row_of(choice: Choice) -> impl Bundle {
    let is_shown: fn(&World) -> bool = match choice {
        Choice::Estimate(1) | Choice::Weight(1) => |world| {
            world
                .resource::<Study>()
                .searches()
                .last()
                .is_some_and(|rival| rival.method.uses_estimate())
                && world.resource::<Study>().compares
        },
        _ => |_| true,
    };
    (
        stepper(
            choice.name(),
            live(move |world| choice.value(world)),
            move |world, by| choice.adjust(world, by),
            None,
        ),
        Shown(is_shown),
    )
}

fn close(world: &mut World) {
    open(world, Page::Closed);
}

fn example(example: Example) -> impl Bundle {
    let (name, point) = says::example(example);
    let press = Pressable::after_bounce(move |world| {
        world.resource_mut::<Study>().show(example);
        world.resource_mut::<Hand>().mode = LabMode::Watching;
        world.write_message(Notice(point.into()));
        close(world);
    });
    button(
        Look {
            type_size: 14.0,
            ..Look::INSET
        },
        name,
        press,
    )
}

/// Closes the page, and then does what a control's key would.
fn then_use(control: Control) -> Pressable {
    Pressable::after_bounce(move |world| {
        close(world);
        perform(world, Action::Use(control));
    })
}

fn clear_field(world: &mut World) {
    let mut study = world.resource_mut::<Study>();
    let field = Sketch::empty(study.code.size()).maze();
    study.take(Arc::new(field));
    world.resource_mut::<Hand>().mode = LabMode::Watching;
    close(world);
    perform(world, Action::Use(Control::Edit));
}

fn export(world: &mut World) {
    let study = world.resource::<Study>();
    let offer = OfferExport {
        maze: study.maze.clone(),
        code: (!study.is_drawn).then(|| study.code.clone()),
    };
    world.trigger(offer);
}

fn play(world: &mut World) {
    let request = match world.resource::<Study>().plan() {
        Plan::Code(code) => StartMaze::of(code, Origin::Custom),
        Plan::Drawn(maze) => StartMaze::drawn(maze),
    };
    world.trigger(request);
}

fn build(mut commands: Commands, layout: Res<Layout>) {
    use Choice::{
        Columns, Estimate, Generator, Loops, Method, Moves, Rival, Rows, Subject, Weight, World,
    };
    let rows = |choices: &'static [Choice]| {
        (
            grid(1, 7.0),
            Children::spawn(SpawnIter(choices.iter().copied().map(row_of))),
        )
    };
    let small = Look {
        type_size: 14.0,
        ..Look::INSET
    };
    let body = children![
        rows(&[
            Subject,
            Method(0),
            Estimate(0),
            Weight(0),
            Moves,
            Rival,
            Estimate(1),
            Weight(1)
        ]),
        note(says::EXAMPLES, 15.0),
        (
            grid(2, 7.0),
            Children::spawn(SpawnIter(Example::ALL.into_iter().map(example)))
        ),
        note(says::THE_MAZE, 15.0),
        rows(&[Generator, Columns, Rows, Loops]),
        (
            grid(2, 7.0),
            children![
                button(small, words::NEW_MAZE, then_use(Control::New)),
                button(
                    small,
                    says::EMPTY_FIELD,
                    Pressable::after_bounce(clear_field)
                ),
                button(
                    small,
                    words::control(Control::Undo),
                    then_use(Control::Undo)
                ),
                button(
                    small,
                    words::files::OPEN,
                    Pressable::at_once(|world| _ = world.write_message(FileRequest::Open))
                ),
                button(small, words::files::EXPORT, Pressable::after_bounce(export)),
            ],
        ),
        rows(&[World]),
    ];
    let foot = (
        grid(2, 7.0),
        children![
            button(Look::INSET, says::PLAY_IT, Pressable::after_bounce(play)),
            button(Look::PRIMARY, words::DONE, Pressable::after_bounce(close))
        ],
    );
    commands
        .spawn(sheet(*layout, Screen::Lab, close))
        .with_child(card(460.0, says::OPTIONS, body, foot));
}
