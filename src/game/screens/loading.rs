//! The wait for a huge maze, which shows progress and can be cancelled.

use crate::game::prelude::*;
use crate::game::round::Progress;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Loading, build);
    app.add_systems(Update, fill_bar.in_set(PresentSet::Draw));
}

#[derive(Component)]
struct ProgressBar;

fn build(mut sheet: Sheet) {
    let bar = Node {
        width: percent(100),
        height: px(14),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let fill = children![(ProgressBar, bar.clone(), Background(Role::Accent))];
    let share = live_from(|progress: &Progress| words::percent(progress.0));
    let body = children![(bar, Background(Role::Inset), fill), note(share, 16.0)];
    let cancel = performs(Action::Back);
    let foot = children![button(ButtonStyle::INSET, words::cancel(), cancel)];
    sheet.spawn(card(360.0, words::growing_label(), body, foot));
}

fn fill_bar(mut bar: Single<&mut Node, With<ProgressBar>>, progress: Res<Progress>) {
    bar.width = percent(4.0.lerp(100.0, progress.0));
}
