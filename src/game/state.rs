//! Where we are, and the order in which a frame does its work.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Page>();
    app.configure_sets(
        Update,
        (Stage::Input, Stage::Decide, Stage::Simulate, Stage::Present).chain(),
    );
    app.configure_sets(
        Update,
        (Show::Scene, Show::Pages, Show::Camera, Show::Draw)
            .chain()
            .in_set(Stage::Present),
    );
}

/// The game whose board is up, if any.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Menu,
    Maze,
    Snake,
    Lab,
}

/// The page in front of the board. A round runs exactly while this is `Closed`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Page {
    Closed,
    #[default]
    Title,
    Journey,
    Custom,
    Entry,
    SnakeWelcome,
    Settings,
    Controls,
    Loading,
    Paused,
    Results,
    Replay,
    LabOptions,
    Export,
}

/// The four parts of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// Devices become actions.
    Input,
    /// Actions become requests: menus, pausing, starting and restarting.
    Decide,
    /// The rules run.
    Simulate,
    /// The state becomes pictures and sound.
    Present,
}

/// The parts of [`Stage::Present`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Show {
    /// Modes say what stands where, in cells.
    Scene,
    /// Pages and the HUD are built.
    Pages,
    /// The view settles.
    Camera,
    /// Cells become pixels.
    Draw,
}

/// Goes to another page without rerunning the exit and entry of the current one.
pub(super) fn open(world: &mut World, page: Page) {
    world
        .resource_mut::<NextState<Page>>()
        .as_mut()
        .set_if_neq(page);
}
