//! Copying a long stretch of solid pixels.

use std::hint::black_box;

use crate::math::simd::{Cache, Lanes, prefetch};

/// Copies `source` to the start of `target`, and asks for both ends of the like span `ahead` pixels on.
///
/// A store that straddles two cache lines costs several that do not, so all but the first and the
/// last vector are aligned with the target.
#[inline(always)]
pub fn copy_span<L: Lanes>(source: &[u32], target: &mut [u32], ahead: isize) {
    let target = &mut target[..source.len()];
    let Some(last) = source.len().checked_sub(L::COUNT) else {
        return target.copy_from_slice(source);
    };
    prefetch(target, ahead.cast_unsigned(), Cache::First);
    prefetch(target, source.len().wrapping_add_signed(ahead), Cache::First);
    L::load(source).store(target);
    let mut at = L::COUNT - target.as_ptr().addr() / size_of::<u32>() % L::COUNT;
    while at <= last {
        L::load(&source[at..at + L::COUNT]).store(&mut target[at..at + L::COUNT]);
        at += L::COUNT;
        // Keeps the compiler from making the loop a call of `memcpy`, which is slower at this length.
        black_box(());
    }
    L::load(&source[last..]).store(&mut target[last..]);
}
