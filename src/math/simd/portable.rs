//! Eight lanes in what every CPU of the target has: SSE2, NEON, wasm's vectors or plain integers,
//! through `wide`.

use std::array::from_fn;

use bytemuck::cast;
use wide::{f32x8, i32x8, u8x16, u8x32, u16x16, u32x8};

use super::{BLOCK, Factors, Kernel, Lanes};

/// Runs `kernel` without any optional instruction.
#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[derive(Clone, Copy)]
struct Portable(u32x8);

/// For each set of lanes, how many there are and their numbers.
static KEPT: [(u8, [u8; BLOCK]); 256] = {
    let mut table = [(0, [0; BLOCK]); 256];
    let mut entry = 0;
    while entry < 256 * BLOCK {
        let (count, kept) = &mut table[entry / BLOCK];
        if (entry / BLOCK) >> (entry % BLOCK) & 1 == 1 {
            kept[*count as usize] = (entry % BLOCK) as u8;
            *count += 1;
        }
        entry += 1;
    }
    table
};

/// Implements methods of [`Lanes`] as expressions, with each vector read as the type given.
macro_rules! operations {
    ($($name:ident($this:ident $(, $other:ident)*: $view:ty) => $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)*) -> Self {
            let [$this, $($other),*] = [cast::<_, $view>(self.0), $(cast($other.0)),*];
            Self(cast($value))
        }
    )*};
}

impl Lanes for Portable {
    const COUNT: usize = BLOCK;
    type Block = Self;

    operations! {
        add(a, b: u32x8) => a + b;
        and(a, b: u32x8) => a & b;
        or(a, b: u32x8) => a | b;
        xor(a, b: u32x8) => a ^ b;
        min(a, b: u32x8) => a.min(b);
        mul_small(a, b: u32x8) => a * b;
        high_half(a: u32x8) => a >> 16u32;
        less(a, b: i32x8) => a.simd_lt(b);
        less_as_floats(a, b: f32x8) => a.simd_lt(b);
        permute(a, indices: [u32; BLOCK]) => from_fn::<_, BLOCK, _>(|i| a[indices[i] as usize % BLOCK]);
        alphas(a: u32x8) => a >> 24u32 | (a >> 24u32) << 16u32;
        add_bytes(a, b: u8x32) => a.saturating_add(b);
        odd_bytes(a: u16x16) => a >> 8u32;
        interleave(even, odd: u16x16) => even | odd << 8u32;
        scale_bytes(a, even, odd: u16x16) => {
            over_255((a & u16x16::splat(0xFF)) * even) | over_255((a >> 8u32) * odd) << 8u32
        };
    }

    #[inline(always)]
    fn outlined<K: Kernel>(kernel: K) -> K::Output {
        run(kernel)
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(u32x8::splat(value))
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[..BLOCK])))
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        values[..BLOCK].copy_from_slice(&self.0.to_array());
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
    fn bits(self) -> u32 {
        cast::<_, f32x8>(self.0).to_bitmask()
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        cast::<_, i32x8>(self.0).simd_eq(i32x8::splat(0)).all()
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }

    #[inline(always)]
    fn times(self, factors: Factors) -> Self {
        let factors: u16x16 = cast(u32x8::splat(factors.bytes));
        Self(cast(over_255(cast::<_, u16x16>(self.0) * factors)))
    }

    /// One addition both rounds and adds the colour, which has been multiplied by 255 for it.
    #[inline(always)]
    fn under(self, color: u32) -> Self {
        let showing = u16x16::splat((!color >> 24) as u16);
        let channels = u16x16::from(cast::<_, u8x16>([color; 4]));
        let addend = channels * u16x16::splat(255) + u16x16::splat(128);
        let blend = |bytes: u8x16| {
            let sums = u16x16::from(bytes) * showing + addend;
            let [low, high] = cast(sums.mul_keep_high(u16x16::splat(257)));
            u8x16::narrow_i16x8(low, high)
        };
        let [first, second] = cast(self.0);
        Self(cast([blend(first), blend(second)]))
    }

    #[inline(always)]
    fn gather(table: &[u32], indices: Self) -> Self {
        let indices = indices.0.to_array();
        Self(u32x8::from_array(from_fn(|i| table[(indices[i] as usize).min(table.len() - 1)])))
    }

    #[inline(always)]
    fn compress(self, mut keep: u32) -> Self {
        let (lanes, mut kept, mut count) = (self.0.to_array(), [0; BLOCK], 0);
        while keep != 0 {
            kept[count % BLOCK] = lanes[keep.trailing_zeros() as usize % BLOCK];
            (keep, count) = (keep & (keep - 1), count + 1);
        }
        Self(u32x8::from_array(kept))
    }

    /// Few lanes are kept as a rule, so half a vector is copied with no branch on how many.
    #[inline(always)]
    fn store_kept(self, keep: u32, values: &mut [u32]) -> usize {
        let lanes = self.0.to_array();
        let values = &mut values[..BLOCK];
        let (count, kept) = &KEPT[keep as usize % KEPT.len()];
        for i in 0..BLOCK / 2 {
            values[i] = lanes[usize::from(kept[i]) % BLOCK];
        }
        if usize::from(*count) > BLOCK / 2 {
            for i in BLOCK / 2..BLOCK {
                values[i] = lanes[usize::from(kept[i]) % BLOCK];
            }
        }
        usize::from(*count)
    }
}

/// Divides 16-bit products by 255, to the nearest: `(x + 128) × 257 >> 16` is exact for them.
#[inline(always)]
fn over_255(products: u16x16) -> u16x16 {
    (products + u16x16::splat(128)).mul_keep_high(u16x16::splat(257))
}
