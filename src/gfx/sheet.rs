//! Decoding PNG files and cutting them into frames.

use std::fmt;
use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder, Limits};

use super::Sprite;

/// The longest side of a picture, in pixels.
const MAX_SIDE: u32 = 8192;
/// The most pixels in a picture: 4096 × 4096.
const MAX_PIXELS: u64 = 1 << 24;
/// The most frames in a sheet.
const MAX_FRAMES: u32 = 1 << 16;

/// Why a picture was refused. It displays as a clause that can follow a file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageError(pub(super) String);

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ImageError {}

/// A picture cut into equal frames, numbered left to right and then top to bottom.
#[derive(Clone, Debug)]
pub struct Sheet {
    frames: Vec<Sprite>,
    size: (u32, u32),
}

impl Sheet {
    /// Decodes a PNG of any colour type and cuts it into frames of `frame_w` by `frame_h` pixels.
    ///
    /// # Errors
    /// If the file is damaged, has a side over 8192 pixels or more than 2²⁴ pixels in all, or does
    /// not divide into at most 65,536 whole frames.
    pub fn from_png(bytes: &[u8], frame_w: u32, frame_h: u32) -> Result<Self, ImageError> {
        let picture = Picture::decode(bytes)?;
        let (columns, rows) = picture.grid(frame_w, frame_h)?;
        let cut = |i| picture.cut(i % columns * frame_w, i / columns * frame_h, frame_w, frame_h);
        let frames = (0..columns * rows).map(cut).collect();
        Ok(Self { frames, size: (picture.width, picture.height) })
    }

    /// Every frame. There is at least one.
    pub fn frames(&self) -> &[Sprite] {
        &self.frames
    }

    /// Frame `index`, wrapping round, so that a rising count loops an animation.
    #[inline]
    pub fn frame(&self, index: usize) -> &Sprite {
        // Most indices are in range, and a division is slow.
        self.frames.get(index).unwrap_or_else(|| &self.frames[index % self.frames.len()])
    }

    /// The width and height of the whole picture, in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }
}

/// A decoded picture, four bytes of straight RGBA a pixel.
pub(super) struct Picture {
    pub width: u32,
    pub height: u32,
    rgba: Vec<[u8; 4]>,
}

impl Picture {
    /// Decodes a PNG, checking its size before any pixel is stored.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        let damaged = |cause| ImageError(format!("not a readable PNG picture ({cause})"));
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_PIXELS * 8);
        let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        let format = decoder.color_type();
        check_size(width, height)?;
        let mut samples = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut samples).map_err(damaged)?;
        Ok(Self { width, height, rgba: to_rgba(&samples, format) })
    }

    /// The sprite of `w` by `h` pixels whose top-left corner is at (`left`, `top`).
    pub fn cut(&self, left: u32, top: u32, w: u32, h: u32) -> Sprite {
        Sprite::from_rows(w, h, &self.rgba[(top * self.width + left) as usize..], self.width)
    }

    /// How many columns and rows of frames of this size there are.
    fn grid(&self, frame_w: u32, frame_h: u32) -> Result<(u32, u32), ImageError> {
        let Self { width, height, .. } = *self;
        let cause = if !width.is_multiple_of(frame_w) || !height.is_multiple_of(frame_h) {
            "does not divide into".to_owned()
        } else if (width / frame_w) * (height / frame_h) > MAX_FRAMES {
            format!("has more than {MAX_FRAMES}")
        } else {
            return Ok((width / frame_w, height / frame_h));
        };
        Err(ImageError(format!("a {width}x{height} picture {cause} frames of {frame_w}x{frame_h}")))
    }
}

/// Refuses a picture that is empty or too large.
pub(super) fn check_size(width: u32, height: u32) -> Result<(), ImageError> {
    let pixels = u64::from(width) * u64::from(height);
    if (1..=MAX_PIXELS).contains(&pixels) && width.max(height) <= MAX_SIDE {
        return Ok(());
    }
    Err(ImageError(format!(
        "the picture is {width}x{height}; it may have 1 to {MAX_SIDE} pixels a side \
         and {MAX_PIXELS} in all"
    )))
}

/// Brings grey, alpha-less and 16-bit samples to 8-bit RGBA.
fn to_rgba(samples: &[u8], format: ColorType) -> Vec<[u8; 4]> {
    if format == ColorType::Rgba8 {
        return samples.as_chunks().0.to_vec();
    }
    let size = usize::from(format.bytes_per_pixel());
    let channels = usize::from(format.channel_count());
    let convert = |pixel: &[u8]| {
        let at = |i: usize| match size / channels {
            1 => pixel[i],
            _ => (u16::from_ne_bytes([pixel[2 * i], pixel[2 * i + 1]]) >> 8) as u8,
        };
        let alpha = if format.has_alpha() { at(channels - 1) } else { 255 };
        if format.has_color() { [at(0), at(1), at(2), alpha] } else { [at(0), at(0), at(0), alpha] }
    };
    samples.chunks_exact(size).map(convert).collect()
}
