//! The life of a page: built on entry and when the layout changes, and gone on exit.

use std::sync::Arc;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::bounce::Bounce;
use super::layout::Layout;
use super::theme::{Fill, Role};
use super::widgets::backdrop;
use crate::game::input::{Gate, Intake};
use crate::game::state::{Page, Screen, Show};

/// The order in which the roots of the UI lie on each other.
pub(crate) mod depth {
    use bevy::prelude::GlobalZIndex;

    pub(crate) const HUD: GlobalZIndex = GlobalZIndex(0);
    pub(crate) const PAGE: GlobalZIndex = GlobalZIndex(1);
    pub(crate) const FOOTER: GlobalZIndex = GlobalZIndex(2);
    pub(crate) const NOTICE: GlobalZIndex = GlobalZIndex(3);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stale>()
        .add_systems(Update, guard.in_set(Intake::Repeat))
        .add_systems(Update, clear.run_if(is_stale).in_set(Show::Scene));
}

/// What a button or a page does.
pub(super) type Deed = Arc<dyn Fn(&mut World) + Send + Sync>;

/// The root of the page that is up.
#[derive(Component)]
#[require(GlobalZIndex = depth::PAGE)]
pub(crate) struct PageRoot {
    /// What Back does.
    pub(super) back: Deed,
}

impl PageRoot {
    pub(crate) fn with_back(back: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            back: Arc::new(back),
        }
    }
}

/// Whether the page is built anew in this frame.
#[derive(Resource, Default)]
pub(crate) struct Stale(bool);

pub(crate) fn is_stale(stale: Res<Stale>) -> bool {
    stale.0
}

/// Has `build` spawn the [`PageRoot`] of `page` whenever one is needed.
pub(crate) fn add_page<M>(
    app: &mut App,
    page: Page,
    build: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        Update,
        build
            .run_if(is_stale)
            .run_if(in_state(page))
            .in_set(Show::Pages),
    );
}

/// Holds presses back while the page that they are for is on its way.
fn guard(
    page: Res<State<Page>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    bounces: Query<&Bounce>,
    mut stale: ResMut<Stale>,
    mut gate: ResMut<Gate>,
) {
    stale.0 = page.is_changed() || screen.is_changed() || layout.is_changed();
    gate.shut = stale.0 || bounces.iter().any(Bounce::is_pending);
}

fn clear(roots: Query<Entity, With<PageRoot>>, mut commands: Commands) {
    for root in &roots {
        commands.entity(root).despawn();
    }
}

/// The root of a page that holds one card, which dims the round behind it if there is one.
pub(crate) fn sheet(layout: Layout, screen: Screen, back: fn(&mut World)) -> impl Bundle {
    let veil = if screen == Screen::Menu {
        Role::Nothing
    } else {
        Role::Scrim
    };
    // In a row the card's width is settled first, so its height allows for what has wrapped.
    let root = Node {
        flex_direction: FlexDirection::Row,
        ..backdrop(layout)
    };
    (PageRoot::with_back(back), root, Fill(veil))
}
