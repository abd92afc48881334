//! The runners, alive, dead and ghostly.

use crate::assets::gods_plan::{EMOTE, RUNNER};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, VIOLET};
use crate::engine::View;
use crate::games::gods_plan::Round;
use crate::games::gods_plan::course::DeathCause;
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::runner::{Emote, Runner};
use crate::games::gods_plan::tuning::{EMOTE_TICKS, MAX_RUNNERS};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Ink, nearest_pixel};

pub(in super::super) const SEAT_COLORS: [Color; MAX_RUNNERS + 1] =
    [GOLD[3], VIOLET[3], LEAF[6], SKY[3], RED[3]];
pub(in super::super) const GHOSTLY: Style = Style::PLAIN.flash(SKY[2].with_alpha(110)).opacity(225);

pub(crate) const FRAMES_A_LOOK: usize = 15;
const RUNNING: usize = 2;
const JUMPING: usize = 8;
const FALLING: usize = 9;
const SKIDDING: usize = 10;
const STRUCK: usize = 11;
const LYING: usize = 12;
const CHEERING: usize = 13;

const SQUASH_TICKS: u32 = 8;
/// How long the struck hang in the air before they are thrown.
const SHOCK_TICKS: u32 = 14;

/// A runner's picture at one moment.
pub(in super::super) struct Pose {
    frame: usize,
    feet: Vec2,
    /// Above 1 it is tall and thin; below, squat.
    stretch: f32,
    style: Style,
}

impl Pose {
    /// Running, with the stride that belongs to this place, so that feet never slide.
    pub(super) fn running(feet: Vec2, style: Style) -> Self {
        Self { frame: RUNNING + (feet.x / 9.0) as usize % 6, feet, stretch: 1.0, style }
    }

    pub(super) fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(in super::super) fn draw(&self, canvas: &mut Canvas, look: usize) {
        let frame = look * FRAMES_A_LOOK + self.frame;
        let centre = self.feet - vec2(0.0, 16.0 * self.stretch);
        if self.stretch == 1.0 {
            canvas.centred(RUNNER, frame, centre, self.style);
        } else {
            canvas.turned(
                (RUNNER, frame),
                centre,
                0.0,
                vec2(1.0 / self.stretch, self.stretch),
                self.style,
            );
        }
    }
}

impl Round {
    /// Ticks since the run ended, for what goes on moving afterwards.
    pub(super) fn ticks_since_end(&self, view: &View) -> u32 {
        match self.phase {
            Phase::Trying { lingered, .. } | Phase::Ghost { lingered } => lingered,
            _ => view.since_end,
        }
    }

    pub(super) fn draw_runners(&self, canvas: &mut Canvas, view: &View) {
        let now = self.race.clock + self.ticks_since_end(view);
        let mut name_plates = Vec::new();
        for (seat, runner) in self.race.runners.iter().enumerate().rev() {
            let mut pose = match runner.death {
                Some((cause, when)) => self.dying(runner, cause, now - when),
                None if self.race.winner == Some(seat) => {
                    self.cheering(runner, now - self.race.clock)
                }
                None => living(runner, now, view.effects.clock),
            };
            if matches!(self.phase, Phase::Ghost { .. }) {
                canvas.glow(pose.feet - vec2(0.0, 14.0), 24.0, SKY[1]);
                pose.style = GHOSTLY.flip_x(runner.faces_left);
            }
            if runner.shielded {
                canvas.glow(pose.feet - vec2(0.0, 14.0), 26.0, GOLD[1]);
            }
            self.shadow(canvas, runner);
            pose.draw(canvas, self.settings.looks[seat]);
            self.draw_labels(canvas, view, seat, pose.feet, &mut name_plates);
        }
    }

    /// A shadow on the floor below, which shows where a jump will land.
    fn shadow(&self, canvas: &mut Canvas, runner: &Runner) {
        let below = self.plan.level().resting_place(runner.body.cell()).foot().y;
        let floor = if runner.body.grounded { runner.body.feet.y } else { below };
        let (x, y) = nearest_pixel(vec2(runner.body.feet.x, floor));
        let half = (6.0 - (floor - runner.body.feet.y) / 20.0).max(2.0) as i32;
        if runner.is_alive() {
            canvas.fill(Rect::new(x - half, y, 2 * half, 2), NIGHT[0].with_alpha(90));
        }
    }

    /// The shield, the seat's number and the speech bubble.
    fn draw_labels(
        &self,
        canvas: &mut Canvas,
        view: &View,
        seat: usize,
        feet: Vec2,
        name_plates: &mut Vec<Rect>,
    ) {
        let runner = &self.race.runners[seat];
        let (x, y) = nearest_pixel(feet);
        if runner.shielded && runner.is_alive() {
            canvas.outline(Rect::new(x - 6, y - 36, 12, 5), NIGHT[0]);
            canvas.outline(Rect::new(x - 5, y - 35, 10, 3), GOLD[3]);
        }
        let mut tail = feet - vec2(-4.0, 32.0);
        if let Some(roster) = view.roster.filter(|_| runner.is_alive()) {
            let plate = self.draw_name(canvas, roster, seat, (x, y - 44), name_plates);
            name_plates.push(plate);
            tail.y = plate.y as f32;
        } else if self.race.runners.len() > 1 && runner.is_alive() {
            let ink = Ink::small(SEAT_COLORS[seat]).centred().outlined();
            canvas.text(&(seat + 1).to_string(), x, y - 44, ink);
        }
        bubble(canvas, runner.emote, tail);
    }

    fn cheering(&self, runner: &Runner, age: u32) -> Pose {
        let feet =
            runner.body.feet.lerp(self.plan.level().door.foot(), (age as f32 / 10.0).min(1.0));
        Pose { frame: CHEERING + age as usize / 10 % 2, feet, stretch: 1.0, style: Style::PLAIN }
    }

    /// Struck, thrown up, and laid out on the floor.
    fn dying(&self, runner: &Runner, cause: DeathCause, age: u32) -> Pose {
        let feet = runner.body.feet;
        let style = Style::PLAIN.flip_x(runner.faces_left);
        if age < SHOCK_TICKS {
            let color = if cause == DeathCause::Lightning { NIGHT[0] } else { RED[3] };
            let flash = if age < 4 { Color::WHITE } else { color.with_alpha(150) };
            return Pose { frame: STRUCK, feet, stretch: 1.0, style: style.flash(flash) };
        }
        let flown = (age - SHOCK_TICKS) as f32;
        let leap = if cause == DeathCause::Fall { 0.0 } else { 4.0 };
        let y = feet.y - leap * flown + 0.15 * flown * flown;
        let floor = self.plan.level().resting_place(runner.body.cell()).foot().y;
        let is_down = flown > 0.0 && y >= floor && floor <= self.plan.level().bounds().max.y;
        let frame = if is_down { LYING } else { STRUCK };
        let y = if is_down { floor } else { y.min(floor + 64.0) };
        Pose { frame, feet: vec2(feet.x, y), stretch: 1.0, style }
    }
}

pub(in super::super) fn living(runner: &Runner, now: u32, clock: usize) -> Pose {
    let body = runner.body;
    let mut faces_left = runner.faces_left;
    let mut pose = Pose::running(body.feet, Style::PLAIN);
    if !body.grounded {
        pose.frame = if body.velocity.y < 0.0 { JUMPING } else { FALLING };
    } else if body.velocity.x * f32::from(runner.leaning) < 0.0 {
        pose.frame = SKIDDING;
        faces_left = !faces_left;
    } else if body.velocity.x == 0.0 {
        pose.frame = clock / 22 % 2;
    } else if faces_left {
        pose.frame = 2 * RUNNING + 5 - pose.frame;
    }
    let spring = runner.bounced.map_or(0, |when| SQUASH_TICKS.saturating_sub(now - when));
    pose.stretch =
        1.0 + spring as f32 / SQUASH_TICKS as f32 * if body.grounded { -0.26 } else { 0.22 };
    let blinks = now < runner.safe_until && now % 10 < 5;
    pose.style = Style::PLAIN.flip_x(faces_left).opacity(if blinks { 110 } else { 255 });
    pose
}

/// A speech bubble that pops up with its tail at `tail`.
pub(super) fn bubble(canvas: &mut Canvas, emote: Emote, tail: Vec2) {
    if emote.ticks_left > 0 {
        let rise = (EMOTE_TICKS - emote.ticks_left).min(4) as i32;
        let (x, y) = nearest_pixel(tail);
        canvas.sprite(EMOTE, emote.index, x - 8, y - 15 - rise);
    }
}
