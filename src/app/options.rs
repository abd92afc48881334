//! The options that hold for the whole arcade.

use super::arcade::Arcade;
use super::menu_screen::{Entry, MenuScreen};
use super::placement::{size_label, stepped};
use super::screen::Next;
use crate::driver::Placement;
use crate::store::Settings;

/// What one press changes a percentage by.
const PERCENT_STEP: i32 = 10;

/// The row that opens the options.
pub(super) fn entry() -> Entry {
    Entry::button("Options", |_| open())
}

pub(super) fn open() -> Next {
    Next::open(MenuScreen::window("OPTIONS", entries))
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let percent = |label, field| percent(arcade, label, field);
    let switch = |label, field| switch(arcade, label, field);
    vec![
        switch("Music", |s| &mut s.music_on),
        percent("Music volume", |s| &mut s.music_volume),
        percent("Effects volume", |s| &mut s.effects_volume),
        switch("Own music", |s| &mut s.own_music)
            .with_help("Plays the WAV, Ogg and MP3 files in the data folder's music/, if any."),
        fullscreen(arcade.placement()),
        window_size(arcade.placement()),
        switch("Whole multiples", |s| &mut s.whole_multiples)
            .with_help("Scales the picture by whole numbers only, and leaves a border."),
        switch("Scanlines", |s| &mut s.scanlines).with_help("The look of an old monitor."),
        switch("Screen shake", |s| &mut s.screen_shake),
        switch("Reduced flashing", |s| &mut s.reduced_flashing)
            .with_help("Nothing flashes the whole screen."),
        switch("Auto-fire", |s| &mut s.auto_fire)
            .with_help("A held fire key fires again and again, where each shot takes a press."),
        percent("Game speed", |s| &mut s.game_speed)
            .with_help("Below 100%, a run is practice and stays off the boards."),
        Entry::back(),
    ]
}

fn fullscreen(now: Placement) -> Entry {
    let toggled = Placement { is_fullscreen: !now.is_fullscreen, ..now };
    let entry = Entry::setting("Full screen", on_or_off(now.is_fullscreen), move |arcade, _| {
        arcade.place(toggled);
    });
    entry.with_help("F11 and Alt+Enter switch it on any screen.")
}

fn window_size(now: Placement) -> Entry {
    let entry = Entry::setting("Window size", size_label(now.size), move |arcade, by| {
        arcade.place(stepped(now, by));
    });
    entry.with_help("The window can be dragged to any size too.")
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "On" } else { "Off" }.into()
}

/// The store holds each percentage to its range.
fn percent(arcade: &Arcade, label: &str, field: fn(&mut Settings) -> &mut u8) -> Entry {
    let now = *field(&mut arcade.settings().clone());
    Entry::setting(label, format!("{now}%"), move |arcade, by| {
        let next = (i32::from(now) + by * PERCENT_STEP).max(0) as u8;
        arcade.change_settings(|settings| *field(settings) = next);
    })
}

fn switch(arcade: &Arcade, label: &str, field: fn(&mut Settings) -> &mut bool) -> Entry {
    let is_on = *field(&mut arcade.settings().clone());
    Entry::setting(label, on_or_off(is_on), move |arcade, _| {
        arcade.change_settings(|settings| *field(settings) = !is_on);
    })
}
