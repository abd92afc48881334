//! The course of a run: squads, the rest, the boss and the next stage.

use serde::Serialize;

use super::Campaign;
use super::boss::{Act, Boss};
use super::content::{STAGES, Squad};
use super::enemy::{Enemy, Id};
use super::tuning::*;
use crate::engine::{Request, Setup, Story};
use crate::games::interlopers::options::{Options, Start, reached_key};
use crate::games::interlopers::powerup::Gift;
use crate::games::interlopers::tuning::FIELD;
use crate::games::interlopers::{Event, Out};
use crate::math::vec2;

/// The part of a stage, or of the run's end, that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Scene {
    Squads,
    /// The boss is announced.
    Warning,
    Boss,
    Cleared(StageBonus),
    Ending(Story),
    Won,
}

/// The points paid at the end of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct StageBonus {
    pub(super) hearts: u32,
    /// For losing none of them.
    pub(super) untouched: u32,
}

/// How far a run has come.
#[derive(Clone, Serialize)]
pub(super) struct Progress {
    /// The index of the stage.
    pub(super) stage: usize,
    /// Ticks since the stage began, or since a run began in it.
    pub(super) stage_ticks: u32,
    pub(super) scene: Scene,
    /// Ticks since the scene began. Among the squads it is the stage's timetable, and may skip.
    pub(super) clock: u32,
    /// The index of the next squad to be sent.
    pub(super) next_squad: usize,
    /// The index of the pattern that the boss will begin with.
    first_pattern: usize,
}

impl Progress {
    pub(super) fn new(setup: &Setup<Options>) -> Self {
        let start = Self::at_stage(setup.options.stage as usize);
        match setup.options.start.pattern() {
            Some(first_pattern) => Self { scene: Scene::Warning, first_pattern, ..start },
            None => start,
        }
    }

    fn at_stage(stage: usize) -> Self {
        Self {
            stage,
            stage_ticks: 0,
            scene: Scene::Squads,
            clock: 0,
            next_squad: 0,
            first_pattern: 0,
        }
    }

    /// The stage's number, from 1.
    pub(super) fn number(&self) -> u32 {
        self.stage as u32 + 1
    }

    pub(super) fn is_at_the_start(&self) -> bool {
        self.stage == 0 && self.scene == Scene::Squads
    }

    /// The level of a ship that has caught every power-up before this stage, or before its boss.
    pub(super) fn level_by_now(&self) -> u32 {
        let stages = &STAGES[..self.stage + usize::from(self.scene != Scene::Squads)];
        let squads = stages.iter().flat_map(|stage| &stage.squads);
        let caught = squads.filter(|squad| squad.gift == Some(Gift::Shot)).count();
        (1 + caught).min(LEVELS) as u32
    }

    pub(super) fn begin(&mut self, scene: Scene) {
        self.scene = scene;
        self.clock = 0;
    }
}

impl Campaign {
    pub(super) fn advance_stage(&mut self, out: &mut Out) {
        self.progress.stage_ticks += 1;
        self.progress.clock += 1;
        let clock = self.progress.clock;
        match self.progress.scene {
            Scene::Squads => self.follow_timetable(out),
            Scene::Warning if clock == 1 => out.emit(Event::BossWarning),
            Scene::Warning if clock >= WARNING_TICKS => self.bring_boss(out),
            Scene::Boss => self.follow_boss(out),
            Scene::Cleared(_) if clock >= CLEARED_TICKS => self.leave_stage(out),
            _ => {}
        }
    }

    fn follow_timetable(&mut self, out: &mut Out) {
        let stage = self.stage();
        if self.progress.clock == 1 {
            out.emit(Event::StageStarted);
        }
        while let Some(squad) = stage.squads.get(self.progress.next_squad)
            && squad.at.ticks() <= self.progress.clock
        {
            self.progress.next_squad += 1;
            self.send(squad);
        }
        if self.progress.clock == stage.rest.ticks() {
            out.emit(Event::Radio);
        }
        if self.progress.clock >= stage.length.ticks() {
            self.progress.begin(Scene::Warning);
            self.remember(Start::Boss, out);
        }
    }

    fn send(&mut self, squad: &Squad) {
        let mut gift = squad.gift;
        for &sign in squad.side.signs() {
            for number in 0..squad.count.unwrap_or(1) {
                let mut enemy = Enemy::of_squad(self.next_id(), squad, number, sign);
                enemy.gift = gift.take();
                if enemy.is_champion() {
                    enemy.health = enemy.health * self.toughness() / 100;
                    enemy.full_health = enemy.health;
                }
                self.enemies.push(enemy);
            }
        }
    }

    /// The last mid-stage enemy is down, so the rest need not wait for it to leave.
    pub(super) fn skip_to_rest(&mut self) {
        if self.progress.scene == Scene::Squads {
            self.progress.clock = self.progress.clock.max(self.stage().rest.ticks() - 1);
        }
    }

    /// Sends a bee across the field at any ship that has stayed too long above the guns.
    pub(super) fn hunt_hiders(&mut self) {
        let is_fighting = matches!(self.progress.scene, Scene::Squads | Scene::Boss);
        for seat in 0..self.players.len() {
            let player = &mut self.players[seat];
            let at = player.ship.at;
            let is_hiding = is_fighting && player.is_flying() && at.y < HIDING_LINE;
            player.hiding = if is_hiding { player.hiding + 1 } else { 0 };
            if is_hiding && player.hiding.is_multiple_of(HIDING_TICKS) {
                let sign = if at.x < FIELD.centre().x { -1.0 } else { 1.0 };
                let bee = Enemy::new(self.next_id(), "hunter", "hunt", vec2(0.0, at.y), sign);
                self.enemies.push(bee);
            }
        }
    }

    pub(super) fn next_id(&mut self) -> Id {
        self.spawned += 1;
        Id(self.spawned)
    }

    /// The health of bosses and mid-stage enemies, in percent of that in the files.
    fn toughness(&self) -> u32 {
        if self.players.len() > 1 { TWO_SHIP_HEALTH } else { 100 }
    }

    fn bring_boss(&mut self, out: &mut Out) {
        let spec = &self.stage().boss;
        self.boss = Some(Boss::new(spec, self.progress.first_pattern, self.toughness()));
        self.progress.begin(Scene::Boss);
        out.emit(Event::BossAppeared);
    }

    fn follow_boss(&mut self, out: &mut Out) {
        let Some(boss) = &self.boss else { return };
        match boss.act {
            Act::Announcing if boss.clock == 1 => out.emit(Event::PatternStarted(boss.at)),
            Act::Dying if boss.clock >= DEATH_TICKS => {
                out.emit(Event::StageCleared(boss.at));
                self.boss = None;
                self.pay_for_stage();
            }
            _ => {}
        }
    }

    fn pay_for_stage(&mut self) {
        let hearts: u32 = self.players.iter().map(|player| player.ship.health).sum();
        let is_untouched = self.tally.stage_hits == 0;
        let bonus = StageBonus {
            hearts: hearts * HEART_POINTS,
            untouched: if is_untouched { UNTOUCHED_POINTS * self.progress.number() } else { 0 },
        };
        self.tally.add(bonus.hearts + bonus.untouched);
        self.progress.begin(Scene::Cleared(bonus));
    }

    fn leave_stage(&mut self, out: &mut Out) {
        self.tally.stage_hits = 0;
        self.enemies.clear();
        self.shots.clear();
        if self.progress.stage + 1 == STAGES.len() {
            self.progress.begin(Scene::Ending(Story::default()));
        } else {
            self.progress = Progress::at_stage(self.progress.stage + 1);
            self.repair_ships();
            self.remember(Start::Stage, out);
        }
    }

    /// Between stages a pod becomes a ship again, and each ship may regain some hearts.
    fn repair_ships(&mut self) {
        for player in &mut self.players {
            if !player.is_flying() {
                player.revive();
            }
            player.ship.health = HEARTS.min(player.ship.health + REPAIRS[self.difficulty as usize]);
        }
    }

    /// Opens this stage, or its boss, for practice.
    fn remember(&self, start: Start, out: &mut Out) {
        let key = reached_key(self.progress.stage, start);
        out.requests.push(Request::Remember { key, value: "yes" });
    }
}
