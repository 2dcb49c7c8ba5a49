//! What a screen reader finds: each control's name, role and value, and the texts between them.
//!
//! Every node has an `AccessibilityNode`, so that the tree is in reading order. AccessKit leaves
//! out those that are mere containers.

use accesskit::{Action as Request, Role as Kind, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::ui::UiSystems;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::{Button, Checkbox, Scrollbar, Slider};

use super::live::Lit;
use super::navigation::press;
use super::page::PageRoot;
use super::stepping::{Adjust, Stepper};
use super::widgets::Spoken;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let describe = describe.run_if(is_listened_to).in_set(Describing);
    // Without a window nothing else adds it.
    app.add_message::<ActionRequest>()
        .configure_sets(
            PostUpdate,
            Describing
                .after(UiSystems::PostLayout)
                .before(AccessibilitySystems::Update),
        )
        .add_systems(Update, serve_requests.in_set(FrameSet::Decide))
        .add_systems(
            PostUpdate,
            (
                add_nodes.run_if(is_listened_to).before(UiSystems::Layout),
                describe,
            ),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Describing;

/// A control that is not shown, for what a screen reader's user can't do by touch.
#[derive(Component)]
#[require(Button, Node = Node { display: Display::None, ..default() })]
pub(crate) struct SpokenOnly;

pub(crate) fn is_listened_to(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

fn add_nodes(
    nodes: Query<Entity, (With<Node>, Without<AccessibilityNode>)>,
    mut commands: Commands,
) {
    for node in &nodes {
        commands
            .entity(node)
            .try_insert(AccessibilityNode(accesskit::Node::new(
                Kind::GenericContainer,
            )));
    }
}

#[derive(SystemParam)]
pub(super) struct UiTree<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    nodes: Query<
        'w,
        's,
        (
            &'static Node,
            &'static Visibility,
            Has<SpokenOnly>,
            Has<Spoken>,
        ),
    >,
    texts: Query<'w, 's, (&'static Text, Option<&'static Spoken>)>,
    controls: Query<
        'w,
        's,
        (Has<Stepper>, Has<Checkbox>, Has<Slider>),
        Or<(With<Button>, With<Checkbox>, With<Slider>)>,
    >,
    lights: Query<'w, 's, &'static Lit>,
    scrollbars: Query<'w, 's, (), With<Scrollbar>>,
}

impl UiTree<'_, '_> {
    fn is_present(&self, entity: Entity) -> bool {
        self.nodes
            .get(entity)
            .is_ok_and(|(node, visibility, is_spoken_only, is_spoken)| {
                (is_spoken_only || is_spoken || node.display != Display::None)
                    && visibility != Visibility::Hidden
            })
            && !self.scrollbars.contains(entity)
    }

    fn children(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.children.get(entity).into_iter().flatten().copied()
    }

    /// The texts at and under a node in reading order, with or without those of controls.
    pub(super) fn read(
        &self,
        entity: Entity,
        in_controls: bool,
        found: &mut Vec<(Option<Spoken>, String)>,
    ) {
        if self.is_present(entity) && (in_controls || !self.controls.contains(entity)) {
            let text = self
                .texts
                .get(entity)
                .ok()
                .filter(|it| !it.0.trim().is_empty());
            found.extend(text.map(|(text, part)| (part.copied(), text.0.clone())));
            self.children(entity)
                .for_each(|child| self.read(child, in_controls, found));
        }
    }

    /// Its name is its first text, and its value the others.
    pub(super) fn name_and_value(&self, control: Entity) -> (String, String) {
        let mut texts = Vec::new();
        self.read(control, true, &mut texts);
        let all = |part| {
            texts
                .iter()
                .filter(move |it| it.0 == part)
                .map(|it| it.1.clone())
        };
        let name = all(Some(Spoken::Name)).chain(all(None)).next();
        let value = all(Some(Spoken::Value)).next();
        let value = value.unwrap_or_else(|| all(None).skip(1).collect::<Vec<_>>().join(", "));
        (name.unwrap_or_default(), value)
    }

    fn describe(
        &self,
        entity: Entity,
        is_in_front: bool,
        nodes: &mut Query<&mut AccessibilityNode>,
    ) {
        let Ok(mut node) = nodes.get_mut(entity) else {
            return;
        };
        // Pictures are decoration, since whatever has one also has a name.
        let is_hidden = !is_in_front || !self.is_present(entity) || node.role() == Kind::Image;
        if is_hidden {
            return node.set_hidden();
        }
        node.clear_hidden();
        let is_control = self.controls.contains(entity);
        if is_control {
            self.describe_control(entity, &mut node);
        } else if let Ok((text, _)) = self.texts.get(entity) {
            node.set_role(Kind::Label);
            node.set_value(text.0.as_str());
            if text.is_empty() {
                node.set_hidden();
            }
        }
        self.children(entity)
            .for_each(|child| self.describe(child, !is_control, nodes));
    }

    pub(super) fn role(&self, control: Entity) -> Kind {
        match self.controls.get(control) {
            Ok((true, ..)) => Kind::SpinButton,
            Ok((_, true, _)) => Kind::Switch,
            Ok((.., true)) => Kind::Slider,
            _ => Kind::Button,
        }
    }

    fn describe_control(&self, control: Entity, node: &mut accesskit::Node) {
        let (name, value) = self.name_and_value(control);
        node.set_label(name);
        // AT-SPI has no place for a value in words, but reads a description.
        node.set_description(value.as_str());
        node.set_value(value);
        if let Ok(light) = self.lights.get(control) {
            node.set_toggled(Toggled::from(light.is_on()));
        }
        let role = self.role(control);
        let requests: &[_] = match role {
            Kind::SpinButton => &[Request::Click, Request::Increment, Request::Decrement],
            Kind::Slider => &[],
            _ => &[Request::Click],
        };
        node.set_role(role);
        node.add_action(Request::Focus);
        for &request in requests {
            node.add_action(request);
        }
    }
}

fn describe(
    roots: Query<(Entity, Has<PageRoot>), (With<Node>, Without<ChildOf>)>,
    tree: UiTree,
    mut nodes: Query<&mut AccessibilityNode>,
) {
    let has_page = roots.iter().any(|root| root.1);
    for (root, is_page) in &roots {
        tree.describe(root, is_page || !has_page, &mut nodes);
    }
}

fn serve_requests(
    mut requests: MessageReader<ActionRequest>,
    controls: Query<
        (Has<Checkbox>, Has<AutoDirectionalNavigation>),
        Or<(With<Button>, With<Checkbox>)>,
    >,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let Some((entity, (is_switch, takes_focus))) =
            entity.and_then(|it| Some((it, controls.get(it).ok()?)))
        else {
            continue;
        };
        if takes_focus {
            focus.set(entity, FocusCause::Navigated);
        }
        match request.action {
            Request::Click => press(entity, is_switch, &mut commands),
            Request::Increment => commands.trigger(Adjust { entity, by: 1 }),
            Request::Decrement => commands.trigger(Adjust { entity, by: -1 }),
            _ => {}
        }
    }
}
