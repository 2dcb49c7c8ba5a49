//! The trace's `screen` and `round` lines, which wait until their screen takes input.

use super::RoundBegan;
use crate::game::input::InputLock;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unannounced>()
        .add_observer(hold)
        .add_systems(Update, announce.in_set(FrameSet::Decide))
        .add_systems(Update, announce_restart.in_set(PresentSet::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct Unannounced {
    screen: bool,
    round: Option<TraceEvent>,
}

/// Whether the lamb may move. Not even an autopilot does before the trace has told of its round.
pub(crate) fn is_running(page: Res<State<Page>>, unannounced: Res<Unannounced>) -> bool {
    *page.get() == Page::Closed && unannounced.round.is_none()
}

fn hold(
    began: On<RoundBegan>,
    mut unannounced: ResMut<Unannounced>,
    (screen, page): (Res<State<Screen>>, Res<State<Page>>),
) {
    unannounced.round = Some(began.line.clone());
    unannounced.screen |= (began.screen, Page::Closed) != (*screen.get(), *page.get());
}

fn announce(
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    lock: Res<InputLock>,
    mut unannounced: ResMut<Unannounced>,
    trace: Res<Trace>,
) {
    unannounced.screen |= page.is_changed() || screen.is_changed();
    if lock.is_locked || !std::mem::take(&mut unannounced.screen) {
        return;
    }
    let name = match (page.get(), screen.get()) {
        (Page::Closed, Screen::Snake) => "snake",
        (Page::Closed, Screen::Lab) => "lab",
        (Page::Closed, Screen::Race) => "race",
        (Page::Closed, Screen::Editor) => "editor",
        (Page::RaceSetup, _) => "race_setup",
        (Page::MyLevels, _) => "my_levels",
        (Page::LevelOptions, _) => "level_options",
        (Page::Export, _) => "export",
        (Page::Print, _) => "print",
        (Page::LabOptions, _) => "lab_options",
        (Page::Course, _) => "course",
        (Page::AllSearches, _) => "all_searches",
        (Page::Handouts, _) => "handouts",
        (Page::Closed, _) => "maze",
        (Page::Title, _) => "title",
        (Page::Journey, _) => "journey",
        (Page::Runs, _) => "runs",
        (Page::Mazes, _) => "mazes",
        (Page::More, _) => "more",
        (Page::ChapterEnd, _) => "chapter_end",
        (Page::Daily, _) => "daily",
        (Page::Records, _) => "records",
        (Page::Wardrobe, _) => "wardrobe",
        (Page::HowToPlay, _) => "how_to_play",
        (Page::Replay, _) => "replay",
        (Page::Custom, _) => "custom",
        (Page::Entry, _) => "entry",
        (Page::SnakeWelcome, _) => "snake_welcome",
        (Page::Settings, _) => "settings",
        (Page::Controls, _) => "controls",
        (Page::SavedData, _) => "saved_data",
        (Page::About, _) => "about",
        (Page::Loading, _) => "loading",
        (Page::Paused, _) => "paused",
        (Page::Caught, _) => "caught",
        (Page::Results, _) => "results",
    };
    trace.write(&TraceEvent::Screen { name });
    if let Some(line) = unannounced.round.take() {
        trace.write(&line);
    }
}

/// A round that starts on the screen that is already up has nothing to wait for.
fn announce_restart(mut unannounced: ResMut<Unannounced>, trace: Res<Trace>) {
    if !unannounced.screen
        && let Some(line) = unannounced.round.take()
    {
        trace.write(&line);
    }
}
