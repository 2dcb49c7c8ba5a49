//! Parts of a page that follow the game's state by themselves.

use std::sync::Arc;

use bevy::ui::Checked;
use bevy::ui_widgets::Checkbox;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(PresentSet::Draw));
}

type ReadWorld<T> = Arc<dyn Fn(&World) -> T + Send + Sync>;

/// The words of a text node: fixed, or read from the world each frame.
#[derive(Component, Clone)]
pub(crate) struct Caption(ReadWorld<String>);

pub(crate) fn live<T: Into<String>>(read: impl Fn(&World) -> T + Send + Sync + 'static) -> Caption {
    Caption(Arc::new(move |world| read(world).into()))
}

/// Words that depend on one resource.
pub(crate) fn live_from<R: Resource, T: Into<String>>(
    read: impl Fn(&R) -> T + Send + Sync + 'static,
) -> Caption {
    live(move |world| read(world.resource()))
}

impl From<&'static str> for Caption {
    fn from(words: &'static str) -> Self {
        live(move |_| words)
    }
}

impl From<String> for Caption {
    fn from(words: String) -> Self {
        live(move |_| words.clone())
    }
}

/// Lights a button while something holds.
#[derive(Component, Clone)]
pub(crate) struct Lit {
    when: ReadWorld<bool>,
    on: bool,
}

impl Lit {
    pub(crate) fn when(holds: impl Fn(&World) -> bool + Send + Sync + 'static) -> Self {
        Self {
            when: Arc::new(holds),
            on: false,
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.on
    }
}

/// Gives a node room only while something holds.
#[derive(Component)]
pub(crate) struct Shown(ReadWorld<bool>);

impl Shown {
    pub(crate) fn when(holds: impl Fn(&World) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(holds))
    }
}

fn refresh(
    world: &World,
    texts: Query<(Entity, &Caption, &Text)>,
    switches: Query<(Entity, &Lit, Has<Checkbox>)>,
    optional: Query<(Entity, &Shown, &Node)>,
    mut commands: Commands,
) {
    for (entity, caption, text) in &texts {
        let words = caption.0(world);
        if words != text.0 {
            commands.entity(entity).insert(Text(words));
        }
    }
    for (entity, lit, is_switch) in &switches {
        let on = (lit.when)(world);
        if on != lit.on {
            let mut entity = commands.entity(entity);
            entity
                .insert(Lit { on, ..lit.clone() })
                .remove::<Checked>()
                .insert_if(Checked, || on && is_switch);
        }
    }
    for (entity, shown, node) in &optional {
        let display = if shown.0(world) {
            Display::Flex
        } else {
            Display::None
        };
        if display != node.display {
            commands.entity(entity).insert(Node {
                display,
                ..node.clone()
            });
        }
    }
}
