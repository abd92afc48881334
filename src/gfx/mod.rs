//! A 2D renderer that runs on the CPU.

mod color;
mod font;
mod framebuffer;
mod list;
mod rect;
mod sheet;
mod sprite;
mod style;
mod transform;

pub use color::Color;
pub use font::Font;
pub use framebuffer::Framebuffer;
pub use list::DrawList;
pub use rect::Rect;
pub use sheet::{ImageError, Sheet};
pub use sprite::Sprite;
pub use style::Style;
pub use transform::Transform;

/// The name of the instruction set in use: `avx512`, `avx2` or `portable`.
pub fn simd_path() -> &'static str {
    "portable"
}
