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
const AFTERGLOW: u32 = 3;
/// A window that was uncovered is not always told so.
const REFRESH: Duration = Duration::from_secs(4);

/// With no pad, the logic dozes once nothing has changed for longer than a clock's tick.
const DOZE_AFTER: Duration = Duration::from_millis(1500);
const DOZE_TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::default())
        .insert_resource(FramesOwed(AFTERGLOW))
        .init_resource::<LastChange>()
        .add_systems(Last, (watch_for_changes, doze).chain());

    // The renderer would keep the time, but it no longer runs in every frame.
    app.world_mut()
        .remove_resource::<bevy::time::TimeReceiver>();
    let renderer = app.sub_app_mut(RenderApp);
    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.set_extract(move |main, renderer| {
        let owed = *main.resource::<FramesOwed>();
        renderer.insert_resource(owed);
        if owed.0 > 0 {
            extract(main, renderer);
        }
    });
    renderer.update_schedule = Some(RenderIfOwed.intern());
    renderer.add_systems(RenderIfOwed, move |world: &mut World| {
        if world.resource::<FramesOwed>().0 > 0 {
            world.run_schedule(render);
        }
    });
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderIfOwed;

#[derive(Resource, Clone, Copy)]
struct FramesOwed(u32);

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
    mut owed: ResMut<FramesOwed>,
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
    let news = removed.read().count() + images.read().count() + exposed.count();
    owed.0 = if news > 0 || !changed.is_empty() {
        last_change.0 = time.elapsed();
        AFTERGLOW
    } else {
        owed.0
            .saturating_sub(1)
            .max((time.elapsed() >= *last_drawn + REFRESH).into())
    };
    if owed.0 > 0 {
        *last_drawn = time.elapsed();
        redraw.write(RequestRedraw);
    }
}

fn doze(
    pads: Query<(), With<Gamepad>>,
    last_change: Res<LastChange>,
    real: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    mut settings: ResMut<WinitSettings>,
) {
    let dozes = pads.is_empty() && real.elapsed() >= last_change.0 + DOZE_AFTER;
    let mode = UpdateMode::reactive_low_power(if dozes { DOZE_TICK } else { host::IDLE_TICK });
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
    // The time dozed away must not be taken out of the animation that the next press starts.
    time.set_max_delta(if dozes { host::IDLE_TICK } else { DOZE_TICK });
}
