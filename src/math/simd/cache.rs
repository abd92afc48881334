//! What the kernels know about the CPU's caches. None of it changes a result.

use std::sync::LazyLock;

/// A level of the CPU's caches.
#[derive(Clone, Copy)]
pub enum Cache {
    First,
    Second,
}

/// Asks for the line of `values[index]` to be brought into a cache. Any index is harmless.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize, into: Cache) {
    let address = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        match into {
            Cache::First => _mm_prefetch::<_MM_HINT_T0>(address.cast()),
            Cache::Second => _mm_prefetch::<_MM_HINT_T1>(address.cast()),
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (address, into);
}

/// About how much memory a core reaches fast enough for prefetching to hide the wait.
///
/// That is its second-level cache, except on AMD's CPUs, whose third level is on the cores' own die.
pub fn near_bytes() -> usize {
    static IS_AMD: LazyLock<bool> = LazyLock::new(is_amd);
    if *IS_AMD { 12 << 20 } else { 1 << 20 }
}

fn is_amd() -> bool {
    #[cfg(target_arch = "x86_64")]
    #[allow(unused_unsafe, reason = "the function is safe from Rust 1.94")]
    // SAFETY: every x86-64 CPU has the instruction. The vendor's name starts in `ebx`.
    return unsafe { std::arch::x86_64::__cpuid(0) }.ebx == u32::from_le_bytes(*b"Auth");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
