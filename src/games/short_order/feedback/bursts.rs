//! How things come apart. Each dish has a splash, a flight for its pieces and a spray of its own.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, arcade, short_order as art};
use crate::engine::{Burst, Effects, Look};
use crate::games::short_order::dish::Dish;
use crate::games::short_order::event::Kill;
use crate::games::short_order::hazard::HazardKind;
use crate::games::short_order::menu::Place;
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

/// The frames in each dish's run of the sheets of chunks and of crumbs.
const PIECES_A_DISH: usize = 4;

/// What a shot leaves behind it.
pub(super) const TRAIL: Burst = Burst { life: 6.0..14.0, scatter: 3.0, fade: 1.0, ..Burst::ONE };

/// Thrown up, to tumble and fall.
const TOSSED: Burst = Burst {
    life: 26.0..40.0,
    speed: 1.2..3.2,
    heading: -FRAC_PI_2,
    spread: 4.2,
    gravity: 0.12,
    drag: 0.015,
    spin: 0.25,
    ..Burst::ONE
};
/// Straight up, each to its own height, like a stack that is flipped.
const FLIPPED: Burst = Burst { speed: 0.8..4.2, spread: 0.5, gravity: 0.17, spin: 0.06, ..TOSSED };
/// Outwards in a ring, to stop in the air.
const RINGED: Burst = Burst { speed: 3.6..4.0, spread: TAU, gravity: 0.0, drag: 0.1, ..TOSSED };
/// Fast and spinning, in straight lines.
const FLUNG: Burst =
    Burst { life: 16.0..24.0, speed: 2.6..4.6, spread: TAU, gravity: 0.0, spin: 0.6, ..TOSSED };
/// Sliding straight down.
const DROPPED: Burst =
    Burst { speed: 0.3..1.4, heading: FRAC_PI_2, spread: PI, gravity: 0.09, spin: 0.05, ..TOSSED };
/// Drifting up and away.
const RISING: Burst = Burst { speed: 0.5..1.6, spread: 1.8, gravity: -0.02, spin: 0.0, ..TOSSED };
/// High and narrow.
const FOUNTAIN: Burst = Burst { speed: 2.0..5.2, spread: 0.8, gravity: 0.18, spin: 0.0, ..TOSSED };

const SPRINKLES: [Color; 4] = [SKY[3], GOLD[3], STEEL[4], VIOLET[3]];
const SALSA: [Color; 4] = [LEAF[5], LEAF[6], RED[2], GOLD[3]];

/// How one dish bursts.
struct Recipe {
    /// A white animation, and its tint.
    splash: (SheetId, &'static [Color]),
    /// How its four chunks fly.
    chunks: Burst,
    /// How its drops fly, and their colours.
    spray: (Burst, &'static [Color]),
}

fn recipe(dish: Dish) -> Recipe {
    let (splash, tint, chunks, spray, colors): (_, &[Color], _, _, &[Color]) = match dish {
        Dish::Hamburger => (art::SPLAT, &RED[2..3], FLIPPED, TOSSED, &RED[2..]),
        Dish::Doughnut => (art::PUFF, &VIOLET[3..], TOSSED, RINGED, &SPRINKLES),
        Dish::HotDog => (art::SPLAT, &GOLD[3..4], FLUNG, FOUNTAIN, &GOLD[2..4]),
        Dish::Pizza => (art::SHATTER, &RED[3..], FLUNG, DROPPED, &GOLD[3..]),
        Dish::FriedEgg => (art::SPLAT, &STEEL[4..], DROPPED, RINGED, &GOLD[1..3]),
        Dish::Milkshake => (art::SPLAT, &VIOLET[3..], DROPPED, FOUNTAIN, &VIOLET[3..]),
        Dish::Taco => (art::SHATTER, &GOLD[2..3], TOSSED, FOUNTAIN, &SALSA),
        Dish::IceCube => (art::SHATTER, &SKY[4..], RINGED, FLUNG, &SKY[3..]),
        Dish::BananaSplit => (art::PUFF, &GOLD[4..], FLUNG, TOSSED, &SPRINKLES),
        Dish::CoffeePot => (art::PUFF, &STEEL[3..4], FLIPPED, RISING, &EARTH[3..]),
        Dish::Spaghetti => (art::SPLAT, &GOLD[1..2], RINGED, DROPPED, &RED[1..3]),
        Dish::Waffle => (art::PUFF, &EARTH[5..], RINGED, DROPPED, &GOLD[..2]),
        Dish::Scoop => (art::SPLAT, &EARTH[5..], DROPPED, TOSSED, &VIOLET[3..]),
    };
    Recipe { splash: (splash, tint), chunks, spray: (spray, colors) }
}

pub(super) fn burst_dish(Kill { dish, at, points, .. }: Kill, effects: &mut Effects) {
    let Recipe { splash, chunks, spray } = recipe(dish);
    let once = Burst { colors: splash.1, life: 20.0..20.0, fade: 0.0, ..Burst::ONE };
    let light = Look::Animation(arcade::GLOW);
    effects.emit(&Burst { look: light, fade: 1.0, additive: true, ..once.clone() }, at);
    effects.emit(&Burst { look: Look::Animation(splash.0), ..once }, at);
    effects.emit(&Burst { look: Look::Dot(2), count: 22, colors: spray.1, ..spray.0 }, at);
    let first = dish as usize * PIECES_A_DISH;
    let pieces = |sheet| Look::Pieces(sheet, first..first + PIECES_A_DISH);
    if first < art::CHUNKS.frame_count() {
        effects.emit(&Burst { look: pieces(art::CHUNKS), count: 4, ..chunks }, at);
    }
    if first < art::CRUMBS.frame_count() {
        effects.emit(&Burst { look: pieces(art::CRUMBS), count: 4, ..TOSSED }, at);
    }
    effects.float_sum(points, at - vec2(0.0, 14.0), GOLD[3]);
    effects.shake(1.5);
}

pub(super) fn burst_missile(at: Vec2, effects: &mut Effects) {
    effects.explosion(arcade::EXPLOSION_SMALL, at);
    effects.ring(at, 22.0, &VIOLET[3..]);
}

pub(super) fn burst_ship(at: Vec2, effects: &mut Effects) {
    let debris = Burst { look: Look::Pieces(art::SHIP_DEBRIS, 0..6), count: 6, ..TOSSED };
    effects.mark_death(at);
    effects.explosion(arcade::EXPLOSION_BIG, at);
    effects.emit(&Burst { speed: 2.0..4.5, spread: 2.4, life: 50.0..75.0, ..debris }, at);
    effects.ring(at, 90.0, &GOLD[3..4]);
    effects.flash(RED[2].with_alpha(90));
    effects.shake(7.0);
}

/// The boss of a place goes up in a shower of what it was made of.
pub(super) fn burst_boss(place: Place, at: Vec2, points: u32, effects: &mut Effects) {
    let (look, count) = match place {
        Place::Diner => (Look::Pieces(art::CHUNKS, 0..PIECES_A_DISH), 50),
        Place::DriveIn => (Look::Pieces(art::MISSILES, 2..3), 120),
        Place::Kitchen => (Look::Pieces(art::MENU_ICONS, 0..art::MENU_ICONS.frame_count()), 90),
    };
    let shower =
        Burst { speed: 1.0..7.0, life: 60.0..120.0, gravity: 0.08, scatter: 40.0, ..TOSSED };
    effects.emit(&Burst { look, count, ..shower }, at);
    for turn in 0..5 {
        let around = Vec2::from_angle(turn as f32 * TAU / 5.0) * 42.0;
        effects.explosion(arcade::EXPLOSION_BIG, at + around);
    }
    effects.sparks(at, 80, 9.0, &GOLD[3..]);
    effects.float_points(points, at, GOLD[3]);
    effects.flash(GOLD[4].with_alpha(200));
    effects.shake(12.0);
}

/// Snow over the whole field.
pub(super) fn frost(effects: &mut Effects) {
    let flake = Burst { look: Look::Animation(arcade::SPARK), colors: &SKY[3..], ..DROPPED };
    let snow =
        Burst { count: 120, scatter: 330.0, life: 40.0..90.0, gravity: 0.0, spin: 0.0, ..flake };
    effects.emit(&snow, vec2(320.0, 110.0));
    effects.flash(SKY[4].with_alpha(60));
}

/// A hazard strikes the ground at `at`.
pub(super) fn strike(kind: HazardKind, at: Vec2, effects: &mut Effects) {
    let dust = Burst { look: Look::Animation(arcade::SMOKE), colors: &STEEL[1..3], ..RISING };
    let width = kind.shape().width;
    match kind {
        HazardKind::Meatball => {
            effects.explosion(arcade::EXPLOSION, at);
            effects
                .emit(&Burst { look: Look::Dot(3), count: 16, colors: &EARTH[2..5], ..TOSSED }, at);
            effects.shake(4.0);
        }
        HazardKind::Stomp | HazardKind::Chop => {
            effects.emit(&Burst { count: 14, scatter: width / 2.0, ..dust }, at + vec2(0.0, 10.0));
            effects.sparks(at, 16, 4.0, &GOLD[3..]);
            effects.shake(3.0 + width / 20.0);
        }
        HazardKind::Geyser | HazardKind::Beam => effects.shake(2.5),
        HazardKind::Burner => effects.sparks(at, 8, 2.5, &GOLD[1..]),
    }
}

pub(super) fn fireworks(effects: &mut Effects) {
    let look = Look::Animation(arcade::SPARK);
    let shell = Burst { look, count: 50, life: 60.0..140.0, speed: 0.5..3.0, ..Burst::ONE };
    let shell = Burst { gravity: 0.015, drag: 0.03, additive: true, ..shell };
    for (x, y, colors) in
        [(130.0, 90.0, &VIOLET[2..]), (320.0, 60.0, &GOLD[2..]), (510.0, 100.0, &SKY[2..])]
    {
        effects.emit(&Burst { colors, ..shell.clone() }, vec2(x, y));
    }
}
