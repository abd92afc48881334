//! The five bosses, each put together from moving parts.

use std::f32::consts::TAU;

use super::super::Campaign;
use super::super::boss::{Act, Boss};
use super::super::gun::Orbit;
use super::super::tuning::DEATH_TICKS;
use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, arcade, interlopers as art};
use crate::games::interlopers::tuning::FLINCH_TICKS;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, alpha, colored};

/// Puts one boss together.
type Figure = fn(&mut Puppet);

/// Each stage's boss: how it is drawn, and the colour of its aura.
const BOSSES: [(Figure, Color); 5] = [
    (lantern_mother, VIOLET[2]),
    (scrapjaw, GOLD[0]),
    (queen, GOLD[1]),
    (orrery, LEAF[4]),
    (star_eater, RED[2]),
];

/// The path of the Orrery's worlds, which is that of the muzzles in its second pattern.
const WORLDS: Orbit = Orbit { muzzles: 4, radius: vec2(88.0, 44.0), period: 480.0 };
const TENTACLE_LINKS: usize = 9;
const COILS: usize = 30;

/// A boss being drawn. Places are in pixels from its centre.
struct Puppet<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    at: Vec2,
    style: Style,
    /// In ticks.
    clock: usize,
    /// The index of its pattern.
    phase: usize,
    /// How near its first gun is to firing, from 0 to 1.
    wind_up: f32,
}

pub(super) fn draw(game: &Campaign, boss: &Boss, canvas: &mut Canvas, clock: usize) {
    let (figure, aura) = BOSSES[game.progress.stage];
    let dying = if boss.act == Act::Dying { boss.clock as f32 / DEATH_TICKS as f32 } else { 0.0 };
    let glare = 0.1 * boss.flinch as f32 / FLINCH_TICKS as f32 + dying * dying;
    let at = boss.at + vec2(sin(clock as f32 * 1.7), 0.0) * (4.0 * dying);
    let gun_clock = if boss.act == Act::Fighting { boss.clock as i32 } else { i32::MIN };
    canvas.glow(at, 100.0, aura.with_alpha(70));
    death_rays(canvas, at, dying);
    figure(&mut Puppet {
        canvas,
        at,
        style: Style::PLAIN.flash(STEEL[4].with_alpha(alpha(glare))),
        clock: boss.age as usize + clock - game.ticks as usize,
        phase: boss.phase,
        wind_up: boss.pattern().guns[0].wind_up(gun_clock, game.difficulty),
    });
    if boss.is_shielded {
        let scale = Vec2::splat(2.3 + 0.06 * sin(clock as f32 * 0.3));
        canvas.turned((arcade::RING, 0), at, 0.0, scale, colored(SKY[3]).additive());
    }
}

/// Light that breaks out of a dying boss, ray by ray.
fn death_rays(canvas: &mut Canvas, at: Vec2, dying: f32) {
    for ray in 0..(dying * 14.0) as u32 {
        let angle = ray as f32 * 2.4 + dying * 0.4;
        let middle = at + Vec2::from_angle(angle) * 90.0;
        canvas.turned(
            (arcade::GLOW, 0),
            middle,
            angle,
            vec2(4.5, 0.22),
            colored(GOLD[4]).additive(),
        );
    }
}

impl Puppet<'_, '_> {
    /// A swing between -1 and 1 that takes `period` ticks, and is `lag` of a period late.
    fn swing(&self, period: f32, lag: f32) -> f32 {
        sin(TAU * (self.clock as f32 / period - lag))
    }

    /// 1 in its last pattern, when it shows its wounds, and otherwise 0.
    fn wounded(&self) -> usize {
        usize::from(self.phase == 2)
    }

    fn part(&mut self, sheet: SheetId, frame: usize, offset: Vec2) {
        self.canvas.centred(sheet, frame, self.at + offset, self.style);
    }

    /// A part on the right, and its mirror image.
    fn pair(&mut self, sheet: SheetId, frame: usize, offset: Vec2) {
        self.part(sheet, frame, offset);
        let mirrored = self.at + vec2(-offset.x, offset.y);
        self.canvas.centred(sheet, frame, mirrored, self.style.flip_x(true));
    }

    /// A pair of tentacles, each from `root` to `tip`, with a wave running down it.
    fn tentacles(&mut self, root: Vec2, tip: Vec2, lag: f32) {
        for link in (0..TENTACLE_LINKS).rev() {
            let along = link as f32 / (TENTACLE_LINKS - 1) as f32;
            let wave = self.swing(110.0, along * 0.8 + lag) * 22.0 * along * (1.15 - along);
            self.pair(
                art::MOTHER_LINK,
                link * 5 / TENTACLE_LINKS,
                root.lerp(tip, along) + vec2(wave, 0.0),
            );
        }
    }
}

fn lantern_mother(boss: &mut Puppet) {
    let bob = vec2(0.0, 2.0 * boss.swing(110.0, 0.0));
    boss.tentacles(vec2(10.0, 24.0), vec2(12.0, 72.0), 0.0);
    boss.tentacles(vec2(27.0, 22.0), vec2(40.0, 64.0), 0.3);
    boss.tentacles(vec2(40.0, 16.0), vec2(74.0, 44.0), 0.6);
    boss.pair(art::MOTHER_LANTERN, boss.clock / 9, vec2(74.0, 58.0));
    let pulse = usize::from(boss.swing(110.0, 0.25) > 0.0);
    boss.part(art::MOTHER_BELL, 2 * boss.wounded() + pulse, vec2(0.0, -4.0) + bob);
    let is_blinking = boss.clock % 200 < 8;
    boss.part(art::MOTHER_EYE, if is_blinking { 0 } else { boss.phase }, vec2(0.0, -3.0) + bob);
}

fn scrapjaw(boss: &mut Puppet) {
    for leg in 0..3 - boss.wounded() {
        let hip = vec2(66.0 - 2.0 * leg as f32, -24.0 + 13.0 * leg as f32);
        boss.pair(art::SCRAPJAW_LEG, boss.clock / 8 + leg, hip);
    }
    let claw = vec2(70.0 + 2.0 * boss.swing(130.0, 0.0), 36.0 - 6.0 * boss.wind_up);
    for joint in 0..3 {
        let place = vec2(38.0, 14.0).lerp(claw - vec2(6.0, 16.0), joint as f32 / 2.0);
        boss.pair(art::SCRAPJAW_JOINT, 0, place);
    }
    boss.part(art::SCRAPJAW_SHELL, boss.wounded(), vec2(0.0, -8.0 + 1.5 * boss.swing(64.0, 0.0)));
    let is_open = boss.wind_up > 0.2 || boss.clock % 90 < 20;
    boss.pair(art::SCRAPJAW_CLAW, is_open.into(), claw);
}

fn queen(boss: &mut Puppet) {
    let bob = vec2(0.0, 2.0 * boss.swing(70.0, 0.0));
    let beat = [0, 1, 2, 1][boss.clock / 3 % 4];
    boss.pair(art::QUEEN_WING, 3 * boss.wounded() + beat, vec2(52.0, -22.0) + bob);
    let reach = vec2(2.0 * boss.swing(90.0, 0.0) + 3.0 * boss.wind_up, -4.0 * boss.wind_up);
    boss.pair(art::QUEEN_SCYTHE, 0, vec2(32.0, 14.0) + reach + bob);
    boss.part(art::QUEEN_BODY, boss.wounded(), bob);
}

fn orrery(boss: &mut Puppet) {
    let worlds =
        [0, 1, 2, 3].map(|number| (number as usize, WORLDS.offset(number, boss.clock as f32)));
    for &(frame, place) in worlds.iter().filter(|(_, place)| place.y < 0.0) {
        boss.part(art::ORRERY_WORLD, frame, place);
    }
    boss.part(art::ORRERY_RING, boss.clock / (7 - 2 * boss.phase), Vec2::ZERO);
    boss.part(art::ORRERY_CORE, boss.wounded(), Vec2::ZERO);
    boss.part(art::ORRERY_EYE, (boss.wind_up * 2.0).ceil() as usize, Vec2::ZERO);
    for &(frame, place) in worlds.iter().filter(|(_, place)| place.y >= 0.0) {
        boss.part(art::ORRERY_WORLD, frame, place);
    }
}

/// Its body runs in a figure of eight behind its head.
fn star_eater(boss: &mut Puppet) {
    for coil in (0..COILS).rev() {
        let along = coil as f32 * 0.19;
        let ripple = boss.swing(140.0, coil as f32 / 11.0) * along.min(1.0);
        let place =
            vec2(125.0 * sin(along) + 4.0 * ripple, -16.0 - 36.0 * sin(2.0 * along) + 7.0 * ripple);
        boss.part(art::EATER_COIL, coil * coil * 5 / (COILS * COILS), place);
    }
    let bob = vec2(0.0, 2.0 * boss.swing(140.0, 0.0));
    boss.part(art::EATER_JAW, 0, vec2(0.0, 30.0 + 15.0 * boss.wind_up) + bob);
    boss.part(art::EATER_HEAD, boss.wounded(), vec2(0.0, -8.0) + bob);
}
