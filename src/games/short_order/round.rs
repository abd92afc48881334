//! A round from its start to its bill, and the way from one round to the next.

use std::f32::consts::TAU;

use serde::Serialize;

use super::boss::Boss;
use super::descriptor::{CONFIRM, FIRE};
use super::event::{BossEvent, Event};
use super::gunner::Gunner;
use super::menu::{self, Bonus, Course, Group, Level, Place};
use super::options::REACHED;
use super::pickup::{Pickup, Prize};
use super::tuning::*;
use super::wave::Wave;
use super::{Out, ShortOrder, ending};
use crate::engine::{Accuracy, Outcome, Request, Story};
use crate::math::{sin, vec2};

/// The belts of the rush order are loaded again when they hold fewer dishes than this.
const FEWEST_ON_BELTS: usize = 9;

/// The round being played, with what has happened in it.
#[derive(Clone, Default, Serialize)]
pub(super) struct Round {
    /// From 1.
    pub(super) number: u32,
    /// The ticks for which it has been played.
    pub(super) age: u32,
    /// How many of a level's servings have come.
    pub(super) servings: usize,
    pub(super) aim: Accuracy,
    pub(super) destroyed: u32,
    pub(super) tickets: u32,
    pub(super) tips: u32,
    pub(super) ships_lost: u32,
}

/// The bonuses of a cleared round, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Bill {
    pub(super) energy: u32,
    pub(super) accuracy: u32,
    /// For reaching a bonus round's goal.
    pub(super) goal: u32,
}

impl Bill {
    pub(super) fn total(self) -> u32 {
        self.energy + self.accuracy + self.goal
    }
}

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Scene {
    Play,
    /// The round was cleared `ticks` ticks ago. The ships can still move.
    Cleared {
        ticks: u32,
        bill: Bill,
    },
    /// `time` is the tick on which play stopped.
    Ending {
        story: Story,
        time: u64,
    },
}

impl ShortOrder {
    pub(super) fn course(&self) -> Course {
        self.rules.programme.course(self.round.number)
    }

    pub(super) fn place(&self) -> Place {
        self.rules.programme.place(self.round.number)
    }

    pub(super) fn is_bonus_round(&self) -> bool {
        matches!(self.course(), Course::Bonus(_))
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.rules.programme.last_round() == Some(self.round.number)
    }

    /// How many times all the plain waves have been cleared.
    pub(super) fn laps(&self) -> u32 {
        match self.course() {
            Course::Wave => (self.round.number - 1) / menu::WAVES.len() as u32,
            _ => 0,
        }
    }

    /// How fast a plain wave and its shots are; 1 is as the patterns are written.
    pub(super) fn tempo(&self) -> f32 {
        (self.rules.tempo + TEMPO_A_LAP * self.laps() as f32).min(TOP_TEMPO)
    }

    /// Sets the field for a round.
    pub(super) fn begin_round(&mut self, number: u32) {
        self.round = Round { number, ..Round::default() };
        self.scene = Scene::Play;
        self.energy = FULL_ENERGY;
        self.wave = Wave::default();
        self.gunners.clear();
        self.boss = None;
        for ship in &mut self.ships {
            ship.forget_press();
        }
        match self.course() {
            Course::Wave => self.serve_plain_wave(),
            Course::Level(level) => {
                self.multiplier = self.multiplier.div_ceil(2);
                self.gunners = Gunner::crew(level.gunners, &mut self.rng);
            }
            Course::Bonus(_) => {}
            Course::Boss(kind) => self.boss = Some(Boss::new(kind)),
        }
    }

    fn serve_plain_wave(&mut self) {
        let (pattern, dishes) = menu::WAVES[(self.round.number as usize - 1) % menu::WAVES.len()];
        let dishes = if self.rules.has_tickets { dishes } else { &dishes[..1] };
        self.wave = Wave::new(&[Group::new(pattern, ENEMIES_A_WAVE, dishes).at(self.tempo())]);
        let gunners = self.rules.gunners + self.laps();
        self.gunners = Gunner::crew(gunners, &mut self.rng);
        self.gunners[0].insist();
    }

    /// Counts the round's time, and brings what is due in it.
    pub(super) fn run_round(&mut self, out: &mut Out) {
        if self.round.age == 0 {
            self.announce_round(out);
        }
        self.round.age += 1;
        let Some(played) = self.round.age.checked_sub(READY_TICKS) else { return };
        match self.course() {
            Course::Level(level) => self.bring_serving(level, out),
            Course::Bonus(bonus) => self.run_bonus(bonus, played, out),
            Course::Wave | Course::Boss(_) => {}
        }
    }

    fn announce_round(&mut self, out: &mut Out) {
        out.emit(Event::RoundStart);
        if self.boss.is_some() {
            out.emit(Event::Boss(BossEvent::Appeared));
        }
        let opens_a_place = self.round.number % menu::ROUNDS_A_PLACE == 1;
        if matches!(self.course(), Course::Level(_)) && opens_a_place && self.round.number > 1 {
            let key = REACHED[self.place() as usize - 1];
            out.requests.push(Request::Remember { key, value: "yes" });
        }
    }

    fn bring_serving(&mut self, level: &Level, out: &mut Out) {
        let Some(serving) = level.servings.get(self.round.servings) else { return };
        if self.wave.enemies.is_empty() {
            // A freeze that was caught at the end of one serving holds the next.
            let frozen = self.wave.frozen;
            self.wave = Wave::new(serving.groups);
            self.wave.frozen = frozen;
            for gunner in &mut self.gunners {
                gunner.enemy = None;
            }
            self.round.servings += 1;
            self.gain_energy(SERVING_ENERGY);
            out.emit(Event::Serving);
        }
    }

    /// `played` is the ticks since the round's name was shown.
    fn run_bonus(&mut self, bonus: Bonus, played: u32, out: &mut Out) {
        match bonus {
            Bonus::HappyHour if played == 0 => self.wave = Wave::new(&[menu::PARADE]),
            Bonus::TipJar if played.is_multiple_of(TIP_TICKS) && played / TIP_TICKS < TIPS => {
                // The trail swings ever faster, up to nearly the ship's own speed.
                let share = played as f32 / (TIPS * TIP_TICKS) as f32;
                let x = FIELD.x / 2.0 + 150.0 * sin((1.2 + 1.2 * share) * share * TAU);
                self.pickups.push(Pickup { prize: Prize::Tip, at: vec2(x, 0.0) });
            }
            Bonus::RushOrder if self.wave.enemies.len() < FEWEST_ON_BELTS => {
                self.wave.top_up(&menu::CONVEYORS);
                out.emit(Event::Serving);
            }
            _ => {}
        }
    }

    /// How much of a bonus round's goal has been reached, and the goal.
    pub(super) fn bonus_progress(&self, bonus: Bonus) -> (u32, u32) {
        match bonus {
            Bonus::HappyHour => (self.round.destroyed, menu::PARADE.count as u32),
            Bonus::TipJar => (self.round.tips, TIPS),
            Bonus::RushOrder => (self.round.tickets, RUSH_TICKETS),
        }
    }

    pub(super) fn is_round_over(&self) -> bool {
        match self.course() {
            Course::Wave => self.wave.enemies.is_empty(),
            Course::Level(level) => {
                self.round.servings == level.servings.len() && self.wave.enemies.is_empty()
            }
            Course::Bonus(_) => self.round.age >= READY_TICKS + BONUS_TICKS,
            Course::Boss(_) => self.boss.is_none(),
        }
    }

    /// Pays the bill, and clears the field of all that could hurt.
    pub(super) fn clear_round(&mut self, out: &mut Out) {
        let bill = self.bill();
        out.emit(Event::LevelCleared);
        self.award(bill.total(), out);
        self.scene = Scene::Cleared { ticks: 0, bill };
        self.shots.clear();
        self.sweep_field();
        if self.is_last_round() && matches!(self.course(), Course::Wave) {
            self.win(out);
        }
    }

    /// Takes away the dishes, their shots, the hazards and the ticket.
    pub(super) fn sweep_field(&mut self) {
        self.wave.enemies.clear();
        self.missiles.clear();
        self.hazards.clear();
        self.ticket = None;
    }

    fn bill(&self) -> Bill {
        // Where a new ship tops the energy up, that must not turn into points.
        let is_forfeit = self.tops_up_new_ships() && self.round.ships_lost > 0;
        let energy = if is_forfeit { 0 } else { self.energy };
        match self.course() {
            Course::Wave => Bill { energy, ..Bill::default() },
            Course::Bonus(bonus) => {
                let (reached, goal) = self.bonus_progress(bonus);
                Bill { goal: if reached >= goal { BONUS_POINTS } else { 0 }, ..Bill::default() }
            }
            Course::Level(_) | Course::Boss(_) => {
                Bill { energy, accuracy: self.round.aim.percent() * ACCURACY_POINTS, goal: 0 }
            }
        }
    }

    /// How long the bill of this round is shown, in ticks.
    pub(super) fn intermission_ticks(&self) -> u32 {
        match self.course() {
            Course::Wave => INTERMISSION_TICKS,
            Course::Level(_) | Course::Bonus(_) => BILL_TICKS,
            Course::Boss(_) => TRAVEL_TICKS,
        }
    }

    /// Moves an intermission or the ending on by a tick.
    pub(super) fn run_scene(&mut self, out: &mut Out) {
        match self.scene {
            Scene::Play => {}
            Scene::Cleared { ticks, bill } if ticks + 1 < self.intermission_ticks() => {
                self.scene = Scene::Cleared { ticks: ticks + 1, bill };
            }
            Scene::Cleared { .. } if self.is_last_round() => {
                self.scene = Scene::Ending { story: Story::default(), time: self.ticks };
            }
            Scene::Cleared { .. } => self.begin_round(self.round.number + 1),
            Scene::Ending { story, time } => self.tell_ending(story, time, out),
        }
    }

    /// The pages turn by themselves, or sooner at a key from either seat.
    fn tell_ending(&mut self, story: Story, time: u64, out: &mut Out) {
        let is_pressed = |action| self.ships.iter().any(|ship| ship.controller.pressed(action));
        let advances = story.ticks >= PAGE_TICKS || is_pressed(CONFIRM) || is_pressed(FIRE);
        match story.tick(&ending::PAGES, advances, false) {
            Some(story) => self.scene = Scene::Ending { story, time },
            None => self.win(out),
        }
    }

    fn win(&mut self, out: &mut Out) {
        self.outcome = Some(Outcome::Won);
        out.emit(Event::Win);
    }
}
