//! Draws some sprites and saves the picture. It needs no window and no system library.
//!
//! `cargo run --release --no-default-features --example sprites_to_png [FILE]`

use std::error::Error;
use std::f32::consts::TAU;

use blitcade::gfx::{Color, DrawList, Framebuffer, Rect, Sheet, Style, Transform};
use blitcade::math::{Rng, Vec2, vec2};

const SCREEN: Rect = Rect::new(0, 0, 320, 180);

fn main() -> Result<(), Box<dyn Error>> {
    // A sheet is a PNG cut into equal frames. Load it once.
    let icon = Sheet::from_png(include_bytes!("../assets/arcade/icon.png"), 32, 32)?;
    let glow = Sheet::from_png(include_bytes!("../assets/arcade/glow.png"), 64, 64)?;

    // A list records the draws from back to front, and then renders them all.
    let mut list = DrawList::new();
    list.fill(SCREEN, Color::rgb(0x0D_0B1A));
    let mut rng = Rng::new(7);
    for _ in 0..24 {
        let light = Style::PLAIN.tint(Color::rgb(rng.next_u32())).additive();
        list.styled(glow.frame(0), rng.between(-32, 288), rng.between(-32, 148), light);
    }
    for step in 0..10 {
        let angle = step as f32 / 10.0 * TAU;
        let at = vec2(160.0, 90.0) + Vec2::from_angle(angle) * 64.0;
        list.transformed(icon.frame(0), Transform::at(at).rotated(angle), Style::PLAIN);
    }
    list.sprite(icon.frame(0), 144, 74);
    let mut frame = Framebuffer::new(SCREEN.w as usize, SCREEN.h as usize);
    list.render(&mut frame);

    let file = std::env::args().nth(1).unwrap_or_else(|| "sprites.png".into());
    std::fs::write(&file, frame.to_png())?;
    println!("Wrote {file}");
    Ok(())
}
