//! Colours and type for the two worlds.

use bevy::asset::uuid_handle;
use bevy::prelude::*;

use super::Lit;
use crate::formats::save::{Lamb, Scenery};
use crate::game::services::Saved;
use crate::game::state::{Page, Screen, Show};

pub(crate) const BOLD: Handle<Font> = uuid_handle!("6f1c0a52-3b7e-4d0b-9a55-1d2c8e47b901");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in [
        (AssetId::default(), notosans::REGULAR_TTF),
        (BOLD.id(), notosans::BOLD_TTF),
    ] {
        // Only an index can be stale, and these are UUIDs.
        let _ = fonts.insert(id, Font::from_bytes(bytes.to_vec()));
    }
    app.init_resource::<Theme>()
        .init_resource::<Darkness>()
        .add_systems(Update, choose.in_set(Show::Scene))
        .add_systems(PostUpdate, paint);
}

/// The look that the settings ask for on the screen that is up.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Theme {
    pub scenery: Scenery,
    pub lamb: Lamb,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

/// Whether the board is in the dark, which is always Underground.
#[derive(Resource, Default)]
pub(crate) struct Darkness(pub bool);

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Nothing,
    Ground,
    Panel,
    /// A button that lies on a panel.
    Inset,
    Lip,
    Ink,
    SoftInk,
    Accent,
    AccentLip,
    OnAccent,
    Warning,
    /// Text that stands out on a panel.
    Highlight,
    Star,
    StarLip,
    OnStar,
    Scrim,
    /// A scrim that confetti shows through.
    Haze,
    Floor,
    FloorDark,
    Wall,
    WallTop,
    WallShadow,
    Thread,
    OldThread,
    Explored,
    Fog,
    Mud,
    Open,
    OpenEdge,
    Closed,
    /// The Lab's chain of parents, which lies under numbers.
    Chain,
    /// The line of stars, from too far away for their shape.
    FarStar,
}

impl Theme {
    pub(crate) fn colour(self, role: Role) -> Srgba {
        // Meadow, Meadow in high contrast, Underground, Underground in high contrast.
        #[expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]
        let choices: [u32; 4] = match role {
            Role::Nothing => return Srgba::NONE,
            Role::Ground => [0xDDEBC5, 0xF2F7E8, 0x15152B, 0x000000],
            Role::Panel => [0xFFFDF6, 0xFFFFFF, 0x2D2F58, 0x1C1C38],
            Role::Inset => [0xEAF2DA, 0xDDE6CE, 0x3D3F78, 0x38386E],
            Role::Lip => [0xB9CB9F, 0x26352B, 0x1C1D3B, 0xB4B1D9],
            Role::Ink => [0x1C2A21, 0x000000, 0xF1EEFF, 0xFFFFFF],
            Role::SoftInk => [0x435247, 0x1A241D, 0xB4B1D9, 0xECEAFF],
            Role::Accent => [0xD6403A, 0xB0140E, 0xD6403A, 0xB0140E],
            Role::AccentLip => [0x9E2A26, 0x500604, 0x8C2420, 0xFF9A8E],
            Role::OnAccent => [0xFFFFFF; 4],
            Role::Warning => [0xB02A25, 0x8C0000, 0xFF9A8E, 0xFFB8B0],
            Role::Highlight => [0x8A5A00, 0x5A3D00, 0xFFD95E, 0xFFE26E],
            Role::Star => [0xFFC531, 0xFFC531, 0xFFD95E, 0xFFE26E],
            Role::StarLip => [0xC98F0A, 0x5A3D00, 0xB8902A, 0xB8902A],
            Role::OnStar => [0x26352B, 0x000000, 0x222222, 0x000000],
            Role::Scrim | Role::Haze => [0x26352B, 0x000000, 0x05050F, 0x000000],
            Role::Floor => [0xFBF5E1, 0xFFFFFF, 0x232445, 0x000000],
            Role::FloorDark => [0xF5EDD3, 0xF6F6F0, 0x27294D, 0x0E0E18],
            Role::Wall => [0x3F7D4E, 0x0B2412, 0x6A63B8, 0xD9D5FF],
            Role::WallTop => [0x5FA463, 0x1B4526, 0x958EE0, 0xFFFFFF],
            Role::WallShadow => [0xD9CFAE, 0xE2E2DA, 0x191A35, 0x000000],
            Role::Thread => [0xD6403A, 0xC00000, 0xFF7A6B, 0xFF7A6B],
            Role::OldThread => [0xE3A99A, 0xA0524A, 0x96607A, 0xD9A0A0],
            Role::Explored => [0x2FA8B8, 0x0070C0, 0x1FA8A0, 0x30D8C8],
            Role::Fog => [0x0B0B18, 0x26262E, 0x0B0B18, 0x26262E],
            Role::Mud => [0x8B6239; 4],
            Role::Open => [0xBDEBE2, 0xA8F0E4, 0x17605F, 0x004A48],
            Role::OpenEdge => [0x17605F, 0x00302E, 0x5FE3D0, 0x7FFFEC],
            Role::Closed => [0xD5D9EE, 0xC9CEEE, 0x3D3F78, 0x3A3A78],
            Role::Chain => [0xF0AFA4, 0xF5A094, 0x8A5069, 0x8C3C3C],
            Role::FarStar => [0xE89B00, 0xB87400, 0xFFD95E, 0xFFE26E],
        };
        let dark = self.scenery == Scenery::Underground;
        let [_, red, green, blue] =
            choices[2 * usize::from(dark) + usize::from(self.high_contrast)].to_be_bytes();
        let alpha = match role {
            Role::Scrim => 0.7,
            Role::Haze => 0.35,
            _ => 1.0,
        };
        Srgba::rgb_u8(red, green, blue).with_alpha(alpha)
    }
}

impl Role {
    /// The same part of a button that is switched on.
    fn lit(self) -> Self {
        match self {
            Self::Panel | Self::Inset => Self::Star,
            Self::Lip => Self::StarLip,
            Self::Ink | Self::SoftInk => Self::OnStar,
            other => other,
        }
    }
}

/// A node's background.
#[derive(Component)]
pub(crate) struct Fill(pub Role);

/// The colour of a node's text, icon or border.
#[derive(Component)]
pub(crate) struct Ink(pub Role);

fn choose(
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
    saved: Res<Saved>,
    darkness: Res<Darkness>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
) {
    let settings = &saved.settings;
    theme.set_if_neq(Theme {
        scenery: match (screen.get(), page.get()) {
            _ if darkness.0 => Scenery::Underground,
            (Screen::Snake, _) | (_, Page::SnakeWelcome) => settings.snake_world,
            (Screen::Lab, _) => settings.lab_world,
            _ => settings.maze_world,
        },
        lamb: settings.lamb,
        high_contrast: settings.high_contrast,
        reduced_motion: settings.reduced_motion,
    });
    if theme.is_changed() {
        clear.0 = theme.colour(Role::Ground).into();
    }
}

fn paint(
    theme: Res<Theme>,
    news: Query<(), Or<(Changed<Fill>, Changed<Ink>, Changed<Lit>)>>,
    mut fills: Query<(Entity, &Fill, &mut BackgroundColor)>,
    mut inks: Query<(
        Entity,
        &Ink,
        &mut BorderColor,
        Option<&mut TextColor>,
        Option<&mut ImageNode>,
    )>,
    parents: Query<&ChildOf>,
    switches: Query<&Lit>,
) {
    if !theme.is_changed() && news.is_empty() {
        return;
    }
    let colour = |entity, role: Role| {
        let lit = switches
            .iter_many(parents.iter_ancestors(entity))
            .any(Lit::is_on);
        Color::from(theme.colour(if lit { role.lit() } else { role }))
    };
    for (entity, fill, mut background) in &mut fills {
        background.0 = colour(entity, fill.0);
    }
    for (entity, ink, mut border, text, image) in &mut inks {
        let colour = colour(entity, ink.0);
        match (text, image) {
            (Some(mut text), _) => text.0 = colour,
            (_, Some(mut image)) => image.color = colour,
            _ => *border = BorderColor::all(colour),
        }
    }
}
