//! Choosing the theme, and giving nodes its colours.

use bevy::ecs::system::SystemParam;

use super::Lit;
use crate::formats::save::{Land, Records};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .init_resource::<BoardLook>()
        .add_systems(Update, choose.in_set(PresentSet::Scene))
        .add_systems(PostUpdate, paint);
}

/// What the board that is up asks of the theme. Its mode sets the land, and the board the rest.
#[derive(Resource, Default)]
pub(crate) struct BoardLook {
    pub land: LandChoice,
    pub is_icy: bool,
    /// Places the scenery.
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum LandChoice {
    Fixed(Land),
    /// Unless the player has chosen one.
    Usual(Land),
}

impl Default for LandChoice {
    fn default() -> Self {
        Self::Usual(Land::default())
    }
}

/// Gives a node and all in it the colours of a land other than the theme's.
#[derive(Component, Clone, Copy)]
pub(crate) struct InLand(pub Land);

/// The theme as it is for each node.
#[derive(SystemParam)]
pub(super) struct NodeThemes<'w, 's> {
    theme: Res<'w, Theme>,
    lands: Query<'w, 's, &'static InLand>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl NodeThemes<'_, '_> {
    pub(super) fn of(&self, node: Entity) -> Theme {
        let lineage = std::iter::once(node).chain(self.parents.iter_ancestors(node));
        let own = self.lands.iter_many(lineage).next();
        Theme {
            land: own.map_or(self.theme.land, |land| land.0),
            ..*self.theme
        }
    }
}

/// The same part of a button that is switched on.
fn lit(role: Role) -> Role {
    match role {
        Role::Panel | Role::Inset => Role::Star,
        Role::Lip => Role::StarLip,
        Role::Ink | Role::SoftInk => Role::OnStar,
        other => other,
    }
}

/// A node's background.
#[derive(Component, PartialEq)]
pub(crate) struct Background(pub Role);

/// The colour of a node's text, icon or border.
#[derive(Component, PartialEq)]
pub(crate) struct Foreground(pub Role);

fn choose(
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
    (settings, records): (Res<Saved<Settings>>, Res<Saved<Records>>),
    look: Res<BoardLook>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
) {
    let reached = || records.next_level().map_or(Land::Garden, Land::of_level);
    theme.set_if_neq(Theme {
        land: match (screen.get(), look.land) {
            _ if *page.get() == Page::SnakeWelcome => settings.snake_land(settings.field()),
            (Screen::Menu, _) => settings.land().unwrap_or_else(reached),
            (Screen::Lab, _) => settings.lab_world.land(),
            (_, LandChoice::Fixed(land)) => land,
            (_, LandChoice::Usual(land)) => settings.land().unwrap_or(land),
        },
        is_icy: look.is_icy,
        outfit: settings.outfit(),
        high_contrast: settings.high_contrast,
        reduced_motion: settings.reduced_motion,
    });
    if theme.is_changed() {
        clear.0 = theme.colour(Role::Ground).into();
    }
}

fn paint(
    themes: NodeThemes,
    news: Query<(), Or<(Changed<Background>, Changed<Foreground>, Changed<Lit>)>>,
    mut fills: Query<(Entity, &Background, &mut BackgroundColor)>,
    mut inks: Query<(
        Entity,
        &Foreground,
        &mut BorderColor,
        Option<&mut TextColor>,
        Option<&mut ImageNode>,
    )>,
    switches: Query<&Lit>,
) {
    if !themes.theme.is_changed() && news.is_empty() {
        return;
    }
    let colour = |entity, role: Role| {
        let is_lit = switches
            .iter_many(themes.parents.iter_ancestors(entity))
            .any(Lit::is_on);
        Color::from(
            themes
                .of(entity)
                .colour(if is_lit { lit(role) } else { role }),
        )
    };
    for (entity, fill, mut background) in &mut fills {
        background.0 = colour(entity, fill.0);
    }
    for (entity, ink, mut border, text, image) in &mut inks {
        let colour = colour(entity, ink.0);
        match (text, image) {
            (Some(mut text), _) => text.0 = colour,
            (_, Some(mut image)) => image.color = colour,
            _ => *border = BorderColor::all(colour),
        }
    }
}
