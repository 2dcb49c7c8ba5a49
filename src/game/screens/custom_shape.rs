//! The rows of the Custom maze page that give the maze its shape, and what they ask for.

use super::draft::{Draft, MaskSource};
use super::entry::{TextChecked, TextEntered, TextField, asks_for};
use crate::formats::silhouette;
use crate::game::prelude::*;
use crate::game::services::{FileRequest, PictureOpened};
use crate::game::ui::prelude::*;
use crate::rules::{CodeError, CodeOptions, Shape};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_word).add_observer(take_picture);
}

/// The action of a row that changes the draft, which says why if that is refused.
pub(super) fn adjusts(
    change: impl Fn(&mut Draft, i32) -> Result<(), CodeError> + Send + Sync + 'static,
) -> impl Bundle {
    observe(
        move |adjust: On<Adjust>, mut draft: ResMut<Draft>, mut notices: MessageWriter<Notice>| {
            let refusal = change(&mut draft, adjust.by).err();
            notices.write_batch(refusal.map(|error| Notice(words::sentence(&error))));
        },
    )
}

pub(super) fn edits(change: fn(&mut CodeOptions, i32)) -> impl Bundle {
    adjusts(move |draft, by| draft.change(|options| change(options, by)))
}

fn word(draft: &Draft) -> Option<&str> {
    match draft.mask_source() {
        Some(MaskSource::Word(word)) => Some(word),
        _ => None,
    }
}

fn picture_name(draft: &Draft) -> String {
    match draft.mask_source() {
        Some(MaskSource::Picture(name)) => words::files::short(name, 26),
        _ => words::open_a_picture().into(),
    }
}

pub(super) fn rows() -> impl Bundle {
    let rows = children![
        stepper(
            words::cells(),
            live_from(|draft: &Draft| words::lattice(draft.shape.lattice)),
            edits(|it, by| it.set_lattice(cycle(it.shape.lattices(), it.shape.lattice, by)))
        ),
        stepper(
            words::outline_label(),
            live_from(|draft: &Draft| words::outline(&draft.shape)),
            edits(|it, by| it
                .shape
                .set_outline(cycle(&Shape::outlines(), it.shape.outline, by)))
        ),
        field(
            words::word(),
            live_from(|draft: &Draft| word(draft).unwrap_or(words::type_a_word()).to_owned()),
            asks_for(TextField::Word, |draft| word(draft)
                .unwrap_or_default()
                .into())
        ),
        field(
            words::picture(),
            live_from(picture_name),
            writes(FileRequest::Open)
        ),
        stepper(
            words::home_in_middle(),
            live_from(|draft: &Draft| words::on_off(draft.shape.has_home_in_middle())),
            edits(|it, _| it.shape.centre ^= true)
        ),
    ];
    (grid(1, 7.0), rows)
}

fn take_word(typed: On<TextEntered>, mut draft: ResMut<Draft>, mut commands: Commands) {
    if typed.field != TextField::Word {
        return;
    }
    let text = typed.text.trim();
    let changed = match silhouette::of_word(text) {
        Ok(mask) => draft
            .set_mask(mask, MaskSource::Word(text.into()))
            .map(|_| ()),
        Err(_) if text.is_empty() => draft.change(|options| options.shape.mask = None),
        Err(error) => return commands.trigger(TextChecked(Err(error.to_string()))),
    };
    commands.trigger(TextChecked(
        changed.map_err(|error| words::sentence(&error)),
    ));
}

fn take_picture(
    opened: On<PictureOpened>,
    mut draft: ResMut<Draft>,
    mut notices: MessageWriter<Notice>,
) {
    let PictureOpened { name, mask } = &*opened;
    notices.write(Notice(
        match draft.set_mask(mask.clone(), MaskSource::Picture(name.clone())) {
            Ok(repairs) => words::files::opened(name, &repairs.notes()),
            Err(error) => words::files::cannot_open(name, &words::sentence(&error)),
        },
    ));
}
