//! What the processor calls itself.

#[cfg(target_arch = "x86_64")]
#[allow(
    unused_unsafe,
    reason = "`__cpuid` is safe only in newer compilers than the oldest supported"
)]
pub(crate) fn name() -> String {
    // SAFETY: every x86-64 processor has the instruction.
    let leaves =
        (0x8000_0002..=0x8000_0004).map(|leaf| unsafe { std::arch::x86_64::__cpuid(leaf) });
    let words = leaves.flat_map(|leaf| [leaf.eax, leaf.ebx, leaf.ecx, leaf.edx]);
    let name = words.flat_map(u32::to_le_bytes).take_while(|&byte| byte != 0).map(char::from);
    name.collect::<String>().trim().to_owned()
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn name() -> String {
    std::env::consts::ARCH.to_owned()
}
