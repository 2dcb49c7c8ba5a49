//! The moves of two people at once, told apart by their keys, their pads or their halves of the window.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::window::WindowEvent;

use super::held::Holder;
use super::swipe::Swiper;
use super::{Held, InputSet, Stroke};
use crate::game::prelude::*;
use crate::rules::Heading;

pub(super) fn plugin(app: &mut App) {
    let systems = (read_held, read_swipes)
        .chain()
        .run_if(in_state(Screen::Race));
    app.init_resource::<Players>()
        .add_systems(OnExit(Screen::Race), |mut players: ResMut<Players>| {
            *players = default()
        })
        .add_systems(
            Update,
            systems
                .after(InputSet::Read)
                .before(InputSet::Repeat)
                .in_set(FrameSet::Input),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Players {
    pub held: [Held; 2],
    /// Those of this frame.
    pub moves: [Vec<Action>; 2],
    /// Whether a lone pad has been used, which leaves the whole keyboard to player 1.
    has_used_pad: bool,
}

impl Players {
    /// A lone pad is player 2's.
    fn owner(&mut self, holder: Holder, pads: &[Entity]) -> usize {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        match holder {
            Holder::Key(ArrowUp | ArrowDown | ArrowLeft | ArrowRight) => {
                usize::from(!self.has_used_pad || pads.len() != 1)
            }
            Holder::Key(_) => 0,
            Holder::Button(pad, _) | Holder::Stick(pad) => {
                self.has_used_pad = true;
                usize::from(pads.len() == 1 || pads.first() != Some(&pad))
            }
        }
    }
}

fn read_held(
    all: Res<Held>,
    mut players: ResMut<Players>,
    pads: Query<(Entity, &Gamepad)>,
    time: Res<Time>,
) {
    let mut in_order: Vec<_> = pads.iter().map(|pad| pad.0).collect();
    in_order.sort_by_key(|pad| pad.index());
    let lean = |holder| match holder {
        Holder::Stick(pad) => pads
            .get(pad)
            .ok()
            .map(|pad| Heading::along((pad.1.left_stick() * Vec2::new(1.0, -1.0)).into())),
        _ => None,
    };
    players.moves = default();
    for &(holder, direction) in &all.fresh {
        let player = players.owner(holder, &in_order);
        players.held[player].lean = lean(holder);
        let aim = players.held[player].press(holder, direction);
        players.moves[player].push(Action::Move(direction, Stroke::Tap, aim));
    }
    let Players { held, moves, .. } = &mut *players;
    for (held, moves) in held.iter_mut().zip(moves) {
        held.release_where(|holder| all.down.iter().all(|down| down.0 != holder));
        held.lean = held.down.last().and_then(|down| lean(down.0));
        moves.extend(held.repeat(time.delta_secs(), false));
    }
}

fn read_swipes(
    mut events: MessageReader<WindowEvent>,
    mut fingers: Local<HashMap<u64, (usize, Swiper)>>,
    window: Single<&Window>,
    mut players: ResMut<Players>,
) {
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else {
            continue;
        };
        match (touch.phase, fingers.get_mut(&touch.id)) {
            (TouchPhase::Started, _) => {
                let offset = touch.position - window.size() / 2.0;
                let is_second = if window.width() < window.height() {
                    offset.y < 0.0
                } else {
                    offset.x > 0.0
                };
                fingers.insert(touch.id, (is_second.into(), Swiper::at(touch.position)));
            }
            (TouchPhase::Moved, Some((player, swiper))) => {
                players.moves[*player].extend(swiper.follow(touch.position))
            }
            _ => _ = fingers.remove(&touch.id),
        }
    }
}
