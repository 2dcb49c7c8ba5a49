//! A page of the worksheet as it will print. It is drawn in the background, one at a time.

use super::choices::PrintChoices;
use crate::game::prelude::*;
use crate::game::screens::choice_rows::choice;
use crate::game::services::{DrawPreview, PreviewDrawn};
use crate::game::ui::art::{MAX_TEXTURE, image_of};
use crate::game::ui::layout::visible_if;
use crate::game::ui::prelude::*;
use crate::game::words::print as says;
use crate::jobs::ExportContents;

pub(super) fn plugin(app: &mut App) {
    let systems = (ask, show).run_if(in_state(Page::Print));
    app.init_resource::<PagePreview>()
        .add_observer(take)
        .add_systems(OnExit(Page::Print), forget)
        .add_systems(Update, systems.in_set(PresentSet::Draw));
}

#[derive(Resource, Default)]
struct PagePreview {
    /// From 0.
    page: usize,
    pages: usize,
    asked: Option<ExportContents>,
    is_drawing: bool,
    /// With its size in pixels.
    image: Option<(Handle<Image>, UVec2)>,
    refusal: Option<String>,
}

/// The room that the page is fitted to.
#[derive(Component)]
struct PreviewPane;

#[derive(Component)]
struct PreviewImage;

pub(super) fn page_row() -> impl Bundle {
    choice::<PagePreview>(
        says::page_label(),
        |it| match it.pages {
            0 => says::drawing().into(),
            pages => says::page(it.page, pages),
        },
        |it, by| {
            it.page = (it.page as i32 + by.signum()).rem_euclid(it.pages.max(1) as i32) as usize
        },
    )
}

pub(super) fn pane(node: Node) -> impl Bundle {
    // Out of the flow, so that its size does not change the pane's.
    let loose = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.3), px(0), px(3), px(0), px(6));
    let image = (
        PreviewImage,
        Name::new("page preview"),
        loose.clone(),
        ImageNode::default(),
        shadow,
        Visibility::Hidden,
        Clearing,
    );
    let panel = Node {
        max_width: px(360),
        padding: UiRect::all(px(14)),
        border_radius: BorderRadius::all(px(14)),
        ..loose
    };
    let text = live_from(|it: &PagePreview| it.refusal.clone().unwrap_or(says::drawing().into()));
    let has_no_page = Shown::when(|world| world.resource::<PagePreview>().image.is_none());
    let message = (
        panel,
        Background(Role::Panel),
        has_no_page,
        children![(bold(text, 15.0, Role::Ink), SpokenOnChange)],
    );
    (PreviewPane, node, children![image, message])
}

fn ask(
    choices: Res<PrintChoices>,
    pane: Single<&ComputedNode, With<PreviewPane>>,
    mut preview: ResMut<PagePreview>,
    mut commands: Commands,
) {
    let room = pane.size().as_uvec2().min(UVec2::splat(MAX_TEXTURE));
    if preview.is_drawing || room.min_element() == 0 {
        return;
    }
    let wanted = ExportContents::Preview(choices.worksheet(), preview.page, room.into());
    if preview.asked.as_ref() != Some(&wanted) {
        (preview.asked, preview.is_drawing) = (Some(wanted.clone()), true);
        commands.trigger(DrawPreview(wanted));
    }
}

fn take(
    mut drawn: On<PreviewDrawn>,
    mut preview: ResMut<PagePreview>,
    mut images: ResMut<Assets<Image>>,
) {
    preview.is_drawing = false;
    if preview.asked.is_none() {
        return;
    }
    match &mut drawn.0 {
        Ok(pixels) => {
            let size = pixels.size.into();
            let image = images.add(image_of(size, std::mem::take(&mut pixels.rgba)));
            (preview.image, preview.refusal) = (Some((image, size)), None);
            (preview.page, preview.pages) = (preview.page.min(pixels.pages - 1), pixels.pages);
        }
        Err(refusal) => (preview.image, preview.refusal) = (None, Some(refusal.clone())),
    }
}

fn show(
    preview: Res<PagePreview>,
    pane: Single<&ComputedNode, With<PreviewPane>>,
    shown: Single<(&mut ImageNode, &mut Node, &mut Visibility), With<PreviewImage>>,
) {
    let (mut image, mut node, mut visibility) = shown.into_inner();
    visibility.set_if_neq(visible_if(preview.image.is_some()));
    if let Some((handle, size)) = &preview.image {
        // Until it is drawn again, a page is stretched to a pane that has changed.
        let fit = (pane.size() / size.as_vec2()).min_element();
        let size = (size.as_vec2() * fit * pane.inverse_scale_factor()).floor();
        node.set_if_neq(Node {
            width: px(size.x),
            height: px(size.y),
            ..node.clone()
        });
        if image.image != *handle {
            image.image = handle.clone();
        }
    }
}

fn forget(mut preview: ResMut<PagePreview>) {
    *preview = PagePreview {
        is_drawing: preview.is_drawing,
        ..default()
    };
}
