//! The dishes, with their steam, pans and noodles, and the marks on those that are wanted.

use crate::assets::palette::{GOLD, LEAF, ROT, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, short_order as art};
use crate::games::short_order::ShortOrder;
use crate::games::short_order::dish::Dish;
use crate::games::short_order::gunner::Aim;
use crate::games::short_order::tuning::*;
use crate::games::short_order::wave::{Enemy, Wave};
use crate::gfx::Style;
use crate::math::{Vec2, lerp, sin, vec2};
use crate::ui::{Canvas, alpha};

/// How long a dish takes to pop into view, in ticks.
const ARRIVAL_TICKS: u32 = 12;
/// A pan swings down, and steam gathers, over this many ticks before they act.
const GUARD_WARNING_TICKS: u32 = 24;
/// Frozen dishes shiver for this many ticks before they thaw.
const THAW_TICKS: u32 = 45;

/// A dish's sheet and its name in the plural.
pub(super) fn look_of(dish: Dish) -> (SheetId, &'static str) {
    match dish {
        Dish::Hamburger => (art::HAMBURGER, "HAMBURGERS"),
        Dish::Doughnut => (art::DOUGHNUT, "DOUGHNUTS"),
        Dish::HotDog => (art::HOT_DOG, "HOT DOGS"),
        Dish::Pizza => (art::PIZZA, "PIZZAS"),
        Dish::FriedEgg => (art::FRIED_EGG, "FRIED EGGS"),
        Dish::Milkshake => (art::MILKSHAKE, "MILKSHAKES"),
        Dish::Taco => (art::TACO, "TACOS"),
        Dish::IceCube => (art::ICE_CUBE, "ICE CUBES"),
        Dish::BananaSplit => (art::BANANA_SPLIT, "BANANA SPLITS"),
        Dish::CoffeePot => (art::COFFEE_POT, "COFFEE POTS"),
        Dish::Spaghetti => (art::SPAGHETTI, "SPAGHETTI"),
        Dish::Waffle => (art::WAFFLE, "WAFFLES"),
        Dish::Scoop => (art::SCOOP, "SCOOPS"),
    }
}

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    let wave = &game.wave;
    for enemy in &wave.enemies {
        noodle(wave, enemy, canvas, clock);
    }
    for enemy in &wave.enemies {
        dish(game, enemy, canvas, clock);
        if enemy.dish == Dish::Waffle {
            pan(wave, enemy, canvas);
        }
        steam(wave, enemy, canvas, clock);
    }
    for enemy in wave.enemies.iter().filter(|enemy| Some(enemy.dish) == game.wanted()) {
        let bob = (2.0 * sin(clock as f32 / 6.0)).round();
        canvas.centred(art::BRACKETS, 0, enemy.at, Style::PLAIN);
        canvas.centred(art::MARKER, 0, enemy.at + vec2(0.0, bob - 21.0), Style::PLAIN);
    }
}

fn dish(game: &ShortOrder, enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let wave = &game.wave;
    let step = (if wave.frozen > 0 { 0 } else { clock / 9 } + enemy.id.0 as usize) % 4;
    let is_strawberry = enemy.dish == Dish::Scoop && enemy.id.0.is_multiple_of(2);
    let picture = (look_of(enemy.dish).0, step + 4 * usize::from(is_strawberry));
    let shiver =
        if (1..THAW_TICKS).contains(&wave.frozen) { (clock / 2 % 3) as f32 - 1.0 } else { 0.0 };
    let at = enemy.at + vec2(shiver, 0.0);
    let style = light_up(game, enemy, canvas);
    // The first wave of a game is there from the start.
    let has_arrived = game.ticks <= u64::from(ARRIVAL_TICKS) || wave.frozen > 0;
    let arrived =
        if has_arrived { 1.0 } else { (wave.age - enemy.born) as f32 / ARRIVAL_TICKS as f32 };
    if arrived < 1.0 {
        canvas.turned(picture, at, 0.0, Vec2::splat(arrived), style);
    } else {
        canvas.centred(picture.0, picture.1, at, style);
    }
    if wave.frozen > 0 {
        canvas.centred(art::FROST, 0, at + vec2(0.0, 3.0), Style::PLAIN);
    }
}

/// Draws the light behind a dish that is wanted, full of energy or about to fire, and returns the
/// style of the dish itself.
fn light_up(game: &ShortOrder, enemy: &Enemy, canvas: &mut Canvas) -> Style {
    if Some(enemy.dish) == game.wanted() {
        canvas.glow(enemy.at, 32.0, LEAF[4].with_alpha(150));
    }
    if enemy.stolen > 0 {
        canvas.glow(enemy.at, 24.0 + (enemy.stolen as f32 / 12.0).min(16.0), SKY[2]);
    }
    let gunner = game.gunners.iter().find(|gunner| gunner.enemy == Some(enemy.id));
    let Some(gunner) = gunner.filter(|_| game.wave.frozen == 0) else { return Style::PLAIN };
    let [glow, flash] =
        if gunner.aim == Aim::Down { [VIOLET[2], VIOLET[3]] } else { [GOLD[1], GOLD[4]] };
    let charge = gunner.charge();
    canvas.glow(enemy.at, 20.0 + 12.0 * charge, glow.with_alpha(alpha(0.4 + charge)));
    Style::PLAIN.flash(flash.with_alpha(alpha(charge * 0.7)))
}

/// The pan is held high at the side, and swings down to lie beneath the waffle.
fn pan(wave: &Wave, enemy: &Enemy, canvas: &mut Canvas) {
    let beat = wave.beat(enemy, PAN_CYCLE, 0);
    let lowering = (beat + GUARD_WARNING_TICKS).saturating_sub(PAN_REST) as f32;
    let lifting = if wave.frozen > 0 { 0.0 } else { 1.0 - beat as f32 / 8.0 };
    let down = (lowering / GUARD_WARNING_TICKS as f32).max(lifting).min(1.0);
    if down == 1.0 {
        canvas.glow(enemy.at + vec2(0.0, 17.0), 20.0, STEEL[2].with_alpha(160));
        return canvas.centred(art::PAN, 0, enemy.at + vec2(5.0, 16.0), Style::PLAIN);
    }
    let angle = lerp(std::f32::consts::FRAC_PI_2, 0.0, down);
    let at = enemy.at + vec2(lerp(-20.0, 5.0, down * down), lerp(-6.0, 16.0, down));
    canvas.turned((art::PAN, 0), at, angle, Vec2::splat(1.0), Style::PLAIN);
}

/// A bubble round a shielded dish, fed by wisps from its pot. It flickers before it forms.
fn steam(wave: &Wave, enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let Some(pot) = wave.shielder(enemy, 0) else {
        if wave.shielder(enemy, GUARD_WARNING_TICKS).is_some() {
            canvas.centred(art::STEAM, clock / 8, enemy.at, Style::PLAIN.opacity(70));
        }
        return;
    };
    canvas.centred(art::STEAM, clock / 8, enemy.at, Style::PLAIN);
    for wisp in 0..3 {
        let along = 0.25 + 0.45 * ((clock + 10 * wisp) % 30) as f32 / 30.0;
        canvas.glow(pot.at.lerp(enemy.at, along), 5.0, ROT[3].with_alpha(200));
    }
}

fn noodle(wave: &Wave, enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let length = wave.noodle_length(enemy, 0);
    if length == 0.0 {
        return;
    }
    let pitch = art::NOODLE.frame_size().1 as f32;
    let fork = vec2(enemy.at.x, lerp(enemy.at.y, SHIP_Y - 4.0, length));
    let lengths = ((fork.y - enemy.at.y) / pitch) as u32;
    let style = Style::PLAIN.flip_x(clock / 10 % 2 == 1);
    for index in 1..=lengths {
        canvas.centred(art::NOODLE, 0, fork - vec2(0.0, pitch * index as f32), style);
    }
    if length == 1.0 {
        canvas.glow(fork + vec2(0.0, 4.0), 16.0, VIOLET[2].with_alpha(200));
    }
    canvas.centred(art::NOODLE, 1, fork, Style::PLAIN);
}
