//! How each kind of enemy looks and sounds, alive and dying.

use super::event::Impact;
use super::tuning::FLINCH_TICKS;
use crate::assets::interlopers::{self as art, sounds};
use crate::assets::palette::{RED, STEEL};
use crate::assets::{SheetId, SoundId};
use crate::gfx::Style;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, alpha};

/// From the dragon's centre to the middle of its head's frame, which is at (46, 56) of its body's.
const DRAGON_HEAD: Vec2 = vec2(0.0, 14.0);

/// The show of one kind of enemy.
pub(super) struct Figure {
    sheet: SheetId,
    /// The frames of its loop. Those of a damaged one follow them, if it can be damaged.
    frames: usize,
    ticks_a_frame: usize,
    /// From its centre down to the middle of its frame, in pixels.
    drop: f32,
    pub(super) wreck: Wreck,
}

/// How an enemy dies.
pub(super) struct Wreck {
    /// From 1 to 10: the size of its blast.
    pub(super) weight: u32,
    /// The first of its two frames of debris.
    pub(super) first_scrap: usize,
    pub(super) sound: SoundId,
}

/// One enemy at one moment.
pub(super) struct Pose {
    pub(super) at: Vec2,
    /// In ticks.
    pub(super) clock: usize,
    pub(super) is_torn: bool,
    /// Ticks for which it still shows its last wound.
    pub(super) flinch: u32,
    /// How near it is to firing, from 0 to 1.
    pub(super) wind_up: f32,
}

pub(super) static DRONE: Figure = Figure {
    sheet: art::DRONE,
    frames: 4,
    ticks_a_frame: 8,
    drop: 0.0,
    wreck: Wreck { weight: 1, first_scrap: 0, sound: sounds::DRONE_DESTROYED },
};

pub(super) static BEE: Figure = Figure {
    sheet: art::BEE,
    frames: 4,
    ticks_a_frame: 2,
    drop: 0.0,
    wreck: Wreck { weight: 1, first_scrap: 2, sound: sounds::BEE_DESTROYED },
};

pub(super) static FIGHTER: Figure = Figure {
    sheet: art::FIGHTER,
    frames: 2,
    ticks_a_frame: 5,
    drop: 0.0,
    wreck: Wreck { weight: 2, first_scrap: 4, sound: sounds::FIGHTER_DESTROYED },
};

pub(super) static TURTLE: Figure = Figure {
    sheet: art::TURTLE,
    frames: 4,
    ticks_a_frame: 11,
    drop: 3.0,
    wreck: Wreck { weight: 3, first_scrap: 6, sound: sounds::TURTLE_DESTROYED },
};

pub(super) static DRAGON: Figure = Figure {
    sheet: art::DRAGON,
    frames: 4,
    ticks_a_frame: 10,
    drop: -12.0,
    wreck: Wreck { weight: 10, first_scrap: 8, sound: sounds::DRAGON_DESTROYED },
};

pub(super) static JELLY: Figure = Figure {
    sheet: art::JELLY,
    frames: 4,
    ticks_a_frame: 9,
    drop: 5.0,
    wreck: Wreck { weight: 2, first_scrap: 8, sound: sounds::JELLY_DESTROYED },
};

pub(super) static MINE: Figure = Figure {
    sheet: art::MINE,
    frames: 4,
    ticks_a_frame: 6,
    drop: 0.0,
    wreck: Wreck { weight: 3, first_scrap: 2, sound: sounds::FIGHTER_DESTROYED },
};

pub(super) static MOTH: Figure = Figure {
    sheet: art::MOTH,
    frames: 4,
    ticks_a_frame: 4,
    drop: 0.0,
    wreck: Wreck { weight: 2, first_scrap: 6, sound: sounds::BEE_DESTROYED },
};

pub(super) static PRISM: Figure = Figure {
    sheet: art::PRISM,
    frames: 4,
    ticks_a_frame: 8,
    drop: 0.0,
    wreck: Wreck { weight: 3, first_scrap: 6, sound: sounds::GLASS_DESTROYED },
};

pub(super) static WRAITH: Figure = Figure {
    sheet: art::WRAITH,
    frames: 4,
    ticks_a_frame: 6,
    drop: -4.0,
    wreck: Wreck { weight: 3, first_scrap: 8, sound: sounds::WRAITH_DESTROYED },
};

pub(super) static CORSAIR: Figure = Figure {
    sheet: art::CORSAIR,
    frames: 2,
    ticks_a_frame: 4,
    drop: 0.0,
    wreck: Wreck { weight: 10, first_scrap: 4, sound: sounds::DRAGON_DESTROYED },
};

pub(super) static BASTION: Figure = Figure {
    sheet: art::BASTION,
    frames: 4,
    ticks_a_frame: 12,
    drop: 3.0,
    wreck: Wreck { weight: 10, first_scrap: 6, sound: sounds::DRAGON_DESTROYED },
};

pub(super) static OVERSEER: Figure = Figure {
    sheet: art::OVERSEER,
    frames: 4,
    ticks_a_frame: 4,
    drop: 2.0,
    wreck: Wreck { weight: 10, first_scrap: 0, sound: sounds::DRAGON_DESTROYED },
};

impl Figure {
    pub(super) fn is_dragon(&self) -> bool {
        self.sheet == art::DRAGON
    }

    /// How a shot lands that leaves it with this much health.
    pub(super) fn impact(&self, health: u32) -> Impact {
        match health {
            0 => Impact::Fatal,
            _ if self.sheet == art::TURTLE || self.sheet == art::BASTION => Impact::Shell,
            _ => Impact::Wound,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, pose: &Pose) {
        let beat = pose.clock / self.ticks_a_frame % self.frames;
        let flinch = pose.flinch as f32 / FLINCH_TICKS as f32;
        let glare = if self.wreck.weight > 3 { 0.2 } else { 0.85 };
        let style = Style::PLAIN.flash(STEEL[4].with_alpha(alpha(flinch * glare)));
        let at = pose.at - vec2(0.0, flinch * 2.0);
        if self.is_dragon() {
            canvas.glow(at, 84.0, RED[2].with_alpha(70));
        }
        let frame = beat + self.frames * usize::from(pose.is_torn);
        canvas.centred(self.sheet, frame, at + vec2(0.0, self.drop), style);
        if self.is_dragon() {
            let jaws = (pose.wind_up * 1.3).ceil() as usize + 3 * usize::from(pose.is_torn);
            canvas.centred(art::DRAGON_HEAD, jaws, at + DRAGON_HEAD, style);
        }
    }
}
