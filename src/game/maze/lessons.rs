//! Each idea's line, shown once where it is first met, and always in the level that teaches it.

use std::collections::VecDeque;

use super::current::CurrentMaze;
use super::runner::{Player, Runner};
use super::seat::Seat;
use super::sets::MazeSet;
use crate::game::input::{Device, Gesture};
use crate::game::prelude::*;
use crate::game::round::{Origin, is_running};
use crate::game::words::Lesson;
use crate::rules::ItemKind;
use crate::rules::journey::LEVELS_A_CHAPTER;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        plan,
        teach_pointer.run_if(is_running),
        teach.run_if(is_running),
    );
    app.register_required_components::<Player, Lessons>()
        .add_systems(Update, systems.chain().in_set(MazeSet::Score));
}

/// Those that are still to be shown in this round, one at a time.
#[derive(Component, Default)]
struct Lessons {
    waiting: VecDeque<Lesson>,
    /// Until the last one has been read.
    seconds_left: f32,
}

fn taught_by(level: usize) -> Option<Lesson> {
    Some(match (level / LEVELS_A_CHAPTER, level % LEVELS_A_CHAPTER) {
        (0, 0) => Lesson::Home,
        (1, 0) => Lesson::Biscuits,
        (2, 0) => Lesson::Gates,
        (3, 0) => Lesson::Mud,
        (4, 0) => Lesson::Dark,
        (5, 0) => Lesson::Ice,
        (6, 0) => Lesson::Portals,
        (6, 1) => Lesson::OneWay,
        (7, 0) => Lesson::Wolf,
        (7, 1) => Lesson::Wait,
        (8, 0) => Lesson::Lattice,
        (8, 1) => Lesson::Diagonal,
        _ => return None,
    })
}

fn ideas_in(maze: &Maze, is_dark: bool) -> impl Iterator<Item = Lesson> {
    let has = |test: fn(ItemKind) -> bool| maze.items().iter().any(|item| test(item.kind));
    let ideas = [
        (Lesson::Wolf, maze.wolf().is_some()),
        (Lesson::Ice, maze.has_ice()),
        (Lesson::Dark, is_dark),
        (Lesson::Biscuits, has(|kind| kind == ItemKind::Biscuit)),
        (Lesson::Gates, has(|kind| matches!(kind, ItemKind::Gate(_)))),
        (Lesson::Mud, maze.has_mud()),
        (Lesson::Portals, !maze.portals().is_empty()),
        (Lesson::OneWay, maze.one_ways().next().is_some()),
        (Lesson::Lattice, !maze.grid().lattice().is_square()),
    ];
    ideas.into_iter().filter(|idea| idea.1).map(|idea| idea.0)
}

fn plan(
    player: Single<(&Runner, &mut Lessons), Added<Lessons>>,
    (current, settings): (If<Res<CurrentMaze>>, Res<Saved<Settings>>),
) {
    let (walk, mut lessons) = player.into_inner();
    let own = match current.origin {
        Origin::Level(index) if walk.moves().is_empty() => taught_by(index),
        _ => None,
    };
    let is_new = |&idea: &Lesson| Some(idea) != own && !settings.taught.contains(idea.entry().0);
    let new = ideas_in(walk.maze(), current.source.is_dark()).filter(is_new);
    lessons.waiting = own.into_iter().chain(new).collect();
}

/// The footer names the keys, but has no room for what a pointer does.
fn teach_pointer(
    walk: Single<&Runner, With<Seat>>,
    mut gestures: MessageReader<Gesture>,
    (device, settings): (Res<Device>, Res<Saved<Settings>>),
    mut commands: Commands,
) {
    let hovers = gestures
        .read()
        .any(|gesture| matches!(gesture, Gesture::Hover(_)));
    let lesson = match *device {
        Device::Touch => Lesson::Touch,
        Device::Mouse => Lesson::Mouse,
        // A link opens a maze before any click.
        Device::Keyboard if hovers && walk.moves().is_empty() => Lesson::Mouse,
        _ => return,
    };
    if !settings.taught.contains(lesson.entry().0) {
        show(lesson, &mut commands);
    }
}

fn teach(mut lessons: Single<&mut Lessons>, time: Res<Time>, mut commands: Commands) {
    lessons.seconds_left -= time.delta_secs();
    if lessons.seconds_left <= 0.0
        && let Some(lesson) = lessons.waiting.pop_front()
    {
        lessons.seconds_left = words::seconds_to_read(lesson.entry().1);
        show(lesson, &mut commands);
    }
}

fn show(lesson: Lesson, commands: &mut Commands) {
    let (name, line) = lesson.entry();
    commands.write_message(Notice(line.into()));
    commands.trigger(ChangeSettings::new(move |settings| {
        _ = settings.taught.insert(name.into())
    }));
}
