//! Biscuits, keys, gates and home, as they look to the runner on their copy of the board.

use super::glide::{Glide, Reached};
use super::runner::{Guest, Player, Runner, Undone};
use super::sets::MazeSet;
use crate::game::board::{Board, Landmark, Place, View, depth};
use crate::game::prelude::*;
use crate::game::ui::layout::{Counter, rect_of};
use crate::rules::ItemKind;

const SWING_SECONDS: f32 = 0.45;
const FLIGHT_SECONDS: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    let systems = ((show_items, swing).chain(), (launch, fly).chain());
    app.add_systems(Update, systems.in_set(MazeSet::Mark));
}

/// On a gate whose key is held: how far it has swung open, from 0 to 1.
#[derive(Component)]
struct Swing(f32);

/// What was just collected, on its way to the HUD's counter or, a key, to its gate.
#[derive(Component)]
#[require(Name = Name::new("flight"))]
struct Flight {
    from: Vec2,
    /// None for the counter.
    to: Option<Vec2>,
    progress: f32,
}

/// What is collected goes, a gate swings open, and home is faint until it can be entered.
fn show_items(
    (mut reached, mut undone): (MessageReader<Reached>, MessageReader<Undone>),
    runners: Query<(&Runner, &Glide), Without<Guest>>,
    (board, theme): (Single<Ref<Board>>, Res<Theme>),
    mut landmarks: Query<(Entity, &Landmark, &mut Place, &mut Sprite, Has<Swing>)>,
    mut commands: Commands,
) {
    let pickups: Vec<_> = reached
        .read()
        .filter(|reached| reached.hop.collected())
        .collect();
    if pickups.len() + undone.read().count() == 0 && !board.is_changed() {
        return;
    }
    let is_seen = !theme.reduced_motion && pickups.iter().any(|pickup| !pickup.is_retraced);
    for (entity, landmark, mut place, mut sprite, is_open) in &mut landmarks {
        let copy = board.cell_at(place.at).map_or(0, |it| it.0);
        let Some((walk, glide)) = runners.iter().find(|(_, glide)| glide.copy == copy) else {
            continue;
        };
        let is_held =
            matches!(*landmark, Landmark::Item(index) if glide.state.inventory.has(index));
        match *landmark {
            Landmark::Item(index)
                if matches!(walk.maze().items()[index].kind, ItemKind::Gate(_)) =>
            {
                if is_held && !is_open {
                    // It waits for its key to arrive.
                    let start = if is_seen {
                        -FLIGHT_SECONDS / SWING_SECONDS
                    } else {
                        0.999
                    };
                    commands.entity(entity).insert(Swing(start));
                } else if !is_held && is_open {
                    commands.entity(entity).remove::<Swing>();
                    (place.nudge, place.stretch) = (Vec2::ZERO, Vec2::ONE);
                }
            }
            Landmark::Item(_) => sprite.color.set_alpha(f32::from(!is_held)),
            Landmark::Home => {
                let is_shut = glide.state.biscuits_left(walk.maze()) > 0;
                sprite.color.set_alpha(if is_shut { 0.4 } else { 1.0 });
            }
            Landmark::Start => {}
        }
    }
}

fn swing(
    mut gates: Query<(&mut Swing, &mut Place)>,
    time: Res<Time>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (mut swing, mut place) in gates.iter_mut().filter(|gate| gate.0.0 < 1.0) {
        let was_waiting = swing.0 < 0.0;
        swing.0 += time.delta_secs() / SWING_SECONDS;
        if was_waiting && swing.0 >= 0.0 {
            sounds.write(PlaySound(Effect::Gate));
        }
        // Seen from the front, it narrows towards its hinge on the left.
        let width = 1.0 - 0.8 * EaseFunction::BackOut.sample_clamped(swing.0);
        (place.stretch.x, place.nudge.x) = (width, (width - 1.0) * 0.42);
    }
}

fn launch(
    mut reached: MessageReader<Reached>,
    player: Single<(Entity, &Runner), With<Player>>,
    (board, theme): (Single<(Entity, &Board)>, Res<Theme>),
    mut commands: Commands,
) {
    let is_seen = |it: &&Reached| it.runner == player.0 && it.hop.collected() && !it.is_retraced;
    let (items, centre) = (player.1.maze().items(), |cell| board.1.centre(0, cell));
    for Reached { hop, .. } in reached
        .read()
        .filter(is_seen)
        .filter(|_| !theme.reduced_motion)
    {
        let (art, to) = match items
            .iter()
            .find(|item| item.cell == hop.to.at)
            .map(|item| item.kind)
        {
            Some(ItemKind::Key(shape)) => {
                let gate = items.iter().find(|item| item.kind == ItemKind::Gate(shape));
                (Art::Key(shape), gate.map(|gate| centre(gate.cell)))
            }
            _ => (Art::Biscuit, None),
        };
        let from = centre(hop.to.at);
        let place = Place::new(from, 0.86, depth::CONFETTI).at_least(14.0);
        commands.spawn((
            Flight {
                from,
                to,
                progress: 0.0,
            },
            art,
            place,
            ChildOf(board.0),
        ));
    }
}

fn fly(
    mut flights: Query<(Entity, &mut Flight, &mut Place)>,
    counters: Query<(&ComputedNode, &UiGlobalTransform), With<Counter>>,
    // The counter goes with the last biscuit, before that arrives.
    mut counter: Local<Vec2>,
    (view, time): (Res<View>, Res<Time>),
    mut commands: Commands,
) {
    if let Some((node, place)) = counters.iter().find(|counter| !counter.0.is_empty()) {
        *counter = rect_of(node, place).center();
    }
    for (entity, mut flight, mut place) in &mut flights {
        flight.progress += time.delta_secs() / FLIGHT_SECONDS;
        let share = EaseFunction::QuadraticInOut.sample_clamped(flight.progress);
        let arc = (share * std::f32::consts::PI).sin();
        place.at = flight
            .from
            .lerp(flight.to.unwrap_or(view.to_board(*counter)), share);
        (place.nudge, place.turn) = (Vec2::NEG_Y * arc * 0.8, arc * 0.6);
        place.stretch = Vec2::splat(1.0 + 0.4 * arc - 0.5 * share);
        if flight.progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
