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
    if *IS_AMD { 12 << 20 } else { 1 << 20 }
}

/// Fills `values` with x86's `rep stosd` if that beats vector stores here, and says whether it did.
///
/// It writes whole cache lines without reading them first, but is slow to start.
#[inline(always)]
pub fn fill_by_string_store(values: &mut [u32], value: u32) -> bool {
    const SHORTEST: usize = 1024;
    let is_faster = cfg!(target_arch = "x86_64") && values.len() >= SHORTEST;
    #[cfg(target_arch = "x86_64")]
    if is_faster {
        // SAFETY: it writes `rcx` words upwards from `rdi`, which are those of `values`.
        unsafe {
            std::arch::asm!(
                "rep stosd",
                inout("rcx") values.len() => _,
                inout("rdi") values.as_mut_ptr() => _,
                in("eax") value,
                options(nostack, preserves_flags),
            );
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
    is_faster
}

static IS_AMD: LazyLock<bool> = LazyLock::new(is_amd);

fn is_amd() -> bool {
    #[cfg(target_arch = "x86_64")]
    #[allow(unused_unsafe, reason = "the function is safe from Rust 1.94")]
    // SAFETY: every x86-64 CPU has the instruction. The vendor's name starts in `ebx`.
    return unsafe { std::arch::x86_64::__cpuid(0) }.ebx == u32::from_le_bytes(*b"Auth");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
