//! Choosing a level on the map of the week.

use super::{LEVEL_COUNT, Week, round_on};
use crate::games::gods_plan::controls::{DONE, GRAB, LEFT, RIGHT};
use crate::games::gods_plan::event::{Event, Outbox};
use crate::gfx::Rect;

/// Where each level is on the map, in pixels.
pub(in super::super) const STOPS: [(i32, i32); LEVEL_COUNT] = [
    (38, 186),
    (76, 186),
    (114, 186),
    (156, 186),
    (186, 186),
    (244, 186),
    (302, 252),
    (342, 252),
    (382, 252),
    (434, 186),
    (472, 166),
    (504, 136),
    (534, 102),
    (566, 80),
    (600, 84),
];
/// What counts as pointing at a level, from its place.
const STOP_AREA: Rect = Rect::new(-15, -24, 30, 36);

impl Week {
    pub(super) fn walk_the_map(&mut self, out: &mut Outbox) {
        let keys = self.controller;
        let step = isize::from(keys.pressed(RIGHT)) - isize::from(keys.pressed(LEFT));
        let is_clicked = keys.pressed(GRAB);
        let pointed = self.pointed_stage().filter(|_| is_clicked || keys.pointer_moved());
        if let Some(stage) = pointed.filter(|&stage| stage != self.stage) {
            self.go_to(stage, out);
        }
        if keys.pressed(DONE) || (is_clicked && pointed.is_some()) {
            out.emit(Event::Picked);
            self.enter_level();
        } else if step != 0 {
            match self.progress.open_stage_beyond(self.stage, step) {
                Some(stage) => self.go_to(stage, out),
                None => out.emit(Event::Refused),
            }
        }
    }

    /// The open level that is under the pointer.
    fn pointed_stage(&self) -> Option<usize> {
        let pointer = self.controller.pointer()?;
        let stage = STOPS.iter().position(|&(x, y)| pointer.is_in(STOP_AREA.offset(x, y)))?;
        self.progress.is_open(stage).then_some(stage)
    }

    fn go_to(&mut self, stage: usize, out: &mut Outbox) {
        self.stage = stage;
        self.round = round_on(stage, self.round.settings, self.round.seed);
        out.emit(Event::Picked);
    }
}
