//! The saved document in localStorage.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::page;
use crate::formats::save::{Keeper, Store};
use crate::game::services::{Notice, Saved};
use crate::game::words;

const KEY: &str = "clew/save.json";
/// A walk changes the save many times a second.
const REST_SECONDS: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let (mut keeper, mut save) = Keeper::open(LocalStorage);
    // Only a gesture can fill the screen.
    save.settings.full_screen = false;
    let (mut is_due, mut last) = (false, f64::MIN);
    let store =
        move |saved: Res<Saved>, time: Res<Time<Real>>, mut notices: MessageWriter<Notice>| {
            is_due |= saved.is_changed();
            if is_due && time.elapsed_secs_f64() >= last + REST_SECONDS {
                (is_due, last) = (false, time.elapsed_secs_f64());
                keeper.store(&saved);
                notices.write_batch(
                    keeper
                        .take_problems()
                        .iter()
                        .map(|problem| Notice(words::save_problem(problem))),
                );
            }
        };
    app.insert_resource(Saved(save)).add_systems(Last, store);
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
