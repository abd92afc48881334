//! The phases of a round, and what a tick does in each.

use serde::Serialize;

use super::Round;
use super::controls::*;
use super::editor::Exit;
use super::event::{ChaseEvent, Event, Outbox};
use super::race::Race;
use super::route::{Keys, Route};
use super::runner::Emote;
use super::settings::{God, Settings};
use super::thinking::Task;
use super::tuning::{AIM_SPEED, COUNTDOWN_TICKS, LINGER_TICKS};
use crate::engine::{Request, Story, TICKS_PER_SECOND};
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
    /// The runners wait on the start.
    Countdown {
        ticks_left: u32,
    },
    Racing,
}

impl Phase {
    /// How a round begins.
    pub(super) fn first(settings: &Settings) -> Self {
        match settings.god {
            God::Computer => Self::Thinking(Task::PlacingTraps),
            God::Human | God::HumanAgainstComputer => Self::Editing,
            God::Nobody => Self::race_start(settings),
        }
    }

    fn race_start(settings: &Settings) -> Self {
        if settings.has_countdown() {
            Self::Countdown { ticks_left: COUNTDOWN_TICKS }
        } else {
            Self::Racing
        }
    }
}

impl Round {
    /// Begins a phase with a fresh run. Only the race has every runner, and their cheats.
    pub(super) fn begin(&mut self, phase: Phase) {
        let is_solo = matches!(phase, Phase::Trying { .. } | Phase::Ghost { .. });
        self.race = Race::new(self.plan.course(), if is_solo { 1 } else { self.settings.runners });
        if matches!(phase, Phase::Countdown { .. } | Phase::Racing) {
            self.grant_abilities();
        }
        self.phase = phase;
    }

    /// Begins the race, after a countdown if people play each other.
    pub(super) fn start_race(&mut self) {
        self.begin(Phase::race_start(&self.settings));
    }

    pub(super) fn count_down(&mut self, ticks_left: u32, out: &mut Outbox) {
        self.ask_for_pause(out);
        self.move_aim();
        if ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            out.emit(Event::Countdown(ticks_left / TICKS_PER_SECOND));
        }
        if ticks_left > 1 {
            self.phase = Phase::Countdown { ticks_left: ticks_left - 1 };
        } else {
            self.phase = Phase::Racing;
            out.emit(Event::Countdown(0));
        }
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
            self.proof = None;
            self.failed_route = None;
        }
        match exit {
            Some(Exit::Try) => self.begin(Phase::Trying { keys: Vec::new(), lingered: 0 }),
            Some(Exit::Done) if self.proof.is_some() => self.start_race(),
            Some(Exit::Done) if self.failed_route.is_some() => self.show_failed_route(out),
            Some(Exit::Done) => self.phase = Phase::Thinking(Task::Proving),
            None => {}
        }
    }

    /// Done was pressed again on a plan that has no route.
    fn show_failed_route(&mut self, out: &mut Outbox) {
        if let Some(failed_route) = &self.failed_route {
            self.editor.look_at(failed_route.reached(), &self.plan);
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
                self.proof = Some(Route(keys[..].into()));
                self.failed_route = None;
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
            self.start_race();
        } else if lingered >= LINGER_TICKS {
            self.begin(Phase::Ghost { lingered: 0 });
        } else if self.race.is_over() {
            self.phase = Phase::Ghost { lingered: lingered + 1 };
        } else {
            self.race.tick(&[self.proof_keys()], self.plan.course(), &mut self.hash, out);
        }
    }

    /// Whether a bot may still ask for the search that would give it a route.
    pub(super) fn offers_route(&self) -> bool {
        self.race.clock == 0 && self.proof.is_none() && !self.has_searched
    }

    pub(super) fn race(&mut self, out: &mut Outbox) {
        let runners = &self.controllers[..self.settings.runners];
        if self.offers_route() && runners.iter().any(|seat| seat.held(ASK_FOR_ROUTE)) {
            self.phase = Phase::Thinking(Task::RoutingBots);
            return;
        }
        self.ask_for_pause(out);
        self.ask_for_code(out);
        self.move_aim();
        self.throw_lightning(out);
        let keys = self.controllers.map(|controller| Keys::of(&controller));
        self.race.tick(&keys, self.plan.course(), &mut self.hash, out);
        if self.race.winner.is_some() {
            out.emit(Event::Win(self.plan.level().door.centre()));
            if let Some(chase) = self.race.chase {
                out.emit(Event::Chase(
                    ChaseEvent::GodBeaten,
                    vec2(chase.front, SCREEN.h as f32 / 2.0),
                ));
            }
        } else if self.race.is_over() {
            out.emit(Event::Lose);
        }
    }

    fn proof_keys(&self) -> Keys {
        self.proof.as_ref().map_or_else(Keys::default, |proof| proof.keys(self.race.clock))
    }

    fn ask_for_pause(&self, out: &mut Outbox) {
        if self.controllers[0].pressed(PAUSE) {
            out.requests.push(Request::Pause);
        }
    }

    fn ask_for_code(&self, out: &mut Outbox) {
        if self.controllers[0].pressed(CODE) {
            out.requests.push(Request::AskForCode);
        }
    }

    /// A human God aims with the pointer or with keys.
    fn move_aim(&mut self) {
        let god = self.god();
        let pointer = god.pointer().filter(|_| god.pointer_moved() || god.pressed(GRAB));
        let aim = pointer.map_or(self.aim, Vec2::from)
            + vec2(god.axis(AIM_LEFT, AIM_RIGHT) * AIM_SPEED, 0.0);
        self.aim = aim.clamp(Vec2::ZERO, vec2(SCREEN.w as f32, SCREEN.h as f32));
    }

    fn throw_lightning(&mut self, out: &mut Outbox) {
        let god = self.god();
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
