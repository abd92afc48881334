//! The time of day, and seeds that differ from run to run.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use crate::store::Date;

/// Today, where the player is.
pub(crate) fn today() -> Date {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
    Date::from_unix(now + utc_offset(now))
}

/// A seed from the operating system's randomness.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The seconds that local time is ahead of UTC at a Unix time.
#[cfg(unix)]
#[allow(clippy::useless_conversion, reason = "C's long is narrower on some platforms")]
fn utc_offset(now: i64) -> i64 {
    // SAFETY: all zeros is a valid `tm`, and `localtime_r` touches only the two values it is given.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&(now as _), &mut local);
        local.tm_gmtoff.into()
    }
}

/// Dates are in UTC where there is no `localtime_r`.
#[cfg(not(unix))]
fn utc_offset(_now: i64) -> i64 {
    0
}
