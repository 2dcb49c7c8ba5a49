//! The About page: the version, credits and licences.

use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::about as says;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::About, build);
}

fn build(mut sheet: Sheet) {
    let section = |(name, text): (&'static str, &'static str)| {
        let node = Node {
            width: percent(100),
            align_items: AlignItems::Start,
            ..column(2.0)
        };
        (
            node,
            children![bold(name, 17.0, Role::Ink), paragraph(text, 15.0)],
        )
    };
    let body = children![
        (
            row(10.0),
            children![
                picture(Art::Player, 56.0, 56.0),
                bold(says::version(), 19.0, Role::Ink)
            ]
        ),
        (grid(1, 12.0), each(says::sections().map(section))),
    ];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card(560.0, says::about(), body, foot));
}
