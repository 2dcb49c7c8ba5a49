//! Theme, art, widgets, focus and bounce: what pages and the HUD are made of.

pub(super) mod accessibility;
mod actions;
pub(super) mod announcer;
pub(super) mod art;
mod bounce;
mod focus;
mod glyph_atlases;
pub(super) mod land;
pub(super) mod layout;
mod live;
mod navigation;
pub(super) mod page;
pub(super) mod palette;
pub(super) mod pen;
mod picking;
pub(super) mod prelude;
pub(super) mod props;
mod scroll;
mod stepping;
mod svg;
mod text_size;
pub(super) mod theme;
mod transition;
pub(super) mod typefaces;
mod widgets;

use bevy::input_focus::InputFocusPlugin;
use bevy::prelude::*;
use bevy::ui_widgets::{
    ButtonPlugin, CheckboxPlugin, ScrollAreaPlugin, ScrollbarPlugin, SliderPlugin,
};

use bounce::DropIn;
pub(super) use bounce::RestingPlaces;

use live::{Caption, Lit};
pub(super) use picking::BoardTap;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        InputFocusPlugin,
        ButtonPlugin,
        CheckboxPlugin,
        ScrollAreaPlugin,
        ScrollbarPlugin,
        SliderPlugin,
    ));
    app.add_plugins((
        (theme::plugin, typefaces::plugin, text_size::plugin),
        (accessibility::plugin, announcer::plugin),
        glyph_atlases::plugin,
        layout::plugin,
        art::plugin,
        live::plugin,
        page::plugin,
        picking::plugin,
        focus::plugin,
        navigation::plugin,
        stepping::plugin,
        scroll::plugin,
        bounce::plugin,
        transition::plugin,
    ));
}
