//! Lanes as a plain array, in loops that the compiler turns into the target's baseline vectors.

use std::array::from_fn;

use super::{BLOCK, Kernel, Lanes};

/// Runs `kernel` without any optional instruction.
#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[derive(Clone, Copy)]
struct Portable([u32; BLOCK]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, lane: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|i| lane(self.0[i], other.0[i])))
    }

    #[inline(always)]
    fn halves(self) -> [u16; 2 * BLOCK] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn bytes(self) -> [u8; 4 * BLOCK] {
        bytemuck::cast(self.0)
    }
}

/// Implements methods of [`Lanes`] by what they do to one lane.
macro_rules! lanewise {
    ($($name:ident($this:ident $(, $other:ident)*) => $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)*) -> Self {
            Self(from_fn(|i| {
                let ($this, $($other,)*) = (self.0[i], $($other.0[i],)*);
                $value
            }))
        }
    )*};
}

impl Lanes for Portable {
    const COUNT: usize = BLOCK;
    type Block = Self;

    lanewise! {
        add(a, b) => a.wrapping_add(b);
        and(a, b) => a & b;
        xor(a, b) => a ^ b;
        min(a, b) => a.min(b);
        mul_small(a, b) => a.wrapping_mul(b);
        high_half(a) => a >> 16;
        less(a, b) => if a.cast_signed() < b.cast_signed() { u32::MAX } else { 0 };
        alphas(a) => a >> 24 | (a >> 24) << 16;
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; BLOCK])
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        let mut lanes = [0; BLOCK];
        lanes.copy_from_slice(&values[..BLOCK]);
        Self(lanes)
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        values[..BLOCK].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn join(blocks: [Self; 2]) -> Self {
        blocks[0]
    }

    #[inline(always)]
    fn block(self, _: usize) -> Self {
        self
    }

    #[inline(always)]
    fn less_as_floats(self, other: Self) -> u32 {
        let less = self.zip(other, |a, b| u32::from(f32::from_bits(a) < f32::from_bits(b)));
        (0..BLOCK).fold(0, |bits, i| bits | less.0[i] << i)
    }

    #[inline(always)]
    fn permute(self, indices: Self) -> Self {
        Self(from_fn(|i| self.0[indices.0[i] as usize % BLOCK]))
    }

    #[inline(always)]
    fn gather(table: &[u32], indices: Self) -> Self {
        Self(from_fn(|i| table[(indices.0[i] as usize).min(table.len() - 1)]))
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        let (mut kept, mut count) = (self.0, 0);
        for i in 0..BLOCK {
            kept[count] = self.0[i];
            count += (keep >> i & 1) as usize;
        }
        Self(kept)
    }

    #[inline(always)]
    fn scale_bytes(self, even: Self, odd: Self) -> Self {
        let scale = |byte: u16, factor: u16| {
            let biased = byte.wrapping_mul(factor).wrapping_add(128);
            biased.wrapping_add(biased >> 8) >> 8
        };
        let (mut pairs, even, odd) = (self.halves(), even.halves(), odd.halves());
        for (i, pair) in pairs.iter_mut().enumerate() {
            *pair = scale(*pair & 0xFF, even[i]) | scale(*pair >> 8, odd[i]) << 8;
        }
        Self(bytemuck::cast(pairs))
    }

    #[inline(always)]
    fn add_bytes(self, other: Self) -> Self {
        let (mut sums, other) = (self.bytes(), other.bytes());
        for (i, sum) in sums.iter_mut().enumerate() {
            *sum = sum.saturating_add(other[i]);
        }
        Self(bytemuck::cast(sums))
    }
}
