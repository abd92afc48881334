//! What the enemy's guns put into the field: bullets and lasers, and the motes that bullets become.

use serde::{Deserialize, Serialize};

use super::enemy::Id;
use super::gun::{DEGREE, Gun};
use crate::collide::{Aabb, Circle, Segment};
use crate::engine::seconds;
use crate::games::interlopers::tuning::FIELD;
use crate::math::{Vec2, powf, vec2};

/// Where a bullet is kept. There is room above the field for those that are thrown up.
const RANGE: Aabb = Aabb::new(vec2(-12.0, -60.0), vec2(FIELD.max.x + 12.0, FIELD.max.y + 12.0));

/// How long a laser shows as a harmless line, and how long it then burns, in ticks.
pub(super) const LASER_WARNING_TICKS: u32 = seconds(1.0);
pub(super) const LASER_BURN_TICKS: u32 = seconds(0.9);
/// A beam's reach, and half the width of what it hurts, in pixels.
pub(super) const LASER_LENGTH: f32 = 600.0;
pub(super) const LASER_RADIUS: f32 = 4.0;

/// How long a mote hangs before it is drawn to a ship, in ticks.
const MOTE_HANG_TICKS: u32 = 14;
/// How fast it then gathers speed, in pixels a tick, each tick.
const MOTE_PULL: f32 = 0.45;

/// A bullet's picture, which also sets its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Shape {
    Globe,
    Ring,
    Flame,
    Star,
    #[default]
    Orb,
    Needle,
    Dart,
    Rice,
    Pellet,
}

impl Shape {
    /// Of its hit circle, in pixels. Each is smaller than its picture.
    pub(super) fn radius(self) -> f32 {
        match self {
            Self::Globe => 7.5,
            Self::Ring => 4.0,
            Self::Flame | Self::Star | Self::Orb => 3.0,
            Self::Needle | Self::Dart | Self::Rice => 2.0,
            Self::Pellet => 1.5,
        }
    }
}

/// A bullet's colour, in the order of its sheet's rows. None is the blue of the ships' shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Hue {
    Pink,
    Gold,
    Red,
    Green,
}

/// A stretch of a bullet's flight, over which it turns and changes speed evenly.
#[derive(Deserialize)]
#[serde(from = "WrittenLeg")]
pub(super) struct Leg {
    ticks: u32,
    /// The complex number that its velocity is multiplied by in each tick.
    factor: Vec2,
}

/// A leg as the files give it: ticks, degrees turned, and the ratio of its last speed to its first.
#[derive(Deserialize)]
struct WrittenLeg(u32, f32, f32);

impl From<WrittenLeg> for Leg {
    fn from(WrittenLeg(ticks, degrees, ratio): WrittenLeg) -> Self {
        let share = 1.0 / ticks as f32;
        Self { ticks, factor: Vec2::from_angle(degrees * DEGREE * share) * powf(ratio, share) }
    }
}

/// An enemy's bullet. It is too slow to pass through a ship between two ticks.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Bullet {
    #[serde(skip)]
    pub(super) gun: &'static Gun,
    pub(super) hue: Hue,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    /// 1, or -1 if it turns the other way from its gun's legs.
    pub(super) sign: f32,
    /// In ticks.
    pub(super) age: u32,
    /// A bullet pays for one graze only.
    pub(super) is_grazed: bool,
}

impl Bullet {
    pub(super) fn circle(&self) -> Circle {
        Circle::new(self.at, self.gun.bullet.radius())
    }

    /// Moves for a tick, and returns whether it is still near the field.
    pub(super) fn fly(&mut self) -> bool {
        if let Some(leg) = self.leg() {
            let across = vec2(-self.velocity.y, self.velocity.x);
            self.velocity = self.velocity * leg.factor.x + across * (leg.factor.y * self.sign);
        }
        self.velocity.y += self.gun.fall;
        self.at += self.velocity;
        self.age += 1;
        RANGE.contains(self.at)
    }

    /// The gun that it bursts into now, if its time has come.
    pub(super) fn bursting(&self) -> Option<&'static Gun> {
        self.gun.into.as_deref().filter(|into| self.age >= into.start)
    }

    fn leg(&self) -> Option<&'static Leg> {
        let mut end = 0;
        for leg in &self.gun.legs {
            end += leg.ticks;
            if self.age < end {
                return Some(leg);
            }
        }
        None
    }
}

/// A beam, which moves with its owner and goes out with it.
#[derive(Clone, Serialize)]
pub(super) struct Laser {
    pub(super) owner: Id,
    pub(super) hue: Hue,
    /// Its muzzle, from its owner's centre and in the field.
    pub(super) offset: Vec2,
    pub(super) at: Vec2,
    /// Its heading as it lights, and how far it turns while it burns, in radians.
    pub(super) heading: f32,
    pub(super) sweep: f32,
    /// In ticks, from the start of its warning.
    pub(super) age: u32,
}

impl Laser {
    /// Whether it hurts when it is `age` ticks old.
    pub(super) fn burns_at(age: u32) -> bool {
        (LASER_WARNING_TICKS..LASER_WARNING_TICKS + LASER_BURN_TICKS).contains(&age)
    }

    pub(super) fn is_burning(&self) -> bool {
        Self::burns_at(self.age)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.age >= LASER_WARNING_TICKS + LASER_BURN_TICKS
    }

    /// Its heading when it is `age` ticks old, in radians.
    pub(super) fn heading_at(&self, age: u32) -> f32 {
        let burnt = age.saturating_sub(LASER_WARNING_TICKS) as f32 / LASER_BURN_TICKS as f32;
        self.heading + self.sweep * burnt
    }

    /// Its middle line when it is `age` ticks old.
    pub(super) fn beam_at(&self, age: u32) -> Segment {
        Segment::new(self.at, self.at + Vec2::from_angle(self.heading_at(age)) * LASER_LENGTH)
    }
}

/// A bullet that has been turned into points, which are already scored. It touches nothing.
#[derive(Clone, Serialize)]
pub(super) struct Mote {
    pub(super) at: Vec2,
    /// In ticks.
    pub(super) age: u32,
}

impl Mote {
    /// Moves towards a ship for a tick, and returns whether it has yet to arrive.
    pub(super) fn fly(&mut self, ship: Vec2) -> bool {
        self.age += 1;
        let speed = self.age.saturating_sub(MOTE_HANG_TICKS) as f32 * MOTE_PULL;
        self.at += (ship - self.at).clamp_length(speed);
        self.at.distance(ship) > 4.0
    }
}
