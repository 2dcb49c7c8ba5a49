//! What a screen reader is given, and labels in Chinese.

use std::sync::LazyLock;

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;

use super::Driver;

/// Each English text and its translation.
static CHINESE: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let pair = |line: &'static str| {
        let (english, chinese) = line.split_once(" => ")?;
        Some((english.split('"').nth(1)?, chinese.split('"').nth(1)?))
    };
    let table = include_str!("../../../src/language/zh.rs")
        .lines()
        .filter_map(pair);
    table
        .chain([("Level 9: Elevenses", "第 9 关：上午茶")])
        .collect()
});

/// Whether the words that are shown are this label, in either language.
pub fn reads_as(shown: &str, label: &str) -> bool {
    shown == label || CHINESE.contains(&(label, shown))
}

impl Driver {
    pub fn start_screen_reader(&mut self) {
        self.app
            .world()
            .resource::<AccessibilityRequested>()
            .set(true);
        self.frames(2);
    }

    /// All that the live region says during `act` and the frames after it.
    pub fn hear(&mut self, act: impl FnOnce(&mut Self)) -> String {
        self.heard.clear();
        act(self);
        self.frames(30);
        self.heard.join("\n").replace('\u{A0}', "")
    }

    pub(super) fn listen(&mut self) {
        if self.app.world().resource::<AccessibilityRequested>().get() {
            let said = self
                .named::<AccessibilityNode>("announcer")
                .label()
                .map(String::from);
            if std::mem::replace(&mut self.last_said, said.clone()) != said {
                self.heard.extend(said);
            }
        }
    }

    /// The controls that a screen reader finds.
    pub fn controls(&mut self) -> Vec<(Entity, accesskit::Node)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        let is_hidden = |entity| {
            world
                .get::<AccessibilityNode>(entity)
                .is_some_and(|it| it.is_hidden())
        };
        let is_control = |role| {
            matches!(
                role,
                Role::Button | Role::Switch | Role::SpinButton | Role::Slider | Role::CheckBox
            )
        };
        let found = nodes.iter(world).filter(|(entity, node)| {
            is_control(node.role()) && !super::layout::lineage(world, *entity).any(is_hidden)
        });
        found
            .map(|(entity, node)| (entity, node.0.clone()))
            .collect()
    }

    #[track_caller]
    pub fn control(&mut self, name: &str) -> (Entity, accesskit::Node) {
        let found = self
            .controls()
            .into_iter()
            .find(|it| it.1.label() == Some(name));
        found.unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    /// Works a control as a screen reader does.
    #[track_caller]
    pub fn request(&mut self, name: &str, action: accesskit::Action) {
        let (target_tree, target_node) = (
            accesskit::TreeId::ROOT,
            accesskit::NodeId(self.control(name).0.to_bits()),
        );
        let request = accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frames(20);
    }
}
