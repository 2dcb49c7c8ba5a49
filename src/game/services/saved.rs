//! The saved data, as one resource for each part. Each part has one writer, besides an import.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::formats::save::{Drawings, Levels, Records, Runs, Save, Settings};

pub(super) fn plugin(app: &mut App) {
    insert_save(app.world_mut(), Save::default());
    app.add_observer(change_settings).add_observer(import);
}

/// A part of the saved data. The platform stores every change.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saved<T: Send + Sync + 'static>(T);

pub(crate) fn insert_save(world: &mut World, save: Save) {
    world.insert_resource(Saved(save.settings));
    world.insert_resource(Saved(save.lab));
    world.insert_resource(Saved(save.levels));
    world.insert_resource(Saved(save.records));
    world.insert_resource(Saved(save.runs));
}

/// All the parts, for storing.
#[derive(SystemParam)]
pub(crate) struct SavedParts<'w> {
    settings: Res<'w, Saved<Settings>>,
    lab: Res<'w, Saved<Drawings>>,
    levels: Res<'w, Saved<Levels>>,
    records: Res<'w, Saved<Records>>,
    runs: Res<'w, Saved<Runs>>,
}

impl SavedParts<'_> {
    pub(crate) fn is_changed(&self) -> bool {
        self.settings.is_changed()
            || self.lab.is_changed()
            || self.levels.is_changed()
            || self.records.is_changed()
            || self.runs.is_changed()
    }

    pub(crate) fn to_save(&self) -> Save {
        Save {
            settings: self.settings.0.clone(),
            lab: self.lab.0.clone(),
            levels: self.levels.0.clone(),
            records: self.records.0.clone(),
            runs: self.runs.0.clone(),
        }
    }
}

/// The one way to change the settings. It keeps their numbers in range.
#[derive(Event)]
pub(crate) struct ChangeSettings(Box<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettings {
    pub(crate) fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Box::new(change))
    }
}

fn change_settings(change: On<ChangeSettings>, mut settings: ResMut<Saved<Settings>>) {
    change.0(&mut settings);
    settings.0.clamp();
}

/// A save from a file, to be added to this one.
#[derive(Event)]
pub(crate) struct ImportSave(pub Box<Save>);

/// Follows an [`ImportSave`], for whatever keeps a copy of a part.
#[derive(Event)]
pub(crate) struct SaveImported;

fn import(request: On<ImportSave>, saved: SavedParts, mut commands: Commands) {
    let mut save = saved.to_save();
    save.import(Save::clone(&request.0));
    commands.queue(|world: &mut World| insert_save(world, save));
    commands.trigger(SaveImported);
}
