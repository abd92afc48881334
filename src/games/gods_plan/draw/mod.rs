//! The picture of a round, from back to front.

mod god;
mod hud;
mod roster;
mod runners;
mod scenery;
mod traps;
mod workshop;

pub(super) use god::FRAMES_A_LOOK as GOD_FRAMES;
pub(super) use runners::FRAMES_A_LOOK as RUNNER_FRAMES;

use super::GodsPlan;
use super::controls::{DONE, SKIP};
use super::event::Event;
use super::intro::PAGES;
use super::phases::Phase;
use super::thinking::Task;
use crate::engine::{Camera, Effects, Show, Soundscape, View};
use crate::gfx::Color;
use crate::math::Vec2;
use crate::ui::Canvas;

impl Show for GodsPlan {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        if let Phase::Intro(story) = self.phase {
            return story.draw(
                canvas,
                &PAGES,
                &[view.hint(&[DONE], "Go on"), view.hint(&[SKIP], "Skip")],
            );
        }
        let (level, corner) = (self.plan.level(), self.corner());
        scenery::backdrop(canvas, level.theme, corner.x, view.effects.clock);
        self.draw_god(canvas, view);
        canvas.looking_from(corner + view.effects.jolt(), |canvas| {
            scenery::pond(canvas, level, self.camera(), view.effects.clock);
            scenery::terrain(canvas, level, self.camera());
            scenery::landmarks(canvas, level, self.race.winner.is_some());
            self.draw_traps(canvas, view);
            self.draw_runners(canvas, view);
            view.effects.draw(canvas);
        });
        if self.is_in_workshop() {
            self.draw_workshop(canvas, view);
        } else {
            self.draw_hud(canvas, view);
        }
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.answer(*event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        self.music()
    }

    fn ambience(&self, effects: &mut Effects) {
        self.kick_up_dust(effects);
    }

    fn headline(&self) -> Option<(String, Color)> {
        Some((self.verdict(), self.verdict_color()))
    }

    fn corner(&self) -> Vec2 {
        self.camera().corner
    }
}

impl GodsPlan {
    fn is_in_workshop(&self) -> bool {
        matches!(self.phase, Phase::Editing | Phase::Thinking(Task::Proving))
    }

    pub(super) fn camera(&self) -> Camera {
        if self.is_in_workshop() { self.editor.camera } else { self.race.camera }
    }

    /// How far a place is along the way from the start to the door, from 0 to 1.
    pub(super) fn progress(&self, at: Vec2) -> f32 {
        let (start, door) = (self.plan.level().start.centre().x, self.plan.level().door.centre().x);
        if start == door { 1.0 } else { ((at.x - start) / (door - start)).clamp(0.0, 1.0) }
    }
}

/// A place in whole pixels.
fn pixels(at: Vec2) -> (i32, i32) {
    ((at.x + 0.5).floor() as i32, (at.y + 0.5).floor() as i32)
}
