//! When saucers come, and where.

use serde::Serialize;

use super::event::EnemyEvent;
use super::saucer::{Saucer, SaucerSize};
use super::space::{Body, Hazard, MIDDLE, SIZE, room, roomy_place};
use super::tuning::{ARRIVAL_MARGIN, MENACE_A_LEVEL, MENACE_A_SAUCER, SHIP_RADIUS};
use super::tuning::{SAUCER_ENTRY_ROOM, SAUCER_GAP, SAUCER_GAP_JITTER};
use super::tuning::{SAUCER_WARNING, SMALL_SAUCER_CHANCE};
use super::{Event, Out, SpaceRocks};
use crate::collide::Aabb;
use crate::math::{Rng, lerp, vec2};

/// The saucers' timetable. It counts from one coming to the next, but they come one at a time.
#[derive(Clone, Default, Serialize)]
pub(super) struct Visits {
    /// The menace that the saucers have from the start.
    first_menace: f32,
    /// How many saucers have come.
    count: u32,
    /// The ticks until the next is due.
    pub(super) wait: u32,
    /// The next one, once its way in is marked.
    pub(super) announced: Option<Saucer>,
}

impl Visits {
    pub(super) fn new(first_menace: f32) -> Self {
        Self { first_menace, ..Self::default() }
    }

    /// Sets the time of the next visit.
    pub(super) fn schedule(&mut self, level: u32, rng: &mut Rng) {
        let gap = lerp(SAUCER_GAP.0 as f32, SAUCER_GAP.1 as f32, self.menace(level));
        self.wait = (gap * (1.0 + rng.range(-SAUCER_GAP_JITTER, SAUCER_GAP_JITTER))) as u32;
    }

    /// How far the saucers have gone from their mildest, 0, to their worst, 1.
    fn menace(&self, level: u32) -> f32 {
        let grown = (level - 1) as f32 * MENACE_A_LEVEL + self.count as f32 * MENACE_A_SAUCER;
        (self.first_menace + grown).min(1.0)
    }
}

impl SpaceRocks {
    /// Announces the next saucer shortly before it is due, and then lets it in. None comes to a
    /// mothership or a duel, or once the level's bonus has run out.
    pub(super) fn admit_saucer(&mut self, out: &mut Out) {
        if self.is_overtime() || self.world.boss.is_some() || self.ticks_to_sector_jump().is_some()
        {
            self.visits.announced = None;
            self.visits.wait = self.visits.wait.max(SAUCER_WARNING);
            return;
        }
        self.visits.wait = self.visits.wait.saturating_sub(1);
        if self.visits.wait > SAUCER_WARNING {
            return;
        }
        if self.visits.announced.is_none() {
            let saucer = self.next_saucer();
            self.visits.announced = Some(saucer);
            out.emit(Event::Enemy(EnemyEvent::SaucerAnnounced, saucer.body.at));
        } else if self.visits.wait == 0 && self.world.saucer.is_none() {
            self.world.saucer = self.visits.announced.take();
            self.visits.count += 1;
            self.visits.schedule(self.level.number, &mut self.rng);
            out.emit(Event::Enemy(EnemyEvent::SaucerAppeared, MIDDLE));
        }
    }

    /// Moves the saucer, and lets it fire or leave.
    pub(super) fn fly_saucer(&mut self, out: &mut Out) {
        let Some(mut saucer) = self.world.saucer.take() else { return };
        saucer.fly(&self.obstacles(), &mut self.rng);
        let prey = self.nearest_ship(saucer.body.at).map(|ship| ship.at);
        if let Some(shot) = saucer.shot(prey, &mut self.rng) {
            self.world.shots.push(shot);
            out.emit(Event::Enemy(EnemyEvent::SaucerFire(saucer.size), saucer.body.at));
        }
        self.world.saucer = Some(saucer).filter(|saucer| !saucer.has_left());
    }

    /// A saucer whose way in will be clear of the ships, and of rocks if that can be.
    fn next_saucer(&mut self) -> Saucer {
        let menace = self.visits.menace(self.level.number);
        let is_small = self.rng.chance(lerp(SMALL_SAUCER_CHANCE.0, SMALL_SAUCER_CHANCE.1, menace));
        let x = if self.rng.chance(0.5) { 0.0 } else { SIZE.x };
        let edge = Aabb::new(vec2(x, ARRIVAL_MARGIN), vec2(x, SIZE.y - ARRIVAL_MARGIN));
        let mut hazards = self.obstacles();
        hazards.extend(
            self.ships().map(|(_, ship)| Hazard { body: ship.body, radius: 4.0 * SHIP_RADIUS }),
        );
        let room_at = |door| room(&hazards, Body::still(door), 2 * SAUCER_WARNING);
        let (door, _) = roomy_place(&mut self.rng, edge, SAUCER_ENTRY_ROOM, &room_at);
        Saucer::new(if is_small { SaucerSize::Small } else { SaucerSize::Big }, door)
    }
}
