//! All that follows from events and cannot change play: particles, floating text, shake, flashes
//! and sounds. It has a random generator of its own.

use super::particles::Particle;
use super::{Burst, Look, TICKS_PER_SECOND};
use crate::assets::palette::GOLD;
use crate::assets::{SheetId, SoundId, arcade};
use crate::gfx::Color;
use crate::math::{Rng, Vec2, vec2};
use crate::ui::{Canvas, Ink, SCREEN, alpha};

/// Beyond these, new ones are dropped, so that a massacre costs a bounded time.
const MOST_PARTICLES: usize = 3000;
const MOST_FLOATERS: usize = 48;
const MOST_SOUNDS_A_TICK: usize = 24;

const FLOATER_TICKS: u32 = 48;
const FLASH_TICKS: u32 = 10;
/// The least time between two flashes of the whole screen: under three a second.
const FLASH_REST_TICKS: u32 = TICKS_PER_SECOND / 3 + 1;
/// The share of a shake that is left a tick later.
const SHAKE_DECAY: f32 = 0.86;
/// How far to one side a sound at the screen's edge is heard, from 0 to 1.
const WIDEST_PAN: f32 = 0.6;

/// The effects that the player has turned down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Accessibility {
    pub(crate) no_shake: bool,
    pub(crate) reduced_flashing: bool,
}

/// A sound effect to start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sound {
    pub(crate) id: SoundId,
    /// From -1, left, to 1, right.
    pub(crate) pan: f32,
    /// A ratio: 1 is as written.
    pub(crate) pitch: f32,
}

/// Text that rises and fades.
#[derive(Clone)]
struct Floater {
    text: String,
    at: Vec2,
    color: Color,
    age: u32,
    /// What it adds up to, if it shows a sum that more points may join.
    sum: Option<u64>,
}

/// Sums that float nearer to each other than this become one, in pixels.
const SUM_REACH: f32 = 40.0;

/// For how long the place of a death stays marked: longer than any game's outro.
const DEATH_TICKS: usize = super::seconds(4.0) as usize;

/// The effects of one game. Places are in world pixels.
#[derive(Clone)]
pub(crate) struct Effects {
    pub(crate) accessibility: Accessibility,
    /// Ticks of animation, which go on after the game has ended.
    pub(crate) clock: usize,
    /// The world's x at the screen's left edge, for placing sounds.
    pub(crate) left_edge: f32,
    /// The sounds that wait to be started.
    pub(crate) sounds: Vec<Sound>,
    rng: Rng,
    particles: Vec<Particle>,
    floaters: Vec<Floater>,
    /// How far the picture may jump, in pixels, and where it has jumped to.
    shake: (f32, Vec2),
    /// The last flash, and its age in ticks.
    flash: (Color, u32),
    /// Where a player last died, and the clock then.
    death: Option<(Vec2, usize)>,
}

impl Effects {
    pub(crate) fn new() -> Self {
        Self {
            accessibility: Accessibility::default(),
            clock: 0,
            left_edge: 0.0,
            sounds: Vec::new(),
            rng: Rng::new(0),
            particles: Vec::new(),
            floaters: Vec::new(),
            shake: (0.0, Vec2::ZERO),
            flash: (Color::WHITE, FLASH_REST_TICKS),
            death: None,
        }
    }

    /// Plays a sound in the middle.
    pub(crate) fn sound(&mut self, id: SoundId) {
        self.play(Sound { id, pan: 0.0, pitch: 1.0 });
    }

    /// Plays a sound from the side that `at` is on.
    pub(crate) fn sound_at(&mut self, id: SoundId, at: Vec2) {
        let side = (at.x - self.left_edge) / SCREEN.w as f32 * 2.0 - 1.0;
        self.play(Sound { id, pan: side.clamp(-1.0, 1.0) * WIDEST_PAN, pitch: 1.0 });
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        let is_new = self.sounds.iter().all(|other| other.id != sound.id);
        if is_new || self.sounds.len() < MOST_SOUNDS_A_TICK {
            self.sounds.push(sound);
        }
    }

    pub(crate) fn emit(&mut self, burst: &Burst, at: Vec2) {
        let count = (burst.count as usize).min(MOST_PARTICLES - self.particles.len());
        self.particles.extend((0..count).map(|i| Particle::new(burst, i, at, &mut self.rng)));
    }

    /// One of the arcade's fireballs, with its light and sparks in proportion.
    pub(crate) fn explosion(&mut self, fireball: SheetId, at: Vec2) {
        let size = fireball.frame_size().0 as f32;
        let life = 14.0 + size / 4.0;
        let look = Look::Animation(arcade::GLOW);
        let colors = &GOLD[1..2];
        let scale = (size / 40.0, size / 28.0);
        let once = Burst { life: life..life, ..Burst::ONE };
        self.emit(&Burst { look, colors, scale, fade: 1.0, additive: true, ..once.clone() }, at);
        self.emit(&Burst { look: Look::Animation(fireball), fade: 0.0, ..once }, at);
        self.sparks(at, size as u32 / 4, size / 14.0, &GOLD[2..]);
    }

    /// Sparks that fly every way, the fastest at `speed` pixels a tick.
    pub(crate) fn sparks(&mut self, at: Vec2, count: u32, speed: f32, colors: &'static [Color]) {
        let look = Look::Animation(arcade::SPARK);
        let speed = speed * 0.3..speed;
        let glinting = Burst { life: 12.0..28.0, drag: 0.06, additive: true, ..Burst::ONE };
        self.emit(&Burst { look, count, colors, speed, ..glinting }, at);
    }

    /// A shock ring that swells to `radius` pixels.
    pub(crate) fn ring(&mut self, at: Vec2, radius: f32, colors: &'static [Color]) {
        let look = Look::Animation(arcade::RING);
        let scale = (0.1, radius / 32.0);
        self.emit(&Burst { look, colors, scale, fade: 0.8, additive: true, ..Burst::ONE }, at);
    }

    /// Text that floats up from `at`.
    pub(crate) fn float(&mut self, text: impl Into<String>, at: Vec2, color: Color) {
        if self.floaters.len() < MOST_FLOATERS {
            self.floaters.push(Floater { text: text.into(), at, color, age: 0, sum: None });
        }
    }

    /// Points gained, if any, floating up from where they were earned.
    pub(crate) fn float_points(&mut self, points: impl Into<u64>, at: Vec2, color: Color) {
        let points = points.into();
        if points > 0 {
            self.float(format!("+{points}"), at, color);
        }
    }

    /// The same for points that come thick and fast: those near a sum that still shows join it, so
    /// that no figure covers another.
    pub(crate) fn float_sum(&mut self, points: impl Into<u64>, at: Vec2, color: Color) {
        let mut sum = points.into();
        let is_near = |it: &mut Floater| it.sum.is_some() && it.at.distance(at) < SUM_REACH;
        for joined in self.floaters.extract_if(.., is_near) {
            sum += joined.sum.unwrap_or(0);
        }
        if sum > 0 && self.floaters.len() < MOST_FLOATERS {
            let text = format!("+{sum}");
            self.floaters.push(Floater { text, at, color, age: 0, sum: Some(sum) });
        }
    }

    /// Shakes the picture by up to this many pixels.
    pub(crate) fn shake(&mut self, pixels: f32) {
        self.shake.0 = self.shake.0.max(pixels);
    }

    /// Flashes the whole screen, as strongly as the colour's alpha, unless it has just flashed.
    pub(crate) fn flash(&mut self, color: Color) {
        if self.flash.1 >= FLASH_REST_TICKS {
            self.flash = (color, 0);
        }
    }

    /// Notes where a player has died, so that hints and messages keep off the place for a while.
    pub(crate) fn mark_death(&mut self, at: Vec2) {
        self.death = Some((at, self.clock));
    }

    /// Where a player has just died.
    pub(crate) fn recent_death(&self) -> Option<Vec2> {
        let (at, then) = self.death?;
        (self.clock - then < DEATH_TICKS).then_some(at)
    }

    /// How far shake has moved the picture. Add it to the corner that the world is drawn from.
    pub(crate) fn jolt(&self) -> Vec2 {
        if self.accessibility.no_shake { Vec2::ZERO } else { self.shake.1 }
    }

    /// Moves everything on by a tick.
    pub(crate) fn advance(&mut self) {
        self.clock += 1;
        self.particles.retain_mut(Particle::advance);
        for floater in &mut self.floaters {
            floater.age += 1;
        }
        self.floaters.retain(|floater| floater.age < FLOATER_TICKS);
        let reach = if self.shake.0 > 0.4 { self.shake.0 } else { 0.0 };
        let jolt = vec2(self.rng.range(-1.0, 1.0), self.rng.range(-1.0, 1.0)) * reach;
        self.shake = (reach * SHAKE_DECAY, jolt);
        self.flash.1 = self.flash.1.saturating_add(1);
    }

    /// Draws the particles, and the floating text above them.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.particles {
            particle.draw(canvas);
        }
        for Floater { text, at, color, age, .. } in &self.floaters {
            let left = 1.0 - *age as f32 / FLOATER_TICKS as f32;
            let ink = Ink::small(color.with_alpha(alpha(left * 3.0))).centred().outlined();
            canvas.text(text, at.x as i32, (at.y - 26.0 + 20.0 * left * left) as i32, ink);
        }
    }

    /// Draws the flash over the finished picture.
    pub(crate) fn draw_flash(&self, canvas: &mut Canvas) {
        let (color, age) = self.flash;
        if age < FLASH_TICKS && !self.accessibility.reduced_flashing {
            let strength = u32::from(color.channels()[3]) * (FLASH_TICKS - age) / FLASH_TICKS;
            canvas.fill(SCREEN, color.with_alpha(strength as u8));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_float_with_a_plus_and_none_do_not() {
        let mut effects = Effects::new();
        for it in [0_u32, 40] {
            effects.float_points(it, Vec2::ZERO, Color::WHITE);
        }
        assert_eq!(effects.floaters.iter().map(|it| &*it.text).collect::<Vec<_>>(), ["+40"]);
    }

    #[test]
    fn sums_join_only_those_that_are_near() {
        let mut effects = Effects::new();
        for (points, x) in [(100_u32, 0.0), (5, 200.0), (300, 20.0)] {
            effects.float_sum(points, vec2(x, 0.0), Color::WHITE);
        }
        assert_eq!(effects.floaters.iter().map(|it| &*it.text).collect::<Vec<_>>(), ["+5", "+400"]);
    }
}
