//! The picture of play, from back to front.

use super::paint::Paint;
use super::rock::{Rock, RockSize};
use super::saucer::{Saucer, SaucerSize};
use super::ship::Ship;
use super::shot::{Shot, Side};
use super::space::{MIDDLE, SIZE, images};
use super::tuning::{RESPAWN_DELAY, SHIELD_TIME};
use super::{Event, SpaceRocks, backdrop, feedback, hud};
use crate::assets::palette::{GOLD, LEAF, SKY, VIOLET};
use crate::assets::{SheetId, arcade, space_rocks as art};
use crate::engine::{Effects, Show, Soundscape, View};
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink, alpha, colored};

const FULL_SIZE: Vec2 = Vec2::splat(1.0);
/// The scale of the light round the player's shot: long, where an enemy's is round.
const STREAK: Vec2 = vec2(2.2, 0.7);
/// How far from a craft's or a shot's centre anything of it is drawn, in pixels.
const REACH: f32 = 40.0;
/// From the ship's centre back to its flame's, in pixels.
const FLAME_OFFSET: f32 = 20.0;
/// For how many ticks a new rock glows, a saucer charges its gun and a spent shot fades.
const NEW_ROCK_GLOW: u32 = 10;
const CHARGE: u32 = 16;
const SHOT_FADE: u32 = 5;

impl Show for SpaceRocks {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        backdrop::draw(canvas, self.level, view.effects.clock);
        hud::draw_beneath(self, canvas);
        canvas.looking_from(view.effects.jolt(), |canvas| self.draw_field(canvas, view));
        hud::draw(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(self, *event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        feedback::soundscape(self)
    }

    fn ambience(&self, effects: &mut Effects) {
        feedback::ambience(self, effects);
    }
}

impl SpaceRocks {
    /// Once the game has ended and stands still, its pieces are drawn as if they coasted on.
    fn draw_field(&self, canvas: &mut Canvas, view: &View) {
        let (clock, coast) = (view.effects.clock, view.since_end);
        if self.ship.is_none() && self.lives > 0 && self.absence >= RESPAWN_DELAY / 2 {
            draw_waiting_ship(canvas, clock);
        }
        self.rocks.iter().for_each(|rock| draw_rock(canvas, rock, coast));
        view.effects.draw(canvas);
        if let Some(saucer) = self.visits.announced.filter(|_| self.lives > 0) {
            draw_warning(canvas, &saucer, clock);
        }
        if let Some(mut saucer) = self.saucer {
            saucer.body.at.x += saucer.body.velocity.x * coast as f32;
            draw_saucer(canvas, &saucer, clock);
        }
        if let Some(ship) = &self.ship {
            images(ship.body.at, REACH)
                .for_each(|at| draw_ship(canvas, ship, self.paint, at, clock));
        }
        for shot in self.shots.iter().filter(|shot| shot.life >= coast) {
            let shot = Shot { body: shot.body.after(coast), life: shot.life - coast, ..*shot };
            images(shot.body.at, REACH).for_each(|at| draw_shot(canvas, &shot, at, clock));
        }
    }
}

/// The colour of a saucer's lights.
pub(super) fn saucer_light(size: SaucerSize) -> &'static [Color] {
    if size == SaucerSize::Big { &LEAF[5..] } else { &VIOLET[2..] }
}

fn rock_sheet(size: RockSize) -> SheetId {
    [art::ROCK_BIG, art::ROCK_MEDIUM, art::ROCK_SMALL][size as usize]
}

fn draw_rock(canvas: &mut Canvas, rock: &Rock, coast: u32) {
    let heat = 1.0 - (rock.age + coast) as f32 / NEW_ROCK_GLOW as f32;
    let style = Style::PLAIN.flash(GOLD[4].with_alpha(alpha(heat * 0.45)));
    let frame = (rock_sheet(rock.size), rock.shape.into());
    let angle = rock.angle + rock.spin * coast as f32;
    for at in images(rock.body.after(coast).at, REACH) {
        canvas.turned(frame, at, angle, FULL_SIZE, style);
    }
}

fn draw_ship(canvas: &mut Canvas, ship: &Ship, paint: Paint, at: Vec2, clock: usize) {
    canvas.glow(at, 32.0, SKY[1].with_alpha(70));
    if ship.thrusting {
        let flame = at - ship.facing() * FLAME_OFFSET;
        canvas.glow(flame, 18.0, SKY[2].with_alpha(150));
        canvas.turned((art::FLAME, clock / 2), flame, ship.angle, FULL_SIZE, Style::PLAIN);
    }
    canvas.turned(paint.ship(), at, ship.angle, FULL_SIZE, Style::PLAIN);
    if ship.shield > 0 {
        let is_failing = ship.shield < SHIELD_TIME / 3 && ship.shield % 10 < 5;
        let style = Style::PLAIN.opacity(if is_failing { 80 } else { 255 });
        canvas.centred(art::SHIELD, clock / 4, at, style);
    }
}

/// A ghost of the ship, where it is waiting to return.
fn draw_waiting_ship(canvas: &mut Canvas, clock: usize) {
    let opacity = alpha(0.25 + 0.12 * sin(clock as f32 / 7.0));
    let style = Style::PLAIN.flash(SKY[2]).opacity(opacity).additive();
    canvas.turned((art::SHIP, 0), MIDDLE, Ship::new(MIDDLE).angle, FULL_SIZE, style);
}

/// A saucer, which lights up as its next shot nears.
fn draw_saucer(canvas: &mut Canvas, saucer: &Saucer, clock: usize) {
    let sheet = [art::SAUCER_BIG, art::SAUCER_SMALL][saucer.size as usize];
    let charge = (1.0 - saucer.reloading() as f32 / CHARGE as f32).max(0.0);
    let light = saucer_light(saucer.size)[0];
    let style = Style::PLAIN.flash(VIOLET[3].with_alpha(alpha(charge * 0.6)));
    for at in saucer.images(REACH) {
        canvas.glow(at, 32.0, light.with_alpha(alpha(0.25 + 0.4 * charge)));
        canvas.centred(sheet, clock / 6, at, style);
    }
}

/// A light and an arrow at the edge where a saucer is about to come in.
fn draw_warning(canvas: &mut Canvas, saucer: &Saucer, clock: usize) {
    let light = saucer_light(saucer.size)[1];
    let door = saucer.body.at.clamp(Vec2::ZERO, SIZE);
    let (arrow, inwards) = if door.x < MIDDLE.x { ("→", 1.0) } else { ("←", -1.0) };
    let at = door + vec2(inwards * (9 + clock / 2 % 8) as f32, -10.0);
    canvas.glow(door, 32.0, light.with_alpha(alpha(0.6 + 0.25 * sin(clock as f32 / 3.0))));
    canvas.text(arrow, at.x as i32, at.y as i32, Ink::large(light).centred().outlined());
}

fn draw_shot(canvas: &mut Canvas, shot: &Shot, at: Vec2, clock: usize) {
    let strength = ((shot.life + 2) as f32 / SHOT_FADE as f32).min(1.0);
    let style = Style::PLAIN.opacity(alpha(strength));
    if shot.side == Side::Player {
        let angle = shot.body.velocity.angle();
        let streak = colored(SKY[2].with_alpha(alpha(strength))).additive();
        let behind = at - shot.body.velocity * 0.6;
        canvas.turned((arcade::GLOW_SMALL, 0), behind, angle, STREAK, streak);
        canvas.turned((art::SHOT, clock / 3), at, angle, FULL_SIZE, style);
    } else {
        canvas.glow(at, 14.0, GOLD[1].with_alpha(alpha(strength * 0.9)));
        canvas.centred(art::ENEMY_SHOT, clock / 4, at, style);
    }
}
