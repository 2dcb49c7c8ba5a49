//! The two pages that hold the title's other entries.

use super::print::OfferPrint;
use super::quick_maze::starts_quick_maze;
use crate::formats::save::Runs;
use crate::game::prelude::*;
use crate::game::services::{ClipboardRequest, FileRequest, Host};
use crate::game::ui::prelude::*;

const STYLE: ButtonStyle = ButtonStyle::INSET;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Mazes, mazes);
    add_page(app, Page::More, more);
}

fn group(title: &'static str, body: impl Bundle) -> impl Bundle {
    card(
        360.0,
        title,
        body,
        children![button(STYLE, words::back(), goes_back())],
    )
}

fn mazes(mut sheet: Sheet) {
    let has_runs = Shown::when(|world| !world.resource::<Saved<Runs>>().under_way().is_empty());
    let body = children![
        button(STYLE, words::quick_maze(), starts_quick_maze(default())),
        button(STYLE, words::custom_maze(), opens(Page::Custom)),
        button(STYLE, words::race(), opens(Page::RaceSetup)),
        button(STYLE, words::make_a_level(), opens(Page::MyLevels)),
        button(
            STYLE,
            words::print::print_mazes(),
            triggers(OfferPrint(None))
        ),
        button(STYLE, words::paste_link(), writes(ClipboardRequest::Paste)),
        button(STYLE, words::files::open(), writes(FileRequest::Open)),
        (
            button(STYLE, words::unfinished(), opens(Page::Runs)),
            has_runs
        ),
    ];
    sheet.spawn(group(words::mazes(), body));
}

fn more(mut sheet: Sheet) {
    let has_window = Shown::when(|world| *world.resource::<Host>() == Host::Window);
    let body = children![
        button(STYLE, words::settings(), opens(Page::Settings)),
        button(STYLE, words::wardrobe(), opens(Page::Wardrobe)),
        button(STYLE, words::records(), opens(Page::Records)),
        button(STYLE, words::how_to_play(), opens(Page::HowToPlay)),
        (button(STYLE, words::quit(), after_bounce(quit)), has_window),
    ];
    sheet.spawn(group(words::more(), body));
}

fn quit(_: On<Bounced>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
