//! The tools that work by themselves: spurs, bees, the lantern, the coat and the scarecrow.

use std::f32::consts::TAU;

use serde::Serialize;

use super::damage::{Blow, Source};
use super::event::{Event, Out};
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::Circle;
use crate::math::Vec2;

/// The scarecrow that a dash has left.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Scarecrow {
    pub(super) at: Vec2,
    /// Ticks until the next can be left. It stands for all but the last [`SCARECROW_REST`].
    pub(super) life: u32,
}

impl World {
    pub(super) fn work_gear(&mut self, out: &mut Out) {
        self.keep_scarecrow(out);
        if self.farmer.is_dashing() && self.farmer.dash_timer.is_multiple_of(SPURS_PERIOD) {
            self.use_tool(Tool::Spurs, Circle::new(self.farmer.at, SPURS_RANGE), SPURS_DAMAGE, out);
        }
        if self.clock.is_multiple_of(BEE_PERIOD) {
            for bee in self.bees() {
                let sting = Blow::new(Source::Tool(Tool::Beehive), BEE_DAMAGE);
                self.strike_around(Circle::new(bee, BEE_RANGE), sting, 0.0, out);
            }
        }
        if self.clock.is_multiple_of(LANTERN_PERIOD) && self.calendar.is_dark() {
            let light = Circle::new(self.farmer.at, LANTERN_RANGE);
            self.use_tool(Tool::Lantern, light, LANTERN_DAMAGE, out);
        }
        if self.farmer.grace == FARMER_GRACE - 1 && self.farmer.tools.has(Tool::Coat) {
            out.emit(Event::Thorns);
            self.use_tool(Tool::Coat, Circle::new(self.farmer.at, COAT_RANGE), COAT_DAMAGE, out);
        }
    }

    /// Does `damage` for each copy of a tool to all in an area.
    fn use_tool(&mut self, tool: Tool, area: Circle, damage: u32, out: &mut Out) {
        let copies = self.farmer.tools.count(tool);
        if copies > 0 {
            self.strike_around(
                area,
                Blow::new(Source::Tool(tool), damage * copies),
                GEAR_SHOVE,
                out,
            );
        }
    }

    /// Where the bees are. They are spaced evenly, and the clock turns them.
    pub(super) fn bees(&self) -> impl Iterator<Item = Vec2> + use<> {
        let count = BEES_A_HIVE * self.farmer.tools.count(Tool::Beehive);
        let turn = (self.clock % BEE_LAP) as f32 / BEE_LAP as f32;
        let centre = self.farmer.at;
        let way = move |bee: u32| Vec2::from_angle((turn + bee as f32 / count as f32) * TAU);
        (0..count).map(move |bee| centre + way(bee) * BEE_ORBIT)
    }

    /// Where the scarecrow is, while it stands.
    pub(super) fn lure(&self) -> Option<Vec2> {
        self.scarecrow.filter(|it| it.life > SCARECROW_REST).map(|it| it.at)
    }

    fn keep_scarecrow(&mut self, out: &mut Out) {
        let copies = self.farmer.tools.count(Tool::Scarecrow);
        match &mut self.scarecrow {
            Some(scarecrow) if scarecrow.life > 0 => scarecrow.life -= 1,
            Some(_) => self.scarecrow = None,
            None if copies > 0 && self.farmer.dash_timer == DASH_COOL_DOWN => {
                let life = SCARECROW_REST + SCARECROW_TICKS * copies;
                self.scarecrow = Some(Scarecrow { at: self.farmer.at, life });
                out.emit(Event::Moved(self.farmer.at));
            }
            None => {}
        }
    }
}
