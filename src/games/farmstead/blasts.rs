//! What strikes a circle of ground after a warning: lobbed pumpkins, bosses' blows, and the
//! farmer's own eggs, shards and compost.

use serde::Serialize;

use super::damage::{Blow, Source};
use super::event::{Event, Out};
use super::tools::Tool;
use super::tuning::{BLAST_SHOVE, BLASTS, BlastStats, HAIL_CHILL};
use super::world::World;
use crate::collide::Circle;
use crate::math::Vec2;

/// A kind of blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum BlastKind {
    Pumpkin,
    Slam,
    Spikes,
    Comet,
    Egg,
    Shards,
    Compost,
}

impl BlastKind {
    pub(super) fn stats(self) -> &'static BlastStats {
        &BLASTS[self as usize]
    }

    /// The tool that makes it, if it is on the farmer's side.
    pub(super) fn tool(self) -> Option<Tool> {
        match self {
            Self::Egg => Some(Tool::Eggs),
            Self::Shards => Some(Tool::Mallet),
            Self::Compost => Some(Tool::Compost),
            Self::Pumpkin | Self::Slam | Self::Spikes | Self::Comet => None,
        }
    }
}

/// A blast that is yet to strike.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Blast {
    pub(super) kind: BlastKind,
    /// Where it was thrown from, for the picture.
    pub(super) from: Vec2,
    pub(super) at: Vec2,
    /// Ticks until it strikes.
    pub(super) fuse: u32,
}

impl Blast {
    pub(super) fn new(kind: BlastKind, at: Vec2) -> Self {
        Self { kind, from: at, at, fuse: kind.stats().fuse }
    }

    pub(super) fn thrown(kind: BlastKind, from: Vec2, at: Vec2) -> Self {
        Self { from, ..Self::new(kind, at) }
    }

    /// The same, this many ticks later.
    pub(super) fn delayed(self, ticks: u32) -> Self {
        Self { fuse: self.fuse + ticks, ..self }
    }

    pub(super) fn area(&self) -> Circle {
        Circle::new(self.at, self.kind.stats().radius)
    }

    pub(super) fn is_hostile(&self) -> bool {
        self.kind.tool().is_none()
    }
}

impl World {
    pub(super) fn burn_fuses(&mut self, out: &mut Out) {
        for blast in &mut self.blasts {
            blast.fuse = blast.fuse.saturating_sub(1);
        }
        let due: Vec<_> = self.blasts.extract_if(.., |blast| blast.fuse == 0).collect();
        for blast in due {
            out.emit(Event::Blast(blast.kind, blast.at));
            match blast.kind.tool() {
                Some(tool) => self.blast_enemies(&blast, tool, out),
                None => self.blast_the_farm(&blast, out),
            }
        }
    }

    fn blast_enemies(&mut self, blast: &Blast, tool: Tool, out: &mut Out) {
        if blast.kind == BlastKind::Shards {
            for index in self.enemies_within(blast.area()) {
                self.enemies[index].chill = self.enemies[index].chill.max(HAIL_CHILL);
            }
        }
        let damage = blast.kind.stats().damage * self.farmer.tools.count(tool);
        self.strike_around(blast.area(), Blow::new(Source::Tool(tool), damage), BLAST_SHOVE, out);
    }

    fn blast_the_farm(&mut self, blast: &Blast, out: &mut Out) {
        let stats = blast.kind.stats();
        if self.farmer.at.distance(blast.at) <= stats.radius {
            self.hurt_farmer(stats.damage, out);
        }
        for index in 0..self.plants.len() {
            if self.plants[index].at().distance(blast.at) <= stats.radius {
                self.hurt_plant(index, stats.plant_damage, out);
            }
        }
    }
}
