//! A game that its bot plays for show: the launcher's preview, and attract mode.

use super::Arcade;
use super::screen::{Next, Screen};
use crate::assets::palette::{GOLD, NIGHT};
use crate::driver::{Feed, Pilot, Stage, accessibility_for};
use crate::engine::{Descriptor, Setup, TICKS_PER_SECOND, seconds};
use crate::games;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Bindings, InputEvent};
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

/// How long attract mode stays with one game, and how long it shows the logo, in ticks.
const TURN_TICKS: u32 = seconds(30.0);
const LOGO_TICKS: u32 = seconds(3.0);

/// A silent game that starts again whenever it ends.
pub(super) struct Demo {
    stage: Stage,
    bindings: Bindings,
}

impl Demo {
    pub(super) fn new(game: &'static Descriptor, arcade: &mut Arcade) -> Self {
        let started = (game.start)(&Setup::new(game.options, arcade.next_seed()));
        let mut stage = Stage::new(game, started.expect("a game starts with its default options"));
        stage.effects.accessibility = accessibility_for(arcade.settings());
        Self { stage, bindings: super::bindings_for(game, arcade.settings()).0 }
    }

    pub(super) fn is_of(&self, game: &Descriptor) -> bool {
        self.stage.descriptor.id == game.id
    }

    pub(super) fn tick(&mut self, arcade: &mut Arcade) {
        if self.stage.outro_is_over() {
            *self = Self::new(self.stage.descriptor, arcade);
        } else if self.stage.is_over() {
            self.stage.linger();
        } else if self.stage.game.is_thinking() {
            self.stage.game.think();
        } else if let Ok(Feed::Inputs(inputs)) = Pilot::Bot.feed(&mut *self.stage.game) {
            self.stage.tick(&inputs);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.stage.draw_bare(canvas, &self.bindings, TICKS_PER_SECOND as f32);
    }
}

/// Shows each game in turn, over the whole screen, until the player does anything.
pub(super) struct Attract {
    demo: Demo,
    /// The game's place in the registry.
    index: usize,
    age: u32,
}

impl Attract {
    pub(super) fn new(index: usize, arcade: &mut Arcade) -> Self {
        let index = index % games::ALL.len();
        Self { demo: Demo::new(games::ALL[index], arcade), index, age: 0 }
    }
}

impl Screen for Attract {
    fn on_event(&mut self, event: InputEvent, _: &mut Arcade) -> Option<Next> {
        matches!(event, InputEvent::Down(_) | InputEvent::Pointer(_)).then_some(Next::Close)
    }

    fn gesture(&mut self, _: Gesture, _: &mut Arcade) -> Next {
        Next::Close
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.age += 1;
        self.demo.tick(arcade);
        if self.age == TURN_TICKS {
            *self = Self::new(self.index + 1, arcade);
        }
        Next::Stay
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, _: &Arcade) {
        self.demo.draw(canvas);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Arcade) {
        if self.age < LOGO_TICKS {
            canvas.dim(0.85);
            canvas.sprite(self.demo.stage.descriptor.logo, 0, 208, 120);
        }
        let from_a_cut = self.age.min(TURN_TICKS - self.age);
        canvas.dim(1.0 - from_a_cut as f32 / 20.0);
        if self.age % 90 < 65 {
            canvas.fill(Rect::new(262, 0, 116, 16), NIGHT[0].with_alpha(200));
            canvas.text("PRESS ANY KEY", SCREEN.w / 2, 1, Ink::small(GOLD[3]).centred());
        }
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }
}
