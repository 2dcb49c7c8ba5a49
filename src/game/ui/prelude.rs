//! What a page or a HUD is built from, in one import.

pub(crate) use bevy::ui_widgets::{Activate, ValueChange, observe};

pub(crate) use super::accessibility::SpokenOnly;
pub(crate) use super::actions::{
    after_bounce, goes_back, leaves_round, opens, performs, triggers, writes,
};
pub(crate) use super::announcer::SpokenOnChange;
pub(crate) use super::bounce::{Bounced, DropIn, FALL_SECONDS};
pub(crate) use super::focus::FirstFocus;
pub(crate) use super::layout::{BoardArea, Clearing, Counter, Layout, SMALLEST, Width};
pub(crate) use super::live::{Caption, Lit, Shown, live, live_from};
pub(crate) use super::navigation::Neighbours;
pub(crate) use super::page::{PageRoot, RebuildPage, Sheet, add_page, depth, scrim_over};
pub(crate) use super::scroll::CentresFocus;
pub(crate) use super::stepping::Adjust;
pub(crate) use super::text_size::{Enlarges, GrowsWithText};
pub(crate) use super::theme::{Background, Foreground, InLand};
pub(crate) use super::widgets::*;
