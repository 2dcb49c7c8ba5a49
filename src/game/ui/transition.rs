//! A short fade from the last ground colour when the scene changes. It takes no input.

use super::layout::whole_window;
use super::page::depth;
use crate::formats::save::Land;
use crate::game::prelude::*;

const SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, fade).chain().in_set(PresentSet::Draw));
}

/// Seconds left.
#[derive(Component)]
#[require(Name = Name::new("fade"), GlobalZIndex = depth::FADE)]
struct Fade(f32);

fn begin(
    (screen, page, theme): (Res<State<Screen>>, Res<State<Page>>, Res<Theme>),
    stack: Res<PageStack>,
    mut last: Local<Option<((Screen, Land, bool), Srgba)>>,
    mut commands: Commands,
) {
    // The map covers the window, so it is a scene of its own. Settings shows a new land at once.
    let scene = (*screen.get(), theme.land, *page.get() == Page::Journey);
    if let Some((before, ground)) = last.replace((scene, theme.colour(Role::Ground)))
        && before != scene
        && (page.is_changed() || stack.top().1 == Page::Closed)
        && !theme.reduced_motion
    {
        commands.spawn((
            Fade(SECONDS),
            whole_window(default()),
            BackgroundColor(ground.into()),
        ));
    }
}

fn fade(
    mut fades: Query<(Entity, &mut Fade, &mut BackgroundColor)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut fade, mut colour) in &mut fades {
        if fade.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
        colour.0.set_alpha((fade.0 / SECONDS).powi(2));
        fade.0 -= time.delta_secs();
    }
}
