//! Larger text in a window that has no room to enlarge everything. Buttons grow with their words.

use bevy::text::FontSize;
use bevy::ui::UiSystems;

use super::bounce::ButtonBody;
use super::layout::Layout;
use crate::game::prelude::*;

/// In pixels. A heading is easy to read already, and would no longer fit a phone.
const LARGEST_GROWN: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (enlarge_text, loosen_buttons, enlarge_boxes)
        .run_if(|layout: Res<Layout>| layout.text_growth > 0);
    app.add_systems(PostUpdate, systems.before(UiSystems::Prepare));
}

/// The text under a node with this follows the setting. It must be able to wrap or to scroll.
#[derive(Component, Default)]
pub(crate) struct Enlarges;

/// A box of a fixed size round some text. Its width grows in step, and its height as it must.
#[derive(Component)]
pub(crate) struct GrowsWithText;

fn enlarge_boxes(mut boxes: Query<&mut Node, Added<GrowsWithText>>, layout: Res<Layout>) {
    for mut node in &mut boxes {
        if let Val::Px(width) = &mut node.width {
            *width *= (100 + layout.text_growth) as f32 / 100.0;
        }
        node.min_height = std::mem::take(&mut node.height);
    }
}

fn enlarge_text(
    mut texts: Query<(Entity, &mut TextFont), Added<Text>>,
    (parents, roots): (Query<&ChildOf>, Query<(), With<Enlarges>>),
    layout: Res<Layout>,
) {
    for (text, mut font) in &mut texts {
        if let FontSize::Px(size) = &mut font.font_size
            && roots
                .iter_many(parents.iter_ancestors(text))
                .next()
                .is_some()
        {
            let grown = (*size * (100 + layout.text_growth) as f32 / 100.0).round();
            *size = grown.min(LARGEST_GROWN.max(*size));
        }
    }
}

fn loosen_buttons(
    bodies: Query<(Entity, &ChildOf, &Children), Added<ButtonBody>>,
    (parents, roots): (Query<&ChildOf>, Query<(), With<Enlarges>>),
    (mut nodes, children): (Query<&mut Node>, Query<&Children>),
) {
    for (body, button, faces) in &bodies {
        if roots
            .iter_many(parents.iter_ancestors(body))
            .next()
            .is_some()
            && let Ok([mut button, mut body, mut face]) =
                nodes.get_many_mut([button.parent(), body, faces[0]])
        {
            button.min_height = std::mem::take(&mut button.height);
            (body.height, body.align_items) = (Val::Auto, AlignItems::Stretch);
            (face.height, face.flex_wrap) = (Val::Auto, FlexWrap::Wrap);
            (face.row_gap, face.align_content) = (px(0), AlignContent::Center);
            let mut contents = nodes.iter_many_mut(children.get(faces[0]).into_iter().flatten());
            while let Some(mut content) = contents.fetch_next() {
                content.max_width = percent(100);
            }
        }
    }
}
