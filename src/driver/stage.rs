//! A game together with its effects: all that is needed to see and hear it.

use crate::engine::{
    Accessibility, AnyGame, Company, Descriptor, Effects, Soundscape, Status, View,
};
use crate::gfx::Rect;
use crate::input::{Bindings, Grammar, Input};
use crate::store::Settings;
use crate::ui::{Canvas, Icon};

/// A running game, and what has followed from its events.
pub(crate) struct Stage {
    pub(crate) descriptor: &'static Descriptor,
    pub(crate) game: Box<dyn AnyGame>,
    pub(crate) effects: Effects,
    /// Ticks since the game was won or lost.
    pub(crate) since_end: u32,
    /// Who plays, if the game is played over a network.
    pub(crate) company: Option<Company>,
}

impl Stage {
    pub(crate) fn new(descriptor: &'static Descriptor, game: Box<dyn AnyGame>) -> Self {
        Self { descriptor, game, effects: Effects::new(), since_end: 0, company: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Whether the game is over and its last moments have played out.
    pub(crate) fn outro_is_over(&self) -> bool {
        self.is_over() && self.since_end >= self.descriptor.outro
    }

    /// One tick of play. Sounds that nobody took from the last one are dropped.
    pub(crate) fn tick(&mut self, inputs: &[Input]) {
        self.game.tick(inputs);
        self.effects.sounds.clear();
        self.effects.advance();
        self.effects.left_edge = self.game.corner().x;
        self.game.react(&mut self.effects);
    }

    /// One tick after the end, in which only the effects move.
    pub(crate) fn linger(&mut self) {
        self.since_end = self.since_end.saturating_add(1);
        self.effects.advance();
    }

    /// Lets the game think until it is ready for its next tick.
    pub(crate) fn finish_thinking(&mut self) {
        while self.game.is_thinking() {
            self.game.think();
        }
    }

    /// What should be playing. No loop outlasts the game.
    pub(crate) fn soundscape(&self) -> Soundscape {
        let mut soundscape = self.game.soundscape();
        soundscape.loops.retain(|_| !self.is_over());
        soundscape
    }

    /// What scripts for this game may say.
    pub(crate) fn grammar(&self) -> Grammar {
        Grammar { controls: self.descriptor.controls, seats: self.game.seats().len() }
    }

    pub(crate) fn pause_button(&self) -> Rect {
        let corner = self.descriptor.pause_button;
        Rect::new(corner.x.into(), corner.y.into(), 14, 14)
    }

    /// The game's picture, with no part of the arcade's in it.
    pub(crate) fn draw_bare(&self, canvas: &mut Canvas, bindings: &Bindings, frame_rate: f32) {
        let (effects, company) = (&self.effects, self.company.as_ref());
        let view = View { effects, bindings, since_end: self.since_end, frame_rate, company };
        self.game.draw(canvas, &view);
        // A game's last frame has to be read, so it does not flash.
        if !self.is_over() {
            self.effects.draw_flash(canvas);
        }
    }

    /// The picture as a player sees it.
    pub(crate) fn draw(&self, canvas: &mut Canvas, bindings: &Bindings, frame_rate: f32) {
        self.draw_bare(canvas, bindings, frame_rate);
        if !self.is_over() {
            canvas.icon(Icon::Pause, self.pause_button().x, self.pause_button().y);
        }
    }
}

pub(crate) fn accessibility_for(settings: &Settings) -> Accessibility {
    Accessibility { no_shake: !settings.screen_shake, reduced_flashing: settings.reduced_flashing }
}
