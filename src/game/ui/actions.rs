//! What buttons commonly do, as bundles with an observer.
//!
//! A button that stays on its page observes `Activate`. One that leaves it is given to
//! [`after_bounce`].

use bevy::ecs::system::IntoObserverSystem;
use bevy::ui_widgets::{Activate, observe};

use super::bounce::{Bounced, WaitsForBounce};
use crate::game::input::Perform;
use crate::game::prelude::*;

/// For a press that changes the scene: the button is seen to spring back first.
pub(crate) fn after_bounce<M: Send + Sync + 'static>(
    observer: impl IntoObserverSystem<Bounced, (), M> + Sync,
) -> impl Bundle {
    (WaitsForBounce, observe(observer))
}

pub(crate) fn opens(page: Page) -> impl Bundle {
    after_bounce(move |_: On<Bounced>, mut pages: ResMut<PageStack>| pages.push(page))
}

pub(crate) fn goes_back() -> impl Bundle {
    after_bounce(|_: On<Bounced>, mut pages: ResMut<PageStack>| pages.pop())
}

pub(crate) fn leaves_round() -> impl Bundle {
    after_bounce(|_: On<Bounced>, mut pages: ResMut<PageStack>| pages.leave())
}

/// Triggers `event` after the bounce.
pub(crate) fn triggers<E>(event: E) -> impl Bundle
where
    E: Clone + for<'a> Event<Trigger<'a>: Default>,
{
    after_bounce(move |_: On<Bounced>, mut commands: Commands| commands.trigger(event.clone()))
}

/// Stands in for a key, at once.
pub(crate) fn performs(action: Action) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| {
        commands.trigger(Perform(action.clone()))
    })
}

/// Writes `message` at once.
pub(crate) fn writes<M: Message + Clone>(message: M) -> impl Bundle {
    observe(move |_: On<Activate>, mut messages: MessageWriter<M>| {
        _ = messages.write(message.clone())
    })
}
