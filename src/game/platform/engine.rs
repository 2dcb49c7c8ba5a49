//! The parts of Bevy that the game uses. Naming them keeps the rest out of the download.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

use super::{core_2d, host, sound_device};

fn core(app: &mut App) {
    let window = Window {
        title: "Clew".into(),
        name: Some("clew".into()),
        ..host::window()
    };
    app.add_plugins((
        bevy::app::TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        bevy::transform::TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin {
            primary_window: Some(window),
            ..default()
        },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::state::app::StatesPlugin,
        bevy::picking::PickingPlugin,
        bevy::picking::InteractionPlugin,
    ));
}

/// Frames are drawn on the main thread, so that a key press shows in the very next one.
fn drawing(app: &mut App, settings: WgpuSettings) {
    app.add_plugins((
        RenderPlugin {
            render_creation: settings.into(),
            // There are five pipelines, and a frame without one of them looks broken.
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        core_2d::plugin,
        bevy::sprite::SpritePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::clipboard::ClipboardPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
    ));
}

pub(crate) fn engine(app: &mut App) {
    host::start_logging(app);
    core(app);
    app.add_plugins(bevy::winit::WinitPlugin::default());
    let settings = WgpuSettings {
        power_preference: bevy::render::settings::PowerPreference::LowPower,
        ..default()
    };
    drawing(app, settings);
    app.add_plugins((
        bevy::gilrs::GilrsPlugin,
        bevy_ecs_tilemap::TilemapPlugin,
        sound_device::kira_plugin,
    ));
}

/// Lays out the UI and spawns tiles, with no window, GPU or sound.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn headless_engine(app: &mut App) {
    core(app);
    drawing(
        app,
        WgpuSettings {
            backends: None,
            ..default()
        },
    );
}

/// The systems are so small that handing them to other threads costs more than running them.
/// This comes last, once every schedule exists.
pub(crate) fn on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = part.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
            }
        }
    }
}
