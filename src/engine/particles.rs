//! Particles: short-lived pictures that fly apart and touch nothing.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::assets::SheetId;
use crate::gfx::{Color, Rect};
use crate::math::{Rng, Vec2, lerp, vec2};
use crate::ui::{Canvas, alpha, colored};

/// What a particle looks like.
#[derive(Clone, Debug)]
pub(crate) enum Look {
    /// A square of this many pixels a side.
    Dot(i32),
    /// All the frames of a sheet, played once over its life.
    Animation(SheetId),
    /// One frame for all of its life. The particles of a burst take these frames in turn.
    Pieces(SheetId, Range<usize>),
}

/// A recipe for particles. Start from [`Burst::ONE`] and change what differs.
#[derive(Clone, Debug)]
pub(crate) struct Burst {
    pub(crate) look: Look,
    pub(crate) count: u32,
    /// Each particle is tinted with one of these.
    pub(crate) colors: &'static [Color],
    /// In ticks.
    pub(crate) life: Range<f32>,
    /// In pixels a tick.
    pub(crate) speed: Range<f32>,
    /// The middle of the fan that they fly in, in radians clockwise from the right.
    pub(crate) heading: f32,
    /// The whole angle of that fan, in radians.
    pub(crate) spread: f32,
    /// How far from the given place they may start, in pixels.
    pub(crate) scatter: f32,
    /// In pixels a tick, each tick.
    pub(crate) gravity: f32,
    /// The share of its speed that a particle loses each tick.
    pub(crate) drag: f32,
    /// The fastest that one turns, in radians a tick.
    pub(crate) spin: f32,
    /// Its scale at birth and at death.
    pub(crate) scale: (f32, f32),
    /// The last share of its life, over which it fades out.
    pub(crate) fade: f32,
    /// Whether it adds light in place of covering.
    pub(crate) additive: bool,
    /// Whether its picture has left and right swapped.
    pub(crate) mirrored: bool,
}

impl Burst {
    /// One white dot that stays still and fades.
    pub(crate) const ONE: Self = Self {
        look: Look::Dot(1),
        count: 1,
        colors: &[Color::WHITE],
        life: 20.0..20.0,
        speed: 0.0..0.0,
        heading: 0.0,
        spread: TAU,
        scatter: 0.0,
        gravity: 0.0,
        drag: 0.0,
        spin: 0.0,
        scale: (1.0, 1.0),
        fade: 0.4,
        additive: false,
        mirrored: false,
    };
}

/// One particle in flight.
#[derive(Clone)]
pub(super) struct Particle {
    recipe: Burst,
    /// Its place in its burst.
    index: usize,
    color: Color,
    at: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
    life: f32,
}

impl Particle {
    pub(super) fn new(recipe: &Burst, index: usize, at: Vec2, rng: &mut Rng) -> Self {
        let mut within = |range: &Range<f32>| lerp(range.start, range.end, rng.unit());
        let heading = Vec2::from_angle(recipe.heading + within(&(-0.5..0.5)) * recipe.spread);
        let aside = Vec2::from_angle(within(&(0.0..TAU))) * within(&(0.0..recipe.scatter));
        Self {
            at: at + aside,
            velocity: heading * within(&recipe.speed),
            spin: within(&(-recipe.spin..recipe.spin)),
            life: within(&recipe.life),
            color: rng.pick(recipe.colors).copied().unwrap_or(Color::WHITE),
            recipe: recipe.clone(),
            index,
            age: 0.0,
        }
    }

    /// Moves on by a tick. Returns whether it is still alive.
    pub(super) fn advance(&mut self) -> bool {
        self.at += self.velocity;
        self.velocity = self.velocity * (1.0 - self.recipe.drag) + vec2(0.0, self.recipe.gravity);
        self.age += 1.0;
        self.age < self.life
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let progress = self.age / self.life;
        let fading = ((1.0 - progress) / self.recipe.fade.max(f32::EPSILON)).min(1.0);
        let color =
            self.color.with_alpha(alpha(fading * f32::from(self.color.channels()[3]) / 255.0));
        match self.recipe.look {
            Look::Dot(side) => {
                let x = self.at.x as i32 - side / 2;
                let y = self.at.y as i32 - side / 2;
                canvas.fill(Rect::new(x, y, side, side), color);
            }
            Look::Animation(sheet) => {
                let frame = (progress * sheet.frame_count() as f32) as usize;
                self.draw_frame(canvas, (sheet, frame), color);
            }
            Look::Pieces(sheet, ref frames) => {
                let frame = frames.start + self.index % frames.len().max(1);
                self.draw_frame(canvas, (sheet, frame), color);
            }
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, frame: (SheetId, usize), color: Color) {
        let style = if self.recipe.additive { colored(color).additive() } else { colored(color) };
        let style = style.flip_x(self.recipe.mirrored);
        let scale = lerp(self.recipe.scale.0, self.recipe.scale.1, self.age / self.life);
        if self.spin == 0.0 && scale == 1.0 {
            canvas.centred(frame.0, frame.1, self.at, style);
        } else {
            canvas.turned(frame, self.at, self.spin * self.age, Vec2::splat(scale), style);
        }
    }
}
