//! The line of stars: the whole route home, or a nudge through the next fork.

use super::autopilot::{Autopilot, NoRouteFound, WalkingAutopilot};
use super::pathfinder::Pathfinder;
use super::runner::{MOST_A_FRAME, MoveQueue, Order, Player, Runner};
use super::sets::MazeSet;
use crate::game::board::{Star, StarLayer};
use crate::game::prelude::*;
use crate::rules::play::Walk;
use crate::rules::{Item, ItemKind};

pub(super) fn plugin(app: &mut App) {
    let systems = (update_nudge, draw_stars, trace).chain();
    app.add_observer(|_: On<NoRouteFound>, mut hint: Single<&mut Hint>| **hint = Hint::Asked)
        .add_systems(Update, ask.in_set(MazeSet::Switch))
        .add_systems(Update, systems.in_set(MazeSet::Hint));
}

#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
#[require(DrawnStars)]
pub(super) enum Hint {
    #[default]
    Off,
    Whole,
    /// A nudge that waits for its search.
    Asked,
    /// A nudge over `end..from` of the cells ahead, which count from home.
    Nudge {
        end: usize,
        from: usize,
    },
}

impl Hint {
    /// In a puzzle that is lost, the number of moves that it offers to take back.
    pub(super) fn way_back(self, finder: &Pathfinder, walk: &Walk) -> Option<usize> {
        let kept = finder.last_winnable.filter(|_| self != Self::Off)?;
        Some(walk.moves().len() - kept)
    }
}

#[derive(Component, Default)]
pub(super) struct DrawnStars {
    /// In the order of the cells ahead.
    pub cells: Vec<Cell>,
    /// The route's revision and the first of its cells that they were taken from.
    source: Option<(u32, usize)>,
    /// The last hint that the trace was told of: where from, and how long.
    traced: Option<(Cell, usize)>,
}

fn ask(
    mut actions: MessageReader<Action>,
    player: Single<(
        (&mut Hint, &mut Player, &mut Pathfinder),
        &Runner,
        &mut MoveQueue,
        Has<Autopilot>,
    )>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let ((mut hint, mut player, mut finder), walk, mut queue, has_autopilot) = player.into_inner();
    for action in actions.read() {
        let &Action::Use(control) = action else {
            continue;
        };
        *hint = match (control, *hint) {
            (Control::Hint | Control::Nudge, same)
                if let Some(moves) = same.way_back(&finder, walk) =>
            {
                queue.push(Order::TakeBack(moves));
                same
            }
            (Control::Hint, Hint::Whole) => Hint::Off,
            (Control::Hint, _) => Hint::Whole,
            (Control::Nudge, _) if !has_autopilot => Hint::Asked,
            _ => continue,
        };
        if *hint == Hint::Off {
            sounds.write(PlaySound(Effect::Back));
        } else {
            player.note_help(control);
            sounds.write(PlaySound(Effect::Hint));
        }
    }
    finder.is_wanted = matches!(*hint, Hint::Whole | Hint::Asked);
}

fn update_nudge(player: Single<(&mut Hint, &Pathfinder, &Runner)>) {
    let (mut hint, finder, walk) = player.into_inner();
    let left = finder.shortest().map(|route| route.ahead().len());
    match (*hint, finder.shortest()) {
        (Hint::Asked, Some(route)) => {
            *hint = Hint::Nudge {
                end: route.end_of_nudge(walk.maze()),
                from: route.ahead().len(),
            };
        }
        (Hint::Nudge { end, from }, _) if left <= Some(end) || left > Some(from) => {
            *hint = Hint::Off;
        }
        _ => {}
    }
}

/// Changes only the stars at the lamb's end, so that a move costs the same on any route.
fn draw_stars(
    player: Single<(&Runner, &Hint, &Pathfinder, &mut DrawnStars)>,
    walking_autopilots: Query<(), WalkingAutopilot>,
    mut stars: ResMut<StarLayer>,
) {
    let (walk, &hint, finder, mut drawn) = player.into_inner();
    // The first cell is home, which needs no star.
    let first = match hint {
        _ if walk.maze().is_puzzle() => None,
        _ if hint == Hint::Whole || !walking_autopilots.is_empty() => Some(1),
        Hint::Nudge { end, .. } => Some(end.max(1)),
        _ => None,
    };
    let source = first.map(|first| (finder.revision, first));
    if drawn.source != source {
        (drawn.source, drawn.cells) = (source, Vec::new());
        stars.clear();
    }
    let (Some(first), Some(route)) = (first, finder.route()) else {
        return;
    };
    let wanted = route.ahead().get(first..).unwrap_or_default();
    if !walk.maze().items().is_empty() {
        if drawn.cells != wanted {
            drawn.cells = wanted.to_vec();
            draw_among_items(wanted, walk, &mut stars);
        }
        return;
    }
    while let Some(&last) = drawn.cells.last()
        && wanted.get(drawn.cells.len() - 1) != Some(&last)
    {
        drawn.cells.pop();
        stars.set(last, Star::None as u8);
    }
    let missing = wanted.iter().enumerate().skip(drawn.cells.len());
    for (index, &cell) in missing.take(MOST_A_FRAME) {
        drawn.cells.push(cell);
        let star = if (first + index) % 4 == 1 {
            Star::Large
        } else {
            Star::Small
        };
        stars.set(cell, star as u8);
    }
}

/// The keys and biscuits that are still to be collected.
pub(super) fn waiting_items(walk: &Walk) -> Vec<Cell> {
    let items = walk.maze().items().iter().enumerate();
    let waits = |&(index, item): &(usize, &Item)| {
        !walk.state().inventory.has(index) && !matches!(item.kind, ItemKind::Gate(_))
    };
    items.filter(waits).map(|(_, item)| item.cell).collect()
}

/// A route among items crosses itself, so only the leg to the next item is bright.
fn draw_among_items(ahead: &[Cell], walk: &Walk, stars: &mut StarLayer) {
    let waiting = waiting_items(walk);
    let next_item = ahead.iter().rposition(|cell| waiting.contains(cell));
    let is_taken = |cell| walk.maze().goals().contains(cell) || waiting.contains(cell);
    stars.clear();
    for (index, cell) in ahead.iter().enumerate().filter(|it| !is_taken(it.1)) {
        let star = if Some(index) >= next_item {
            Star::Large
        } else {
            Star::Faint
        };
        stars.set(*cell, star as u8);
    }
}

fn trace(player: Single<(&Runner, &Hint, &Pathfinder, &mut DrawnStars)>, trace: Res<Trace>) {
    let (walk, &hint, finder, mut drawn) = player.into_inner();
    let route = finder.shortest().filter(|_| hint == Hint::Whole);
    let shown = route.map(|route| (walk.at(), route.ahead().len()));
    if std::mem::replace(&mut drawn.traced, shown) != shown
        && let Some((_, steps)) = shown
    {
        trace.write(&TraceEvent::Hint { steps });
    }
}
