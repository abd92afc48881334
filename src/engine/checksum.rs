//! A checksum of a game's state that is the same on every machine.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// 64-bit FNV-1a, fed by postcard as it serialises, so that no buffer is needed.
struct Fnv(u64);

impl Flavor for Fnv {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3);
        Ok(())
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        bytes.iter().try_for_each(|&byte| self.try_push(byte))
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0)
    }
}

pub(super) fn checksum(state: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(state, Fnv(0xcbf2_9ce4_8422_2325))
        .expect("a game's state holds no sequence of unknown length")
}
