//! Walking two rectangles row by row, with their bounds checked once.
//!
//! A check on each row holds four more registers, and a small sprite's loop then spills to the stack.

use std::hint::assert_unchecked;
use std::marker::PhantomData;
use std::slice;

/// The rows of a source rectangle, each with the same row of a target.
pub struct RowPairs<'a> {
    source: *const u32,
    target: *mut u32,
    /// The values from one row to the next, in the source and in the target.
    pitches: [usize; 2],
    width: usize,
    remaining: u32,
    borrows: PhantomData<(&'a [u32], &'a mut [u32])>,
}

impl<'a> RowPairs<'a> {
    /// `height` rows of `width` values from the start of each slice, which comes with its pitch.
    ///
    /// # Panics
    /// If a slice is too short, or the target's rows would overlap.
    #[inline(always)]
    pub fn new(
        (source, source_pitch): (&'a [u32], u32),
        (target, target_pitch): (&'a mut [u32], u32),
        width: u32,
        height: u32,
    ) -> Self {
        let end = |pitch| u64::from(height.saturating_sub(1)) * u64::from(pitch) + u64::from(width);
        assert!(end(source_pitch) <= source.len() as u64);
        assert!(end(target_pitch) <= target.len() as u64 && width <= target_pitch);
        Self {
            source: source.as_ptr(),
            target: target.as_mut_ptr(),
            pitches: [source_pitch as usize, target_pitch as usize],
            width: width as usize,
            remaining: height,
            borrows: PhantomData,
        }
    }
}

impl<'a> Iterator for RowPairs<'a> {
    type Item = (&'a [u32], &'a mut [u32]);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        // SAFETY: both rows are within slices. Without the hint, the `Option` is tested for null.
        unsafe { assert_unchecked(!self.source.is_null() && !self.target.is_null()) };
        // SAFETY: `new` has checked that the row is within the source.
        let source = unsafe { slice::from_raw_parts(self.source, self.width) };
        // SAFETY: `new` has checked that the row is within the target, and overlaps no other.
        let target = unsafe { slice::from_raw_parts_mut(self.target, self.width) };
        self.source = self.source.wrapping_add(self.pitches[0]);
        self.target = self.target.wrapping_add(self.pitches[1]);
        Some((source, target))
    }
}
