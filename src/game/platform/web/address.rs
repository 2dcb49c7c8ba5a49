//! The page's address and history: they say where the game opens, and then they follow it.

use super::page;
use crate::formats::link::{self, Link};
use crate::formats::save::{Origin, Runs};
use crate::formats::sealed::LinkError;
use crate::game::input::Perform;
use crate::game::launch::{Launch, open_with};
use crate::game::prelude::*;
use crate::game::round::{LabMode, LabStatus, Resume, Scoreboard, StartMaze};
use crate::rules::journey::DailyKind;

/// Frames in which a Back reaches its page and the next page comes up.
const SETTLING_FRAMES: u32 = 4;

/// The saved runs must be loaded first.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BrowserBack>()
        .add_systems(Last, (go_back, follow).chain());
    let daily = page::today()
        .parse()
        .ok()
        .filter(|_| link::parameter(&page::query(), "mode").as_deref() == Some("daily"));
    if let Some(day) = daily {
        return open_with(app, StartMaze::daily(DailyKind::Maze, day));
    }
    let runs = app.world().resource::<Saved<Runs>>();
    match (requested(), page::origin_before_reload().map(Origin::from)) {
        (Ok(Launch::Link(text)), Some(origin)) if let Ok(request) = StartMaze::linked(&text) => {
            open_with(
                app,
                StartMaze {
                    origin,
                    resume: Resume::Newest,
                    ..request
                },
            );
        }
        (Ok(Launch::Title), Some(Origin::Drawn)) => {
            let drawn = runs.iter().find(|run| run.origin == Origin::Drawn);
            if let Some(request) = drawn.and_then(StartMaze::continuing) {
                open_with(app, request);
            }
        }
        (Ok(launch), _) => launch.open_in(app),
        (Err(sentence), _) => _ = app.world_mut().write_message(Notice(sentence)),
    }
}

pub(crate) fn wants_trace() -> bool {
    link::parameter(&page::query(), "trace").as_deref() == Some("1")
}

fn requested() -> Result<Launch, String> {
    let query = page::query();
    let code = || {
        let code = link::parameter(&query, "maze").map(|code| MazeCode::parse_playable(&code));
        code.transpose()
            .map_err(|error| LinkError::Code(error).to_string())
    };
    match link::parameter(&query, "mode").as_deref() {
        Some("lab") => Ok(Launch::Link(query.clone())),
        Some("race") => Ok(Launch::Race(code()?)),
        _ if Link::is_in(&query) => Ok(Launch::Link(query.clone())),
        Some("snake") => Ok(Launch::Snake),
        Some(_) => Err(words::bad_mode().into()),
        None => Ok(Launch::Title),
    }
}

#[derive(Resource, Default)]
struct BrowserBack {
    frames_to_settle: u32,
    /// Whether Back paused this round. The next Back then leaves it, or none ever would.
    has_paused: bool,
}

fn go_back(mut back: ResMut<BrowserBack>, pages: Res<PageStack>, mut commands: Commands) {
    back.frames_to_settle = back.frames_to_settle.saturating_sub(1);
    if back.frames_to_settle > 0 {
        return;
    }
    let (screen, top) = pages.top();
    back.has_paused &= top != Page::Closed && screen != Screen::Menu;
    if page::take_back() {
        let quits = back.has_paused && matches!(top, Page::Paused | Page::LevelOptions);
        commands.trigger(Perform(if quits {
            Action::Use(Control::Quit)
        } else {
            Action::Back
        }));
        back.has_paused |= top == Page::Closed;
        back.frames_to_settle = SETTLING_FRAMES;
    }
}

fn follow(
    back: Res<BrowserBack>,
    (pages, screen): (Res<PageStack>, Res<State<Screen>>),
    (scoreboard, lab): (Res<Scoreboard>, Res<LabStatus>),
) {
    let (next_screen, top) = pages.top();
    // A maze that is still growing keeps the address that asked for it.
    if back.frames_to_settle > 0 || top == Page::Loading || next_screen != *screen.get() {
        return;
    }
    // What Back must get through besides the pages: the Lab's tool, or a round's pause.
    let of = |code: Option<&MazeCode>| code.map(|code| format!("maze={code}"));
    let (mode, query, origin, further) = match next_screen {
        Screen::Menu => (None, None, None, 0),
        Screen::Lab => (
            Some("lab"),
            Some(lab.query.clone()),
            None,
            (lab.mode != LabMode::Watching).into(),
        ),
        Screen::Editor => (None, None, None, 1),
        Screen::Snake => (Some("snake"), None, None, 1),
        Screen::Race => (Some("race"), of(scoreboard.code.as_ref()), None, 1),
        Screen::Maze => (
            None,
            scoreboard.query.as_deref().map(String::from),
            scoreboard.origin,
            1,
        ),
    };
    let further = if back.has_paused { -1 } else { further };
    page::follow(
        mode,
        &query.unwrap_or_default(),
        origin.map(String::from),
        pages.depth() as i32 + further,
    );
}
