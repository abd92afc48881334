//! The seeded random generator.

use serde::{Deserialize, Serialize};

/// A small, fast generator (xoshiro128++) whose sequence for a seed never changes.
///
/// It is part of a game's state: clone or serialise it, and the copy goes on identically. It is
/// not for secrets.
///
/// ```
/// use blitcade::math::Rng;
///
/// let mut rng = Rng::new(1);
/// let mut saved = rng.clone();
/// assert_eq!(rng.between(1, 6), saved.between(1, 6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng {
    state: [u32; 4],
}

impl Rng {
    /// The generator for `seed`. Neighbouring seeds give unrelated sequences.
    pub fn new(mut seed: u64) -> Self {
        let a = split_mix(&mut seed);
        let b = split_mix(&mut seed);
        Self { state: [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32] }
    }

    /// Its whole state, for a file with a format of its own.
    pub(crate) fn state(&self) -> [u32; 4] {
        self.state
    }

    /// The generator with this state, unless that is all zeros, which it could never leave.
    pub(crate) fn from_state(state: [u32; 4]) -> Option<Self> {
        (state != [0; 4]).then_some(Self { state })
    }

    /// 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        let [a, b, c, d] = self.state;
        self.state = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 9), (b ^ d).rotate_left(11)];
        a.wrapping_add(d).rotate_left(7).wrapping_add(a)
    }

    /// 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }

    /// A whole number from 0 up to, but not including, `n`; 0 if `n` is 0.
    pub fn below(&mut self, n: u32) -> u32 {
        self.index(n.into()) as u32
    }

    /// A whole number from `lo` to `hi`, both included; `lo` if `hi` is less.
    pub fn between(&mut self, lo: i32, hi: i32) -> i32 {
        let choices = u64::from(hi.max(lo).abs_diff(lo)) + 1;
        lo.wrapping_add_unsigned(self.index(choices) as u32)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number between `lo` and `hi`.
    pub fn range(&mut self, lo: f32, hi: f32) -> f32 {
        super::lerp(lo, hi, self.unit())
    }

    /// True with probability `p`: never at 0, always at 1.
    pub fn chance(&mut self, p: f32) -> bool {
        self.unit() < p
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len() as u64) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last as u64 + 1) as usize);
        }
    }

    /// Scales 64 bits down to `0..n`. The bias, at most n in 2⁶⁴, is too small to observe.
    fn index(&mut self, n: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(n)) >> 64) as u64
    }
}

/// One step of SplitMix64, which spreads a seed over the whole state.
fn split_mix(seed: &mut u64) -> u64 {
    *seed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (*seed ^ (*seed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_the_published_one() {
        let mut rng = Rng { state: [1, 2, 3, 4] };
        let drawn = [(); 4].map(|()| rng.next_u32());
        assert_eq!(drawn, [641, 1_573_767, 3_222_811_527, 3_517_856_514]);
        assert_eq!(split_mix(&mut 0), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn between_reaches_both_ends_and_nothing_else() {
        let mut rng = Rng::new(3);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| rng.between(-2, 2)).collect();
        assert!(seen.into_iter().eq(-2..=2));
        assert_ne!(rng.between(i32::MIN, i32::MAX), rng.between(i32::MIN, i32::MAX));
    }

    #[test]
    fn empty_choices_are_answered() {
        let mut rng = Rng::new(0);
        assert_eq!((rng.below(0), rng.between(4, 1), rng.pick::<u8>(&[])), (0, 4, None));
    }

    #[test]
    fn shuffling_reorders_and_keeps_every_item() {
        let mut items: Vec<_> = (0..20).collect();
        Rng::new(5).shuffle(&mut items);
        assert!(!items.is_sorted());
        items.sort_unstable();
        assert!(items.into_iter().eq(0..20));
    }
}
