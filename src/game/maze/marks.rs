//! Short-lived sprites on the board, spawned anew whenever the list of them changes.

use bevy::ecs::system::SystemParam;

use crate::game::board::{Board, Place, PlaceLabel, tinted};
use crate::game::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark {
    pub art: Art,
    pub place: Place,
    pub tint: Color,
    pub number: Option<usize>,
}

impl Mark {
    pub(super) fn new(art: Art, place: Place, tint: impl Into<Color>) -> Self {
        let (tint, number) = (tint.into(), None);
        Self {
            art,
            place,
            tint,
            number,
        }
    }
}

/// The marks of the system that has this.
#[derive(SystemParam)]
pub(super) struct Marks<'w, 's> {
    pub board: Single<'w, 's, (Entity, Ref<'static, Board>)>,
    shown: Local<'s, (Vec<Mark>, Vec<Entity>)>,
    commands: Commands<'w, 's>,
}

impl Marks<'_, '_> {
    pub(super) fn show(&mut self, marks: Vec<Mark>) {
        if self.shown.0 == marks && !self.board.1.is_changed() {
            return;
        }
        // They may have gone with their board.
        for entity in self.shown.1.drain(..) {
            self.commands.entity(entity).try_despawn();
        }
        for mark in &marks {
            let looks = (mark.art, mark.place, tinted(mark.tint));
            let mut entity = self.commands.spawn((looks, ChildOf(self.board.0)));
            if let Some(number) = mark.number {
                entity.with_child(PlaceLabel::bundle(number, Role::OnStar));
            }
            self.shown.1.push(entity.id());
        }
        self.shown.0 = marks;
    }
}
