//! Notices: a sentence that shows for a few seconds and takes no input.

use bevy::prelude::*;

use crate::game::input::Device;
use crate::game::services::Notice;
use crate::game::state::{Screen, Show};
use crate::game::trace::{Line, Trace};
use crate::game::ui::layout::SMALLEST;
use crate::game::ui::page::depth;
use crate::game::ui::theme::{Fill, Role};
use crate::game::ui::widgets::{bold, column, row};
use crate::game::words;

const MOST_SHOWN: usize = 2;
const CHARACTERS_A_SECOND: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    let tray = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        min_width: px(SMALLEST),
        bottom: px(84),
        padding: UiRect::horizontal(px(12)),
        ..column(6.0)
    };
    app.world_mut().spawn((Tray, tray, depth::NOTICE));
    app.add_systems(OnEnter(Screen::Maze), teach_touch)
        .add_systems(Update, (expire, show).chain().in_set(Show::Pages));
}

#[derive(Component)]
struct Tray;

#[derive(Component)]
struct Showing {
    text: String,
    seconds_left: f32,
}

/// Swipes have no place in the footer.
fn teach_touch(device: Res<Device>, mut taught: Local<bool>, mut notices: MessageWriter<Notice>) {
    if *device == Device::Touch && !std::mem::replace(&mut *taught, true) {
        notices.write(Notice(words::SWIPE_HELP.into()));
    }
}

fn show(
    mut notices: MessageReader<Notice>,
    tray: Single<Entity, With<Tray>>,
    shown: Query<(Entity, &Showing)>,
    trace: Res<Trace>,
    mut commands: Commands,
) {
    for Notice(text) in notices.read() {
        trace.write(&Line::Notice { text: text.clone() });
        for (entity, _) in shown.iter().filter(|(_, showing)| showing.text == *text) {
            commands.entity(entity).try_despawn();
        }
        let node = Node {
            max_width: percent(100),
            padding: UiRect::axes(px(18), px(9)),
            border_radius: BorderRadius::all(px(19)),
            ..row(0.0)
        };
        let showing = Showing {
            text: text.clone(),
            seconds_left: 1.2 + text.len() as f32 / CHARACTERS_A_SECOND,
        };
        commands.entity(*tray).with_child((
            showing,
            node,
            Fill(Role::Ink),
            children![bold(text.clone(), 15.0, Role::Ground)],
        ));
    }
}

fn expire(
    tray: Single<&Children, With<Tray>>,
    mut shown: Query<&mut Showing>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (newer, entity) in tray.iter().rev().enumerate() {
        let Ok(mut showing) = shown.get_mut(entity) else {
            continue;
        };
        showing.seconds_left -= time.delta_secs();
        if showing.seconds_left <= 0.0 || newer >= MOST_SHOWN {
            commands.entity(entity).despawn();
        }
    }
}
