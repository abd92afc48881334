//! The campaign's music, and the trails and smoke that go on without events.

use super::Campaign;
use super::boss::{Act, Boss};
use super::enemy::Kind;
use super::progress::Scene;
use crate::assets::interlopers::{music, sounds};
use crate::assets::{TuneId, arcade};
use crate::engine::{Burst, Effects, Look, Show, Soundscape, View};
use crate::games::interlopers::Event;
use crate::games::interlopers::feedback::{self, BLAZE, SMOKE, SMOKE_TICKS};
use crate::math::vec2;
use crate::ui::Canvas;

const STAGE_TUNES: [TuneId; 5] =
    [music::LANTERNS, music::RUST, music::COMB, music::CITADEL, music::BLACK_SUN];

/// Ticks between the blasts of a dying boss.
const BLAST_TICKS: u32 = 7;

impl Show for Campaign {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        super::draw::frame(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        let is_failing = self.players.iter().any(|player| player.ship.health == 1);
        let is_fighting = matches!(self.progress.scene, Scene::Squads | Scene::Boss);
        let loops = if is_failing && is_fighting { vec![sounds::HEARTBEAT] } else { Vec::new() };
        let phase = self.boss.as_ref().map_or(2, |boss| boss.phase);
        let intensity = if self.is_resting() { 0.0 } else { 0.2 + 0.4 * phase as f32 };
        Soundscape { tune: self.tune(), intensity, loops }
    }

    /// Each stage has its own, and the ending one more. They change while the field is black.
    fn art_set(&self) -> usize {
        let has_ended = matches!(self.progress.scene, Scene::Ending(_) | Scene::Won);
        self.progress.stage + usize::from(has_ended)
    }

    fn ambience(&self, effects: &mut Effects) {
        for player in &self.players {
            feedback::trail_ship(effects, &player.ship, player.ship.health == 1, self.ticks);
        }
        for enemy in self.enemies.iter().filter(|enemy| enemy.is_in_field()) {
            if enemy.breed.kind == Kind::Bee {
                feedback::trail_bee(effects, enemy.place_after(-3.0));
            } else if enemy.is_badly_hurt() {
                feedback::trail_smoke(effects, enemy.at, self.ticks);
            }
        }
        if let Some(boss) = &self.boss {
            burn(boss, effects);
        }
    }
}

impl Campaign {
    /// Whether the stage is in its rest, before the squads return.
    pub(super) fn is_resting(&self) -> bool {
        self.rest_age().is_some_and(|age| age < super::tuning::REST_TICKS)
    }

    /// Ticks since the rest began, if it has.
    pub(super) fn rest_age(&self) -> Option<u32> {
        let age = self.progress.clock.checked_sub(self.stage().rest.ticks());
        age.filter(|_| self.progress.scene == Scene::Squads)
    }

    fn tune(&self) -> Option<TuneId> {
        self.ships().next()?;
        let is_last = self.progress.stage + 1 == STAGE_TUNES.len();
        let is_dying = self.boss.as_ref().is_some_and(|boss| boss.act == Act::Dying);
        match self.progress.scene {
            Scene::Squads => Some(STAGE_TUNES[self.progress.stage]),
            Scene::Boss if !is_dying => Some(if is_last { music::STAR_EATER } else { music::DUEL }),
            Scene::Ending(_) => Some(music::DAYBREAK),
            Scene::Warning | Scene::Boss | Scene::Cleared(_) | Scene::Won => None,
        }
    }
}

/// A boss smokes in its last pattern, and is torn by blasts as it dies.
fn burn(boss: &Boss, effects: &mut Effects) {
    let scatter = boss.spec.size.x * 0.7;
    if boss.act == Act::Dying && boss.clock.is_multiple_of(BLAST_TICKS) {
        let is_big = boss.clock.is_multiple_of(4 * BLAST_TICKS);
        let look = Look::Animation(if is_big { arcade::EXPLOSION_BIG } else { arcade::EXPLOSION });
        effects.emit(&Burst { look, count: 1, scatter, speed: 0.1..0.6, ..BLAZE }, boss.at);
        effects.shake(3.0);
    } else if boss.phase == 2 && boss.age.is_multiple_of(SMOKE_TICKS) {
        effects.emit(
            &Burst { scatter: scatter / 2.0, gravity: -0.04, ..SMOKE },
            boss.at - vec2(0.0, 16.0),
        );
    }
}
