//! The settings page, and the two settings that have keys of their own.

use super::buttons::setting;
use super::lookups::settings;
use crate::formats::save::{LambColour, Land};
use crate::game::prelude::*;
use crate::game::services::{CanFillScreen, LanguageSources};
use crate::game::ui::prelude::*;
use crate::language::Language;

const VOLUME_STEP: i32 = 10;
/// In percent.
const TEXT_SIZES: [u32; 3] = [100, 125, 150];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Settings, build);
    app.add_systems(Update, shortcuts.in_set(FrameSet::Decide));
}

fn on_off(name: &'static str, read: fn(&Settings) -> bool, flip: fn(&mut Settings)) -> impl Bundle {
    let is_on = move |world: &World| read(settings(world));
    let change = move |_: On<ValueChange<bool>>, mut commands: Commands| {
        commands.trigger(ChangeSettings::new(flip))
    };
    switch(name, is_on, observe(change))
}

fn turn(volume: &mut u32, by: i32) {
    *volume = volume.saturating_add_signed(by.signum() * VOLUME_STEP);
}

fn language_row() -> impl Bundle {
    let value =
        live(|world| words::language(world.resource::<LanguageSources>().chosen(settings(world))));
    let adjust = |adjust: On<Adjust>,
                  mut sources: ResMut<LanguageSources>,
                  settings: Res<Saved<Settings>>,
                  mut commands: Commands| {
        let language = cycle_or_none(Language::ALL, sources.chosen(&settings), adjust.by);
        let tag = language.map_or("", Language::tag);
        sources.forced = None;
        commands.trigger(ChangeSettings::new(move |s| s.language = tag.into()));
    };
    stepper(words::language_label(), value, observe(adjust))
}

fn page_button(name: &'static str, page: Page) -> impl Bundle {
    button(ButtonStyle::INSET.with_type_size(15.0), name, opens(page))
}

fn build(mut sheet: Sheet) {
    let body = children![
        (row(0.0), children![picture(Art::Player, 64.0, 64.0)]),
        setting(
            words::lamb_label(),
            |s| words::lamb(s.lamb).into(),
            |s, by| s.lamb = cycle(&LambColour::ALL, s.lamb, by)
        ),
        setting(
            words::land_label(),
            |s| words::land(s.land()).into(),
            |s, by| s.set_land(cycle_or_none(Land::ALL, s.land(), by))
        ),
        language_row(),
        setting(
            words::text_size(),
            |s| words::percent(s.text_size as f32 / 100.0),
            |s, by| s.text_size = cycle(&TEXT_SIZES, s.text_size, by)
        ),
        setting(
            words::music(),
            |s| words::percent(s.music as f32 / 100.0),
            |s, by| turn(&mut s.music, by)
        ),
        setting(
            words::effects(),
            |s| words::percent(s.effects as f32 / 100.0),
            |s, by| turn(&mut s.effects, by)
        ),
        (
            grid(if sheet.layout.is_narrow() { 1 } else { 2 }, 7.0),
            children![
                on_off(
                    words::control(Control::Mute),
                    |s| s.muted,
                    |s| s.muted ^= true
                ),
                (
                    on_off(
                        words::control(Control::FullScreen),
                        |s| s.full_screen,
                        |s| s.full_screen ^= true
                    ),
                    Shown::when(|world| world.resource::<CanFillScreen>().0)
                ),
                on_off(
                    words::reduced_motion(),
                    |s| s.reduced_motion,
                    |s| s.reduced_motion ^= true
                ),
                on_off(
                    words::high_contrast(),
                    |s| s.high_contrast,
                    |s| s.high_contrast ^= true
                ),
                on_off(
                    words::always_run(),
                    |s| s.always_run,
                    |s| s.always_run ^= true
                ),
                on_off(words::vibration(), |s| s.vibration, |s| s.vibration ^= true),
                on_off(
                    words::home_tones(),
                    |s| s.home_tones,
                    |s| s.home_tones ^= true
                ),
            ]
        ),
        page_button(words::controls(), Page::Controls),
        page_button(words::about::saved_data(), Page::SavedData),
        page_button(words::about::about(), Page::About),
    ];
    let foot = children![button(ButtonStyle::PRIMARY, words::done(), goes_back())];
    sheet.spawn(card(500.0, words::settings(), body, foot));
}

fn shortcuts(
    mut actions: MessageReader<Action>,
    settings: Res<Saved<Settings>>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Use(Control::Mute) => {
                commands.trigger(ChangeSettings::new(|s| s.muted ^= true));
                commands.write_message(Notice(words::sound(settings.muted).into()));
            }
            Action::Use(Control::FullScreen) => {
                commands.trigger(ChangeSettings::new(|s| s.full_screen ^= true))
            }
            _ => {}
        }
    }
}
