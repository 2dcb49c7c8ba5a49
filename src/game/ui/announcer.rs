//! The live region, which a screen reader reads out: a new page, a changed value, notices and speech.

use accesskit::Live;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;

use super::accessibility::{Describing, UiTree, is_listened_to};
use super::page::PageRoot;
use crate::game::prelude::*;
use crate::game::services::{Host, Speak};

/// Of a page's own texts, when it opens. The rest can be read one by one.
const MOST_TEXTS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    let mut node = accesskit::Node::new(accesskit::Role::Status);
    node.set_live(Live::Polite);
    app.world_mut()
        .spawn((Announcer, Name::new("announcer"), AccessibilityNode(node)));
    app.add_systems(
        PostUpdate,
        announce.run_if(is_listened_to).in_set(Describing),
    );
}

#[derive(Component)]
pub(crate) struct Announcer;

/// A text that is read out whenever it changes.
#[derive(Component)]
pub(crate) struct SpokenOnChange;

/// The control that has the focus, and its value.
type FocusedValue = Option<(Entity, String)>;

fn announce(
    (mut notices, mut speech): (MessageReader<Notice>, MessageReader<Speak>),
    (new_pages, news): (
        Query<Entity, Added<PageRoot>>,
        Query<Ref<Text>, With<SpokenOnChange>>,
    ),
    (tree, focus, host): (UiTree, Res<InputFocus>, Res<Host>),
    (mut last, mut is_padded): (Local<FocusedValue>, Local<bool>),
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let mut texts = Vec::new();
    for page in &new_pages {
        tree.read(page, false, &mut texts);
    }
    let mut parts: Vec<_> = texts.into_iter().take(MOST_TEXTS).map(|it| it.1).collect();
    let changed = news
        .iter()
        .filter(|it| it.is_changed() && new_pages.is_empty());
    parts.extend(changed.map(|text| text.0.clone()));
    let focused = focus
        .get()
        .map(|control| (control, tree.name_and_value(control)));
    if let Some((control, (name, value))) = &focused {
        match last.as_ref().filter(|last| last.0 == *control) {
            Some((_, old)) => parts.extend((old != value).then(|| value.clone())),
            // A desktop's screen reader follows the focus. In a browser that never leaves the canvas.
            None if *host == Host::Browser => {
                parts.push(words::spoken::focused(name, tree.role(*control), value))
            }
            None => {}
        }
    }
    *last = focused.map(|(control, (_, value))| (control, value));
    parts.extend(notices.read().map(|notice| notice.0.clone()));
    let live = if speech.is_empty() {
        Live::Polite
    } else {
        Live::Assertive
    };
    parts.extend(speech.read().map(|speech| speech.0.clone()));
    parts.retain(|part| !part.is_empty());
    if !parts.is_empty() {
        // The same words again would be no change, and not be read.
        *is_padded ^= true;
        announcer.set_label(parts.join("\n") + if *is_padded { "\u{A0}" } else { "" });
        announcer.set_live(live);
    }
}
