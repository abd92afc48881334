//! The picture of a round, from back to front.

mod chase;
pub(super) mod editor;
mod god;
pub(super) mod hud;
mod pieces;
mod roster;
pub(super) mod runners;
pub(super) mod scenery;
pub(super) mod traps;
mod week;

pub(super) use god::FRAMES_A_LOOK as GOD_FRAMES;
pub(super) use runners::FRAMES_A_LOOK as RUNNER_FRAMES;

use super::Round;
use super::controls::{DONE, SKIP};
use super::event::Event;
use super::intro::PAGES;
use super::phases::Phase;
use super::thinking::Task;
use crate::engine::{Camera, Effects, Show, Soundscape, View};
use crate::gfx::Color;
use crate::math::Vec2;
use crate::ui::Canvas;

impl Show for Round {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        if let Phase::Intro(story) = self.phase {
            return story.draw(
                canvas,
                &PAGES,
                &[view.hint(&[DONE], "Go on"), view.hint(&[SKIP], "Skip")],
            );
        }
        self.draw_world(canvas, view);
        if self.is_in_editor() {
            self.draw_editor(canvas, view);
        } else {
            self.draw_hud(canvas, view);
        }
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.on_event(*event, effects);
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

impl Round {
    /// All but the words and the buttons.
    pub(super) fn draw_world(&self, canvas: &mut Canvas, view: &View) {
        let level = self.plan.level();
        let corner = self.corner();
        scenery::backdrop(canvas, level.theme, corner.x, view.effects.clock);
        self.draw_god(canvas, view);
        canvas.looking_from(corner + view.effects.jolt(), |canvas| {
            scenery::pond(canvas, level, self.camera(), view.effects.clock);
            scenery::terrain(canvas, level, self.camera());
            scenery::landmarks(canvas, level, self.race.winner.is_some());
            self.draw_traps(canvas, view);
            self.draw_chase(canvas, view);
            self.draw_runners(canvas, view);
            view.effects.draw(canvas);
        });
    }

    fn is_in_editor(&self) -> bool {
        matches!(self.phase, Phase::Editing | Phase::Thinking(Task::Proving))
    }

    pub(super) fn camera(&self) -> Camera {
        if self.is_in_editor() { self.editor.camera } else { self.race.camera }
    }
}
