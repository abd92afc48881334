//! What the bot notices.

use std::f32::consts::TAU;

use super::Skill;
use crate::engine::cycle;
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::boss::{Activity, Attack, Boss};
use crate::games::space_rocks::enemy::{Enemy, EnemyKind};
use crate::games::space_rocks::pickup::Prize;
use crate::games::space_rocks::rock::{Material, Rock};
use crate::games::space_rocks::ship::Ship;
use crate::games::space_rocks::shot::Shot;
use crate::games::space_rocks::space::{Body, Hazard, way};
use crate::games::space_rocks::tuning::{SHIP_RADIUS, SPLINTER_RANGE};
use crate::math::Vec2;

/// The most by which it misjudges a rival's place, in pixels, and the ticks in which that error
/// goes round.
const RIVAL_ERROR: f32 = 40.0;
const RIVAL_ERROR_TICKS: u32 = 170;
/// It takes no shot that would fly for longer, in ticks.
pub(super) const LONGEST_SHOT: u32 = 40;
/// A blast is a danger to shield against once its fuse is this short, in ticks.
const LAST_OF_FUSE: u32 = 6;
/// It takes a ram's path as this many discs.
const RAM_DISCS: u32 = 6;
/// It shoots at steel only to turn away what would hit it within this many ticks.
const STEEL_THREAT_TICKS: u32 = 90;

/// Something to shoot at.
pub(super) struct Target {
    pub(super) hazard: Hazard,
    /// Whether it comes before the rocks.
    pub(super) is_urgent: bool,
}

/// A seat's view of one tick. Like a person, it sees only the dangers that are near, and new ones late.
pub(super) struct Sight<'a> {
    pub(super) game: &'a SpaceRocks,
    pub(super) seat: usize,
    pub(super) ship: Ship,
    /// What kills on touch.
    pub(super) dangers: Vec<Hazard>,
    /// Those, and the places where it will soon be deadly to be.
    pub(super) to_avoid: Vec<Hazard>,
    pub(super) targets: Vec<Target>,
}

impl<'a> Sight<'a> {
    /// `None` while the seat has no ship.
    pub(super) fn new(game: &'a SpaceRocks, seat: usize, skill: &Skill) -> Option<Self> {
        let ship = game.ship(seat)?;
        let is_near =
            |it: &Hazard| way(ship.body.at, it.body.at).length() - it.radius < skill.sight;
        let mut dangers = dangers(game, seat, skill);
        dangers.retain(is_near);
        let mut to_avoid = dangers.clone();
        to_avoid.extend(game.world.rocks.iter().filter_map(blast).filter(is_near));
        to_avoid.extend(game.world.boss.iter().flat_map(ram_path).filter(is_near));
        let mut sight = Self { game, seat, ship, dangers, to_avoid, targets: Vec::new() };
        sight.targets = sight.find_targets(skill);
        Some(sight)
    }

    /// Whether a rock is so near that its splinters or its blast would reach the ship.
    pub(super) fn is_too_close(&self, rock: &Rock) -> bool {
        let reach = match rock.material {
            Material::Explosive => rock.size.tuning().blast + 3.0 * SHIP_RADIUS,
            _ if rock.shatters() => SPLINTER_RANGE,
            _ => return false,
        };
        way(self.ship.body.at, rock.body.at).length() < reach
    }

    fn find_targets(&self, skill: &Skill) -> Vec<Target> {
        let game = self.game;
        let mut urgent: Vec<Hazard> = game.world.boss.iter().flat_map(Boss::weak_points).collect();
        urgent.extend(
            game.world.saucer.filter(|it| it.age > skill.saucer_grace).map(|it| it.hazard()),
        );
        let is_after_it = |enemy: &&Enemy| enemy.is_awake || enemy.kind == EnemyKind::Mine;
        urgent.extend(game.world.enemies.iter().filter(is_after_it).map(Enemy::hazard));
        urgent.extend(
            game.world.pickups.iter().filter(|it| it.prize == Prize::Comet).map(|it| it.disc()),
        );
        urgent
            .extend(game.rivals(self.seat).filter(|it| it.grace == 0).map(|it| self.misjudge(&it)));
        let rocks = game.world.rocks.iter().filter(|rock| self.is_worth_a_shot(rock));
        let rocks = rocks.map(|rock| Target { hazard: rock.hazard(), is_urgent: false });
        rocks.chain(urgent.into_iter().map(|hazard| Target { hazard, is_urgent: true })).collect()
    }

    /// Where it takes a rival to be. With a true aim it would give a person no chance.
    fn misjudge(&self, rival: &Ship) -> Hazard {
        let ticks = self.game.tally.play_ticks + self.seat as u32 * RIVAL_ERROR_TICKS / 4;
        let error = Vec2::from_angle(TAU * cycle(ticks, RIVAL_ERROR_TICKS)) * RIVAL_ERROR;
        let body = Body { at: rival.body.at + error, velocity: rival.body.velocity / 2.0 };
        Hazard { body, radius: SHIP_RADIUS }
    }

    /// It leaves alone a rock that is lit or too close, or that a shot is about to hit.
    fn is_worth_a_shot(&self, rock: &Rock) -> bool {
        let disc = rock.hazard();
        if rock.material == Material::Steel {
            return disc.room(self.ship.body, STEEL_THREAT_TICKS) < SHIP_RADIUS;
        }
        let will_hit = |shot: &Shot| {
            shot.owner() == Some(self.seat)
                && disc.room(shot.body, shot.life.min(LONGEST_SHOT)) <= -disc.radius / 4.0
        };
        rock.fuse.is_none()
            && !self.is_too_close(rock)
            && !self.game.world.shots.iter().any(will_hit)
    }
}

fn dangers(game: &SpaceRocks, seat: usize, skill: &Skill) -> Vec<Hazard> {
    let is_hostile = |shot: &Shot| shot.owner().is_none_or(|it| game.rules.is_versus && it != seat);
    let shots =
        game.world.shots.iter().filter(|it| is_hostile(it) && it.age >= skill.shot_reaction);
    let rocks = game.world.rocks.iter().filter(|rock| rock.age >= skill.rock_reaction);
    let going_off =
        game.world.rocks.iter().filter(|it| it.fuse.is_some_and(|left| left <= LAST_OF_FUSE));
    let mut all: Vec<Hazard> = rocks.map(Rock::hazard).chain(shots.map(Shot::hazard)).collect();
    all.extend(going_off.filter_map(blast));
    all.extend(game.world.saucer.map(|saucer| saucer.hazard()));
    all.extend(game.world.enemies.iter().map(Enemy::hazard));
    all.extend(game.world.boss.iter().flat_map(Boss::hazards));
    all.extend(game.star().map(|star| star.hazard()));
    all
}

/// Where a lit rock's blast will be.
fn blast(rock: &Rock) -> Option<Hazard> {
    let body = Body::still(rock.body.after(rock.fuse?).at);
    Some(Hazard { body, radius: rock.size.tuning().blast })
}

/// The ground that a ram is about to cover, if one has been announced or is under way.
fn ram_path(boss: &Boss) -> impl Iterator<Item = Hazard> {
    let is_coming = boss.announced() == Some(Attack::Ram) || boss.activity == Activity::Ramming;
    (1..=RAM_DISCS).filter(move |_| is_coming).map(|step| {
        let at = boss.body.at.lerp(boss.target, step as f32 / RAM_DISCS as f32);
        Hazard { body: Body::still(at), radius: boss.reach() }
    })
}
