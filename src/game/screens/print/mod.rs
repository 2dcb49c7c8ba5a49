//! The Print page: worksheets and books, beside a preview of their pages.

mod choices;
mod form;
mod preview;

use bevy::prelude::*;

pub(super) use choices::OfferPrint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, form::plugin, preview::plugin));
}
