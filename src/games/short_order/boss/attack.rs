//! What a boss's attacks throw and announce. Each leaves a way out that the ship can reach.

use super::Part;
use crate::games::short_order::event::Event;
use crate::games::short_order::hazard::{BURNERS, Hazard, HazardKind};
use crate::games::short_order::menu::Group;
use crate::games::short_order::missile::{Missile, MissileKind};
use crate::games::short_order::tuning::*;
use crate::games::short_order::{Out, ShortOrder};
use crate::math::{Vec2, vec2};

/// In pixels a tick.
const MISSILE_SPEED: f32 = 2.5;
/// Between the missiles of a stream, in ticks.
const STREAM_TICKS: u32 = 14;
/// Between the missiles of a fan, in radians.
const FAN_ANGLE: f32 = 0.4;
/// Rain's speed, the distance between its missiles, half of its gap, and how far from the ship the
/// middle of that gap may be.
const RAIN_SPEED: f32 = 2.0;
const RAIN_PITCH: f32 = 24.0;
const RAIN_HALF_GAP: f32 = 50.0;
const RAIN_REACH: f32 = 170.0;
/// How fast a beam sweeps, and how far from where they close in a pincer's two begin.
const BEAM_SPEED: f32 = 1.6;
const PINCER_REACH: f32 = 185.0;
/// Between two geysers, in pixels.
const GEYSER_GAP: f32 = 240.0;

/// A kind of attack.
#[derive(Clone, Copy)]
pub(super) enum Attack {
    /// None.
    Pause,
    /// This many, one after another, each at the ship.
    Stream(MissileKind, u32),
    /// This many at once, the middle one at the ship.
    Fan(MissileKind, u32),
    /// A row across the whole field, with one gap.
    Rain(MissileKind),
    /// This much popcorn, thrown up.
    Lob(u32),
    /// Dishes that get in the way.
    Summon(Group),
    /// The part comes down where the ship was.
    Slam,
    /// A beam from where the ship was, towards the middle.
    Beam,
    /// Two beams that close in, and stop just short of each other.
    Pincer,
    Geysers,
    /// Every burner but two.
    Flambe,
}

impl Attack {
    /// The ticks from the end of the wind-up until the boss may open or move on.
    pub(super) fn ticks(self, from: Part) -> u32 {
        let until_over = |kind: HazardKind| kind.shape().warning + kind.shape().deadly;
        match self {
            Self::Pause => 1,
            Self::Stream(_, count) => count * STREAM_TICKS,
            Self::Fan(..) | Self::Lob(_) => 25,
            Self::Summon(_) | Self::Geysers => 50,
            Self::Rain(_) => 110,
            Self::Slam => until_over(slam_of(from)) + super::RECOVERY_TICKS - WIND_UP_TICKS,
            Self::Beam | Self::Pincer => until_over(HazardKind::Beam) - WIND_UP_TICKS,
            Self::Flambe => until_over(HazardKind::Burner) - WIND_UP_TICKS,
        }
    }
}

/// The hazard that a part makes as it comes down.
pub(super) fn slam_of(part: Part) -> HazardKind {
    if part == Part::Core { HazardKind::Stomp } else { HazardKind::Chop }
}

/// Whether a missile comes down steeply enough to be stepped round. A flatter one would sweep
/// along the ship's row.
fn is_steep(missile: &Missile) -> bool {
    missile.velocity.y > 0.55 * MISSILE_SPEED
}

impl ShortOrder {
    /// Marks the ground that an attack on a ship at `x` will strike.
    pub(super) fn announce_attack(&mut self, attack: Attack, from: Part, x: f32, out: &mut Out) {
        let inwards = if x < FIELD.x / 2.0 { 1.0 } else { -1.0 };
        let beam =
            |x, heading| Hazard { drift: heading * BEAM_SPEED, ..Hazard::new(HazardKind::Beam, x) };
        let geyser = |x| Hazard::new(HazardKind::Geyser, x);
        let hazards = match attack {
            Attack::Slam => vec![Hazard::new(slam_of(from), x)],
            Attack::Beam => vec![beam(x, inwards)],
            Attack::Pincer => {
                let middle = x + inwards * self.rng.range(40.0, 110.0);
                vec![beam(middle - PINCER_REACH, 1.0), beam(middle + PINCER_REACH, -1.0)]
            }
            Attack::Geysers => vec![geyser(x), geyser(x + inwards * GEYSER_GAP)],
            Attack::Flambe => {
                let first_cold = Hazard::burner_at(x + inwards * 120.0 - 40.0);
                let is_lit = |burner: &u32| !(first_cold..first_cold + 2).contains(burner);
                (0..BURNERS).filter(is_lit).map(Hazard::burner).collect()
            }
            _ => Vec::new(),
        };
        self.announce(hazards, out);
    }

    /// Throws what an attack throws from `at`, `ticks` ticks after its wind-up.
    pub(super) fn make_attack(&mut self, attack: Attack, at: Vec2, ticks: u32, out: &mut Out) {
        let x = self.nearest_ship(at.x);
        let aimed = |kind, turn| Missile::aimed(kind, at, x, MISSILE_SPEED, turn);
        let missiles = match attack {
            Attack::Stream(kind, _) if ticks.is_multiple_of(STREAM_TICKS) => vec![aimed(kind, 0.0)],
            _ if ticks > 0 => return,
            Attack::Fan(kind, count) => {
                let turn = |index| (index as f32 - (count - 1) as f32 / 2.0) * FAN_ANGLE;
                (0..count).map(|index| aimed(kind, turn(index))).filter(is_steep).collect()
            }
            Attack::Rain(kind) => self.rain(kind, x),
            Attack::Lob(count) => {
                Missile::popcorn(at - vec2(0.0, 110.0), count, 1.4, &mut self.rng)
            }
            Attack::Summon(group) => return self.summon(&group, out),
            _ => return,
        };
        self.missiles.extend(missiles);
        out.emit(Event::EnemyFire(at));
    }

    fn summon(&mut self, group: &Group, out: &mut Out) {
        if self.wave.enemies.len() < group.count {
            self.wave.top_up(group);
            out.emit(Event::Serving);
        }
    }

    /// A row of missiles whose gap is within reach of a ship at `x`.
    fn rain(&mut self, kind: MissileKind, x: f32) -> Vec<Missile> {
        let gap = (x + self.rng.range(-RAIN_REACH, RAIN_REACH)).clamp(70.0, FIELD.x - 70.0);
        let columns =
            (0..(FIELD.x / RAIN_PITCH) as u32 + 1).map(|column| 8.0 + column as f32 * RAIN_PITCH);
        let outside = columns.filter(|x| (x - gap).abs() > RAIN_HALF_GAP);
        outside.map(|x| Missile::falling(kind, vec2(x, 0.0), RAIN_SPEED)).collect()
    }
}
