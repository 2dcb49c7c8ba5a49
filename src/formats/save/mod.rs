//! The saved document: settings, records and unfinished runs, as versioned JSON.

mod document;
mod ghosts;
mod keeper;
mod land;
mod lenient;
mod outfit;
mod records;
mod run;
mod runs;
mod settings;
mod transfer;

pub(crate) use document::{Drawings, Levels, Save};
pub(crate) use keeper::{Keeper, Problem, Store};
pub(crate) use land::Land;
pub(crate) use outfit::{Accessory, LambColour, Outfit, Reward, ThreadColour};
pub(crate) use records::{BestScores, Record, Records};
pub(crate) use run::{Origin, SavedRun};
pub(crate) use runs::{Runs, UNDO_DEPTH};
pub(crate) use settings::{Settings, WorldChoice};
pub(crate) use transfer::MAX_SAVE_BYTES;
