//! The window: its size, its icon and full screen.

use bevy::ecs::system::NonSendMarker;
use bevy::window::{Monitor, PrimaryMonitor, WindowCreated, WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use tiny_skia::Pixmap;

use crate::game::prelude::*;
use crate::game::ui::layout::SMALLEST;

/// In logical pixels.
const SIZE: UVec2 = UVec2::new(1280, 720);
/// What a title bar and a task bar take of a screen's height.
const BARS: f32 = 80.0;
const ICON_SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    let resize = fill_screen.run_if(resource_changed::<Saved<Settings>>);
    let once = (fit_screen, set_icon).run_if(on_message::<WindowCreated>);
    app.add_systems(Update, (once, resize).chain().in_set(FrameSet::Present));
}

pub(crate) fn window() -> Window {
    Window {
        resolution: SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST,
            min_height: SMALLEST,
            ..default()
        },
        ..default()
    }
}

/// Screens are known only once the window is open.
fn fit_screen(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    // Wayland names no primary one.
    let Some((monitor, _)) = monitors.iter().max_by_key(|it| it.1) else {
        return;
    };
    // A screen of just the window's size is a television's or a kiosk's, and is filled.
    if monitor.physical_size() == window.physical_size() && monitor.physical_size() == SIZE {
        return;
    }
    let room = monitor.physical_size().as_vec2() / window.scale_factor() - Vec2::Y * BARS;
    let share = (room / SIZE.as_vec2()).min_element();
    if share < 1.0 {
        let size = (SIZE.as_vec2() * share).floor().max(Vec2::splat(SMALLEST));
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// Wayland and macOS take the icon from the package instead.
fn set_icon(_on_main_thread: NonSendMarker) {
    let Some(mut pixmap) = Pixmap::new(ICON_SIDE, ICON_SIDE) else {
        return;
    };
    Art::Lamb(default()).draw(
        &mut pixmap,
        Rect::from_corners(Vec2::ZERO, Vec2::splat(ICON_SIDE as f32)),
    );
    let icon =
        winit::window::Icon::from_rgba(pixmap.take_demultiplied(), ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn fill_screen(settings: Res<Saved<Settings>>, mut window: Single<&mut Window>) {
    if settings.full_screen == (window.mode == WindowMode::Windowed) {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
