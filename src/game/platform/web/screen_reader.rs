//! A browser has no AccessKit adapter, so the page keeps hidden elements like the game's controls.

use std::time::Duration;

use accesskit::{Live, NodeId, Role as Kind, Toggled, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::time::common_conditions::on_real_timer;

use super::page;
use crate::game::prelude::*;
use crate::game::ui::announcer::Announcer;

/// The HUD changes with every step, and a page's elements are slow to change.
const MIRROR_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let mirror = mirror.run_if(on_real_timer(MIRROR_EVERY).or_eager(state_changed::<Page>));
    // A page can't tell whether anyone listens.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.add_systems(First, take_requests)
        .add_systems(Last, (mirror, announce));
}

/// Its id, role, name and value, and whether it is on.
type MirroredNode = (String, &'static str, String, String, Option<bool>);

fn collect(
    entity: Entity,
    nodes: &Query<(&AccessibilityNode, Option<&Children>)>,
    found: &mut Vec<MirroredNode>,
) {
    let Some((node, children)) = nodes.get(entity).ok().filter(|it| !it.0.is_hidden()) else {
        return;
    };
    let role = match node.role() {
        Kind::Button => "button",
        Kind::Switch => "switch",
        Kind::SpinButton => "spinbutton",
        Kind::Slider => "slider",
        Kind::Label => "paragraph",
        _ => {
            return children
                .into_iter()
                .flatten()
                .for_each(|&child| collect(child, nodes, found));
        }
    };
    let [name, value] = [node.label(), node.value()].map(|it| it.unwrap_or_default().into());
    let is_on = node.toggled().map(|it| it == Toggled::True);
    found.push((entity.to_bits().to_string(), role, name, value, is_on));
}

fn mirror(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    nodes: Query<(&AccessibilityNode, Option<&Children>)>,
    mut shown: Local<Vec<MirroredNode>>,
) {
    let mut found = Vec::new();
    for root in &roots {
        collect(root, &nodes, &mut found);
    }
    if found != *shown {
        page::mirror(&serde_json::to_string(&found).unwrap_or_default());
        *shown = found;
    }
}

fn announce(announcer: Single<&AccessibilityNode, (With<Announcer>, Changed<AccessibilityNode>)>) {
    page::announce(
        announcer.label().unwrap_or_default(),
        announcer.live() == Some(Live::Assertive),
    );
}

fn take_requests(mut requests: MessageWriter<ActionRequest>) {
    let request = |text: String| {
        let (id, action) = text.split_once(' ')?;
        let action = match action {
            "more" => accesskit::Action::Increment,
            "less" => accesskit::Action::Decrement,
            _ => accesskit::Action::Click,
        };
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().ok()?));
        Some(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        }))
    };
    requests.write_batch(page::take_request().and_then(request));
}
