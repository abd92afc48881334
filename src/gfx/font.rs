//! Bitmap fonts.

use super::{Sheet, Sprite};

/// A proportional bitmap font. Draw it with [`DrawList::text`](super::DrawList::text).
#[derive(Clone, Debug)]
pub struct Font {
    sheet: Sheet,
    /// Each character and its frame, sorted by character.
    frames: Vec<(char, usize)>,
    /// The frame of each ASCII character, which spares most text the search.
    ascii: Vec<usize>,
    /// One for each frame.
    metrics: Vec<Metrics>,
    spacing: i32,
}

/// The columns of its frame that a glyph takes up on a line.
#[derive(Clone, Copy, Debug)]
struct Metrics {
    left: i32,
    width: i32,
}

impl Font {
    /// Makes a font in which frame `i` of `sheet` shows the `i`th character of `chars`.
    ///
    /// Each glyph is as wide as its own ink, and `spacing` pixels lie between glyphs. A blank frame
    /// is a space of a third of the frame's width. Digits are all as wide as the widest, so that
    /// counters stand still. Any other character draws the last frame.
    pub fn new(sheet: Sheet, chars: &str, spacing: i32) -> Self {
        let mut metrics: Vec<_> = sheet.frames().iter().map(Metrics::of).collect();
        let mut frames: Vec<_> = chars.chars().zip(0..metrics.len()).collect();
        frames.sort_unstable();
        let digits = frames.iter().filter(|(c, _)| c.is_ascii_digit()).map(|&(_, frame)| frame);
        let width = digits.clone().map(|frame| metrics[frame].width).max().unwrap_or(0);
        for frame in digits {
            let own = metrics[frame];
            metrics[frame] = Metrics { left: own.left - (width - own.width) / 2, width };
        }
        let mut font = Self { sheet, frames, ascii: Vec::new(), metrics, spacing };
        font.ascii = ('\0'..='\x7F').map(|c| font.search(c)).collect();
        font
    }

    /// The width of `text` on one line, in pixels, with no spacing after the last glyph.
    pub fn width(&self, text: &str) -> i32 {
        let widths = text.chars().map(|c| self.metrics[self.frame_of(c)].width);
        widths.reduce(|sum, w| sum.saturating_add(self.spacing).saturating_add(w)).unwrap_or(0)
    }

    /// The height of a frame, in pixels.
    pub fn height(&self) -> i32 {
        self.sheet.frame(0).height()
    }

    /// Each glyph of `text`, and the x of its frame when the line starts at `x`.
    pub(super) fn layout(&self, text: &str, mut x: i32) -> impl Iterator<Item = (&Sprite, i32)> {
        text.chars().map(move |c| {
            let frame = self.frame_of(c);
            let Metrics { left, width } = self.metrics[frame];
            let placed = (&self.sheet.frames()[frame], x.saturating_sub(left));
            x = x.saturating_add(width).saturating_add(self.spacing);
            placed
        })
    }

    #[inline]
    fn frame_of(&self, c: char) -> usize {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| self.search(c))
    }

    fn search(&self, c: char) -> usize {
        let found = self.frames.binary_search_by_key(&c, |&(c, _)| c);
        found.map_or(self.metrics.len() - 1, |i| self.frames[i].1)
    }
}

impl Metrics {
    fn of(glyph: &Sprite) -> Self {
        match glyph.ink {
            ink if ink.is_empty() => Self { left: 0, width: (glyph.width() + 2) / 3 },
            ink => Self { left: ink.x, width: ink.w },
        }
    }
}
