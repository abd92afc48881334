//! God in person: His cloud, His attacks, and the bar that shows how much breath He has left.

use super::traps::{bolt, halo, rect, warning};
use crate::assets::gods_plan::{FIST, HALO, SLEEVE, STORM};
use crate::assets::gods_plan_title as title;
use crate::assets::palette::{GOLD, NIGHT, RED};
use crate::collide::Aabb;
use crate::engine::{View, bob};
use crate::games::gods_plan::Round;
use crate::games::gods_plan::chase::{Attack, Weapon};
use crate::games::gods_plan::tuning::*;
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{BossBar, Canvas, SCREEN, alpha, nearest_pixel};

/// The top of His cloud, in pixels.
const CLOUD_TOP: f32 = 168.0;
/// The fist hangs at this height while it warns, and falls in this many ticks.
const FIST_HOVER: f32 = 96.0;
const FIST_FALL_TICKS: u32 = 5;

impl Round {
    pub(super) fn draw_chase(&self, canvas: &mut Canvas, view: &View) {
        let Some(chase) = self.race.chase else { return };
        let since_end = self.ticks_since_end(view);
        let defeat = if self.race.winner.is_some() { since_end } else { 0 };
        let way = self.plan.level().heading();
        let to_come = 1.0 - self.entrance();
        let front = chase.front - way * to_come * to_come * 320.0;
        let sunk = (defeat as f32 / DEFEAT_TICKS as f32).min(1.0);
        let at = vec2(front, CLOUD_TOP + sunk * sunk * 380.0);
        self.draw_pursuer(canvas, at, defeat, view.effects.clock as u32);
        draw_storm(canvas, at, way, view.effects.clock);
        if let Some(attack) = chase.attack.filter(|_| self.race.winner.is_none()) {
            self.draw_attack(canvas, attack, self.race.clock + since_end);
        }
    }

    /// How far God has come on screen, from 0 to 1.
    fn entrance(&self) -> f32 {
        (self.race.clock as f32 / CHASE_ENTRANCE_TICKS as f32).min(1.0)
    }

    /// God, behind the top front corner `at` of His cloud, `defeat` ticks after He lost.
    fn draw_pursuer(&self, canvas: &mut Canvas, at: Vec2, defeat: u32, clock: u32) {
        let way = self.plan.level().heading();
        let attack = self.race.chase.and_then(|chase| chase.attack);
        let is_winding_up =
            attack.is_some_and(|it| self.race.clock < it.strikes) && !self.race.is_over();
        let is_laughing = self.race.is_over() && self.race.winner.is_none();
        let tremble = if is_winding_up || defeat > 0 { bob(clock, 6, 2) } else { 0 };
        let centre = at + vec2(-way * 58.0 + tremble as f32, (bob(clock, 90, 4) - 42) as f32);
        let flush = RED[2].with_alpha(alpha(defeat as f32 / 90.0) / 3);
        let style = Style::PLAIN.flip_x(way < 0.0).flash(flush);
        canvas.centred(title::GOD, usize::from(is_laughing), centre, style);
        let is_thrown =
            attack.is_some_and(|it| it.weapon == Weapon::Halo && it.is_striking(self.race.clock));
        if !is_thrown {
            let flown = vec2(way * defeat as f32 * 1.5, -(defeat as f32) * 3.0);
            let above = centre + vec2(-way * 29.0, (bob(clock, 50, 2) - 92) as f32) + flown;
            canvas.glow(above, 40.0, GOLD[2].with_alpha(if is_winding_up { 220 } else { 90 }));
            canvas.centred(title::HALO, 0, above, Style::PLAIN);
        }
    }

    fn draw_attack(&self, canvas: &mut Canvas, attack: Attack, now: u32) {
        let level = self.plan.level();
        let area = attack.area(level, now);
        match (attack.weapon, attack.strikes.checked_sub(now + 1)) {
            (Weapon::Fist, _) => draw_fist(canvas, area, attack.strikes, now),
            (Weapon::Bolt, Some(until)) => warning(canvas, area, until),
            (Weapon::Halo, Some(until)) => {
                draw_halo_path(canvas, attack.at, level.heading(), until)
            }
            _ if !attack.is_striking(now) => {}
            (Weapon::Bolt, None) => bolt(canvas, area, now - attack.strikes),
            (Weapon::Halo, None) => {
                halo(canvas, area.centre());
                canvas.centred(HALO, now as usize / 3, area.centre(), Style::PLAIN);
            }
        }
    }

    pub(super) fn draw_chase_bar(&self, canvas: &mut Canvas) {
        let Some(chase) = self.race.chase else { return };
        let level = self.plan.level();
        let weapon = chase.weapon(level);
        let thirds = if self.race.winner.is_some() { 3.0 } else { chase.thirds(level) };
        let bar = BossBar {
            name: "GOD, IN PERSON",
            caption: ["Bolts: hold back", "Halo: jump", "Fist: keep going"][weapon as usize],
            phases: 3,
            phase: weapon as u32,
            health: 1.0 - (thirds - weapon as u32 as f32),
            entrance: self.entrance(),
            flash: 0.0,
            colors: [GOLD[0], GOLD[2], GOLD[3]],
        };
        bar.draw(canvas, 370, 28, 250);
    }
}

/// The cloud with its top front corner at `at`, and more of it back to the screen's edge.
fn draw_storm(canvas: &mut Canvas, at: Vec2, way: f32, clock: usize) {
    for bank in (0..7).rev() {
        let centre = at + vec2(-way * (54.0 + 70.0 * bank as f32), 100.0);
        canvas.centred(STORM, clock / 10 + bank, centre, Style::PLAIN.flip_x(way < 0.0));
    }
}

/// A dashed line along which the halo will fly in `until` ticks, and the halo waiting at its start.
fn draw_halo_path(canvas: &mut Canvas, from: Vec2, way: f32, until: u32) {
    let color: Color = if (until / 6).is_multiple_of(2) { GOLD[4] } else { RED[3] };
    for dash in 0..40 {
        let (x, y) = nearest_pixel(
            from + vec2(way * (dash * 16 + (WARNING_TICKS - until) * 2 % 16) as f32, 0.0),
        );
        canvas.fill(Rect::new(x - 1, y - 2, 10, 4), NIGHT[0].with_alpha(150));
        canvas.fill(Rect::new(x, y - 1, 8, 2), color);
    }
}

/// The fist over `area`: hanging, falling at `strikes`, and going up again.
fn draw_fist(canvas: &mut Canvas, area: Aabb, strikes: u32, now: u32) {
    let until = strikes.saturating_sub(now);
    let floor = area.max.y;
    let knuckles = match until {
        0 => floor - now.saturating_sub(strikes + BOLT_TICKS) as f32 * 24.0,
        1..FIST_FALL_TICKS => floor + (FIST_HOVER - floor) * until as f32 / FIST_FALL_TICKS as f32,
        _ => FIST_HOVER.min((WARNING_TICKS - until) as f32 * 10.0),
    };
    if until > 0 {
        warning(canvas, area, until);
    }
    let x = rect(area).x - 4;
    let wrist = knuckles.min(SCREEN.h as f32 + 40.0) as i32 - FIST.frame_size().1;
    canvas.sprite(FIST, 0, x, wrist);
    for top in (-40..=wrist - 39).rev().step_by(SLEEVE.frame_size().1 as usize) {
        canvas.sprite(SLEEVE, 0, x, top);
    }
}
