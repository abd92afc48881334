//! The picture and sound side of a game. Nothing here can change play.

use super::{Effects, Game, Picture, Roster};
use crate::assets::{SoundId, TuneId};
use crate::gfx::Color;
use crate::input::{Action, Bindings, Device, KeySet};
use crate::math::Vec2;
use crate::ui::{Canvas, Hint};

/// How a game looks and sounds.
pub(crate) trait Show: Game {
    /// Covers the whole screen. The game places `view.effects` and its shake among its own layers.
    fn draw(&self, canvas: &mut Canvas, view: &View);

    /// Adds to the pause menu, in the 155 px that it leaves free at each side of the screen.
    fn draw_beside_pause_menu(&self, _canvas: &mut Canvas) {}

    /// Answers an event of the last tick with particles and sounds.
    fn react(&self, event: &Self::Event, effects: &mut Effects);

    /// What should be playing now.
    fn soundscape(&self) -> Soundscape;

    /// Adds what goes on without events, such as trails, once after each tick.
    fn ambience(&self, _effects: &mut Effects) {}

    /// The point of the world at the screen's top left corner, without shake.
    fn corner(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Which part of its art it draws from now, such as one stage's. The arcade frees the decoded
    /// sheets when this changes, so that a long campaign does not hold them all.
    fn art_set(&self) -> usize {
        0
    }

    /// A line to keep up to date on standard error, when that is a terminal.
    fn ticker(&self) -> Option<String> {
        None
    }

    /// What the end screen is headed with, where "you win" or "game over" would not be true of all.
    fn headline(&self) -> Option<(String, Color)> {
        None
    }

    /// Up to five pictured counts, which the end screen shows beside the boards' columns.
    fn counts(&self) -> Vec<Count> {
        Vec::new()
    }
}

/// A figure of a run, such as how many rocks of one kind it has broken.
pub(crate) struct Count {
    /// Up to 20×20 px.
    pub(crate) picture: Picture,
    /// Up to 110 px of small text.
    pub(crate) label: String,
    pub(crate) value: String,
}

impl Count {
    pub(crate) fn new(picture: Picture, label: impl Into<String>, value: impl ToString) -> Self {
        Self { picture, label: label.into(), value: value.to_string() }
    }
}

/// The sounds that go on for as long as a game asks for them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Soundscape {
    pub(crate) tune: Option<TuneId>,
    /// How many of the tune's parts have joined in, from 0 to 1.
    pub(crate) intensity: f32,
    pub(crate) loops: Vec<SoundId>,
}

/// What a picture needs beside the game's state.
pub(crate) struct View<'a> {
    pub(crate) effects: &'a Effects,
    pub(crate) bindings: &'a Bindings,
    /// Ticks since the game was won or lost; 0 while it is played.
    pub(crate) since_end: u32,
    /// Frames a second.
    pub(crate) frame_rate: f32,
    /// Who plays, and whose screen this is, if the game is played over a network.
    pub(crate) roster: Option<&'a Roster>,
}

impl View<'_> {
    /// The first player's key for an action, as it is bound now.
    pub(crate) fn cap(&self, action: Action) -> &'static str {
        self.bindings.cap(KeySet::Player, action)
    }

    /// A hint that shows the first player's keys for `actions`, as they are bound now.
    pub(crate) fn hint<'a>(&self, actions: &[Action], what: &'a str) -> Hint<'a> {
        self.hint_in(KeySet::Player, actions, what)
    }

    /// The same with the keys of any set.
    pub(crate) fn hint_in<'a>(&self, set: KeySet, actions: &[Action], what: &'a str) -> Hint<'a> {
        (actions.iter().map(|&action| self.bindings.cap(set, action)).collect(), what)
    }

    /// Whether a set's hints show a gamepad's buttons.
    pub(crate) fn is_on_pad(&self, set: KeySet) -> bool {
        self.bindings.caps.device(set) == Device::Pad
    }

    /// The first player's mouse button for an action. It is empty if there is none to show.
    pub(crate) fn mouse_cap(&self, action: Action) -> &'static str {
        self.bindings.mouse_cap(KeySet::Player, action)
    }

    /// A hint whose last cap says how the mouse does the same, unless a gamepad is in use.
    pub(crate) fn hint_with_mouse<'a>(
        &self,
        actions: &[Action],
        mouse: &'a str,
        what: &'a str,
    ) -> Hint<'a> {
        let (mut caps, what) = self.hint(actions, what);
        if !self.is_on_pad(KeySet::Player) && !caps.contains(&mouse) {
            caps.push(mouse);
        }
        (caps, what)
    }
}
