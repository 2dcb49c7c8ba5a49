//! The 2D half of Bevy's `CorePipelinePlugin`, which has no way to leave its 3D half out of the
//! download. Compare the two when Bevy is upgraded.

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::{FullscreenShader, blit, core_2d, schedule, tonemapping, upscaling};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where [`FullscreenShader`] looks for it.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const SHADER: &[u8] = include_bytes!("fullscreen.wgsl");

pub(super) fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(default(), SHADER_PATH.as_ref(), SHADER);
    app.add_plugins((
        core_2d::Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                schedule::camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
