//! The observer that makes a game seen and heard.

use crate::engine::{Accessibility, AnyGame, Effects, Roster, Soundscape, View};
use crate::gfx::Rect;
use crate::input::Bindings;
use crate::store::Settings;
use crate::ui::{Canvas, Icon};

/// The particles, shake and sounds that have followed from a game's events.
#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) effects: Effects,
    /// Ticks since the game was won or lost.
    pub(crate) since_end: u32,
    /// Who plays, if the game is played over a network.
    pub(crate) roster: Option<Roster>,
}

/// A game on its stage: all that is needed to draw it.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) game: &'a dyn AnyGame,
    pub(crate) stage: &'a Stage,
}

impl Stage {
    pub(crate) fn new() -> Self {
        Self { effects: Effects::new(), since_end: 0, roster: None }
    }

    pub(crate) fn scene<'a>(&'a self, game: &'a dyn AnyGame) -> Scene<'a> {
        Scene { game, stage: self }
    }

    /// Follows the tick that `game` has just had. Sounds that nobody took from the last are dropped.
    pub(crate) fn observe(&mut self, game: &dyn AnyGame) {
        self.effects.sounds.clear();
        self.animate(game);
        game.react(&mut self.effects);
        game.ambience(&mut self.effects);
    }

    /// Moves the effects on by a tick, and places sounds by where the game now looks.
    pub(crate) fn animate(&mut self, game: &dyn AnyGame) {
        self.effects.advance();
        self.effects.left_edge = game.corner().x;
    }

    /// One tick after the end, in which only the effects move.
    pub(crate) fn linger(&mut self) {
        self.since_end = self.since_end.saturating_add(1);
        self.effects.advance();
    }
}

impl Scene<'_> {
    /// Whether a player has just died in this part of the screen.
    pub(crate) fn has_death_in(self, area: Rect) -> bool {
        let on_screen = self.stage.effects.recent_death().map(|at| at - self.game.corner());
        on_screen.is_some_and(|at| area.contains(at.x as i32, at.y as i32))
    }

    /// Whether the game is over and its last moments have played out.
    pub(crate) fn outro_is_over(self) -> bool {
        self.game.is_over() && self.stage.since_end >= self.game.descriptor().outro
    }

    /// What should be playing. No loop outlasts the game.
    pub(crate) fn soundscape(self) -> Soundscape {
        let mut soundscape = self.game.soundscape();
        if self.game.is_over() {
            soundscape.loops.clear();
        }
        soundscape
    }

    pub(crate) fn pause_button(self) -> Rect {
        let corner = self.game.descriptor().pause_button;
        Rect::new(corner.x.into(), corner.y.into(), 14, 14)
    }

    /// The game's picture, with no part of the arcade's in it.
    pub(crate) fn draw_bare(self, canvas: &mut Canvas, bindings: &Bindings, frame_rate: f32) {
        let Stage { effects, since_end, roster } = self.stage;
        let view =
            View { effects, bindings, since_end: *since_end, frame_rate, roster: roster.as_ref() };
        self.game.draw(canvas, &view);
        // A game's last frame has to be read, so it does not flash.
        if !self.game.is_over() {
            effects.draw_flash(canvas);
        }
    }

    /// The picture as a player sees it.
    pub(crate) fn draw(self, canvas: &mut Canvas, bindings: &Bindings, frame_rate: f32) {
        self.draw_bare(canvas, bindings, frame_rate);
        if !self.game.is_over() {
            canvas.icon(Icon::Pause, self.pause_button().x, self.pause_button().y);
        }
    }
}

pub(crate) fn accessibility_for(settings: &Settings) -> Accessibility {
    Accessibility { no_shake: !settings.screen_shake, reduced_flashing: settings.reduced_flashing }
}
