//! The enemies that come in squads.

use serde::{Deserialize, Serialize};

use super::content::{BREEDS, Breed, ROUTES, Squad};
use super::route::Route;
use super::tuning::ENTRY_TICKS;
use crate::collide::Aabb;
use crate::games::interlopers::figure::{self, Figure};
use crate::games::interlopers::powerup::Gift;
use crate::games::interlopers::tuning::FIELD;
use crate::math::{Vec2, vec2};

/// Tells one enemy from another throughout a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Id(pub(super) u32);

impl Id {
    pub(super) const BOSS: Self = Self(0);
}

/// An enemy's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Drone,
    Bee,
    Fighter,
    Turtle,
    Dragon,
    Jelly,
    Mine,
    Moth,
    Prism,
    Wraith,
    Corsair,
    Bastion,
    Overseer,
}

impl Kind {
    /// Its name in state lines, its hit box in pixels, and how it is shown.
    fn body(self) -> (&'static str, Vec2, &'static Figure) {
        match self {
            Self::Drone => ("drone", vec2(16.0, 16.0), &figure::DRONE),
            Self::Bee => ("bee", vec2(14.0, 14.0), &figure::BEE),
            Self::Fighter => ("fighter", vec2(22.0, 20.0), &figure::FIGHTER),
            Self::Turtle => ("turtle", vec2(26.0, 26.0), &figure::TURTLE),
            Self::Dragon => ("dragon", vec2(52.0, 64.0), &figure::DRAGON),
            Self::Jelly => ("jelly", vec2(22.0, 18.0), &figure::JELLY),
            Self::Mine => ("mine", vec2(18.0, 18.0), &figure::MINE),
            Self::Moth => ("moth", vec2(26.0, 18.0), &figure::MOTH),
            Self::Prism => ("prism", vec2(22.0, 24.0), &figure::PRISM),
            Self::Wraith => ("wraith", vec2(24.0, 20.0), &figure::WRAITH),
            Self::Corsair => ("corsair", vec2(62.0, 36.0), &figure::CORSAIR),
            Self::Bastion => ("bastion", vec2(54.0, 54.0), &figure::BASTION),
            Self::Overseer => ("overseer", vec2(48.0, 44.0), &figure::OVERSEER),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.body().0
    }

    pub(super) fn size(self) -> Vec2 {
        self.body().1
    }

    pub(super) fn figure(self) -> &'static Figure {
        self.body().2
    }
}

/// One enemy.
#[derive(Clone, Serialize)]
pub(super) struct Enemy {
    pub(super) id: Id,
    #[serde(skip)]
    pub(super) breed: &'static Breed,
    #[serde(skip)]
    route: &'static Route,
    /// How far its route is moved, in pixels, before any mirroring.
    shift: Vec2,
    /// 1, or -1 if its route and its guns are mirrored.
    pub(super) sign: f32,
    /// Ticks along its route; negative while it waits outside the field.
    pub(super) age: i32,
    pub(super) at: Vec2,
    pub(super) health: u32,
    pub(super) full_health: u32,
    /// Ticks for which it still shows its last wound.
    pub(super) flinch: u32,
    pub(super) gift: Option<Gift>,
}

impl Enemy {
    /// A breed at the start of a route, both by their names in the files.
    pub(super) fn new(id: Id, breed: &str, route: &str, shift: Vec2, sign: f32) -> Self {
        let breed = &BREEDS[breed];
        let mut enemy = Self {
            id,
            breed,
            route: &ROUTES[route],
            shift,
            sign,
            age: -ENTRY_TICKS,
            at: Vec2::ZERO,
            health: breed.health,
            full_health: breed.health,
            flinch: 0,
            gift: None,
        };
        enemy.at = enemy.place_after(0.0);
        enemy
    }

    /// Member `number` of a squad.
    pub(super) fn of_squad(id: Id, squad: &Squad, number: u32, sign: f32) -> Self {
        let shift = squad.shift + squad.step * number as f32;
        let mut enemy = Self::new(id, &squad.breed, &squad.route, shift, sign);
        enemy.age -= (squad.gap * number) as i32;
        enemy
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, self.breed.kind.size())
    }

    /// Whether it is a stage's named enemy.
    pub(super) fn is_champion(&self) -> bool {
        self.breed.title.is_some()
    }

    /// Only then can it fire or be hurt.
    pub(super) fn is_in_field(&self) -> bool {
        self.age >= 0 && FIELD.contains(self.at)
    }

    pub(super) fn is_badly_hurt(&self) -> bool {
        self.health * 2 <= self.full_health
    }

    /// Moves for a tick, and returns whether it is still on its route.
    pub(super) fn fly(&mut self) -> bool {
        self.age += 1;
        self.at = self.place_after(0.0);
        self.flinch = self.flinch.saturating_sub(1);
        (self.age as f32) < self.route.duration()
    }

    /// Where it will be after `ticks`.
    pub(super) fn place_after(&self, ticks: f32) -> Vec2 {
        let place = self.route.place(self.age as f32 + ticks) + self.shift;
        let middle = FIELD.centre().x;
        vec2(middle + (place.x - middle) * self.sign, place.y)
    }
}
