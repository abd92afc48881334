//! The time of day, and seeds that differ from run to run.

use std::hash::{BuildHasher, RandomState};

use time::OffsetDateTime;

use crate::store::Date;

/// Today, where the player is.
pub(crate) fn today() -> Date {
    let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
    Date::from_unix(now.unix_timestamp() + i64::from(now.offset().whole_seconds()))
}

/// Today in UTC, which is the day of the daily challenges.
pub(crate) fn utc_today() -> Date {
    Date::from_unix(OffsetDateTime::now_utc().unix_timestamp())
}

/// A seed from the operating system's randomness.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
