//! The bosses, part by part, with their open weak points and their health bar.

use crate::assets::palette::{GOLD, RED, SKY, STEEL, VIOLET};
use crate::assets::short_order as art;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::boss::{Activity, Boss, BossKind, Part};
use crate::games::short_order::tuning::*;
use crate::gfx::Style;
use crate::math::{Vec2, sin, vec2};
use crate::ui::{BossBar, Canvas, alpha};

/// How long a boss flashes after a hit, and how long it winces, in ticks.
const FLASH_TICKS: u32 = 5;
const WINCE_TICKS: u32 = 20;
/// A weak point blinks for this many ticks before it closes.
const CLOSING_TICKS: u32 = 40;
const ARM_LINKS: u32 = 8;
const BAR_WIDTH: i32 = 240;

/// The frames of each boss's face.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Glaring,
    Attacking,
    Hurt,
}

/// A boss as it is drawn in one frame.
struct Pose<'a> {
    boss: &'a Boss,
    core: Vec2,
    face: Face,
    style: Style,
    clock: usize,
}

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    let Some(boss) = &game.boss else { return };
    let pose = Pose::new(boss, clock);
    match boss.kind {
        BossKind::BigStack => pose.big_stack(canvas),
        BossKind::GeneralAdmission => pose.general(canvas),
        BossKind::Chef => pose.chef(canvas),
    }
    if let Some((part, charge)) = boss.wind_up() {
        canvas.glow(boss.at(part), 20.0 + 26.0 * charge, VIOLET[2].with_alpha(alpha(0.3 + charge)));
    }
    if let Some(part) = boss.open_part(0) {
        weak_point(boss, boss.at(part), canvas, clock);
    }
}

pub(super) fn health_bar(boss: &Boss, canvas: &mut Canvas) {
    let phase = boss.current_phase();
    let entered = boss.age as f32 / BOSS_ENTRANCE_TICKS as f32;
    let bar = BossBar {
        name: boss.build().name,
        caption: phase.name,
        phases: boss.build().phases.len() as u32,
        phase: boss.phase as u32,
        health: boss.health as f32 / phase.health as f32,
        entrance: if boss.activity == Activity::Entering { entered } else { 1.0 },
        flash: f32::from(boss.since_hit < FLASH_TICKS),
        colors: [RED[1], RED[2], RED[3]],
    };
    bar.draw(canvas, (FIELD.x as i32 - BAR_WIDTH) / 2, 2, BAR_WIDTH);
}

/// Its light shrinks with each hit that it takes.
fn weak_point(boss: &Boss, at: Vec2, canvas: &mut Canvas, clock: usize) {
    let left = 1.0 - boss.hits as f32 / HITS_AN_OPENING as f32;
    let is_closing = boss.open_part(CLOSING_TICKS).is_none();
    let style = Style::PLAIN.opacity(if is_closing && clock / 4 % 2 == 1 { 110 } else { 255 });
    canvas.glow(at, 22.0 + 26.0 * left, SKY[2]);
    canvas.centred(art::WEAK_POINT, clock / 6, at, style);
    canvas.centred(art::BRACKETS, 0, at, style);
}

impl<'a> Pose<'a> {
    fn new(boss: &'a Boss, clock: usize) -> Self {
        let is_shaken = matches!(boss.activity, Activity::Raging | Activity::Dying);
        let face = match boss.activity {
            _ if boss.since_hit < WINCE_TICKS || boss.is_dying() => Face::Hurt,
            Activity::Raging | Activity::Tasting => Face::Attacking,
            _ if boss.wind_up().is_some() || boss.open_part(0) == Some(Part::Core) => {
                Face::Attacking
            }
            _ => Face::Glaring,
        };
        let flash = match boss.activity {
            _ if boss.since_hit < FLASH_TICKS => STEEL[4].with_alpha(110),
            Activity::Dying => {
                GOLD[4].with_alpha(alpha(0.8 * Self::death(boss) * Self::death(boss)))
            }
            _ => RED[2].with_alpha(if is_shaken { 90 } else { 16 * boss.phase as u8 }),
        };
        let shake = if is_shaken { 3.0 * sin(clock as f32 * 1.7) } else { 0.0 };
        let core = boss.at(Part::Core) + vec2(shake, 0.0);
        Self { boss, core, face, style: Style::PLAIN.flash(flash), clock }
    }

    /// How far its death has gone, from 0 to 1.
    fn death(boss: &Boss) -> f32 {
        if boss.is_dying() { boss.age as f32 / BOSS_DEATH_TICKS as f32 } else { 0.0 }
    }

    /// Where a piece that rests `down` pixels below the core is. The pieces breathe out of step,
    /// and drift apart as the boss dies.
    fn piece(&self, down: f32) -> Vec2 {
        let breath = 1.4 * sin(self.clock as f32 / 11.0 + down / 22.0);
        let wobble = 9.0 * Self::death(self.boss) * sin(self.clock as f32 / 5.0 + down);
        self.core + vec2(wobble, down * (1.0 + 0.2 * Self::death(self.boss)) + breath)
    }

    /// Draws the arm of a hand, from a shoulder at `shoulder` from the core on the right side.
    /// Returns where the hand is.
    fn arm(&self, hand: Part, link: usize, shoulder: Vec2, grip: f32, canvas: &mut Canvas) -> Vec2 {
        let side = if hand == Part::Left { -1.0 } else { 1.0 };
        let start = self.core + vec2(side * shoulder.x, shoulder.y);
        let droop = 90.0 * Self::death(self.boss) * Self::death(self.boss);
        let at = self.boss.at(hand) + vec2(0.0, droop);
        let wrist = at - vec2(0.0, grip);
        let elbow = vec2((start.x + wrist.x) / 2.0, start.y.min(wrist.y) - 14.0);
        let links = ARM_LINKS.max((start.distance(wrist) / 8.0) as u32);
        for index in 0..links {
            let along = index as f32 / links as f32;
            let place = start.lerp(elbow, along).lerp(elbow.lerp(wrist, along), along);
            canvas.centred(art::BOSS_LINKS, link, place, self.style);
        }
        at
    }

    fn is_busy(&self, part: Part) -> bool {
        self.boss.wind_up().is_some_and(|(winding, _)| winding == part)
            || self.boss.open_part(0) == Some(part)
    }

    fn big_stack(&self, canvas: &mut Canvas) {
        for (hand, bottle, side) in [(Part::Left, 0, -1.0), (Part::Right, 2, 1.0)] {
            let at = self.arm(hand, 0, vec2(56.0, 8.0), 16.0, canvas);
            let frame = bottle + usize::from(self.is_busy(hand));
            let style = self.style.flip_x(hand == Part::Left);
            canvas.centred(art::STACK_BOTTLES, frame, at - vec2(2.0 * side, 6.0), style);
        }
        let gape = if self.is_busy(Part::Core) || !self.boss.is_fighting() { 14.0 } else { 0.0 };
        canvas.centred(art::STACK_LAYERS, 3, self.piece(-1.0), self.style);
        for (layer, down) in [(2, 34.0), (1, 23.0), (0, 12.0)] {
            canvas.centred(art::STACK_LAYERS, layer, self.piece(down + gape / 4.0), self.style);
        }
        canvas.centred(art::STACK_BUN, self.face as usize, self.piece(-21.0 - gape), self.style);
    }

    fn general(&self, canvas: &mut Canvas) {
        for hand in [Part::Left, Part::Right] {
            let at = self.arm(hand, 1, vec2(34.0, -48.0), 0.0, canvas);
            let frame = self.clock / if self.is_busy(hand) { 2 } else { 5 };
            canvas.centred(art::GENERAL_REEL, frame, at, self.style);
        }
        let boiling = self.clock / if self.is_busy(Part::Core) { 3 } else { 12 };
        canvas.centred(art::GENERAL_TOP, boiling, self.piece(-114.0), self.style);
        canvas.centred(art::GENERAL_TUB, self.face as usize, self.piece(-59.0), self.style);
        canvas.centred(art::GENERAL_SAUCER, self.clock / 10, self.piece(-9.0), self.style);
    }

    fn chef(&self, canvas: &mut Canvas) {
        for (hand, tool) in [(Part::Left, 0), (Part::Right, 1)] {
            let at = self.arm(hand, 2, vec2(50.0, 22.0), 34.0, canvas);
            canvas.centred(art::CHEF_HANDS, tool, at - vec2(0.0, 12.0), self.style);
        }
        canvas.centred(art::CHEF_COAT, self.clock / 9, self.piece(30.0), self.style);
        canvas.centred(art::CHEF_HEAD, self.face as usize, self.piece(-24.0), self.style);
        let jump = if self.face == Face::Hurt { 8.0 } else { 0.0 };
        canvas.centred(art::CHEF_HAT, 0, self.piece(-80.0 - jump), self.style);
    }
}
