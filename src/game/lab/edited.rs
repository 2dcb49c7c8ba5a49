//! The one editor, on whichever drawing the screen has: the Lab's maze, or a level.

use bevy::ecs::system::SystemParam;

use super::maze::LabMaze;
use super::tool::Tool;
use crate::game::prelude::*;
use crate::rules::lab::{Editor, Sketch};

/// The level in the editor. It outlives the screen, so that Undo still works after a try.
#[derive(Resource)]
pub(super) struct LevelDraft {
    /// Where it is kept in the saved levels.
    pub key: String,
    pub name: String,
    pub editor: Editor,
}

#[derive(SystemParam)]
pub(super) struct Edited<'w> {
    lab: ResMut<'w, LabMaze>,
    level: Option<ResMut<'w, LevelDraft>>,
    screen: Res<'w, State<Screen>>,
}

impl Edited<'_> {
    pub(super) fn tools(&self) -> &'static [Tool] {
        if *self.screen.get() == Screen::Editor {
            &Tool::ALL
        } else {
            &Tool::ALL[..Tool::IN_THE_LAB]
        }
    }

    /// The resource counts as changed only if `change` says so, since the Lab then records anew.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Editor) -> bool) -> bool {
        let mut editor = match &mut self.level {
            Some(level) if *self.screen.get() == Screen::Editor => {
                level.reborrow().map_unchanged(|it| &mut it.editor)
            }
            _ => self.lab.reborrow().map_unchanged(|it| &mut it.0),
        };
        let changed = change(editor.bypass_change_detection());
        if changed {
            editor.set_changed();
        }
        changed
    }

    pub(super) fn edit(
        &mut self,
        ends_stroke: bool,
        change: impl FnOnce(&mut Sketch) -> bool,
    ) -> bool {
        self.change(|editor| {
            let changed = editor.edit(change);
            if ends_stroke {
                editor.end_stroke();
            }
            changed
        })
    }
}
