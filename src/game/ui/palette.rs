//! The colour of each role, in each land and in high contrast.

#![expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]

use bevy::prelude::*;

use super::land::look_of;
use crate::formats::save::{Land, Outfit, ThreadColour};

/// The look that the settings ask for on the screen that is up.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Theme {
    pub land: Land,
    /// Whether the board's floor is ice.
    pub is_icy: bool,
    pub outfit: Outfit,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Nothing,
    Ground,
    FarHill,
    NearHill,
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
    Locked,
    LockedLip,
    Scrim,
    /// This and all after it are on the board.
    Floor,
    FloorDark,
    /// What is not ice, on an icy board.
    Snow,
    Wall,
    WallTop,
    WallPost,
    WallShadow,
    Thread,
    OldThread,
    Explored,
    Fog,
    Mud,
    MudRim,
    Open,
    OpenEdge,
    Closed,
    /// The Lab's chain of parents, which lies under numbers.
    Chain,
    /// The line of stars, from too far away for their shape.
    FarStar,
}

pub(crate) fn rgb(colour: u32) -> Srgba {
    let [_, red, green, blue] = colour.to_be_bytes();
    Srgba::rgb_u8(red, green, blue)
}

/// On a light floor, and on a dark one.
pub(super) fn thread_colours(thread: ThreadColour) -> [u32; 2] {
    match thread {
        ThreadColour::Red => [0xD6403A, 0xFF7A6B],
        ThreadColour::Blue => [0x2672D0, 0x6FB2FF],
        ThreadColour::Violet => [0x8B48C8, 0xD09BFF],
        ThreadColour::Orange => [0xE0650F, 0xFFA04D],
        ThreadColour::Teal => [0x0C8A8F, 0x4FDCD4],
        ThreadColour::Pink => [0xDB3E92, 0xFF8CC8],
        ThreadColour::Indigo => [0x33307F, 0xC4C8FF],
        ThreadColour::Gold => [0xB98200, 0xF2C14E],
    }
}

impl Theme {
    pub(crate) fn colour(self, role: Role) -> Srgba {
        let look = look_of(self.land);
        let is_dark = if role as u8 >= Role::Floor as u8 && !self.high_contrast {
            look.has_dark_floor && !self.is_icy
        } else {
            look.is_dark
        };
        let by_shade = |choices: [u32; 2]| choices[usize::from(is_dark)];
        // The usual colour, and the one in high contrast.
        let (usual, contrast) = match role {
            Role::Nothing => return Srgba::NONE,
            Role::Ground => (look.ground[0], [0xF2F7E8, 0x000000]),
            Role::FarHill => (look.ground[1], [0xF2F7E8, 0x000000]),
            Role::NearHill => (look.ground[2], [0xF2F7E8, 0x000000]),
            Role::Panel => (look.page[0], [0xFFFFFF, 0x1C1C38]),
            Role::Inset => (look.page[1], [0xDDE6CE, 0x38386E]),
            Role::Lip => (look.page[2], [0x26352B, 0xB4B1D9]),
            Role::Ink => (look.page[3], [0x000000, 0xFFFFFF]),
            Role::SoftInk => (look.page[4], [0x1A241D, 0xECEAFF]),
            Role::Accent => (0xD6403A, [0xB0140E; 2]),
            Role::AccentLip => (by_shade([0x9E2A26, 0x8C2420]), [0x500604, 0xFF9A8E]),
            Role::OnAccent => (0xFFFFFF, [0xFFFFFF; 2]),
            Role::Warning => (by_shade([0xB02A25, 0xFF9A8E]), [0x8C0000, 0xFFB8B0]),
            Role::Highlight => (by_shade([0x8A5A00, 0xFFD95E]), [0x5A3D00, 0xFFE26E]),
            Role::Star => (by_shade([0xFFC531, 0xFFD95E]), [0xFFC531, 0xFFE26E]),
            Role::StarLip => (by_shade([0xC98F0A, 0xB8902A]), [0x5A3D00, 0xB8902A]),
            Role::OnStar => (by_shade([0x26352B, 0x222222]), [0x000000; 2]),
            Role::Locked => (0x7F8A9B, [0x555C68; 2]),
            Role::LockedLip => (0x5F6978, [0x26262E, 0xB4B1D9]),
            Role::Scrim => (by_shade([0x26352B, 0x05050F]), [0x000000; 2]),
            // Ice has to be told from snow in high contrast too.
            Role::Floor if self.is_icy => (0xBFE4F4, [0xBFE4F4, 0x0C3450]),
            Role::FloorDark if self.is_icy => (0xB5DEF1, [0xB5DEF1, 0x0C3450]),
            Role::Floor => (look.board[0], [0xFFFFFF, 0x000000]),
            Role::FloorDark => (look.board[1], [0xF6F6F0, 0x0E0E18]),
            Role::Snow => (0xFFFFFF, [0xFFFFFF, 0x000000]),
            Role::Wall => (look.board[2], [0x0B2412, 0xD9D5FF]),
            Role::WallTop => (look.board[3], [0x1B4526, 0xFFFFFF]),
            Role::WallPost => (look.board[4], [0x1B4526, 0xFFFFFF]),
            Role::WallShadow => (by_shade([0xD9CFAE, 0x191A35]), [0xE2E2DA, 0x000000]),
            Role::Thread => match (
                by_shade(thread_colours(self.outfit.thread)),
                self.outfit.thread,
            ) {
                (red, ThreadColour::Red) => (red, [0xC00000, red]),
                (chosen, _) => (chosen, [chosen; 2]),
            },
            Role::OldThread => {
                let strength = if self.high_contrast { 0.7 } else { 0.45 };
                return self
                    .colour(Role::Floor)
                    .mix(&self.colour(Role::Thread), strength);
            }
            Role::Explored => (by_shade([0x2FA8B8, 0x1FA8A0]), [0x0070C0, 0x30D8C8]),
            Role::Fog => (0x0B0B18, [0x26262E; 2]),
            Role::Mud => (0x8B6239, [0x8B6239; 2]),
            Role::MudRim => (0xB08D62, [0x8B6239; 2]),
            Role::Open => (by_shade([0xBDEBE2, 0x17605F]), [0xA8F0E4, 0x004A48]),
            Role::OpenEdge => (by_shade([0x17605F, 0x5FE3D0]), [0x00302E, 0x7FFFEC]),
            Role::Closed => (by_shade([0xD5D9EE, 0x3D3F78]), [0xC9CEEE, 0x3A3A78]),
            Role::Chain => (by_shade([0xF0AFA4, 0x8A5069]), [0xF5A094, 0x8C3C3C]),
            Role::FarStar => (by_shade([0xE89B00, 0xFFD95E]), [0xB87400, 0xFFE26E]),
        };
        let colour = rgb(if self.high_contrast {
            by_shade(contrast)
        } else {
            usual
        });
        colour.with_alpha(if role == Role::Scrim { 0.7 } else { 1.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::save::Reward;

    fn contrast(theme: Theme, roles: [Role; 2]) -> f32 {
        let [one, other] = roles.map(|role| theme.colour(role).luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn words_walls_and_every_thread_stand_out_in_every_land() {
        for (land, high_contrast) in Land::ALL
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)])
        {
            let mut theme = Theme {
                land,
                high_contrast,
                ..default()
            };
            for ink in [Role::Ink, Role::SoftInk] {
                for under in [
                    Role::Ground,
                    Role::FarHill,
                    Role::NearHill,
                    Role::Panel,
                    Role::Inset,
                ] {
                    assert!(
                        contrast(theme, [ink, under]) >= 4.5,
                        "{land:?} {ink:?} {under:?}"
                    );
                }
            }
            assert!(
                contrast(theme, [Role::Wall, Role::Floor]) >= 2.8,
                "{land:?}"
            );
            for (reward, _) in Reward::ALL {
                if let Reward::Thread(thread) = reward {
                    theme.outfit.thread = thread;
                    assert!(
                        contrast(theme, [Role::Thread, Role::Floor]) >= 2.6,
                        "{land:?} {thread:?}"
                    );
                }
            }
        }
    }
}
