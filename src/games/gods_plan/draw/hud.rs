//! What is written over a run: the clock, the progress track, hints and the verdict.

use super::runners::SEAT_COLORS;
use crate::assets::gods_plan::{HEAD, ICON};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::{Game, Status, TICKS_PER_SECOND, View, clock_time, seconds};
use crate::games::gods_plan::Round;
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::course::DeathCause;
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::settings::God;
use crate::games::gods_plan::thinking::Task;
use crate::games::gods_plan::tuning::{COUNTDOWN_TICKS, HURRY_SECONDS, OFF_SCREEN_TICKS};
use crate::games::gods_plan::week;
use crate::gfx::{Color, Rect};
use crate::input::{KeySet, shortcut};
use crate::math::Vec2;
use crate::ui::{Canvas, Hint, Ink, SCREEN, alpha};

const BAR: Rect = Rect::new(0, 0, SCREEN.w, 22);
const TRACK: Rect = Rect::new(400, 10, 196, 3);
const BANNER: Rect = Rect::new(0, 112, SCREEN.w, 48);
/// The top of the row of hints.
pub(in super::super) const HINTS_Y: i32 = 341;
const TITLE_TICKS: u32 = seconds(1.6);
const HINT_TICKS: u32 = seconds(5.0);

/// A line of text on a dark plate, centred across the screen.
pub(in super::super) fn notice(canvas: &mut Canvas, text: &str, y: i32, color: Color) {
    let ink = Ink::small(color.mix(STEEL[4], 0.6)).centred();
    let width = canvas.text_width(text, ink) + 16;
    let plate = Rect::new((SCREEN.w - width) / 2, y, width, 17);
    canvas.fill(plate, NIGHT[0].with_alpha(235));
    canvas.outline(plate, color);
    canvas.text(text, SCREEN.w / 2, y + 2, ink);
}

/// The second that is being counted, over a bar that runs down.
pub(in super::super) fn draw_countdown(canvas: &mut Canvas, ticks_left: u32) {
    let seconds = ticks_left.div_ceil(TICKS_PER_SECOND);
    canvas.banner(BANNER, &seconds.to_string(), "Get ready", GOLD[3]);
    let share = ticks_left as f32 / COUNTDOWN_TICKS as f32;
    canvas.bar(
        Rect::new(SCREEN.w / 2 - 60, BANNER.bottom() + 4, 120, 6),
        share,
        [GOLD[1], GOLD[2], GOLD[3]],
    );
}

impl Round {
    /// All that is true of a race in any mode: the bar at the top, and the marks at the edges.
    pub(in super::super) fn draw_status(&self, canvas: &mut Canvas) {
        canvas.fill(BAR, NIGHT[0].with_alpha(190));
        canvas.fill(Rect { y: BAR.h, h: 1, ..BAR }, NIGHT[3].with_alpha(190));
        self.draw_clock(canvas);
        self.draw_track(canvas);
        self.draw_stragglers(canvas);
        if !self.race.is_over() {
            self.draw_bullet_marks(canvas);
        }
        self.draw_chase_bar(canvas);
    }

    pub(in super::super) fn draw_hud(&self, canvas: &mut Canvas, view: &View) {
        self.draw_status(canvas);
        self.draw_banner(canvas, view);
        if let Some(roster) = view.roster {
            self.draw_watching(canvas, roster);
        }
        let hints = self.hints(view);
        if !hints.is_empty() {
            canvas.plated_hints(&hints, SCREEN.w / 2, HINTS_Y);
        }
        let is_racing = matches!(self.phase, Phase::Countdown { .. } | Phase::Racing);
        if self.settings.god.is_human() && is_racing && !self.race.is_over() {
            self.draw_aim(canvas, view);
        }
    }

    fn draw_clock(&self, canvas: &mut Canvas) {
        let left = self.race.seconds_left(self.plan.course());
        let is_urgent = left <= HURRY_SECONDS && self.race.clock % TICKS_PER_SECOND < 40;
        let ink = Ink::large(if is_urgent { RED[3] } else { STEEL[4] });
        canvas.sprite(ICON, 0, 6, 4);
        canvas.text(&clock_time((left * TICKS_PER_SECOND).into()), 24, 0, ink);
        let stage = self.settings.stage.map(|stage| &week::CHOICES[stage]);
        let detail = stage.unwrap_or(self.settings.difficulty.choice()).label;
        let name = canvas.shortened(&self.plan.level().name, 130, Ink::small(GOLD[3]));
        canvas.text(&name, 90, 5, Ink::small(GOLD[3]));
        let x = 98 + canvas.text_width(&name, Ink::small(GOLD[3]));
        canvas.text(detail, x, 5, Ink::small(STEEL[2]));
    }

    /// The road in small, with God's pieces and the runners on it.
    fn draw_track(&self, canvas: &mut Canvas) {
        let along = |at: Vec2| TRACK.x + (self.plan.level().progress(at.x) * TRACK.w as f32) as i32;
        canvas.fill(TRACK, NIGHT[4]);
        let furthest = self.race.runners.iter().map(|it| along(it.body.feet)).max().unwrap_or(0);
        canvas.fill(Rect { w: furthest - TRACK.x, ..TRACK }, GOLD[2]);
        for piece in self.plan.pieces() {
            canvas.fill(Rect::new(along(piece.cell.centre()), TRACK.y - 1, 1, 5), RED[3]);
        }
        canvas.sprite(ICON, 2, TRACK.right() + 2, 4);
        for (seat, runner) in self.race.runners.iter().enumerate().filter(|it| it.1.is_alive()) {
            let x = along(runner.body.feet);
            canvas.sprite(HEAD, self.settings.looks[seat], x - 10, 0);
            if self.race.runners.len() > 1 {
                let player = self.settings.players[seat];
                let ink = Ink::small(SEAT_COLORS[player]).centred().outlined();
                canvas.text(&(player + 1).to_string(), x, 16, ink);
            }
        }
    }

    /// An arrow and a countdown for each runner who is off screen.
    fn draw_stragglers(&self, canvas: &mut Canvas) {
        let runners = self.race.runners.iter().enumerate();
        for (seat, runner) in runners.filter(|(_, runner)| runner.is_alive() && runner.unseen > 0) {
            let left = (OFF_SCREEN_TICKS - runner.unseen).div_ceil(TICKS_PER_SECOND);
            let number = self.settings.players[seat] + 1;
            let y = 190 + 22 * seat as i32;
            let ink = Ink::large(SEAT_COLORS[number - 1]).outlined();
            if runner.body.feet.x < self.race.camera.corner.x {
                canvas.text(&format!("← P{number} out in {left}"), 4, y, ink);
            } else {
                canvas.text(&format!("P{number} out in {left} →"), SCREEN.w - 4, y, ink.right());
            }
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas, view: &View) {
        let color = self.verdict_color();
        match (&self.phase, self.status()) {
            (Phase::Thinking(task), _) => {
                let doing = if *task == Task::PlacingTraps {
                    "God is making plans…"
                } else {
                    "Looking for a route…"
                };
                canvas.banner(BANNER, doing, "", GOLD[3]);
                self.draw_search_progress(canvas, view, BANNER.bottom() + 6);
            }
            (Phase::Countdown { ticks_left }, _) => draw_countdown(canvas, *ticks_left),
            (Phase::Ghost { .. }, _) => {
                notice(canvas, "The ghost shows how it can be done", 30, SKY[4])
            }
            (Phase::Trying { .. }, _) => notice(canvas, self.trial_notice(view), 30, GOLD[3]),
            (_, Status::Won) => canvas.banner(BANNER, &self.victory(view), &self.reward(), color),
            (_, Status::Lost) => canvas.banner(BANNER, &self.verdict(), self.epitaph(), color),
            (_, Status::Playing) => self.draw_title(canvas),
        }
    }

    /// A bar for a long search, and the key that cancels it. Over a network none does.
    pub(super) fn draw_search_progress(&self, canvas: &mut Canvas, view: &View, y: i32) {
        let Some(share) = self.search_progress() else { return };
        canvas.bar(Rect::new(SCREEN.w / 2 - 100, y, 200, 8), share, [SKY[1], SKY[2], SKY[4]]);
        if view.roster.is_none() {
            let cancel = view.hint_in(KeySet::Shortcut, &[shortcut::PAUSE], "Cancel");
            canvas.plated_hints(&[cancel], SCREEN.w / 2, y + 14);
        }
    }

    /// The first moments of a race.
    fn draw_title(&self, canvas: &mut Canvas) {
        let left = TITLE_TICKS.saturating_sub(self.race.clock);
        let ink = Ink::large(GOLD[3].with_alpha(alpha(left as f32 / 20.0))).centred().outlined();
        if left > 0 {
            canvas.text(
                if self.plan.level().chase { "Run!" } else { "Get to work!" },
                SCREEN.w / 2,
                64,
                ink,
            );
        }
        let is_unproved = self.proof.is_none() && self.settings.god != God::Nobody;
        if self.race.clock < HINT_TICKS && (is_unproved || self.failed_route.is_some()) {
            notice(canvas, "No safe route is known through this level", 30, RED[3]);
        }
    }

    /// Who has won a race that is over.
    pub(super) fn verdict(&self) -> String {
        match self.race.winner {
            Some(seat) if self.race.runners.len() > 1 => format!("RUNNER {} WINS", seat + 1),
            Some(_) if self.scoring_status() == Status::Lost => "THE RUNNER WINS".to_owned(),
            Some(_) => "ON TIME!".to_owned(),
            None => "GOD WINS".to_owned(),
        }
    }

    /// Green for good news and red for bad, but gold when one person's loss is another's win as God.
    pub(super) fn verdict_color(&self) -> Color {
        match self.settings.god {
            _ if self.status() == self.scoring_status() => LEAF[6],
            God::Human => GOLD[3],
            _ => RED[3],
        }
    }

    fn reward(&self) -> String {
        let spare = self.race.ticks_left(self.plan.course()) * 10 / TICKS_PER_SECOND;
        format!("{}.{} seconds to spare. Score: {}", spare / 10, spare % 10, self.score())
    }

    fn epitaph(&self) -> &'static str {
        let last = self.race.runners.iter().filter_map(|runner| runner.death).max_by_key(|it| it.1);
        match last.map_or(DeathCause::Late, |(cause, _)| cause) {
            DeathCause::Spikes => "The spikes made their point.",
            DeathCause::Mine => "That was a mine.",
            DeathCause::Bullet => "Shot on the way to work.",
            DeathCause::Lightning => "Struck down from on high.",
            DeathCause::Saw => "Cut from the payroll.",
            DeathCause::Caught => "God would like a word.",
            DeathCause::Halo => "That halo was not for you.",
            DeathCause::Fist => "The hand of God.",
            DeathCause::Fall => "Pride came before it.",
            DeathCause::Late => "Late again. Time is up.",
            DeathCause::LeftBehind => "Left behind.",
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint<'static>> {
        let god = |actions, what| view.hint_in(KeySet::Director, actions, what);
        match self.phase {
            Phase::Trying { .. } if self.remote_god(view).is_none() => {
                let jump = if view.is_on_pad(KeySet::Director) { &[PLACE] } else { &[UP] };
                vec![god(&[LEFT, RIGHT], "Run"), god(jump, "Jump"), god(&[TRY], "Back")]
            }
            Phase::Ghost { .. } => vec![view.hint(&[JUMP], "Your turn")],
            Phase::Countdown { .. } | Phase::Racing
                if self.race.clock < HINT_TICKS && !self.race.is_over() =>
            {
                if view.roster.is_some() { self.own_hints(view) } else { self.race_hints(view) }
            }
            _ => Vec::new(),
        }
    }

    fn race_hints(&self, view: &View) -> Vec<Hint<'static>> {
        let mut hints = match (self.settings.god, self.settings.runners) {
            (God::HumanAgainstComputer, _) => return lone_gods_hints(view),
            (_, 1) => vec![
                view.hint(&[LEFT, RIGHT], "Run"),
                view.hint(&[JUMP], "Jump"),
                view.hint(&EMOTES, "Emote"),
            ],
            _ => vec![
                view.hint(&[LEFT, JUMP, RIGHT], "Runner 1"),
                view.hint_in(KeySet::SecondPlayer, &[LEFT, JUMP, RIGHT], "Runner 2"),
            ],
        };
        hints.extend(
            self.settings.god_seat().map(|_| view.hint_in(KeySet::Director, &[GRAB], "Lightning")),
        );
        hints.push(view.hint(&[PAUSE], "Pause"));
        hints
    }
}

fn lone_gods_hints(view: &View) -> Vec<Hint<'static>> {
    let aim = match view.is_on_pad(KeySet::Director) {
        true => (vec!["Right stick"], "Aim"),
        false => view.hint_in(KeySet::Director, &[AIM_LEFT, AIM_RIGHT], "Aim"),
    };
    vec![aim, view.hint_in(KeySet::Director, &[SMITE, GRAB], "Lightning, where he cannot dodge")]
}
