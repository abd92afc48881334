//! Eight lanes in an AVX2 register.

use std::arch::x86_64::*;

use super::{ALPHAS, BLOCK, Factors, KEPT_LANES, Kernel, Lanes, intrinsics, last_index};

/// Whether this CPU has everything that [`run`] enables.
pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// Runs `kernel` with AVX2.
#[inline(never)]
#[target_feature(enable = "avx2,bmi2,popcnt")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[derive(Clone, Copy)]
pub struct Avx2(pub __m256i);

impl Lanes for Avx2 {
    const COUNT: usize = BLOCK;
    type Block = Self;

    intrinsics! {
        add(a, b) => _mm256_add_epi32(a, b);
        and(a, b) => _mm256_and_si256(a, b);
        or(a, b) => _mm256_or_si256(a, b);
        xor(a, b) => _mm256_xor_si256(a, b);
        min(a, b) => _mm256_min_epu32(a, b);
        mul_small(a, b) => _mm256_madd_epi16(a, b);
        high_half(a) => _mm256_srli_epi32::<16>(a);
        less(a, b) => _mm256_cmpgt_epi32(b, a);
        less_as_floats(a, b) => {
            let less = _mm256_cmp_ps::<_CMP_LT_OQ>(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b));
            _mm256_castps_si256(less)
        };
        permute(a, indices) => _mm256_permutevar8x32_epi32(a, indices);
        alphas(a) => _mm256_shuffle_epi8(a, Self::from_fn(|i| ALPHAS[i as usize % 4]).0);
        add_bytes(a, b) => _mm256_adds_epu8(a, b);
        odd_bytes(a) => _mm256_srli_epi16::<8>(a);
        interleave(even, odd) => _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd));
        scale_bytes(a, even, odd) => {
            let even = _mm256_mullo_epi16(_mm256_and_si256(a, _mm256_set1_epi16(0xFF)), even);
            let odd = _mm256_mullo_epi16(_mm256_srli_epi16::<8>(a), odd);
            _mm256_or_si256(over_255(even), _mm256_slli_epi16::<8>(over_255(odd)))
        };
    }

    #[inline(always)]
    fn outlined<K: Kernel>(kernel: K) -> K::Output {
        // SAFETY: the CPU has AVX2.
        unsafe { run(kernel) }
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        // SAFETY: the CPU has AVX2, and slicing has checked the length.
        Self(unsafe { _mm256_loadu_si256(values[..BLOCK].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        // SAFETY: the CPU has AVX2, and slicing has checked the length.
        unsafe { _mm256_storeu_si256(values[..BLOCK].as_mut_ptr().cast(), self.0) }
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
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)).cast_unsigned() }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sllv_epi32(self.0, Self::splat(bits).0) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_srlv_epi32(self.0, Self::splat(bits).0) })
    }

    #[inline(always)]
    fn times(self, factors: Factors) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_mulhrs_epi16(self.0, Self::splat(factors.fractions).0) })
    }

    #[inline(always)]
    fn gather(table: &[u32], indices: Self) -> Self {
        let indices = indices.min(Self::splat(last_index(table)));
        // SAFETY: the CPU has AVX2, and no index is negative or past the last.
        Self(unsafe { _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), indices.0) })
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        let lanes = i64::from_le_bytes(KEPT_LANES[keep as usize % 256]);
        // SAFETY: the CPU has AVX2.
        self.permute(Self(unsafe { _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(lanes)) }))
    }
}

/// Divides 16-bit products by 255, to the nearest: `(x + 128) × 257 >> 16` is exact for them.
#[inline]
#[target_feature(enable = "avx2")]
fn over_255(products: __m256i) -> __m256i {
    _mm256_mulhi_epu16(_mm256_add_epi16(products, _mm256_set1_epi16(128)), _mm256_set1_epi16(257))
}
