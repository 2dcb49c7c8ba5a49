//! The saved document in localStorage.

use std::time::Duration;

use bevy::platform::time::Instant;
use wasm_bindgen::JsValue;

use super::page;
use crate::formats::save::{Keeper, Store};
use crate::game::prelude::*;
use crate::game::round::RoundEnded;
use crate::game::services::{SaveImported, SavedParts, insert_save};

const KEY: &str = "clew/save.json";
/// After a write it rests for this many times as long as that took. So a small save is written at
/// once, ahead of any reload, and a huge one takes a bounded share of the one thread.
const REST: u32 = 30;
const LONGEST_REST: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let (mut keeper, mut save) = Keeper::open(LocalStorage);
    // Only a gesture can fill the screen.
    save.settings.full_screen = false;
    let (mut is_due, mut next) = (false, Instant::now());
    let store = move |saved: SavedParts, mut notices: MessageWriter<Notice>| {
        is_due |= saved.is_changed();
        let began = Instant::now();
        if is_due && began >= next {
            keeper.store(&saved.to_save());
            (is_due, next) = (false, began + LONGEST_REST.min(began.elapsed() * REST));
            let problems = keeper.take_problems().into_iter();
            notices.write_batch(problems.map(|problem| Notice(words::save_problem(&problem))));
        }
    };
    insert_save(app.world_mut(), save);
    // Not sooner: Firefox asks the player, who should have something to keep by then.
    app.add_observer(|_: On<RoundEnded>| page::keep_storage())
        .add_observer(|_: On<SaveImported>| page::keep_storage())
        .add_systems(Last, store);
}

struct LocalStorage;

fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Store for LocalStorage {
    fn read(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(page::load(KEY).map_err(cause)?.map(String::into_bytes))
    }

    fn write(&mut self, document: &str) -> Result<(), String> {
        page::store(KEY, document).map_err(cause)
    }

    fn set_aside(&mut self) -> Result<String, String> {
        let document = page::load(KEY).map_err(cause)?.unwrap_or_default();
        let mut number = 1;
        loop {
            let name = format!("clew/save.unreadable-{number}.json");
            if page::load(&name).map_err(cause)?.is_none() {
                page::store(&name, &document)
                    .and_then(|()| page::remove(KEY))
                    .map_err(cause)?;
                return Ok(name);
            }
            number += 1;
        }
    }

    /// localStorage has no lock. A read and a write follow each other within one task.
    fn lock(&mut self) -> Result<impl Sized + use<>, String> {
        Ok(())
    }
}
