//! Draws only when something has changed, so that a still screen costs next to nothing.
//!
//! While a gamepad is plugged in the game's logic still wakes often, as a pad cannot wake it.

use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_ecs_tilemap::tiles::TileTextureIndex;

use super::host;

/// Frames drawn after the last change, for what takes a frame or two to reach the screen.
const TRAILING_FRAMES: u32 = 3;
/// A window that was uncovered is not always told so.
const REFRESH: Duration = Duration::from_secs(4);

/// With no pad, the logic sleeps once nothing has changed for longer than a clock's tick.
const SLEEP_AFTER: Duration = Duration::from_millis(1500);
const SLEEP_TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::default())
        .insert_resource(FramesToDraw(TRAILING_FRAMES))
        .init_resource::<LastChange>()
        .add_systems(Last, (watch_for_changes, set_tick).chain());

    // The renderer would keep the time, but it no longer runs in every frame.
    app.world_mut()
        .remove_resource::<bevy::time::TimeReceiver>();
    let renderer = app.sub_app_mut(RenderApp);
    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.set_extract(move |main, renderer| {
        let to_draw = *main.resource::<FramesToDraw>();
        renderer.insert_resource(to_draw);
        if to_draw.0 > 0 {
            extract(main, renderer);
        }
    });
    renderer.update_schedule = Some(RenderIfChanged.intern());
    renderer.add_systems(RenderIfChanged, move |world: &mut World| {
        if world.resource::<FramesToDraw>().0 > 0 {
            world.run_schedule(render);
        }
    });
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderIfChanged;

#[derive(Resource, Clone, Copy)]
struct FramesToDraw(u32);

#[derive(Resource, Default)]
struct LastChange(Duration);

type SpriteChanged = Or<(
    Changed<GlobalTransform>,
    Changed<Sprite>,
    Changed<InheritedVisibility>,
    Changed<TileTextureIndex>,
)>;
type NodeChanged = Or<(
    Changed<UiGlobalTransform>,
    Changed<ComputedNode>,
    Changed<BackgroundColor>,
    Changed<Outline>,
    Changed<Text>,
    Changed<Text2d>,
    Changed<ImageNode>,
)>;

fn watch_for_changes(
    changed: Query<(), Or<(SpriteChanged, NodeChanged)>>,
    mut removed: RemovedComponents<Visibility>,
    (mut images, mut window): (MessageReader<AssetEvent<Image>>, MessageReader<WindowEvent>),
    (time, mut last_drawn, mut last_change): (Res<Time<Real>>, Local<Duration>, ResMut<LastChange>),
    mut to_draw: ResMut<FramesToDraw>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let exposed = window.read().filter(|event| {
        !matches!(
            event,
            WindowEvent::CursorMoved(_)
                | WindowEvent::MouseMotion(_)
                | WindowEvent::RequestRedraw(_)
        )
    });
    let events = removed.read().count() + images.read().count() + exposed.count();
    to_draw.0 = if events > 0 || !changed.is_empty() {
        last_change.0 = time.elapsed();
        TRAILING_FRAMES
    } else {
        to_draw
            .0
            .saturating_sub(1)
            .max((time.elapsed() >= *last_drawn + REFRESH).into())
    };
    if to_draw.0 > 0 {
        *last_drawn = time.elapsed();
        redraw.write(RequestRedraw);
    }
}

fn set_tick(
    pads: Query<(), With<Gamepad>>,
    last_change: Res<LastChange>,
    real: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    mut settings: ResMut<WinitSettings>,
) {
    let sleeps = pads.is_empty() && real.elapsed() >= last_change.0 + SLEEP_AFTER;
    let mode = UpdateMode::reactive_low_power(if sleeps { SLEEP_TICK } else { host::IDLE_TICK });
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
    // The time slept must not be taken out of the animation that the next press starts.
    time.set_max_delta(if sleeps { host::IDLE_TICK } else { SLEEP_TICK });
}
