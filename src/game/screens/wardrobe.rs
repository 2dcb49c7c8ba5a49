//! The wardrobe: the lambs, and the things to wear and threads that stars earn.

use super::buttons::{chooses, lamb_choices, tile};
use super::lookups::settings;
use crate::formats::save::{Outfit, Records, Reward};
use crate::game::prelude::*;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Wardrobe, build);
}

fn put_on(reward: Reward, settings: &mut Settings) {
    match reward {
        Reward::Accessory(accessory) => settings.accessory = accessory,
        Reward::Thread(thread) => settings.thread = thread,
    }
}

pub(super) fn art_of(reward: Reward) -> Art {
    match reward {
        Reward::Accessory(accessory) => Art::Lamb(Outfit {
            accessory,
            ..default()
        }),
        Reward::Thread(thread) => Art::BallOf(thread),
    }
}

fn shelf(
    name: &'static str,
    holds: fn(&Reward) -> bool,
    owned: usize,
    columns: u16,
) -> impl Bundle {
    let tiles = SpawnWith(move |tiles: &mut ChildSpawner| {
        for (reward, price) in Reward::ALL.into_iter().filter(|it| holds(&it.0)) {
            if price <= owned {
                let is_worn = Lit::when(move |world| {
                    let Outfit {
                        accessory, thread, ..
                    } = settings(world).outfit();
                    [Reward::Accessory(accessory), Reward::Thread(thread)].contains(&reward)
                });
                let name = bold(words::reward(reward), 12.0, Role::Ink);
                tiles.spawn((
                    tile(
                        art_of(reward),
                        name,
                        chooses(move |settings| put_on(reward, settings)),
                    ),
                    is_worn,
                ));
            } else {
                let cost = (
                    row(2.0),
                    children![
                        icon(Art::Lock, 15.0),
                        bold(price.to_string(), 13.0, Role::Ink),
                        star(true, 15.0)
                    ],
                );
                tiles.spawn(tile(
                    art_of(reward),
                    cost,
                    writes(Notice(words::needs_stars(price, owned))),
                ));
            }
        }
    });
    (
        wide_column(4.0),
        children![
            bold(name, 15.0, Role::SoftInk),
            (grid(columns, 7.0), Children::spawn(tiles))
        ],
    )
}

fn build(mut sheet: Sheet, records: Res<Saved<Records>>) {
    let owned = records.all_stars();
    let (columns, width) = if sheet.layout.is_wide() {
        (8, 760.0)
    } else if sheet.layout.is_cramped() {
        (3, 420.0)
    } else {
        (4, 420.0)
    };
    let head = (
        row(12.0),
        children![
            picture(Art::Player, 64.0, 64.0),
            heading(words::wardrobe()),
            star_count(owned.to_string(), 17.0)
        ],
    );
    let body = children![
        lamb_choices(*sheet.layout),
        shelf(
            words::to_wear(),
            |it| matches!(it, Reward::Accessory(_)),
            owned,
            columns
        ),
        shelf(
            words::thread(),
            |it| matches!(it, Reward::Thread(_)),
            owned,
            columns
        ),
    ];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card_under(width, head, body, foot));
}
