//! What the game shows and says.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::{TileVisible, TilemapId};
use clew::rules::{Cell, Direction, Maze};
use serde_json::Value;

use super::layout::rect_of;
use super::{Driver, cell};
use crate::route;

impl Driver {
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let lines = self.lines.lock().unwrap();
        lines
            .iter()
            .filter(|line| line["event"] == kind)
            .cloned()
            .collect()
    }

    /// The trace so far. Only the screen that is up and its focus are remembered.
    pub fn take_trace(&mut self) -> Vec<Value> {
        let mut lines = self.lines.lock().unwrap();
        let last = |kind| lines.iter().rfind(|line| line["event"] == kind).cloned();
        let kept = ["screen", "focus"].into_iter().filter_map(last).collect();
        std::mem::replace(&mut lines, kept)
    }

    pub fn lines_about_menus(&self) -> usize {
        let lines = self.lines.lock().unwrap();
        lines
            .iter()
            .filter(|line| line["event"] == "screen" || line["event"] == "focus")
            .count()
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        let lines = self.lines.lock().unwrap();
        let line = lines.iter().rfind(|line| line["event"] == kind).cloned();
        line.unwrap_or_else(|| panic!("no {kind} in the trace"))
    }

    fn last_text(&self, kind: &str, field: &str) -> String {
        self.last(kind)[field].as_str().unwrap().to_owned()
    }

    pub fn screen(&self) -> String {
        self.last_text("screen", "name")
    }

    pub fn focused(&self) -> String {
        self.last_text("focus", "label")
    }

    pub fn code(&self) -> String {
        self.last_text("round", "code")
    }

    pub fn notice(&self) -> String {
        self.last_text("notice", "text")
    }

    pub fn current_maze(&self) -> Maze {
        route::maze(&self.code())
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.events("moved")
            .iter()
            .map(|line| cell(&line["to"]))
            .collect()
    }

    pub fn at(&self) -> Cell {
        let lines = self.lines.lock().unwrap();
        let place = |line: &Value| line.get("to").or(line.get("start")).map(cell);
        lines.iter().rev().find_map(place).unwrap()
    }

    pub fn way_home(&self) -> Vec<Direction> {
        route::home(&self.current_maze(), self.at())
    }

    /// The best way from the start, with whatever has to be collected.
    pub fn best_way(&self) -> Vec<Direction> {
        let maze = self.current_maze();
        let solution = maze.solve();
        let leads = |step: &[Cell]| {
            Direction::ALL
                .into_iter()
                .find(|&way| maze.grid().step(step[0], way) == Some(step[1]))
        };
        solution
            .route()
            .unwrap()
            .cells()
            .windows(2)
            .filter_map(leads)
            .collect()
    }

    /// Every text that has room on the screen, with its place, from back to front.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let stack = world.resource::<bevy::ui::UiStack>().uinodes.iter();
        let text = |&entity: &Entity| {
            Some((
                world.get::<Text>(entity)?.0.clone(),
                rect_of(world, entity)?,
            ))
        };
        stack.filter_map(text).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.0.contains(text))
    }

    /// The text that follows a label.
    pub fn value_of(&mut self, label: &str) -> String {
        let texts = self.texts();
        let index = texts.iter().rposition(|shown| shown.0 == label).unwrap();
        texts[index + 1].0.clone()
    }

    pub fn named<T: Component + Clone>(&mut self, name: &str) -> T {
        let world = self.app.world_mut();
        let mut query = world.query::<(&Name, &T)>();
        query
            .iter(world)
            .find(|found| found.0.as_str() == name)
            .unwrap()
            .1
            .clone()
    }

    /// The lamb's square in the window.
    pub fn lamb(&mut self) -> Rect {
        let at = self.named::<Transform>("lamb").translation;
        Rect::from_center_size(
            Vec2::new(at.x, -at.y),
            self.named::<Sprite>("lamb").custom_size.unwrap(),
        )
    }

    /// How many tiles the maps of one layer show.
    pub fn tiles(&mut self, layer: &str) -> usize {
        let world = self.app.world_mut();
        let mut tiles = world.query::<(&TilemapId, &TileVisible)>();
        let is_shown = |map| {
            world.get::<Name>(map).unwrap().as_str() == layer
                && world.get(map) != Some(&Visibility::Hidden)
        };
        tiles
            .iter(world)
            .filter(|(map, visible)| visible.0 && is_shown(map.0))
            .count()
    }
}
