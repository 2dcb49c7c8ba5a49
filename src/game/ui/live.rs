//! Parts of a page that follow the game's state by themselves.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::state::Show;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(Show::Draw));
}

type Reading<T> = Arc<dyn Fn(&World) -> T + Send + Sync>;

/// The words of a text node: fixed, or read from the world each frame.
#[derive(Component, Clone)]
pub(crate) struct Caption(Reading<String>);

pub(crate) fn live<T: Into<String>>(read: impl Fn(&World) -> T + Send + Sync + 'static) -> Caption {
    Caption(Arc::new(move |world| read(world).into()))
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
    when: Reading<bool>,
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
pub(crate) struct Shown(pub fn(&World) -> bool);

fn refresh(
    world: &World,
    texts: Query<(Entity, &Caption, &Text)>,
    switches: Query<(Entity, &Lit)>,
    optional: Query<(Entity, &Shown, &Node)>,
    mut commands: Commands,
) {
    for (entity, caption, text) in &texts {
        let words = caption.0(world);
        if words != text.0 {
            commands.entity(entity).insert(Text(words));
        }
    }
    for (entity, lit) in &switches {
        let on = (lit.when)(world);
        if on != lit.on {
            commands.entity(entity).insert(Lit { on, ..lit.clone() });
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
