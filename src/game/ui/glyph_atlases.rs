//! Gives each size of type a first atlas that suits it.
//!
//! Bevy's own is 1 MB, which it clears for every new size and uploads for every new glyph. It still
//! adds one of those if ours fills up.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet};
use bevy::ui::UiSystems;

/// Room for about a hundred Latin glyphs.
const SIDE_IN_EMS: f32 = 10.0;
const LARGEST_SIDE: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    // Text has been shaped by then, and is not yet drawn.
    app.add_systems(PostUpdate, add_missing.in_set(UiSystems::Layout));
}

fn add_missing(
    texts: Query<
        (&ComputedTextBlock, &TextFont, &FontHinting),
        (With<Text>, Changed<ComputedTextBlock>),
    >,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (block, font, &hinting) in &texts {
        for run in block.buffer().lines().flat_map(|line| line.runs()) {
            // This must be the key that Bevy looks for, as a test checks.
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: font.font_smoothing,
            };
            let side = ((run.font_size() * SIDE_IN_EMS) as u32).clamp(1, LARGEST_SIDE);
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(
                    &mut images,
                    UVec2::splat(side),
                    font.font_smoothing,
                )]
            });
        }
    }
}
