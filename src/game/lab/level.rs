//! The level editor: opening a level, keeping it after each edit, and finding whether it can be won.

use std::sync::Arc;
use std::time::Duration;

use super::edited::LevelDraft;
use super::schedule::EditSet;
use crate::formats::level::Level;
use crate::formats::save::Levels;
use crate::game::board::{Board, Place, Purpose, depth, owns_board, tinted};
use crate::game::prelude::*;
use crate::game::round::{ChangeLevel, EditLevel, OpenLevel, RoundBegan, StartMaze};
use crate::game::ui::prelude::each;
use crate::game::ui::theme::BoardLook;
use crate::rules::lab::{Edit, Editor, Piece, Sketch};
use crate::rules::play::Walk;
use crate::rules::{KeyShape, Search};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Editor).and_then(owns_board(Screen::Editor));
    let keep = keep.run_if(resource_exists_and_changed::<LevelDraft>);
    app.init_resource::<Verdict>()
        .add_observer(open)
        .add_observer(change)
        .add_systems(Update, read_keys.run_if(is_open).in_set(EditSet::Input))
        .add_systems(
            Update,
            (keep, solve)
                .chain()
                .after(EditSet::Input)
                .in_set(FrameSet::Simulate),
        );
}

/// Whether the level can be won, as far as that is known.
#[derive(Resource, Default)]
pub(super) struct Verdict {
    search: Option<Search>,
    pub text: String,
}

fn open(
    request: On<EditLevel>,
    (levels, draft): (Res<Saved<Levels>>, Option<ResMut<LevelDraft>>),
    (mut seeds, mut look, window): (ResMut<Seeds>, ResMut<BoardLook>, Single<&Window>),
    mut commands: Commands,
) {
    let number = levels.kept.len() + levels.deleted.len() + 1;
    let key = request
        .0
        .clone()
        .unwrap_or_else(|| format!("{number:04}-{}", seeds.next()));
    let size = if window.width() < window.height() {
        Size::new(7, 9)
    } else {
        Size::new(10, 7)
    };
    let (name, sketch) = match levels.kept.get(&key).map(|text| Level::read(text)) {
        Some(Ok(level)) => (level.name, level.sketch),
        Some(Err(error)) => {
            commands.write_message(Notice(error.to_string()));
            return;
        }
        None => (words::new_level_name(number), Sketch::empty(size)),
    };
    let line = TraceEvent::Editor {
        size: sketch.size().to_string(),
    };
    match draft {
        Some(mut draft) if draft.key == key => draft.set_changed(),
        _ => commands.insert_resource(LevelDraft {
            key,
            name,
            editor: Editor::of_sketch(sketch),
        }),
    }
    (look.land, look.seed) = default();
    commands.trigger(RoundBegan {
        screen: Screen::Editor,
        home: Page::MyLevels,
        elapsed: Duration::ZERO,
        line,
    });
}

fn change(
    change: On<ChangeLevel>,
    (draft, mut levels): (Option<ResMut<LevelDraft>>, ResMut<Saved<Levels>>),
    mut pages: ResMut<PageStack>,
    mut commands: Commands,
) {
    let Levels { kept, deleted } = &mut **levels;
    if let ChangeLevel::Restore = change.event() {
        return kept.append(deleted);
    }
    let Some(mut draft) = draft else { return };
    let (size, dark) = (
        draft.editor.sketch().size(),
        draft.editor.sketch().pieces().dark,
    );
    match change.event() {
        ChangeLevel::Rename(name) => draft.name.clone_from(name),
        ChangeLevel::Resize(by) => {
            let UVec2 { x, y } =
                UVec2::new(size.width, size.height).saturating_add_signed(by.signum());
            draft.editor.edit(|sketch| sketch.resize(Size::new(x, y)));
        }
        ChangeLevel::SwitchDark => _ = draft.editor.edit(|sketch| sketch.apply(Edit::Dark(!dark))),
        ChangeLevel::Restore => {}
        ChangeLevel::Delete => {
            deleted.extend(kept.remove_entry(&draft.key));
            commands.remove_resource::<LevelDraft>();
            pages.leave();
        }
    }
    draft.editor.end_stroke();
}

fn read_keys(
    mut actions: MessageReader<Action>,
    (mut draft, level): (If<ResMut<LevelDraft>>, If<Res<OpenLevel>>),
    mut pages: ResMut<PageStack>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Use(Control::Undo) => _ = draft.editor.undo(),
            Action::Use(Control::Pause) => commands.trigger(StartMaze::made(Arc::clone(&level))),
            Action::Back => pages.push(Page::LevelOptions),
            _ => {}
        }
    }
}

/// Saves the level, shows it, and starts its search.
fn keep(
    draft: Res<LevelDraft>,
    mut levels: ResMut<Saved<Levels>>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    let level = Level::new(draft.name.clone(), draft.editor.sketch().clone());
    levels.kept.insert(draft.key.clone(), level.text.clone());
    *verdict = Verdict {
        search: Some(Walk::new(level.maze.clone()).search()),
        text: words::checking().into(),
    };
    let board = Board::of(level.maze.clone(), Purpose::Editor);
    let unpaired = level
        .sketch
        .pieces()
        .unpaired()
        .map(|(piece, index, cell)| {
            let art = match piece {
                Piece::Key => Art::Key(KeyShape::ALL[index]),
                Piece::Gate => Art::Gate(KeyShape::ALL[index]),
                _ => Art::Portal(index / 2),
            };
            let faint = tinted(Color::WHITE.with_alpha(0.55));
            (
                art,
                Place::new(board.centre(0, cell), 0.86, depth::ITEM),
                faint,
            )
        });
    let unpaired = each(unpaired.collect::<Vec<_>>());
    commands.spawn((board, unpaired, DespawnOnExit(Screen::Editor)));
    commands.insert_resource(OpenLevel(Arc::new(level)));
}

fn solve(
    mut verdict: ResMut<Verdict>,
    level: If<Res<OpenLevel>>,
    screen: Res<State<Screen>>,
    mut slices: Slices,
) {
    if let Some(search) = verdict
        .search
        .as_mut()
        .filter(|_| *screen.get() == Screen::Editor)
        && let Some(solution) =
            slices.run(|| search.advance(level.maze.grid(), Slices::BUDGET, &mut |_| ()))
    {
        let text = solution
            .route()
            .map(|route| words::can_be_won(route.steps(), route.cost() as usize));
        *verdict = Verdict {
            search: None,
            text: text.unwrap_or(words::cannot_be_won().into()),
        };
    }
}
