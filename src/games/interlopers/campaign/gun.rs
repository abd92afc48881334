//! The emitters that play every pattern: rings, fans, walls and lasers.
//!
//! A gun has no state. What it fires follows from its owner's clock, so a pattern is only data.
//! The files give angles in degrees clockwise from straight down, and times in ticks.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::bullet::{Hue, Leg, Shape};
use super::content::Scaled;
use crate::games::interlopers::options::Difficulty;
use crate::games::interlopers::tuning::{FIELD, WIND_UP_TICKS};
use crate::math::{Vec2, cos, sin, vec2};

/// One degree, in radians.
pub(super) const DEGREE: f32 = PI / 180.0;

/// One emitter. `docs/games/interlopers.md` describes the fields for those who write patterns.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Gun {
    pub(super) form: Form,
    /// The least difficulty that has it.
    pub(super) from: Difficulty,
    pub(super) bullet: Shape,
    /// Volleys take these in turn.
    pub(super) colors: Vec<Hue>,
    /// The directions of a volley, or the bullets of a wall.
    #[serde(default = "one")]
    pub(super) count: Scaled<u32>,
    /// From one direction of a fan to the next, in degrees; or a wall's gap, in pixels.
    pub(super) gap: Scaled<f32>,
    /// Each direction has this many bullets side by side, this many degrees apart.
    #[serde(default = "single")]
    pub(super) clump: (Scaled<u32>, f32),
    /// And this many behind each other, each faster by this share.
    #[serde(default = "single")]
    pub(super) layers: (Scaled<u32>, f32),
    /// Each bullet is a circle of this many, which swells by this share of their speed.
    pub(super) halo: Option<(u32, f32)>,
    /// In pixels a tick.
    pub(super) speed: Scaled<f32>,
    pub(super) outline: Outline,

    /// The time of its first volley, and from each to the next.
    pub(super) start: u32,
    #[serde(default = "one")]
    pub(super) every: Scaled<u32>,
    /// After this many volleys it rests for this long.
    #[serde(default = "single")]
    pub(super) burst: (Scaled<u32>, u32),

    pub(super) aim: Aim,
    pub(super) angle: f32,
    /// How much further round each volley is.
    pub(super) turn: f32,
    /// It swings this far to each side, once in this time. A wall's gap swings, in pixels.
    pub(super) swing: Option<(f32, f32)>,
    /// Whether each burst is the mirror image of the last.
    pub(super) alternate: bool,

    /// The muzzle, from its owner's centre, in pixels.
    pub(super) at: Vec2,
    /// Whether it has a mirror image on the other side.
    pub(super) twin: bool,
    pub(super) orbit: Option<Orbit>,

    /// How its bullets turn and change speed, one leg after another.
    pub(super) legs: Vec<Leg>,
    /// Their gravity, in pixels a tick, each tick.
    pub(super) fall: f32,
    /// Each bullet bursts into one volley of this gun, at that gun's `start`.
    pub(super) into: Option<Box<Gun>>,
    /// How far a laser turns while it burns.
    pub(super) sweep: f32,
}

/// The velocities of a circle of bullets whose middle flies at `centre`.
fn circle(centre: Vec2, (count, share): (u32, f32)) -> impl Iterator<Item = Vec2> {
    (0..count)
        .map(move |number| centre + centre.rotated(TAU * number as f32 / count as f32) * share)
}

fn one() -> Scaled<u32> {
    Scaled::Same(1)
}

fn single<T: Default>() -> (Scaled<u32>, T) {
    (one(), T::default())
}

/// The shape of a volley.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Form {
    /// Evenly all round. One that turns is a spiral.
    Ring,
    /// Side by side. One of a single bullet is a stream.
    #[default]
    Fan,
    /// A row that falls from the top of the field, with a gap.
    Wall,
    /// A fan of beams, each of which warns first.
    Laser,
}

/// What a gun's angle is measured from.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Aim {
    #[default]
    Down,
    /// The nearest ship.
    Ship,
    /// A direction that the run's seed chooses for each volley.
    Anywhere,
}

/// The figure that a ring draws, by giving its bullets different speeds.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outline {
    #[default]
    Round,
    Sides(u32),
    Petals(u32),
}

/// Muzzles that circle their owner.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Orbit {
    pub(super) muzzles: u32,
    /// Across and down, in pixels.
    pub(super) radius: Vec2,
    /// Ticks a lap.
    pub(super) period: f32,
}

/// Where a volley leaves from.
#[derive(Clone, Copy)]
pub(super) struct Muzzle {
    /// From its owner's centre, in pixels.
    pub(super) offset: Vec2,
    /// 1, or -1 if all its angles are mirrored.
    pub(super) sign: f32,
}

/// One firing of a gun.
#[derive(Clone, Copy, Default)]
pub(super) struct Volley {
    /// How many came before it.
    pub(super) number: u32,
    /// How many bursts came before its own.
    pub(super) burst: u32,
    /// Ticks since the first.
    pub(super) ticks: u32,
}

impl Orbit {
    /// Where muzzle `number` is when its owner is `age` ticks old.
    pub(super) fn offset(self, number: u32, age: f32) -> Vec2 {
        let way = Vec2::from_angle(TAU * (age / self.period + number as f32 / self.muzzles as f32));
        vec2(way.x * self.radius.x, way.y * self.radius.y)
    }
}

impl Outline {
    /// The share of full speed for a bullet `angle` radians round the figure.
    fn reach(self, angle: f32) -> f32 {
        match self {
            Self::Round => 1.0,
            Self::Sides(sides) => {
                let half = PI / sides as f32;
                cos(half) / cos(angle.rem_euclid(2.0 * half) - half)
            }
            Self::Petals(petals) => 0.68 + 0.32 * cos(angle * petals as f32 / 2.0).abs(),
        }
    }
}

impl Gun {
    /// The volley that leaves when its owner's clock reads `clock`, if one does.
    pub(super) fn volley(&self, clock: u32, difficulty: Difficulty) -> Option<Volley> {
        let ticks = clock.checked_sub(self.start).filter(|_| difficulty >= self.from)?;
        let every = self.every.on(difficulty);
        let volleys = self.burst.0.on(difficulty);
        let cycle = volleys * every + self.burst.1;
        let burst = ticks / cycle;
        let since = ticks % cycle;
        let is_due = since.is_multiple_of(every) && since / every < volleys;
        is_due.then_some(Volley { number: burst * volleys + since / every, burst, ticks })
    }

    /// How near it is to firing, from 0 at rest to 1.
    pub(super) fn wind_up(&self, clock: i32, difficulty: Difficulty) -> f32 {
        let fires_in = |wait: &u32| {
            let then = u32::try_from(clock + *wait as i32);
            then.is_ok_and(|then| self.volley(then, difficulty).is_some())
        };
        let wait = (0..WIND_UP_TICKS).find(fires_in).unwrap_or(WIND_UP_TICKS);
        1.0 - wait as f32 / WIND_UP_TICKS as f32
    }

    /// Its muzzles, for an owner that is `age` ticks old and mirrored by `sign`.
    pub(super) fn muzzles(&self, age: f32, sign: f32) -> impl Iterator<Item = Muzzle> {
        let count = self.orbit.map_or(1 + u32::from(self.twin), |orbit| orbit.muzzles);
        (0..count).map(move |number| {
            let sign = if self.twin && number % 2 == 1 { -sign } else { sign };
            let circling = self.orbit.map_or(Vec2::ZERO, |orbit| orbit.offset(number, age));
            Muzzle { offset: vec2(self.at.x * sign, self.at.y) + circling, sign }
        })
    }

    /// 1, or -1 if this volley from this muzzle is mirrored.
    pub(super) fn sign(&self, muzzle: Muzzle, volley: Volley) -> f32 {
        if self.alternate && volley.burst % 2 == 1 { -muzzle.sign } else { muzzle.sign }
    }

    pub(super) fn hue(&self, volley: Volley) -> Hue {
        self.colors[volley.number as usize % self.colors.len()]
    }

    /// How far a volley is turned from the gun's aim, in radians, before any mirroring.
    pub(super) fn deflection(&self, volley: Volley) -> f32 {
        (self.angle + self.turn * volley.number as f32 + self.swung(volley)) * DEGREE
    }

    /// The angle of each direction of a volley from its middle, in radians.
    pub(super) fn directions(&self, difficulty: Difficulty) -> impl Iterator<Item = f32> {
        let count = self.count.on(difficulty);
        let is_ring = self.form == Form::Ring;
        let pitch = if is_ring { TAU / count as f32 } else { self.gap.on(difficulty) * DEGREE };
        let first = if is_ring { 0.0 } else { -pitch * (count - 1) as f32 / 2.0 };
        (0..count).map(move |number| first + pitch * number as f32)
    }

    /// The velocity of each bullet of a ring or fan whose middle points at `heading` radians.
    pub(super) fn velocities(&self, heading: f32, difficulty: Difficulty) -> Vec<Vec2> {
        let mut velocities = Vec::new();
        let abreast = self.clump.0.on(difficulty);
        let apart = self.clump.1;
        for direction in self.directions(difficulty) {
            for place in 0..abreast {
                let angle =
                    direction + (place as f32 - (abreast - 1) as f32 / 2.0) * apart * DEGREE;
                let speed = self.speed.on(difficulty) * self.outline.reach(angle);
                let slowest = Vec2::from_angle(heading + angle) * speed;
                let layers = 0..self.layers.0.on(difficulty);
                velocities
                    .extend(layers.map(|layer| slowest * (1.0 + self.layers.1 * layer as f32)));
            }
        }
        match self.halo {
            Some(halo) => velocities.into_iter().flat_map(|centre| circle(centre, halo)).collect(),
            None => velocities,
        }
    }

    /// Where each bullet of a wall starts.
    pub(super) fn wall(
        &self,
        volley: Volley,
        difficulty: Difficulty,
    ) -> impl Iterator<Item = Vec2> {
        let count = self.count.on(difficulty);
        let opening = FIELD.centre().x + self.swung(volley);
        let half_gap = self.gap.on(difficulty) / 2.0;
        let pitch = FIELD.size().x / count as f32;
        let places = (0..count).map(move |number| vec2(pitch * (number as f32 + 0.5), FIELD.min.y));
        places.filter(move |place| (place.x - opening).abs() > half_gap)
    }

    fn swung(&self, volley: Volley) -> f32 {
        self.swing.map_or(0.0, |(reach, period)| reach * sin(TAU * volley.ticks as f32 / period))
    }
}
