//! Where we are, and the order in which a frame does its work.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use FrameSet::{Decide, Input, Present, Simulate};
    use PresentSet::{Camera, Draw, Pages, Scene};

    let show = show_top_page.after(bevy::picking::PickingSystems::Last);
    app.init_state::<Screen>()
        .init_state::<Page>()
        .init_resource::<PageStack>()
        .add_systems(PreUpdate, show)
        .configure_sets(Update, (Input, Decide, Simulate, Present).chain())
        .configure_sets(Update, (Scene, Pages, Camera, Draw).chain().in_set(Present));
}

/// The game whose board is up, if any.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Menu,
    Maze,
    Snake,
    Lab,
    Race,
    Editor,
}

/// The page in front of the board. A round runs exactly while this is `Closed`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Page {
    Closed,
    #[default]
    Title,
    Mazes,
    More,
    Journey,
    ChapterEnd,
    Daily,
    Records,
    Wardrobe,
    HowToPlay,
    RaceSetup,
    MyLevels,
    LevelOptions,
    Runs,
    Custom,
    Entry,
    SnakeWelcome,
    Settings,
    Controls,
    SavedData,
    About,
    Loading,
    Paused,
    Caught,
    Results,
    Replay,
    LabOptions,
    Course,
    AllSearches,
    Handouts,
    Export,
    Print,
}

/// The pages that are open, each with the screen behind it. [`Screen`] and [`Page`] follow the
/// last, from the next frame on. The title lies under them all.
#[derive(Resource, Default)]
pub(super) struct PageStack(Vec<(Screen, Page)>);

impl PageStack {
    pub(super) fn top(&self) -> (Screen, Page) {
        self.0.last().copied().unwrap_or_default()
    }

    /// How many pages lie on the title.
    #[cfg(target_family = "wasm")]
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn push(&mut self, page: Page) {
        let (screen, top) = self.top();
        if top != page {
            self.0.push((screen, page));
        }
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    /// Opens a page from which Back skips the present one.
    pub(super) fn replace(&mut self, page: Page) {
        let (screen, _) = self.0.pop().unwrap_or_default();
        self.0.push((screen, page));
    }

    /// Closes every page for a round on `screen`. Leaving that round leads to the menu page `home`.
    pub(super) fn enter(&mut self, screen: Screen, home: Page) {
        self.0.clear();
        self.push(home);
        self.0.push((screen, Page::Closed));
    }

    /// Closes the pages that lie on the round.
    pub(super) fn close_pages(&mut self) {
        self.0
            .retain(|&(screen, page)| screen == Screen::Menu || page == Page::Closed);
    }

    /// Leaves the round, for the menu page under it.
    pub(super) fn leave(&mut self) {
        self.0.retain(|&(screen, _)| screen == Screen::Menu);
    }
}

fn show_top_page(
    stack: Res<PageStack>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (page, mut next_page): (Res<State<Page>>, ResMut<NextState<Page>>),
) {
    // Setting a state to its present value would run its exit and entry again.
    let top = stack.top();
    if top.0 != *screen.get() {
        next_screen.set(top.0);
    }
    if top.1 != *page.get() {
        next_page.set(top.1);
    }
}

/// The four parts of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum FrameSet {
    /// Devices become actions.
    Input,
    /// Actions become requests: menus, pausing, starting and restarting.
    Decide,
    /// The rules run.
    Simulate,
    /// The state becomes pictures and sound.
    Present,
}

/// The parts of [`FrameSet::Present`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PresentSet {
    /// Modes say what stands where, in cells.
    Scene,
    /// Pages and the HUD are built.
    Pages,
    /// The view settles.
    Camera,
    /// Cells become pixels.
    Draw,
}
