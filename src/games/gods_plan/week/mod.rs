//! The Working Week: fifteen fixed levels on a map. One game is the map and one try at one level;
//! what lasts from try to try comes in through the setup's progress.

mod map;
mod progress;
mod sequel;
mod stages;
mod tales;

use std::sync::Arc;

use serde::Serialize;

pub(super) use map::STOPS;
pub(super) use progress::{Progress, look_lock};
pub(super) use stages::{CHOICES, LEVEL_COUNT, board, index_of, level, medal_ticks, targets};
pub(super) use tales::Tale;

use super::body::Body;
use super::bot::SeatBot;
use super::controls::{DONE, JUMP, SKIP};
use super::event::{Event, Outbox};
use super::level::Level;
use super::mode::Mode;
use super::options::{LEVEL, Options};
use super::phases::Phase;
use super::plan::Plan;
use super::route::{Keys, Route, Simulation};
use super::settings::{Difficulty, God, Settings};
use super::tuning::{DEFEAT_TICKS, PAGE_TICKS};
use super::{Round, intro};
use crate::assets::gods_plan::music;
use crate::assets::palette::GOLD;
use crate::engine::{
    Audience, BestRun, Bot, Count, Effects, Game, Outcome, Sequels, Setup, Show, Soundscape,
    StageRecord, Stat, Story, StoryMode, TickInput, View,
};
use crate::gfx::Color;
use crate::input::{Controller, Input};
use crate::text::quoted;
use crate::ui::Canvas;

/// What is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Scene {
    Map,
    Tale(Tale, Story),
    Play,
    /// God sinks out of sight after the chase, and has done so for this many ticks.
    Victory(u32),
    /// The ending has been told.
    End,
}

/// The state of the mode.
#[derive(Clone, Serialize)]
pub(super) struct Week {
    pub(super) scene: Scene,
    /// The index of the level that is played, or that the map points at.
    pub(super) stage: usize,
    pub(super) round: Round,
    controller: Controller,
    #[serde(skip)]
    story: StoryMode,
    /// Whether the game's opening story has yet to be told.
    is_intro_due: bool,
    /// The keys of each tick of the race so far.
    #[serde(skip)]
    keys: Vec<Keys>,
    #[serde(skip)]
    pub(super) progress: Progress,
    /// The best run's body in each tick. It is empty if there is none.
    #[serde(skip)]
    pub(super) ghost: Arc<[Body]>,
}

impl Week {
    /// It opens on the level that the setup names, or else on the map.
    pub(super) fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let named = index_of(&setup.options.level);
        if named.is_none() && setup.options.level != LEVEL.default {
            let level = quoted(&setup.options.level);
            return Err(format!(
                "in the Working Week, level cannot be {level}; it takes monday-1 to friday-3"
            ));
        }
        let mut week = Self::on_map(setup, named);
        match &setup.carried {
            Some(carried) => week.carry_on(carried)?,
            None if named.is_some() => week.enter_level(),
            None => {}
        }
        Ok(week)
    }

    /// The map, pointing at `stage`, or else at the first level that is unfinished.
    fn on_map(setup: &Setup<Options>, stage: Option<usize>) -> Self {
        let progress = Progress::new(&setup.progress);
        let stage = stage.unwrap_or(progress.next_stage());
        let settings = Settings {
            base: None,
            god: God::Nobody,
            runners: 1,
            difficulty: Difficulty::Easy,
            ..Settings::new(setup)
        };
        Self {
            scene: Scene::Map,
            stage,
            round: round_on(stage, settings, setup.seed),
            controller: Controller::default(),
            story: setup.options.story,
            is_intro_due: intro::is_due(setup),
            keys: Vec::new(),
            ghost: Arc::default(),
            progress,
        }
    }

    /// Goes to the level, by way of the story that comes before it.
    fn enter_level(&mut self) {
        self.start_play();
        let is_first_try = self.progress.of(self.stage).is_none();
        let is_told = match self.story {
            StoryMode::Once => is_first_try && self.round.settings.audience == Audience::Player,
            StoryMode::Always => true,
            StoryMode::Never => false,
        };
        if self.stage == 0 && self.is_intro_due {
            self.round.phase = Phase::Intro(Story::default());
        } else if let Some(tale) = Tale::before(self.stage).filter(|_| is_told) {
            self.scene = Scene::Tale(tale, Story::default());
        }
    }

    fn start_play(&mut self) {
        let course = self.round.plan.course();
        let best = self.progress.best(self.stage);
        if let Some(route) = best.and_then(|best| Route::parse(&best.keys, course.deadline())) {
            self.ghost = Simulation::new(course, 0.0).trail(&route).into();
        }
        self.scene = Scene::Play;
    }

    /// The pages turn by themselves, or sooner at a key.
    fn tell(&mut self, tale: Tale, story: Story, out: &mut Outbox) {
        if story.ticks == 0 {
            out.emit(Event::Page(tale.sound_of(story.page)));
        }
        let is_pressed = [DONE, JUMP].into_iter().any(|key| self.controller.pressed(key));
        let advance = is_pressed || story.ticks >= 2 * PAGE_TICKS;
        self.scene = match story.tick(tale.pages(), advance, self.controller.held(SKIP)) {
            Some(next) => Scene::Tale(tale, next),
            None if tale == Tale::Ending => Scene::End,
            None => Scene::Play,
        };
    }

    fn play(&mut self, input: &TickInput, out: &mut Outbox) {
        let was_racing = self.round.phase == Phase::Racing;
        self.round.tick(input, out);
        if was_racing && self.round.race.clock as usize > self.keys.len() {
            self.keys.push(Keys::of(&self.controller));
        }
        if self.has_won() && self.stage + 1 == LEVEL_COUNT && self.story != StoryMode::Never {
            self.scene = Scene::Victory(0);
        }
    }

    pub(super) fn has_won(&self) -> bool {
        matches!(self.round.outcome(), Some(Outcome::WonBy(_)))
    }

    pub(super) fn has_cup(&self) -> bool {
        !self.round.race.cups.is_empty()
    }

    /// The best medal that a finish after this many ticks earns: 0 for bronze to 2 for gold.
    pub(super) fn grade(&self, ticks: u32) -> Option<usize> {
        stages::grade(self.stage, ticks)
    }

    /// The cups of the whole week, with one that this run has brought to the office.
    pub(super) fn cups(&self) -> usize {
        let is_new = self.has_won() && self.has_cup() && !self.progress.has_cup(self.stage);
        self.progress.cups() + usize::from(is_new)
    }

    /// What this run adds to the player's progress, once the race is over.
    pub(super) fn result(&self) -> Option<StageRecord> {
        self.round.outcome()?;
        let race = &self.round.race;
        let is_finished = self.has_won();
        let best = BestRun { ticks: race.clock, keys: Route(self.keys[..].into()).to_text() };
        Some(StageRecord {
            stage: CHOICES[self.stage].id.to_owned(),
            is_finished,
            has_prize: is_finished && self.has_cup(),
            best: is_finished.then_some(best),
            deaths: Vec::from_iter(
                (!is_finished).then(|| grave(&race.runners[0].body, self.round.plan.level())),
            ),
        })
    }
}

fn round_on(stage: usize, settings: Settings, seed: u64) -> Round {
    let settings = Settings { stage: Some(stage), ..settings };
    let mut round = Round::with_plan(settings, Plan::new(level(stage)), seed);
    round.grant_abilities();
    round
}

/// Where a death is marked: at the body's middle, or for a fall at the bottom of the screen.
fn grave(body: &Body, level: &Level) -> [i32; 2] {
    const HALF_HEIGHT: f32 = 8.0;
    let y = body.feet.y.min(level.bounds().max.y) - HALF_HEIGHT;
    [body.feet.x as i32, y as i32]
}

impl Mode for Week {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        self.controller.update(input.seat(0));
        match self.scene {
            Scene::Map => self.walk_the_map(out),
            Scene::Tale(tale, story) => self.tell(tale, story, out),
            Scene::Play => self.play(input, out),
            Scene::Victory(ticks) if ticks < DEFEAT_TICKS => self.scene = Scene::Victory(ticks + 1),
            Scene::Victory(_) => self.scene = Scene::Tale(Tale::Ending, Story::default()),
            Scene::End => {}
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.round.outcome().filter(|_| matches!(self.scene, Scene::Play | Scene::End))
    }

    fn stats(&self) -> Vec<Stat> {
        let scene = match (self.scene, &self.round.phase) {
            (Scene::Map, _) => "map",
            (Scene::Tale(..), _) | (_, Phase::Intro(_)) => "story",
            _ => "play",
        };
        let mut stats = self.round.stats();
        stats.push(("scene", scene.into()));
        stats.push(("stage", CHOICES[self.stage].id.into()));
        stats.push(("cups", (self.cups() as u32).into()));
        stats
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.draw_scene(canvas, view);
    }

    fn ambience(&self, effects: &mut Effects) {
        if self.scene == Scene::Play {
            self.round.ambience(effects);
        }
    }

    fn soundscape(&self) -> Soundscape {
        let tune = match self.scene {
            Scene::Play | Scene::Victory(_) => return self.round.soundscape(),
            Scene::Tale(Tale::Ending, _) | Scene::End => music::OFFICE,
            Scene::Map | Scene::Tale(..) => music::HEAVEN,
        };
        Soundscape { tune: Some(tune), intensity: 0.5, loops: Vec::new() }
    }

    fn headline(&self) -> Option<(String, Color)> {
        if self.scene == Scene::End {
            Some(("THE WEEKEND!".to_owned(), GOLD[3]))
        } else {
            self.round.headline()
        }
    }

    fn counts(&self) -> Vec<Count> {
        self.time_and_cup()
    }

    fn sequels(&self) -> &dyn Sequels {
        self
    }

    fn bot_input(&self, bot: &mut SeatBot, seat: usize) -> Input {
        match self.scene {
            Scene::Play => bot.play(&self.round, seat),
            Scene::Tale(tale, story) if story.is_typing(tale.pages()) => Input::IDLE,
            _ => Input::IDLE.with_if(DONE, !self.controller.held(DONE)),
        }
    }
}
