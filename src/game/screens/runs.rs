//! The unfinished runs, newest first, to continue any of them.

use crate::formats::save::Runs;
use crate::game::prelude::*;
use crate::game::round::StartMaze;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Runs, build);
}

fn build(mut sheet: Sheet, runs: Res<Saved<Runs>>) {
    let style = ButtonStyle {
        height: 64.0,
        ..ButtonStyle::INSET
    };
    let rows = runs.under_way().into_iter().filter_map(|run| {
        let request = StartMaze::continuing(run)?;
        let name = request.source.to_string();
        let title = if request.source.level().is_some() {
            name
        } else {
            words::run_title(run.origin, &name)
        };
        let progress = words::run_progress(request.source.size(), run.steps, run.millis);
        let content = children![(
            column(0.0),
            children![style.label(title), note(progress, 14.0)]
        )];
        Some(focusable(style, triggers(request), content))
    });
    let body = each(rows.collect::<Vec<_>>());
    let foot = children![button(ButtonStyle::INSET, words::back(), goes_back())];
    sheet.spawn(card(440.0, words::unfinished(), body, foot));
}
