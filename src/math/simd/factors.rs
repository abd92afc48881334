//! Constant factors in the two forms that CPUs multiply by.

/// Two factors out of 255, one for each 16-bit half of a lane.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each instruction set reads only one form")]
pub struct Factors {
    /// As they were given.
    pub(super) bytes: u32,
    /// As fractions of 2¹⁵, for the instruction that multiplies and rounds in one step.
    pub(super) fractions: u32,
}

/// For each factor, a fraction of 2¹⁵ whose rounded product with every byte is the exact one.
///
/// That is not always the nearest fraction, but it is always one of the two nearest.
static FRACTIONS: [u16; 256] = {
    let mut table = [0; 256];
    let mut factor = 0;
    while factor < 256 {
        let below = if factor == 255 { i16::MAX as u32 } else { (factor << 15) / 255 };
        table[factor as usize] = if is_exact(below, factor) { below } else { below + 1 } as u16;
        factor += 1;
    }
    table
};

impl Factors {
    /// The factors for the low and the high half.
    #[inline(always)]
    pub fn new(low: u8, high: u8) -> Self {
        let fraction = |factor: u8| u32::from(FRACTIONS[usize::from(factor)]);
        Self {
            bytes: u32::from(low) | u32::from(high) << 16,
            fractions: fraction(low) | fraction(high) << 16,
        }
    }
}

/// Whether `fraction` over 2¹⁵ rounds every byte's product as `factor` over 255 does.
const fn is_exact(fraction: u32, factor: u32) -> bool {
    let mut byte = 0;
    while byte < 256 && (byte * fraction + (1 << 14)) >> 15 == (byte * factor + 127) / 255 {
        byte += 1;
    }
    byte == 256
}
