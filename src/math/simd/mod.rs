//! One interface over the CPU's vector registers, and the choice of instruction set.
//!
//! The renderer and the broadphase write each hot loop once, in safe code, as a [`Kernel`] that is
//! generic over [`Lanes`]. [`Path::run`] compiles it for every instruction set and calls the one
//! that suits this CPU. For that to work, whatever a kernel calls with lanes must be
//! `#[inline(always)]`, since only code inlined into `run` may use the wider instructions. The
//! compiler may not inline iterator adaptors there, so the innermost loops count by hand.
//!
//! All of the core's `unsafe` is in this module.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod cache;
mod factors;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

pub use cache::{Cache, fill_by_string_store, near_bytes, prefetch};
pub use factors::Factors;
pub use rows::RowPairs;

/// The lanes in a block, which is the narrowest vector.
pub const BLOCK: usize = 8;
/// The lanes in the widest vector.
pub const MAX_LANES: usize = 16;
/// The lanes in a cache line.
pub const LINE: usize = 16;

/// A vector of 32-bit lanes, made of one or two blocks. Every implementation gives the same bits.
pub trait Lanes: Copy {
    /// How many lanes there are.
    const COUNT: usize;
    /// How many blocks there are.
    const BLOCKS: usize = Self::COUNT / BLOCK;
    /// The vector of one block on the same CPU, for what is too short to fill this one.
    type Block: Lanes;

    /// Runs `kernel` with these lanes as a function of its own, which has all the registers to itself.
    fn outlined<K: Kernel>(kernel: K) -> K::Output;

    /// `value` in every lane.
    fn splat(value: u32) -> Self;
    /// The first `COUNT` of `values`.
    fn load(values: &[u32]) -> Self;
    /// Overwrites the first `COUNT` of `values`.
    fn store(self, values: &mut [u32]);
    /// The vector of the first `BLOCKS` of `blocks`.
    fn join(blocks: [Self::Block; 2]) -> Self;
    /// Block `index`, which is below `BLOCKS`.
    fn block(self, index: usize) -> Self::Block;

    /// The wrapping sum.
    fn add(self, other: Self) -> Self;
    /// The bits that are set in both.
    fn and(self, other: Self) -> Self;
    /// The bits that are set in either.
    fn or(self, other: Self) -> Self;
    /// The bits that differ.
    fn xor(self, other: Self) -> Self;
    /// The lesser, unsigned.
    fn min(self, other: Self) -> Self;
    /// The product of two numbers that are below 2¹⁵.
    fn mul_small(self, other: Self) -> Self;
    /// The top 16 bits: the whole part of a 16.16 number.
    fn high_half(self) -> Self;
    /// Shifted left by `bits`, which is below 32.
    fn shift_left(self, bits: u32) -> Self;
    /// Shifted right by `bits`, which is below 32, with zeros coming in.
    fn shift_right(self, bits: u32) -> Self;
    /// Whether no bit is set in any lane.
    fn is_zero(self) -> bool;
    /// All ones in the lanes that are less than `other`'s, signed, and zero in the rest.
    fn less(self, other: Self) -> Self;
    /// As [`less`](Self::less), with both read as `f32`.
    fn less_as_floats(self, other: Self) -> Self;
    /// The top bit of each lane, the first lane's lowest.
    fn bits(self) -> u32;

    /// In each lane, the lane of `self` that `indices` names, modulo `COUNT`.
    fn permute(self, indices: Self) -> Self;
    /// In each lane, the entry of `table` that `indices` names, or the last. Panics if it is empty.
    fn gather(table: &[u32], indices: Self) -> Self;
    /// The lanes whose bit is set in `keep`, moved to the front. The rest hold anything.
    fn compress(self, keep: u32) -> Self;

    /// The top byte of each lane, in both of its 16-bit halves.
    fn alphas(self) -> Self;
    /// Each byte times a factor over 255, rounded to the nearest. The factors for bytes 0 and 2 are
    /// the halves of `even`, and those for bytes 1 and 3 the halves of `odd`; none is above 255.
    fn scale_bytes(self, even: Self, odd: Self) -> Self;
    /// The sum of each pair of bytes, stopping at 255.
    fn add_bytes(self, other: Self) -> Self;
    /// Bytes 1 and 3 of each lane, as its 16-bit halves.
    fn odd_bytes(self) -> Self;
    /// Each half, which holds a byte, times its factor over 255, rounded to the nearest.
    fn times(self, factors: Factors) -> Self;
    /// Undoes [`even_bytes`](Self::even_bytes) and [`odd_bytes`](Self::odd_bytes).
    fn interleave(self, odd: Self) -> Self;

    /// Bytes 0 and 2 of each lane, as its 16-bit halves.
    #[inline(always)]
    fn even_bytes(self) -> Self {
        self.and(Self::splat(0x00FF_00FF))
    }

    /// These pixels as they are seen through a premultiplied `color`.
    #[inline(always)]
    fn under(self, color: u32) -> Self {
        let showing = (!color >> 24) as u8;
        let factors = Factors::new(showing, showing);
        let scaled = self.even_bytes().times(factors).interleave(self.odd_bytes().times(factors));
        scaled.add_bytes(Self::splat(color))
    }

    /// Every bit flipped.
    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat(u32::MAX))
    }

    /// All ones in the first `count` lanes, and zero in the rest. `count` is below 2³¹.
    #[inline(always)]
    fn first(count: u32) -> Self {
        Self::from_fn(|i| i).less(Self::splat(count))
    }

    /// How many lanes past an aligned vector `values` starts.
    #[inline(always)]
    fn misalignment(values: &[u32]) -> usize {
        values.as_ptr().addr() / size_of::<u32>() % Self::COUNT
    }

    /// Writes the lanes whose bit is set in `keep` to the front of `values`, and gives their number.
    /// The rest of the first `COUNT` values may be overwritten.
    #[inline(always)]
    fn store_kept(self, keep: u32, values: &mut [u32]) -> usize {
        self.compress(keep).store(values);
        keep.count_ones() as usize
    }

    /// Loads block `i` from index `at[i]` of `values`.
    #[inline(always)]
    fn load_blocks(values: &[u32], at: [u32; 2]) -> Self {
        let first = Self::Block::load(&values[block_at(at[0])]);
        Self::join([first, Self::Block::load(&values[block_at(at[Self::BLOCKS - 1])])])
    }

    /// Stores block `i` at index `at[i]` of `values`. If the two are equal, the first block stays.
    #[inline(always)]
    fn store_blocks(self, values: &mut [u32], at: [u32; 2]) {
        if Self::BLOCKS > 1 {
            self.block(1).store(&mut values[block_at(at[1])]);
        }
        self.block(0).store(&mut values[block_at(at[0])]);
    }

    /// `lane(i)` in lane `i`.
    #[inline(always)]
    fn from_fn(lane: impl Fn(u32) -> u32) -> Self {
        let mut values = [0; MAX_LANES];
        for i in 0..Self::COUNT as u32 {
            values[i as usize] = lane(i);
        }
        Self::load(&values)
    }
}

/// A 32-bit start cannot overflow, so slicing by this range takes a single comparison.
#[inline(always)]
fn block_at(start: u32) -> Range<usize> {
    start as usize..start as usize + BLOCK
}

/// The whole part of `value`, kept within ±2²⁹; a NaN gives the least. Unlike `as`, it is a single
/// conversion when a loop is vectorised.
#[inline(always)]
pub fn truncate(value: f32) -> i32 {
    const LIMIT: f32 = (1 << 29) as f32;
    let value = if value > -LIMIT { value } else { -LIMIT };
    let value = if value < LIMIT { value } else { LIMIT };
    // SAFETY: the value is now a number, and within the range of `i32`.
    unsafe { value.to_int_unchecked() }
}

/// The last index of `table` that a gather, whose indices may be signed, can reach.
#[inline(always)]
fn last_index(table: &[u32]) -> u32 {
    assert!(!table.is_empty());
    (table.len() - 1).min(i32::MAX as usize) as u32
}

/// For each set of a block's lanes, their numbers, one to a byte.
static KEPT_LANES: [[u8; BLOCK]; 256] = {
    let mut table = [[0; BLOCK]; 256];
    let mut entry = 0;
    while entry < 256 * BLOCK {
        let keep = entry / BLOCK;
        let lane = entry % BLOCK;
        table[keep][(keep & ((1 << lane) - 1)).count_ones() as usize] = lane as u8;
        entry += 1;
    }
    table
};

/// The byte shuffle that spreads each lane's top byte over its halves; 0x80 selects zero.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
const ALPHAS: [u32; 4] = [0x8003_8003, 0x8007_8007, 0x800B_800B, 0x800F_800F];

/// Work that can be done with vectors of any width.
pub trait Kernel {
    /// What the work gives.
    type Output;

    /// Does the work. Implementations are `#[inline(always)]`.
    fn run<L: Lanes>(self) -> Self::Output;
}

/// An instruction set that this CPU has. There is no way to name one that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
}

impl Path {
    /// Every path of this CPU, from the portable one to the widest.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            Some(InstructionSet::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::is_available().then_some(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::is_available().then_some(InstructionSet::Avx512),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Some(InstructionSet::Neon),
        ];
        sets.into_iter().flatten().map(Self)
    }

    /// The widest path that the environment variable `BLITCADE_SIMD` allows. Blending gains by it on
    /// every CPU.
    #[inline]
    pub fn widest() -> Self {
        static WIDEST: LazyLock<Path> =
            LazyLock::new(|| Path::capped(&std::env::var("BLITCADE_SIMD").unwrap_or_default()));
        *WIDEST
    }

    /// The path for work that is not mostly arithmetic. It is the [`widest`](Self::widest), unless
    /// this CPU would lower its clock for that.
    #[inline]
    pub fn chosen() -> Self {
        match Self::widest().0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 if avx512::lowers_the_clock() => Self(InstructionSet::Avx2),
            widest => Self(widest),
        }
    }

    /// `portable`, `avx2`, `avx512` or `neon`.
    pub fn name(self) -> &'static str {
        match self.0 {
            InstructionSet::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => "avx512",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            InstructionSet::Neon => "neon",
        }
    }

    /// Runs `kernel` on this path.
    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            InstructionSet::Portable => portable::run(kernel),
            // SAFETY: `available` makes this path only on a CPU that has the instructions.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { avx2::run(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => unsafe { avx512::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            InstructionSet::Neon => neon::run(kernel),
        }
    }

    /// The widest path that is no wider than the one that `setting` names, if it names one.
    fn capped(setting: &str) -> Self {
        let allowed = match setting.trim().to_ascii_lowercase().as_str() {
            "off" | "portable" => 1,
            "avx2" => 2,
            _ => usize::MAX,
        };
        Self::available().take(allowed).last().unwrap_or(Self(InstructionSet::Portable))
    }
}

/// Implements methods of [`Lanes`] as expressions of intrinsics, with each vector unwrapped.
///
/// An intrinsic is unsafe only because a CPU may lack it, and the vector types never leave this
/// module except as the type argument of a kernel that [`Path::run`] has started.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsics {
    ($($name:ident($this:ident $(, $other:ident)*) => $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, Self($other): Self)*) -> Self {
            let Self($this) = self;
            // SAFETY: this type is only used on a CPU that has its instructions.
            Self(unsafe { $value })
        }
    )*};
}
#[cfg(target_arch = "x86_64")]
use intrinsics;
