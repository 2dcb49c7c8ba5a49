//! The life of a page: built on entry and when the layout changes, and gone on exit.

use bevy::ecs::system::{ScheduleSystem, SystemParam};

use super::bounce::{Bounce, WaitsForBounce};
use super::layout::Layout;
use super::text_size::Enlarges;
use super::theme::Background;
use super::widgets::backdrop;
use crate::game::input::{InputLock, InputSet};
use crate::game::prelude::*;

/// The order in which the roots of the UI lie on each other.
pub(crate) mod depth {
    use bevy::prelude::GlobalZIndex;

    pub(crate) const HUD: GlobalZIndex = GlobalZIndex(0);
    pub(crate) const PAGE: GlobalZIndex = GlobalZIndex(1);
    pub(crate) const FOOTER: GlobalZIndex = GlobalZIndex(2);
    pub(crate) const FADE: GlobalZIndex = GlobalZIndex(3);
    pub(crate) const NOTICE: GlobalZIndex = GlobalZIndex(4);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsRebuilt>()
        .add_message::<RebuildPage>()
        .add_systems(Update, lock_input.in_set(InputSet::Repeat))
        .add_systems(Update, clear.run_if(is_rebuilt).in_set(PresentSet::Scene));
}

/// The root of the page that is up. Nothing behind it can be clicked.
#[derive(Component)]
#[require(GlobalZIndex = depth::PAGE, Pickable, Enlarges)]
pub(crate) struct PageRoot;

/// Has the page that is up built anew, for a list that has changed.
#[derive(Message, Clone)]
pub(crate) struct RebuildPage;

/// Whether the page is built anew in this frame.
#[derive(Resource, Default)]
pub(super) struct IsRebuilt(bool);

pub(super) fn is_rebuilt(rebuilt: Res<IsRebuilt>) -> bool {
    rebuilt.0
}

/// Has `build` spawn the [`PageRoot`] of `page` whenever one is needed.
pub(crate) fn add_page<M>(
    app: &mut App,
    page: Page,
    build: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    let build = build.run_if(is_rebuilt).run_if(in_state(page));
    app.add_systems(Update, build.in_set(PresentSet::Pages));
}

/// Holds presses back while the page that they are for is on its way.
fn lock_input(
    page: Res<State<Page>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    bounces: Query<(), (With<Bounce>, With<WaitsForBounce>)>,
    mut requests: MessageReader<RebuildPage>,
    mut rebuilt: ResMut<IsRebuilt>,
    mut lock: ResMut<InputLock>,
) {
    rebuilt.0 = requests.read().count() > 0
        || page.is_changed()
        || screen.is_changed()
        || layout.is_changed();
    lock.is_locked = rebuilt.0 || !bounces.is_empty();
}

fn clear(roots: Query<Entity, With<PageRoot>>, mut commands: Commands) {
    for root in &roots {
        commands.entity(root).despawn();
    }
}

/// The background of a page's root, which dims the round behind it if there is one.
pub(crate) fn scrim_over(screen: Screen) -> Background {
    Background(match screen {
        Screen::Menu => Role::Nothing,
        _ => Role::Scrim,
    })
}

/// Spawns a page that is one card.
#[derive(SystemParam)]
pub(crate) struct Sheet<'w, 's> {
    pub layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

impl Sheet<'_, '_> {
    /// Returns the page's root.
    pub(crate) fn spawn(&mut self, card: impl Bundle) -> EntityCommands<'_> {
        let scrim = scrim_over(*self.screen.get());
        let mut root = backdrop(*self.layout);
        // In a row the card's width is settled first, so its height allows for what has wrapped.
        root.flex_direction = FlexDirection::Row;
        self.commands
            .spawn((PageRoot, root, scrim, children![card]))
    }
}
