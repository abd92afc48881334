//! Sixteen lanes in an AVX-512 register.

use std::arch::x86_64::*;

use super::avx2::{self, Avx2};
use super::{ALPHAS, Factors, Kernel, Lanes, intrinsics, last_index};

/// Whether this CPU has everything that [`run`] enables.
pub fn is_available() -> bool {
    avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
}

/// Whether this CPU lowers its clock for 512-bit work. Those with VBMI2, which are Ice Lake, Zen 4
/// and their successors, hardly do.
#[inline]
pub fn lowers_the_clock() -> bool {
    !is_x86_feature_detected!("avx512vbmi2")
}

/// Runs `kernel` with AVX-512.
#[inline(never)]
#[target_feature(enable = "avx2,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Lanes for Avx512 {
    const COUNT: usize = 16;
    type Block = Avx2;

    intrinsics! {
        add(a, b) => _mm512_add_epi32(a, b);
        and(a, b) => _mm512_and_si512(a, b);
        or(a, b) => _mm512_or_si512(a, b);
        xor(a, b) => _mm512_xor_si512(a, b);
        min(a, b) => _mm512_min_epu32(a, b);
        mul_small(a, b) => _mm512_madd_epi16(a, b);
        high_half(a) => _mm512_srli_epi32::<16>(a);
        less(a, b) => _mm512_movm_epi32(_mm512_cmplt_epi32_mask(a, b));
        less_as_floats(a, b) => {
            let less = _mm512_cmp_ps_mask::<_CMP_LT_OQ>(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b));
            _mm512_movm_epi32(less)
        };
        permute(a, indices) => _mm512_permutexvar_epi32(indices, a);
        alphas(a) => _mm512_shuffle_epi8(a, Self::from_fn(|i| ALPHAS[i as usize % 4]).0);
        add_bytes(a, b) => _mm512_adds_epu8(a, b);
        odd_bytes(a) => _mm512_srli_epi16::<8>(a);
        interleave(even, odd) => _mm512_or_si512(even, _mm512_slli_epi16::<8>(odd));
        scale_bytes(a, even, odd) => {
            let even = _mm512_mullo_epi16(_mm512_and_si512(a, _mm512_set1_epi16(0xFF)), even);
            let odd = _mm512_mullo_epi16(_mm512_srli_epi16::<8>(a), odd);
            _mm512_or_si512(over_255(even), _mm512_slli_epi16::<8>(over_255(odd)))
        };
    }

    #[inline(always)]
    fn outlined<K: Kernel>(kernel: K) -> K::Output {
        // SAFETY: the CPU has AVX-512.
        unsafe { run(kernel) }
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        // SAFETY: the CPU has AVX-512, and slicing has checked the length.
        Self(unsafe { _mm512_loadu_si512(values[..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        // SAFETY: the CPU has AVX-512, and slicing has checked the length.
        unsafe { _mm512_storeu_si512(values[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn join([Avx2(first), Avx2(second)]: [Avx2; 2]) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_inserti64x4::<1>(_mm512_castsi256_si512(first), second) })
    }

    #[inline(always)]
    fn block(self, index: usize) -> Avx2 {
        // SAFETY: the CPU has AVX-512.
        Avx2(unsafe {
            match index {
                0 => _mm512_castsi512_si256(self.0),
                _ => _mm512_extracti64x4_epi64::<1>(self.0),
            }
        })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // SAFETY: the CPU has AVX-512.
        unsafe { _mm512_movepi32_mask(self.0).into() }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the CPU has AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_sllv_epi32(self.0, Self::splat(bits).0) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_srlv_epi32(self.0, Self::splat(bits).0) })
    }

    #[inline(always)]
    fn times(self, factors: Factors) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_mulhrs_epi16(self.0, Self::splat(factors.fractions).0) })
    }

    #[inline(always)]
    fn gather(table: &[u32], indices: Self) -> Self {
        let indices = indices.min(Self::splat(last_index(table)));
        // SAFETY: the CPU has AVX-512, and no index is negative or past the last.
        Self(unsafe { _mm512_i32gather_epi32::<4>(indices.0, table.as_ptr().cast()) })
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_mask_compress_epi32(self.0, keep as u16, self.0) })
    }
}

/// Divides 16-bit products by 255, to the nearest: `(x + 128) × 257 >> 16` is exact for them.
#[inline]
#[target_feature(enable = "avx512bw")]
fn over_255(products: __m512i) -> __m512i {
    _mm512_mulhi_epu16(_mm512_add_epi16(products, _mm512_set1_epi16(128)), _mm512_set1_epi16(257))
}
