//! The end of a party: the first three on columns above the clouds, and God looking on.

use super::Party;
use super::draw::seat_color;
use crate::assets::gods_plan::{GOD, RUNNER};
use crate::assets::gods_plan_maker::{PODIUM, STAR};
use crate::assets::gods_plan_title::{CONFETTI, FAR_CLOUDS, NEAR_CLOUDS, SKY};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{View, bob, swing};
use crate::games::gods_plan::draw::{GOD_FRAMES, RUNNER_FRAMES};
use crate::gfx::{Rect, Style};
use crate::math::{Rng, Vec2, vec2};
use crate::ui::{Canvas, Ink, SCREEN};

/// Where the columns stand, in pixels.
const FLOOR: i32 = 300;
/// From first place to fifth: the middle of its place, and the height of its column.
const PLACES: [(i32, i32); 5] = [(320, 84), (224, 62), (416, 44), (126, 0), (514, 0)];
/// How long one after another the places are filled, from the last, in ticks.
const ENTRANCE_TICKS: u32 = 14;
const SCRAPS: u32 = 44;

/// Frames of a runner's look, and of God's.
const STANDING: usize = 0;
const LYING: usize = 12;
const CHEERING: usize = 13;
const LAUGHING: usize = 4;

impl Party {
    /// The podium, `ticks` after it came.
    pub(super) fn draw_podium(&self, canvas: &mut Canvas, view: &View, ticks: u32) {
        draw_heaven(canvas, ticks);
        let god = self.round.settings.god_look * GOD_FRAMES + LAUGHING + ticks as usize / 12 % 2;
        let cloud = vec2(128.0, (130 + bob(ticks, 200, 3)) as f32);
        canvas.turned((GOD, god), cloud, 0.0, Vec2::splat(2.0), Style::PLAIN);
        let ranking = self.table.ranking();
        for (place, &seat) in ranking.iter().enumerate() {
            let entrance = ENTRANCE_TICKS * (ranking.len() - 1 - place) as u32;
            let (x, height) = PLACES[place];
            if height > 0 {
                canvas.sprite(PODIUM, place, x - 32, FLOOR - PODIUM.frame_size().1);
            }
            if let Some(age) = ticks.checked_sub(entrance) {
                draw_runner(canvas, self.table.seats[seat].look, place, age);
                self.draw_plaque(canvas, view, seat, x);
            }
        }
        draw_confetti(canvas, ticks);
        let detail = format!(
            "after {} rounds and {} pieces",
            self.table.round,
            self.round.plan.pieces().len()
        );
        let headline = self.victory(ranking[0], view.roster);
        canvas.banner(Rect::new(0, 24, SCREEN.w, 48), &headline, &detail, seat_color(ranking[0]));
        self.draw_go_on(canvas, view, ticks);
    }

    /// A seat's name and points, under its place.
    fn draw_plaque(&self, canvas: &mut Canvas, view: &View, seat: usize, x: i32) {
        let plaque = Rect::new(x - 45, FLOOR + 3, 90, 31);
        let ink = Ink::small(seat_color(seat)).centred();
        canvas.fill(plaque, NIGHT[1].with_alpha(230));
        canvas.outline(plaque, GOLD[2]);
        canvas.text(
            &canvas.shortened(&self.name(seat, view.roster), 84, ink),
            x,
            plaque.y + 2,
            ink,
        );
        canvas.sprite(STAR, 1, x - 13, plaque.y + 15);
        let points = self.table.seats[seat].points.to_string();
        canvas.text(&points, x + 3, plaque.y + 15, Ink::small(STEEL[4]));
    }
}

fn draw_heaven(canvas: &mut Canvas, ticks: u32) {
    canvas.fill(SCREEN, STEEL[4]);
    canvas.sprite(SKY, 0, 0, 0);
    canvas.strip(FAR_CLOUDS, ticks as f32 * 0.1, 208);
    canvas.strip(NEAR_CLOUDS, ticks as f32 * 0.25, 246);
}

/// A runner at twice the size, who drops onto a place. The winner jumps, and the last lie flat.
fn draw_runner(canvas: &mut Canvas, look: usize, place: usize, age: u32) {
    let (x, height) = PLACES[place];
    let beat = age as usize / 10 % 2;
    let (frame, hop) = match place {
        0 => (CHEERING + beat, 10.0 * swing(age, 60).abs()),
        1 | 2 => (STANDING + age as usize / 22 % 2, 0.0),
        _ => (LYING, 0.0),
    };
    let fall = ENTRANCE_TICKS.saturating_sub(age).pow(2) as f32;
    let centre = vec2(x as f32, (FLOOR - height - 31) as f32 - hop - fall);
    let style = Style::PLAIN.flip_x(x > SCREEN.w / 2);
    canvas.turned((RUNNER, look * RUNNER_FRAMES + frame), centre, 0.0, Vec2::splat(2.0), style);
}

/// Each scrap has its own column and speed, the same in every frame.
fn draw_confetti(canvas: &mut Canvas, ticks: u32) {
    let mut rng = Rng::new(0);
    let height = SCREEN.h as f32 + 20.0;
    for scrap in 0..SCRAPS {
        let x = rng.range(0.0, SCREEN.w as f32) + 8.0 * swing(ticks + 17 * scrap, 110);
        let fallen = ticks as f32 * rng.range(0.7, 1.6) - rng.range(0.0, height);
        canvas.centred(CONFETTI, scrap as usize, vec2(x, fallen % height - 10.0), Style::PLAIN);
    }
}
