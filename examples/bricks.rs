//! A whole small game in a minifb window: knock out the bricks with a ball and a paddle.
//!
//! `cargo run --release --example bricks`
//!
//! The arrows move, Space serves, and Esc quits. It uses only `math`, `gfx` and `collide`, so a
//! program of your own needs just minifb and Blitcade with `default-features = false`.

use std::error::Error;

use blitcade::collide::{Aabb, SpatialHash};
use blitcade::gfx::{Color, DrawList, Rect, Sheet, Sprite, Style, Surface};
use blitcade::math::{Vec2, vec2};
use minifb::{Key, Scale, Window, WindowOptions};

const WIDTH: usize = 480;
const HEIGHT: usize = 270;
/// Sizes are in pixels, and speeds in pixels a frame.
const BALL: Vec2 = Vec2::splat(6.0);
const BRICK: Vec2 = vec2(36.0, 10.0);
const PADDLE: Vec2 = vec2(56.0, 6.0);
const BALL_SPEED: f32 = 3.5;
const PADDLE_SPEED: f32 = 5.0;
const LIVES: i32 = 3;

struct Game {
    paddle: Aabb,
    ball: Aabb,
    /// Zero while the ball waits on the paddle.
    velocity: Vec2,
    bricks: Vec<Aabb>,
    lives: i32,
    hash: SpatialHash,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("Bricks", WIDTH, HEIGHT, options)?;
    window.set_target_fps(60);
    let glow = Sheet::from_png(include_bytes!("../assets/arcade/glow.png"), 64, 64)?;
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let mut list = DrawList::new();
    let mut game = Game::new();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f32::from(window.is_key_down(key));
        game.tick(held(Key::Right) - held(Key::Left), window.is_key_down(Key::Space));
        list.clear();
        game.draw(&mut list, glow.frame(0));
        list.render_into(&mut Surface::new(&mut pixels, WIDTH, HEIGHT, WIDTH)?);
        window.set_title(game.title());
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}

impl Game {
    fn new() -> Self {
        let place = |n: u8| vec2(20.0 + f32::from(n % 12) * 40.0, 36.0 + f32::from(n / 12) * 14.0);
        Self {
            paddle: Aabb::centred(vec2(WIDTH as f32 / 2.0, HEIGHT as f32 - 16.0), PADDLE),
            ball: Aabb::default(),
            velocity: Vec2::ZERO,
            bricks: (0..60).map(|n| Aabb::centred(place(n), BRICK)).collect(),
            lives: LIVES,
            hash: SpatialHash::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.bricks.is_empty()
    }

    /// Plays one frame. `steering` is from −1 (left) to 1 (right).
    fn tick(&mut self, steering: f32, serves: bool) {
        if self.is_over() && serves {
            *self = Self::new();
        }
        let room = -self.paddle.min.x..WIDTH as f32 - self.paddle.max.x;
        let step = (steering * PADDLE_SPEED).min(room.end).max(room.start);
        self.paddle = self.paddle.moved(vec2(step, 0.0));
        if self.velocity == Vec2::ZERO || self.is_over() {
            self.ball = Aabb::centred(self.paddle.centre() - vec2(0.0, BALL.y + 1.0), BALL);
            self.velocity = if serves { vec2(0.6, -0.8) * BALL_SPEED } else { Vec2::ZERO };
        } else {
            self.fly();
        }
    }

    /// Moves the ball one axis at a time, so that it bounces off the side that it meets.
    fn fly(&mut self) {
        if self.is_blocked(vec2(self.velocity.x, 0.0)) {
            self.velocity.x = -self.velocity.x;
        } else if self.is_blocked(vec2(0.0, self.velocity.y)) {
            self.velocity.y = -self.velocity.y;
        }
        self.ball = self.ball.moved(self.velocity);
        if self.ball.overlaps(self.paddle) {
            let off_centre = (self.ball.centre().x - self.paddle.centre().x) / PADDLE.x;
            self.velocity = vec2(3.0 * off_centre, -1.0).normalized() * BALL_SPEED;
        } else if self.ball.min.y > HEIGHT as f32 {
            self.lives -= 1;
            self.velocity = Vec2::ZERO;
        }
    }

    /// Whether a wall or a brick stops this motion of the ball. A brick that does is knocked out.
    fn is_blocked(&mut self, motion: Vec2) -> bool {
        let ball = self.ball.moved(motion);
        let hit = self.hash.pairs_between(&[ball], &self.bricks).iter().map(|pair| pair.1).min();
        if let Some(brick) = hit {
            self.bricks.remove(brick as usize);
        }
        hit.is_some() || ball.min.x < 0.0 || ball.max.x > WIDTH as f32 || ball.min.y < 0.0
    }

    fn draw<'a>(&self, list: &mut DrawList<'a>, glow: &'a Sprite) {
        list.fill(Rect::new(0, 0, WIDTH as i32, HEIGHT as i32), Color::rgb(0x0D_0B1A));
        for &brick in &self.bricks {
            let depth = (brick.min.y - 30.0) / 60.0;
            list.fill(pixels(brick), Color::rgb(0xFF_5A6E).mix(Color::rgb(0x4A_B8FF), depth));
        }
        for life in 0..self.lives {
            list.fill(Rect::new(6 + 10 * life, 6, 6, 6), Color::WHITE);
        }
        list.fill(pixels(self.paddle), Color::rgb(0xC8_D0E0));
        let ball = pixels(self.ball);
        let light = Style::PLAIN.tint(Color::rgb(0xFF_A030)).opacity(140).additive();
        list.styled(
            glow,
            ball.x + (ball.w - glow.width()) / 2,
            ball.y + (ball.h - glow.height()) / 2,
            light,
        );
        list.fill(ball, Color::WHITE);
    }

    fn title(&self) -> &'static str {
        match (self.lives, self.bricks.len()) {
            (0, _) => "Bricks: game over. Space plays again.",
            (_, 0) => "Bricks: you won! Space plays again.",
            _ => "Bricks: the arrows move, and Space serves",
        }
    }
}

fn pixels(bounds: Aabb) -> Rect {
    let size = bounds.size();
    let [x, y, w, h] = [bounds.min.x, bounds.min.y, size.x, size.y].map(|v| v.round() as i32);
    Rect::new(x, y, w, h)
}
