//! The pause menu, and the Quit key on every page that has it.

use super::buttons::{control_button, edit_button, race_best_button, share_button, undo_button};
use super::lookups::{scoreboard, screen};
use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::round::{NextRound, OfferExport, Scoreboard, SkipLevel};
use crate::game::services::Host;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Paused, build);
    let can_quit = in_state(Page::Paused)
        .or_else(in_state(Page::Caught))
        .or_else(in_state(Page::LevelOptions))
        .or_else(in_state(Page::Results));
    app.add_systems(Update, quit.run_if(can_quit).in_set(FrameSet::Decide));
}

fn build(mut sheet: Sheet, host: Res<Host>) {
    let style = ButtonStyle::INSET;
    let (columns, width) = if sheet.layout.short {
        (2, 440.0)
    } else {
        (1, 340.0)
    };
    let body = children![
        button(ButtonStyle::PRIMARY, words::resume(), goes_back()),
        (
            grid(columns, 7.0),
            children![
                undo_button(style),
                control_button(style, words::control(Control::Restart), Control::Restart),
                (
                    control_button(style, words::new_maze(), Control::New),
                    Shown::when(|world| scoreboard(world).next == Some(NextRound::NewMaze))
                ),
                (
                    button(style, words::skip_level(), triggers(SkipLevel)),
                    Shown::when(|world| scoreboard(world).can_skip)
                ),
                share_button(style, *host),
                race_best_button(style),
                edit_button(style),
                (
                    button(style, words::files::export(), after_bounce(export)),
                    Shown::when(|world| screen(world) == Screen::Maze)
                ),
                (
                    button(style, words::how_to_play(), opens(Page::HowToPlay)),
                    Shown::when(|world| screen(world) == Screen::Maze)
                ),
                button(style, words::settings(), opens(Page::Settings)),
            ],
        ),
    ];
    let foot = children![button(style, words::quit_to_menu(), leaves_round())];
    sheet.spawn(card(width, words::paused(), body, foot));
}

fn export(_: On<Bounced>, board: Single<&Board>, score: Res<Scoreboard>, mut commands: Commands) {
    if let Some(maze) = board.maze().cloned() {
        let code = score.code.clone();
        commands.trigger(OfferExport { maze, code });
    }
}

fn quit(mut actions: MessageReader<Action>, mut pages: ResMut<PageStack>) {
    if actions
        .read()
        .any(|action| *action == Action::Use(Control::Quit))
    {
        pages.leave();
    }
}
