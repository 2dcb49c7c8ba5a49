//! Saving on a thread of its own, so that a slow disk never holds up a frame.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::file_store::FileStore;
use crate::formats::save::{Keeper, Problem, Save};
use crate::game::prelude::*;
use crate::game::services::{SavedParts, insert_save};

const REST: std::time::Duration = std::time::Duration::from_millis(300);

/// Loads the settings and records from under `data`, and stores every change there.
pub(crate) fn keep_saves_in(app: &mut App, data: Option<PathBuf>) {
    let (mut keeper, save) = Keeper::open(FileStore { data });
    let (saves, to_store) = channel::<Save>();
    let (report, problems) = channel();
    let tell = move |keeper: &mut Keeper<FileStore>| {
        for problem in keeper.take_problems() {
            _ = report.send(problem);
        }
    };
    tell(&mut keeper);
    let thread = thread::spawn(move || {
        while let Ok(save) = to_store.recv() {
            keeper.store(&to_store.try_iter().last().unwrap_or(save));
            tell(&mut keeper);
            // A walk changes the save many times a second. Only the game's end cuts this short.
            thread::park_timeout(REST);
        }
    });
    insert_save(app.world_mut(), save);
    app.insert_resource(Saver {
        working: Some((saves, thread)),
        problems: Mutex::new(problems),
    })
    .add_systems(Last, save_changes);
}

#[derive(Resource)]
struct Saver {
    working: Option<(Sender<Save>, JoinHandle<()>)>,
    problems: Mutex<Receiver<Problem>>,
}

/// The last change is on disk before the game ends.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((saves, thread)) = self.working.take() {
            drop(saves);
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

fn save_changes(saved: SavedParts, saver: Res<Saver>, mut notices: MessageWriter<Notice>) {
    if let Some((saves, _)) = saver.working.as_ref().filter(|_| saved.is_changed()) {
        _ = saves.send(saved.to_save());
    }
    if let Ok(problems) = saver.problems.lock() {
        let sentences = problems.try_iter().map(|it| words::save_problem(&it));
        notices.write_batch(sentences.map(Notice));
    }
}
