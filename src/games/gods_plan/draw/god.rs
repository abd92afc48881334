//! God, who watches from a cloud and takes it all personally.

use super::runners::bubble;
use crate::assets::gods_plan::{CELL_CURSOR, GOD};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{Game, Status, Thinking, View};
use crate::games::gods_plan::Round;
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::settings::God;
use crate::games::gods_plan::tuning::{BOLT_TICKS, SMITE_COOL_DOWN, WARNING_TICKS};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, colored, nearest_pixel};

pub(crate) const FRAMES_A_LOOK: usize = 8;
const IDLE: usize = 0;
const WARNING: usize = 2;
const POINTING: usize = 3;
const LAUGHING: usize = 4;
const SULKING: usize = 6;
/// How long God enjoys a death, in ticks.
const GLOAT_TICKS: u32 = 100;

impl Round {
    pub(super) fn draw_god(&self, canvas: &mut Canvas, view: &View) {
        let is_away = self.settings.god == God::Nobody && self.settings.stage.is_none();
        if is_away || self.race.chase.is_some() || matches!(self.phase, Phase::Trying { .. }) {
            return;
        }
        let time = view.effects.clock as f32;
        let at = vec2(566.0 + 16.0 * sin(time * 0.011), 78.0 + 3.0 * sin(time * 0.04));
        let frame = self.mood(self.race.clock + self.ticks_since_end(view), view.effects.clock);
        canvas.glow(at, 52.0, GOLD[3].with_alpha(60));
        canvas.centred(GOD, self.settings.god_look * FRAMES_A_LOOK + frame, at, Style::PLAIN);
        bubble(canvas, self.god_emote, at + vec2(26.0, -8.0));
    }

    /// The frame for what God feels at the time `now` of the run.
    fn mood(&self, now: u32, clock: usize) -> usize {
        let mut deaths = self.race.runners.iter().filter_map(|runner| runner.death);
        let is_amused = self.status() == Status::Lost || deaths.any(|it| now < it.1 + GLOAT_TICKS);
        if self.race.winner.is_some() || self.failed_route.is_some() {
            SULKING + clock / 25 % 2
        } else if is_amused {
            LAUGHING + clock / 8 % 2
        } else if self.is_thinking() || self.editor.drag.is_some() {
            WARNING
        } else {
            self.gesture(now).unwrap_or(IDLE + usize::from(clock % 150 > 138))
        }
    }

    /// God conducts the lightning on screen.
    fn gesture(&self, now: u32) -> Option<usize> {
        let clouds = self.plan.course().emitters.iter().filter(|emitter| !emitter.is_turret());
        let seen = clouds.filter(|cloud| cloud.reach.overlaps(self.camera().view()));
        let ago = now.saturating_sub(BOLT_TICKS);
        let strikes =
            seen.map(|cloud| ago + cloud.until(ago)).chain(self.race.smite.map(|it| it.strikes));
        let next = strikes.filter(|&strike| strike > ago).min()?;
        (next <= now + WARNING_TICKS).then_some(if next <= now { POINTING } else { WARNING })
    }

    /// A human God's sight, with a gauge of the lightning's charge.
    pub(in super::super) fn draw_aim(&self, canvas: &mut Canvas, view: &View) {
        let wait = self.race.next_smite.saturating_sub(self.race.clock);
        let color = if wait == 0 { GOLD[3] } else { STEEL[3].with_alpha(170) };
        let frame = if wait == 0 { view.effects.clock / 12 } else { 0 };
        canvas.centred(CELL_CURSOR, frame, self.aim + Vec2::splat(1.0), colored(NIGHT[0]));
        canvas.centred(CELL_CURSOR, frame, self.aim, colored(color));
        let (x, y) = nearest_pixel(self.aim);
        let charge = 1.0 - wait as f32 / SMITE_COOL_DOWN as f32;
        canvas.bar(Rect::new(x - 13, y + 15, 26, 5), charge, [GOLD[1], GOLD[2], color]);
    }
}
