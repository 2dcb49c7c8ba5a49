//! What each land looks like: its colours, and the drawings that stand and drift in it.

use super::svg::{Svg, files};
use crate::formats::save::Land;

/// Colours are `0xRRGGBB`.
pub(crate) struct LandLook {
    /// Whether the pages are light on dark, and whether the board is.
    pub(super) is_dark: bool,
    pub(super) has_dark_floor: bool,
    /// The sky, which is the pages' ground, then the far hills and the near ones.
    pub(super) ground: [u32; 3],
    /// A panel, a button on it, a button's lip, ink and soft ink.
    pub(super) page: [u32; 5],
    /// The two squares of the floor, a wall, its top, and the posts where walls meet.
    pub(super) board: [u32; 5],
    /// Trees and the like, of which there are many.
    pub tall: [&'static Svg; 2],
    /// How many places are tried for one of those, in an area of its own size.
    pub(super) density: f32,
    /// Plants that sway.
    pub small: [&'static Svg; 2],
    /// There is one of this, on the ground.
    pub feature: &'static Svg,
    pub in_the_sky: Option<&'static Svg>,
    pub drifting: &'static Svg,
    /// Whether that falls, or else wanders.
    pub falls: bool,
}

pub(crate) fn look_of(land: Land) -> &'static LandLook {
    &LOOKS[land as usize]
}

#[expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]
static LOOKS: [LandLook; Land::ALL.len()] = [
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xDDEBC5, 0xD4E5B8, 0xCBDFAC],
        page: [0xFFFDF6, 0xEAF2DA, 0xB9CB9F, 0x1C2A21, 0x435247],
        board: [0xFBF5E1, 0xF5EDD3, 0x3F7D4E, 0x5FA463, 0x5FA463],
        tall: [&files::APPLE_TREE, &files::BUSH],
        density: 2.2,
        small: [&files::GRASS, &files::DAISY],
        feature: &files::POND,
        in_the_sky: None,
        drifting: &files::BUTTERFLY,
        falls: false,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xF8ECC4, 0xF3E2AC, 0xECD596],
        page: [0xFFFCF2, 0xF6EACB, 0xD6BE86, 0x33240F, 0x5C4A2C],
        board: [0xFFF9EA, 0xF9EFD6, 0x9A6330, 0xCE9550, 0x7A4A22],
        tall: [&files::AUTUMN_TREE, &files::HAYSTACK],
        density: 1.8,
        small: [&files::WHEAT, &files::PUMPKIN],
        feature: &files::WINDMILL,
        in_the_sky: None,
        drifting: &files::LEAF,
        falls: true,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xDCE7E4, 0xCFDDD2, 0xC1D3C1],
        page: [0xFCFDFB, 0xE4ECE9, 0xAABBB8, 0x1E282C, 0x44535A],
        board: [0xF4F0E6, 0xEBE5D7, 0x66707F, 0xA3ADBA, 0xD3DAE2],
        tall: [&files::CYPRESS, &files::TOWER],
        density: 2.2,
        small: [&files::LAVENDER, &files::BANNER],
        feature: &files::CASTLE,
        in_the_sky: None,
        drifting: &files::BIRD,
        falls: false,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xCBDBC2, 0xBCD0B0, 0xAEC6A3],
        page: [0xFAFCF3, 0xE2EBD5, 0x9DB28E, 0x1B2618, 0x3D4D38],
        board: [0xF1F0D6, 0xE8E7C6, 0x4F6B35, 0x809C4C, 0x809C4C],
        tall: [&files::WILLOW, &files::REEDS],
        density: 2.4,
        small: [&files::SEDGE, &files::IRIS],
        feature: &files::LILY_POND,
        in_the_sky: None,
        drifting: &files::DRAGONFLY,
        falls: false,
    },
    LandLook {
        is_dark: true,
        has_dark_floor: true,
        ground: [0x15152B, 0x191934, 0x1D1D3D],
        page: [0x2D2F58, 0x3D3F78, 0x1C1D3B, 0xF1EEFF, 0xB4B1D9],
        board: [0x232445, 0x27294D, 0x6A63B8, 0x958EE0, 0xB9F3EC],
        tall: [&files::CRYSTAL, &files::STALAGMITE],
        density: 2.2,
        small: [&files::GLOW_MUSHROOM, &files::SHARD],
        feature: &files::MINE_CART,
        in_the_sky: None,
        drifting: &files::MOTE,
        falls: false,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xD6E6F3, 0xE3EEF8, 0xECF4FB],
        page: [0xFFFFFF, 0xDDEBF5, 0xA9C3D6, 0x1D3446, 0x3E596D],
        board: [0xEAF3FA, 0xE1EDF7, 0x6892B2, 0xFFFFFF, 0xFFFFFF],
        tall: [&files::PINE_SNOWY, &files::BIRCH],
        density: 3.0,
        small: [&files::TWIG, &files::SNOW_TUFT],
        feature: &files::SNOWMAN,
        in_the_sky: None,
        drifting: &files::SNOWFLAKE,
        falls: true,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xF6DFC6, 0xF0D5B4, 0xE8C8A0],
        page: [0xFFFAF3, 0xF6E5D2, 0xD2AE88, 0x35200F, 0x60452E],
        board: [0xFDF1DE, 0xF7E7CD, 0x94573A, 0xC27F56, 0xC27F56],
        tall: [&files::GORSE, &files::BURROW],
        density: 1.8,
        small: [&files::CARROT, &files::DANDELION],
        feature: &files::RABBIT,
        in_the_sky: None,
        drifting: &files::SEED,
        falls: false,
    },
    LandLook {
        is_dark: true,
        has_dark_floor: false,
        ground: [0x222E47, 0x1D3040, 0x1A3133],
        page: [0x2F4F55, 0x3D646A, 0x1E363B, 0xF4F1E0, 0xCBDED4],
        board: [0xE9E6C8, 0xE1DDBB, 0x2F6347, 0x4C8C5E, 0x4C8C5E],
        tall: [&files::PINE, &files::OAK_DARK],
        density: 9.0,
        small: [&files::TOADSTOOL, &files::FERN],
        feature: &files::OWL,
        in_the_sky: Some(&files::MOON),
        drifting: &files::FIREFLY,
        falls: false,
    },
    LandLook {
        is_dark: false,
        has_dark_floor: false,
        ground: [0xF7E7EA, 0xE6EBCF, 0xD7E4BD],
        page: [0xFFFCFB, 0xF8E8EA, 0xDDB9C0, 0x33202A, 0x604652],
        board: [0xFFF9F1, 0xFAEFE3, 0x2F7560, 0x4FA083, 0xFFC4D6],
        tall: [&files::CHERRY_TREE, &files::TOPIARY],
        density: 2.2,
        small: [&files::TULIP, &files::ROSE],
        feature: &files::FOUNTAIN,
        in_the_sky: None,
        drifting: &files::PETAL,
        falls: true,
    },
];
