//! Eight lanes in two NEON registers, which every 64-bit Arm CPU has.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::{ALPHAS, BLOCK, Factors, KEPT_LANES, Kernel, Lanes, last_index};

/// Runs `kernel` with NEON.
#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

#[derive(Clone, Copy)]
struct Neon([uint32x4_t; 2]);

/// Implements methods of [`Lanes`] as an expression of intrinsics for each register. `cast` reads a
/// register as whatever the intrinsic takes.
macro_rules! each_register {
    ($($name:ident($this:ident $(, $other:ident)*) => $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)*) -> Self {
            let register = |i: usize| {
                let $this = self.0[i];
                $(let $other = $other.0[i];)*
                // SAFETY: the target has NEON.
                cast(unsafe { $value })
            };
            Self([register(0), register(1)])
        }
    )*};
}

impl Lanes for Neon {
    const COUNT: usize = BLOCK;
    type Block = Self;

    each_register! {
        add(a, b) => vaddq_u32(a, b);
        and(a, b) => vandq_u32(a, b);
        or(a, b) => vorrq_u32(a, b);
        xor(a, b) => veorq_u32(a, b);
        min(a, b) => vminq_u32(a, b);
        mul_small(a, b) => vmulq_u32(a, b);
        high_half(a) => vshrq_n_u32::<16>(a);
        less(a, b) => vcltq_s32(cast(a), cast(b));
        less_as_floats(a, b) => vcltq_f32(cast(a), cast(b));
        alphas(a) => vqtbl1q_u8(cast(a), cast(ALPHAS));
        odd_bytes(a) => vshrq_n_u16::<8>(cast(a));
        interleave(even, odd) => vsliq_n_u16::<8>(cast(even), cast(odd));
        add_bytes(a, b) => vqaddq_u8(cast(a), cast(b));
        scale_bytes(a, even, odd) => {
            let factors: uint8x16_t = cast(vsliq_n_u16::<8>(cast(even), cast(odd)));
            let low = vmull_u8(vget_low_u8(cast(a)), vget_low_u8(factors));
            let high = vmull_high_u8(cast(a), factors);
            // `(x + (x + 128 >> 8) + 128) >> 8` is x over 255, to the nearest.
            let low = vraddhn_u16(low, vrshrq_n_u16::<8>(low));
            vraddhn_high_u16(low, high, vrshrq_n_u16::<8>(high))
        };
    }

    #[inline(always)]
    fn outlined<K: Kernel>(kernel: K) -> K::Output {
        run(kernel)
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(cast([value; BLOCK]))
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[..BLOCK])))
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        values[..BLOCK].copy_from_slice(&cast::<_, [u32; BLOCK]>(self.0));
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
    fn shift_left(self, bits: u32) -> Self {
        self.shift(bits.cast_signed())
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.shift(-bits.cast_signed())
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        const WEIGHTS: [u16; BLOCK] = [1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: the target has NEON.
        unsafe {
            let tops = vuzp2q_s16(cast(self.0[0]), cast(self.0[1]));
            vaddvq_u16(vandq_u16(vcltzq_s16(tops), cast(WEIGHTS))).into()
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(vorrq_u32(self.0[0], self.0[1])) == 0 }
    }

    #[inline(always)]
    fn permute(self, indices: Self) -> Self {
        let table = uint8x16x2_t(cast(self.0[0]), cast(self.0[1]));
        // SAFETY: the target has NEON.
        let look_up = |lanes| unsafe {
            // Lane n is bytes 4n to 4n + 3.
            let bytes = vmlaq_n_u32(vdupq_n_u32(0x0302_0100), lanes, 0x0404_0404);
            cast(vqtbl2q_u8(table, cast(bytes)))
        };
        Self(indices.and(Self::splat(BLOCK as u32 - 1)).0.map(look_up))
    }

    /// NEON has no gather. Clamping all the indices at once leaves one load for each lane.
    #[inline(always)]
    fn gather(table: &[u32], indices: Self) -> Self {
        let indices = indices.min(Self::splat(last_index(table)));
        // SAFETY: the target has NEON, and no index is past the last.
        let load = |indices: uint32x4_t| unsafe {
            let at = cast::<_, [u32; 4]>(indices).map(|index| table.as_ptr().add(index as usize));
            let lanes = vld1q_lane_u32::<1>(at[1], vld1q_dup_u32(at[0]));
            vld1q_lane_u32::<3>(at[3], vld1q_lane_u32::<2>(at[2], lanes))
        };
        Self([load(indices.0[0]), load(indices.0[1])])
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        // SAFETY: the target has NEON.
        self.permute(Self(unsafe {
            let lanes = vmovl_u8(cast(KEPT_LANES[keep as usize % 256]));
            [vmovl_u16(vget_low_u16(lanes)), vmovl_high_u16(lanes)]
        }))
    }

    #[inline(always)]
    fn times(self, factors: Factors) -> Self {
        let fractions = cast([factors.fractions; 4]);
        // SAFETY: the target has NEON.
        Self(self.0.map(|halves| cast(unsafe { vqrdmulhq_s16(cast(halves), fractions) })))
    }
}

impl Neon {
    /// Shifted left by `bits`, or right if that is negative.
    #[inline(always)]
    fn shift(self, bits: i32) -> Self {
        // SAFETY: the target has NEON.
        Self(self.0.map(|lanes| unsafe { vshlq_u32(lanes, vdupq_n_s32(bits)) }))
    }
}
