//! Theme, art, widgets, focus and bounce: what pages and the HUD are made of.

pub(super) mod art;
mod bounce;
mod focus;
pub(super) mod layout;
mod live;
mod navigation;
pub(super) mod page;
mod scroll;
mod svg;
pub(super) mod theme;
pub(super) mod widgets;

use bevy::prelude::*;

pub(super) use bounce::DropIn;
pub(super) use focus::{BoardTap, FirstFocus, Pressable, focus_on};
pub(super) use live::{Caption, Lit, Shown, live};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        layout::plugin,
        art::plugin,
        live::plugin,
        page::plugin,
        focus::plugin,
        scroll::plugin,
        bounce::plugin,
    ));
}
