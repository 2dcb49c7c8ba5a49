//! The rows and buttons of a form whose choices are one resource.

use bevy::ecs::component::Mutable;

use crate::formats::Format;
use crate::game::prelude::*;
use crate::game::services::{ExportRequest, FileRequest};
use crate::game::ui::prelude::*;

/// A row with arrows.
pub(super) fn choice<R: Resource<Mutability = Mutable>>(
    name: &'static str,
    read: fn(&R) -> String,
    change: fn(&mut R, i32),
) -> impl Bundle {
    let adjust = move |adjust: On<Adjust>, mut choices: ResMut<R>| change(&mut choices, adjust.by);
    stepper(name, live_from(read), observe(adjust))
}

/// The foot of a form that describes a file. Save takes the chosen `format`, and Print a PDF.
pub(super) fn back_print_save<R: Resource>(
    request: fn(&R, Format) -> Option<ExportRequest>,
    format: fn(&R) -> Format,
) -> impl Bundle {
    let hands_over = |format: fn(&R) -> Format, ask: fn(ExportRequest) -> FileRequest| {
        observe(
            move |_: On<Activate>, choices: Res<R>, mut requests: MessageWriter<FileRequest>| {
                requests.write_batch(request(&choices, format(&choices)).map(ask));
            },
        )
    };
    let print = hands_over(|_| Format::Pdf, FileRequest::Print);
    let save = hands_over(format, FileRequest::Save);
    children![
        button(ButtonStyle::INSET, words::back(), goes_back()),
        button(ButtonStyle::INSET, words::files::print_label(), print),
        button(ButtonStyle::PRIMARY, words::files::save(), save),
    ]
}
