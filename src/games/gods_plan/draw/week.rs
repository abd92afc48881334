//! The Working Week: its map, and what it adds to a run.

use super::hud::{HINTS_Y, notice};
use super::runners::{FRAMES_A_LOOK, GHOSTLY, living};
use crate::assets::arcade::TARGETS;
use crate::assets::gods_plan::{GOD, GRAVE, ICON, RUNNER, SMALL_CUP, STOP, WEEK_MAP};
use crate::assets::palette::{GOLD, LEAF, NIGHT, SKY, STEEL};
use crate::engine::{Count, Picture, Show, Story, TICKS_PER_SECOND, View, bob, seconds};
use crate::games::gods_plan::controls::{DONE, LEFT, RIGHT, SKIP};
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::runner::Runner;
use crate::games::gods_plan::week::{
    CHOICES, LEVEL_COUNT, Progress, STOPS, Scene, Tale, Week, medal_ticks,
};
use crate::gfx::{Rect, Style};
use crate::math::vec2;
use crate::ui::{Canvas, Ink, SCREEN};

const TOP_BAR: Rect = Rect::new(0, 0, 540, 22);
/// Tells of the level that the map points at.
const PANEL: Rect = Rect::new(0, 280, SCREEN.w, 80);
/// The time so far, the next medal and the cup, under the clock.
const STOPWATCH: Rect = Rect::new(0, 23, 122, 18);
/// How long a level's idea is shown.
const IDEA_TICKS: u32 = seconds(4.0);
const GHOST_OPACITY: u8 = 120;
const GRADES: [&str; 3] = ["Bronze", "Silver", "Gold"];

/// A time in seconds, to a hundredth.
fn time_text(ticks: u32) -> String {
    format!("{:.2}", ticks as f32 / TICKS_PER_SECOND as f32)
}

fn draw_tale(canvas: &mut Canvas, view: &View, tale: Tale, story: Story) {
    story.draw(canvas, tale.pages(), &[view.hint(&[DONE], "Go on"), view.hint(&[SKIP], "Skip")]);
}

impl Week {
    pub(in super::super) fn draw_scene(&self, canvas: &mut Canvas, view: &View) {
        match self.scene {
            Scene::Map => self.draw_map(canvas, view),
            Scene::Tale(tale, story) => draw_tale(canvas, view, tale, story),
            Scene::Play => self.draw_play(canvas, view),
            Scene::Victory(since_end) => self.draw_play(canvas, &View { since_end, ..*view }),
            Scene::End => {
                let pages = Tale::Ending.pages();
                Story::at_end(pages).draw(canvas, pages, &[]);
            }
        }
    }

    /// For the results of a finish: its time, the next time to beat, and the cup.
    pub(in super::super) fn time_and_cup(&self) -> Vec<Count> {
        if !self.has_won() {
            return Vec::new();
        }
        let ticks = self.round.race.clock;
        let grade = self.grade(ticks);
        let medal = grade.map_or(Picture::still(ICON, 0), |grade| Picture::still(TARGETS, grade));
        let mut rows = vec![Count::new(medal, "Your time", format!("{} s", time_text(ticks)))];
        let next = grade.map_or(0, |grade| grade + 1);
        if let Some(&limit) = medal_ticks(self.stage).get(next) {
            let limit = format!("{} s", time_text(limit));
            rows.push(Count::new(Picture::still(TARGETS, next), GRADES[next], limit));
        }
        let cup = Picture::still(SMALL_CUP, self.has_cup().into());
        rows.push(Count::new(cup, "The cup", if self.has_cup() { "Yours" } else { "Missed" }));
        rows
    }

    fn draw_play(&self, canvas: &mut Canvas, view: &View) {
        if self.round.phase != Phase::Racing {
            return self.round.draw(canvas, view);
        }
        self.round.draw_world(canvas, view);
        canvas.looking_from(self.round.corner() + view.effects.jolt(), |canvas| {
            self.draw_graves(canvas);
            self.draw_ghost(canvas, view.effects.clock);
        });
        self.round.draw_hud(canvas, view);
        self.draw_stopwatch(canvas);
        if self.has_won() {
            self.draw_rewards(canvas);
        } else if self.round.race.clock < IDEA_TICKS && !self.round.race.is_over() {
            notice(canvas, CHOICES[self.stage].help, 92, SKY[3]);
        }
    }

    fn draw_graves(&self, canvas: &mut Canvas) {
        let view = self.round.camera().view().grown(10.0);
        let deaths = self.progress.of(self.stage).into_iter().flat_map(|record| &record.deaths);
        for at in deaths.map(|&[x, y]| vec2(x as f32, y as f32)).filter(|&at| view.contains(at)) {
            canvas.centred(GRAVE, 0, at, Style::PLAIN.opacity(130));
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, clock: usize) {
        let now = self.round.race.clock;
        let Some(&body) = self.ghost.get(now as usize) else { return };
        let runner = Runner { body, faces_left: body.velocity.x < 0.0, ..Runner::default() };
        let style = GHOSTLY.opacity(GHOST_OPACITY).flip_x(runner.faces_left);
        living(&runner, now, clock).styled(style).draw(canvas, self.round.settings.looks[0]);
    }

    fn draw_stopwatch(&self, canvas: &mut Canvas) {
        let ticks = self.round.race.clock;
        let y = STOPWATCH.y;
        canvas.fill(STOPWATCH, NIGHT[0].with_alpha(150));
        canvas.text(&time_text(ticks), 44, y + 3, Ink::small(STEEL[4]).right());
        if let Some(grade) = self.grade(ticks) {
            let limit = medal_ticks(self.stage)[grade] / TICKS_PER_SECOND;
            canvas.sprite(TARGETS, grade, 52, y + 1);
            canvas.text(&format!("{limit} s"), 71, y + 3, Ink::small(STEEL[3]));
        }
        canvas.sprite(SMALL_CUP, self.has_cup().into(), 106, y + 5);
    }

    /// What a finish has earned, under the banner.
    fn draw_rewards(&self, canvas: &mut Canvas) {
        let ticks = self.round.race.clock;
        let mut parts = vec![format!("{} s", time_text(ticks))];
        parts.extend(self.grade(ticks).map(|it| GRADES[it].to_owned()));
        if self.progress.best(self.stage).is_some_and(|best| ticks < best.ticks) {
            parts.push("A new best".to_owned());
        }
        if self.cups() > self.progress.cups() {
            parts.push(format!("Cup {} of {LEVEL_COUNT}", self.cups()));
            parts.extend(Progress::prize_for(self.cups()).map(|look| format!("New look: {look}")));
        }
        notice(canvas, &parts.join(" • "), 166, GOLD[3]);
    }

    fn draw_map(&self, canvas: &mut Canvas, view: &View) {
        let clock = view.effects.clock;
        canvas.sprite(WEEK_MAP, 0, 0, 0);
        let mood = if self.progress.is_finished(LEVEL_COUNT - 1) {
            6 + clock / 25 % 2
        } else {
            usize::from(clock % 150 > 138)
        };
        canvas.sprite(GOD, mood, 400, 34 + bob(clock as u32, 150, 3));
        for stage in 0..LEVEL_COUNT {
            self.draw_stop(canvas, stage);
        }
        let (x, y) = STOPS[self.stage];
        canvas.glow(vec2(x as f32, y as f32 - 12.0), 24.0, GOLD[2].with_alpha(130));
        canvas.sprite(
            RUNNER,
            self.round.settings.looks[0] * FRAMES_A_LOOK + 2 + clock / 6 % 6,
            x - 12,
            y - 32,
        );
        canvas.fill(TOP_BAR, NIGHT[0].with_alpha(190));
        canvas.text("The Working Week", 6, 0, Ink::large(GOLD[3]));
        canvas.sprite(SMALL_CUP, 1, 474, 7);
        canvas.text(&format!("{} of {LEVEL_COUNT}", self.cups()), 488, 5, Ink::small(STEEL[4]));
        self.draw_panel(canvas, view);
    }

    /// A level's place on the map, with the medal and the cup that it has given.
    fn draw_stop(&self, canvas: &mut Canvas, stage: usize) {
        let (x, y) = STOPS[stage];
        let state = usize::from(self.progress.is_open(stage))
            + usize::from(self.progress.is_finished(stage));
        canvas.sprite(STOP, state, x - 9, y - 4);
        if let Some(grade) = self.progress.grade(stage) {
            canvas.sprite(TARGETS, grade, x - 8, y - 21);
        }
        if self.progress.is_finished(stage) {
            canvas.sprite(SMALL_CUP, self.progress.has_cup(stage).into(), x + 7, y - 11);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, view: &View) {
        let choice = &CHOICES[self.stage];
        canvas.fill(PANEL, NIGHT[1]);
        canvas.fill(Rect { h: 1, ..PANEL }, GOLD[2]);
        let title = format!("{}: {}", choice.label, self.round.plan.level().name);
        canvas.text(&title, 12, PANEL.y + 5, Ink::large(GOLD[3]));
        canvas.text(choice.help, 12, PANEL.y + 28, Ink::small(STEEL[4]));
        let prize = self.progress.next_prize().unwrap_or("Every cup is yours");
        canvas.text(prize, 12, PANEL.y + 42, Ink::small(STEEL[2]));
        self.draw_times(canvas);
        let hints = [view.hint(&[LEFT, RIGHT], "Choose"), view.hint(&[DONE], "Go to work")];
        canvas.hints(&hints, SCREEN.w / 2, HINTS_Y);
    }

    /// The medal times and the best, on the right of the panel.
    fn draw_times(&self, canvas: &mut Canvas) {
        for (grade, ticks) in medal_ticks(self.stage).into_iter().enumerate() {
            let x = 462 + 58 * grade as i32;
            canvas.sprite(TARGETS, grade, x, PANEL.y + 8);
            canvas.text(
                &format!("{} s", ticks / TICKS_PER_SECOND),
                x + 19,
                PANEL.y + 10,
                Ink::small(STEEL[4]),
            );
        }
        let best = self
            .progress
            .best(self.stage)
            .map(|best| format!("Your best: {} s", time_text(best.ticks)));
        canvas.text(
            best.as_deref().unwrap_or("No time yet"),
            464,
            PANEL.y + 28,
            Ink::small(LEAF[6]),
        );
    }
}
