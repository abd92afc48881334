//! Draws Short Order's field: the backdrop, the dishes, the ship and the shots.

use super::ShortOrder;
use super::patterns::Dish;
use super::ship::{Condition, Ship};
use super::tuning::*;
use super::wave::Wave;
use crate::assets::palette::{GOLD, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, arcade, short_order as art};
use crate::engine::View;
use crate::gfx::Style;
use crate::math::{Rng, Vec2, vec2};
use crate::ui::{Canvas, alpha, colored};

/// How long a later wave takes to pop into view, in ticks.
const ARRIVAL_TICKS: u32 = 12;
const TWINKLING_STARS: usize = 26;

pub(super) fn field(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    let clock = view.effects.clock;
    sky(canvas, clock);
    ground(canvas, clock, game.ship.x);
    canvas.looking_from(view.effects.jolt(), |canvas| {
        dishes(&game.wave, canvas, clock);
        ship(&game.ship, canvas, clock);
        view.effects.draw(canvas);
        for &at in &game.shots {
            canvas.glow(at, 14.0, SKY[2].with_alpha(170));
            canvas.centred(art::SHOT, clock / 3, at, Style::PLAIN);
        }
        for &at in &game.enemy_shots {
            canvas.glow(at, 22.0, VIOLET[2].with_alpha(230));
            canvas.centred(art::ENEMY_SHOT, clock / 4, at - vec2(0.0, 2.0), Style::PLAIN);
        }
    });
}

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
    }
}

fn sky(canvas: &mut Canvas, clock: usize) {
    canvas.sprite(art::SKY, 0, 0, 0);
    let mut rng = Rng::new(1);
    for _ in 0..TWINKLING_STARS {
        let at = vec2(rng.range(0.0, FIELD.x), rng.range(0.0, 200.0));
        let phase = (clock / 7 + rng.below(40) as usize) % 40;
        let frame = 3_usize.saturating_sub(phase.abs_diff(3));
        canvas.centred(arcade::STAR, frame, at, colored(STEEL[3].with_alpha(170)));
    }
    canvas.sprite(art::PLANET, 0, 440, 70);
    canvas.strip(art::CLOUDS, clock as f32 / 9.0, 190);
}

/// The ridges slide a little against the ship, the far one least.
fn ground(canvas: &mut Canvas, clock: usize, ship_x: f32) {
    canvas.strip(art::RIDGE_FAR, ship_x / 40.0, 226);
    canvas.strip(art::RIDGE_NEAR, ship_x / 18.0, 256);
    canvas.strip(art::GROUND, 0.0, 292);
    let flickers = |period: usize| usize::from(matches!(clock % period, 200..204 | 212..220));
    // In shade, so that the food stands out as it passes in front.
    let shaded = Style::PLAIN.tint(STEEL[3]);
    canvas.styled(art::DINER, flickers(430), 40, 232, shaded);
    canvas.styled(art::SIGN, flickers(270), 548, 238, shaded);
}

fn dishes(wave: &Wave, canvas: &mut Canvas, clock: usize) {
    let sheet = look_of(wave.dish()).0;
    let arrived = if wave.level == 1 { 1.0 } else { wave.age as f32 / ARRIVAL_TICKS as f32 };
    for enemy in &wave.enemies {
        let frame = clock / 9 + enemy.slot;
        let mut style = Style::PLAIN;
        if wave.gunner == Some(enemy.slot) {
            let charge = 1.0 - wave.reload as f32 / ENEMY_WARNING_TICKS as f32;
            canvas.glow(enemy.at, 20.0 + 12.0 * charge, VIOLET[2].with_alpha(alpha(0.4 + charge)));
            style = style.flash(VIOLET[3].with_alpha(alpha(charge * 0.7)));
        }
        if arrived < 1.0 {
            canvas.turned((sheet, frame), enemy.at, 0.0, Vec2::splat(arrived), style);
        } else {
            canvas.centred(sheet, frame, enemy.at, style);
        }
    }
}

fn ship(ship: &Ship, canvas: &mut Canvas, clock: usize) {
    let Condition::Flying { invulnerable } = ship.condition else { return };
    let style = Style::PLAIN.opacity(if invulnerable / 5 % 2 == 1 { 70 } else { 255 });
    let recoil = 3_u32.saturating_sub(ship.since_shot) as f32;
    let at = ship.at() + vec2(0.0, recoil.min(2.0));
    for side in [-7.0, 7.0] {
        canvas.glow(at + vec2(side, 16.0), 13.0, GOLD[1].with_alpha(130));
        canvas.centred(art::FLAME, clock / 3, at + vec2(side, 17.0), style);
    }
    let frame = usize::from(ship.velocity < -1.0) + 2 * usize::from(ship.velocity > 1.0);
    canvas.centred(art::SHIP, frame, at, style);
    if recoil > 0.0 {
        canvas.glow(vec2(at.x, MUZZLE_Y), 7.0 * recoil, SKY[3]);
    }
}
