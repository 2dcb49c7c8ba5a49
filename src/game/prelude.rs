//! What nearly every plugin needs, in one import.

pub(super) use bevy::prelude::*;

pub(super) use super::input::{Action, Control};
pub(super) use super::services::{ChangeSettings, Notice, PlaySound, Saved, Seeds, Slices};
pub(super) use super::state::{FrameSet, Page, PageStack, PresentSet, Screen};
pub(super) use super::trace::{Trace, TraceEvent};
pub(super) use super::ui::art::Art;
pub(super) use super::ui::palette::{Role, Theme};
pub(super) use super::words;
pub(super) use crate::formats::save::Settings;
pub(super) use crate::rules::{Cell, Direction, Maze, MazeCode, Size};
pub(super) use crate::synth::Effect;
