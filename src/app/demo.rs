//! A game that plays itself for show: the launcher's preview, and attract mode.

use super::arcade::Arcade;
use super::replays;
use super::screen::{Next, Screen};
use super::selection::bindings_for;
use crate::assets::palette::{GOLD, NIGHT};
use crate::driver::{Replay, Run, Stage, accessibility_for};
use crate::engine::{Descriptor, Setup, TICKS_PER_SECOND, seconds};
use crate::games;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Bindings, InputEvent};
use crate::text::excerpt;
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

/// How long attract mode stays with one game, and how long it shows the logo, in ticks.
const TURN_TICKS: u32 = seconds(30.0);
const LOGO_TICKS: u32 = seconds(3.0);

/// A silent game that starts again whenever it ends.
pub(super) struct Demo {
    run: Run,
    stage: Stage,
    bindings: Bindings,
    /// What plays in the bot's place.
    replay: Option<Replay>,
}

impl Demo {
    pub(super) fn new(game: &'static Descriptor, arcade: &mut Arcade) -> Self {
        let setup = Setup::new(game.options, arcade.next_seed());
        let run = Run::new(game, &setup).expect("a game starts with its default options");
        let mut stage = Stage::new();
        stage.effects.accessibility = accessibility_for(arcade.settings());
        let (bindings, _) = bindings_for(game, arcade.settings(), arcade.bindings().caps.clone());
        Self { run, stage, bindings, replay: None }
    }

    /// The player's best run if that has a replay, and otherwise the bot's.
    fn of_best(game: &'static Descriptor, arcade: &mut Arcade) -> Self {
        let demo = Self::new(game, arcade);
        match replays::best(&arcade.store, game) {
            Some(replay) => Self { run: replay.start(), replay: Some(replay), ..demo },
            None => demo,
        }
    }

    pub(super) fn is_of(&self, game: &Descriptor) -> bool {
        self.run.descriptor().id == game.id
    }

    pub(super) fn tick(&mut self, arcade: &mut Arcade) {
        let was_left =
            self.replay.as_ref().is_some_and(|it| it.has_ended(&self.run)) && !self.run.is_over();
        if was_left || self.stage.scene(self.run.game()).outro_is_over() {
            *self = Self::new(self.run.descriptor(), arcade);
        } else if self.run.is_over() {
            self.stage.linger();
        } else if !self.run.think() {
            let input = match &self.replay {
                Some(replay) => replay.input(self.run.steps()),
                None => self.run.all_bots_input(),
            };
            self.run.step(&input);
            self.stage.observe(self.run.game());
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let scene = self.stage.scene(self.run.game());
        scene.draw_bare(canvas, &self.bindings, TICKS_PER_SECOND as f32);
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
        Self { demo: Demo::of_best(games::ALL[index], arcade), index, age: 0 }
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
            canvas.sprite(self.demo.run.descriptor().logo, 0, 208, 120);
        }
        if let Some(replay) = &self.demo.replay {
            let caption = format!("Best run: {} by {}", replay.score, excerpt(&replay.name));
            canvas.plated_hints(&[(Vec::new(), &caption)], SCREEN.w / 2, 20);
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
