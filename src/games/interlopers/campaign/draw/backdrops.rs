//! What lies behind each stage: layers that scroll faster the nearer they are.

use super::super::Campaign;
use super::super::boss::Act;
use super::super::progress::Scene;
use super::super::tuning::{DEATH_TICKS, WARNING_TICKS};
use crate::assets::interlopers as art;
use crate::assets::palette::NIGHT;
use crate::games::interlopers::draw::{AREA, Layer, dust};
use crate::math::vec2;
use crate::ui::{Canvas, alpha};

/// Each stage's layers, farthest first.
const STAGES: [&[Layer]; 5] = [
    &[
        Layer::Tiles { sheet: art::SEA, speed: 0.6 },
        Layer::Props { sheet: art::CLOUD, speed: 1.1, pitch: 230 },
        Layer::Props { sheet: art::CLOUD, speed: 1.9, pitch: 410 },
    ],
    &[
        Layer::Tiles { sheet: art::DUST, speed: 0.2 },
        Layer::Props { sheet: art::WRECK, speed: 0.45, pitch: 260 },
        Layer::Props { sheet: art::ASTEROID, speed: 0.8, pitch: 95 },
        Layer::Walls { sheet: art::GIRDERS, speed: 1.5 },
    ],
    &[
        Layer::Tiles { sheet: art::COMB, speed: 0.4 },
        Layer::Props { sheet: art::COMB_RAFT, speed: 0.75, pitch: 210 },
        Layer::Walls { sheet: art::COMB_WALL, speed: 1.2 },
    ],
    &[
        Layer::Tiles { sheet: art::CITADEL, speed: 1.0 },
        Layer::Walls { sheet: art::CITADEL_WALL, speed: 2.0 },
    ],
    &[
        Layer::Tiles { sheet: art::MAW, speed: 0.7 },
        Layer::Still { sheet: art::BLACK_SUN, at: vec2(240.0, 84.0) },
        Layer::Walls { sheet: art::RIBS, speed: 2.0 },
    ],
];

/// How much darker the backdrop is behind a boss, whose bullets must stand out from it.
const BOSS_SHADE: f32 = 0.42;
/// Added to a stage's clock, so that its props are in view from the start.
const HEAD_START: usize = 1000;

pub(super) fn draw(game: &Campaign, canvas: &mut Canvas, since_end: u32) {
    let clock = (game.progress.stage_ticks + since_end) as usize + HEAD_START;
    for layer in STAGES[game.progress.stage] {
        layer.draw(canvas, clock);
    }
    let shade = boss_presence(game) * BOSS_SHADE;
    if shade > 0.0 {
        canvas.fill(AREA, NIGHT[0].with_alpha(alpha(shade)));
    }
    let is_racing = matches!(game.progress.scene, Scene::Cleared(_));
    dust(canvas, clock, if is_racing { 3.0 } else { 0.3 });
}

/// From 0, before a boss is announced and after it has died, to 1.
fn boss_presence(game: &Campaign) -> f32 {
    match &game.boss {
        Some(boss) if boss.act == Act::Dying => 1.0 - boss.clock as f32 / DEATH_TICKS as f32,
        Some(_) => 1.0,
        None if game.progress.scene == Scene::Warning => {
            game.progress.clock as f32 / WARNING_TICKS as f32
        }
        None => 0.0,
    }
}
