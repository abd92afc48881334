//! The phases of a round, and what a tick does in each.

use serde::Serialize;

use super::GodsPlan;
use super::controls::*;
use super::editor::Exit;
use super::event::{Event, Outbox};
use super::race::Race;
use super::route::{Keys, Route};
use super::runner::Emote;
use super::settings::God;
use super::thinking::Task;
use super::tuning::{AIM_SPEED, LINGER_TICKS};
use crate::engine::{Request, Story};
use crate::input::Controller;
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;

/// What is going on. `lingered` counts the ticks since a run ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Phase {
    Intro(Story),
    /// Between ticks, in `Thinking::think`.
    Thinking(Task),
    /// A human God lays the traps.
    Editing,
    /// A human God runs the course in person, and has held these keys so far.
    Trying {
        keys: Vec<Keys>,
        lingered: u32,
    },
    /// The proof is played, round and round.
    Ghost {
        lingered: u32,
    },
    Racing,
}

impl Phase {
    /// How a round begins.
    pub(super) fn first(god: God) -> Self {
        match god {
            God::Computer => Self::Thinking(Task::Scheming),
            God::Human | God::HumanAgainstComputer => Self::Editing,
            God::Nobody => Self::Racing,
        }
    }
}

impl GodsPlan {
    /// Begins a phase with a fresh run. Only the race has every runner, and their cheats.
    pub(super) fn begin(&mut self, phase: Phase) {
        let is_solo = matches!(phase, Phase::Trying { .. } | Phase::Ghost { .. });
        self.race = Race::new(self.plan.level(), if is_solo { 1 } else { self.settings.runners });
        if phase == Phase::Racing {
            self.grant_abilities();
        }
        self.phase = phase;
    }

    /// God and the first runner have the same keys for emotes, so on one keyboard the runner's win.
    pub(super) fn show_emotes(&mut self, out: &mut Outbox) {
        let runners_press =
            Emote::pressed(&self.controllers[0]).filter(|_| self.phase == Phase::Racing);
        let gods_press = Emote::pressed(&self.god()).filter(|&index| Some(index) != runners_press);
        self.god_emote.update(gods_press, out);
        for (runner, controller) in self.race.runners.iter_mut().zip(&self.controllers) {
            runner.emote.update(Emote::pressed(controller), out);
        }
    }

    pub(super) fn edit(&mut self, out: &mut Outbox) {
        let before = self.plan.clone();
        let exit = self.editor.tick(&self.god(), &mut self.plan, out);
        if self.plan.pieces() != before.pieces() {
            (self.proof, self.setback) = (None, None);
        }
        match exit {
            Some(Exit::Try) => self.begin(Phase::Trying { keys: Vec::new(), lingered: 0 }),
            Some(Exit::Done) if self.proof.is_some() => self.begin(Phase::Racing),
            Some(Exit::Done) if self.setback.is_some() => self.show_setback(out),
            Some(Exit::Done) => self.phase = Phase::Thinking(Task::Proving),
            None => {}
        }
    }

    /// Done was pressed again on a plan that has no route.
    fn show_setback(&mut self, out: &mut Outbox) {
        if let Some(setback) = &self.setback {
            self.editor.look_at(setback.reached(), &self.plan);
            out.emit(Event::Refused);
        }
    }

    /// If God arrives, God's keys are the proof.
    pub(super) fn try_in_person(&mut self, out: &mut Outbox) {
        let god = self.god();
        let Phase::Trying { keys, lingered } = &mut self.phase else { return };
        if self.race.is_over() {
            *lingered += 1;
        } else {
            keys.push(running_keys(&god));
            self.race.tick(&[running_keys(&god)], self.plan.course(), &mut self.hash, out);
            if self.race.winner.is_some() {
                (self.proof, self.setback) = (Some(Route(keys[..].into())), None);
            }
        }
        if *lingered >= LINGER_TICKS || god.pressed(TRY) || god.pressed(DONE) {
            self.editor.camera = self.race.camera;
            self.begin(Phase::Editing);
        }
    }

    /// A jump ends the show and starts the race.
    pub(super) fn show_ghost(&mut self, out: &mut Outbox) {
        let Phase::Ghost { lingered } = self.phase else { return };
        self.ask_for_pause(out);
        if self.controllers.iter().any(|controller| controller.pressed(JUMP)) {
            self.begin(Phase::Racing);
        } else if lingered >= LINGER_TICKS {
            self.begin(Phase::Ghost { lingered: 0 });
        } else if self.race.is_over() {
            self.phase = Phase::Ghost { lingered: lingered + 1 };
        } else {
            self.race.tick(&[self.proof_keys()], self.plan.course(), &mut self.hash, out);
        }
    }

    pub(super) fn race(&mut self, out: &mut Outbox) {
        self.ask_for_pause(out);
        self.ask_for_code(out);
        self.aim_lightning(out);
        let mut keys = self.controllers.map(|controller| Keys::of(&controller));
        if self.settings.god == God::HumanAgainstComputer {
            keys[0] = self.proof_keys();
        }
        self.race.tick(&keys, self.plan.course(), &mut self.hash, out);
        if self.race.winner.is_some() {
            out.emit(Event::Win(self.plan.level().door.centre()));
        } else if self.race.is_over() {
            out.emit(Event::Lose);
        }
    }

    fn proof_keys(&self) -> Keys {
        self.proof.as_ref().map_or_else(Keys::default, |proof| proof.keys(self.race.clock))
    }

    fn ask_for_pause(&self, out: &mut Outbox) {
        out.requests.extend(self.controllers[0].pressed(PAUSE).then_some(Request::Pause));
    }

    fn ask_for_code(&self, out: &mut Outbox) {
        out.requests.extend(self.controllers[0].pressed(CODE).then_some(Request::AskForCode));
    }

    /// A human God aims with the pointer or with keys, and strikes.
    fn aim_lightning(&mut self, out: &mut Outbox) {
        let god = self.god();
        let pointer = god.pointer().filter(|_| god.pointer_moved() || god.pressed(GRAB));
        let aim = pointer.map_or(self.aim, Vec2::from)
            + vec2(god.axis(AIM_LEFT, AIM_RIGHT) * AIM_SPEED, 0.0);
        self.aim = aim.clamp(Vec2::ZERO, vec2(SCREEN.w as f32, SCREEN.h as f32));
        if god.pressed(GRAB) || god.pressed(SMITE) {
            self.race.call_lightning(self.race.camera.corner + self.aim, self.plan.level(), out);
        }
    }
}

/// God runs with the cursor's keys, or with those that scroll and place, which on a gamepad are the
/// stick and the bottom button.
fn running_keys(god: &Controller) -> Keys {
    let direction = god.axis(LEFT, RIGHT) + god.axis(SCROLL_LEFT, SCROLL_RIGHT);
    Keys { direction: direction.clamp(-1.0, 1.0) as i8, jump: god.held(JUMP) || god.held(PLACE) }
}
