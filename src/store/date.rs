//! The day on which a score was made.

use std::fmt;

use time::{Month, UtcDateTime};

/// A calendar day, shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(Option<time::Date>);

impl Date {
    /// The date of a hand-added score that gives none. Sorts first, and is shown as `-`.
    pub(super) const UNKNOWN: Self = Self(None);

    /// The day that holds a time in seconds since 1970, held to the years 1970 to 9999.
    /// Add the time zone's offset first for a local date.
    pub(crate) fn from_unix(seconds: i64) -> Self {
        let time = UtcDateTime::from_unix_timestamp(seconds.max(0));
        Self(Some(time.unwrap_or(UtcDateTime::MAX).date()))
    }

    /// Reads a date with its year first, ignoring any time of day. Other orders are ambiguous.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(['-', '/', '.', 'T', ' ']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
        let day = parts.next()?.parse().ok()?;
        let date = time::Date::from_calendar_date(year, month, day).ok()?;
        Some(Self(Some(date)))
    }

    /// The date as a TOML value, if it is known.
    pub(super) fn to_toml(self) -> Option<toml_edit::Value> {
        self.0?.to_string().parse().ok()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(date) => f.pad(&date.to_string()),
            None => f.pad("-"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unix_times_fall_on_their_days() {
        for (seconds, day) in [
            (i64::MIN, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (951_868_800, "2000-03-01"),
            (1_798_156_800, "2026-12-25"),
            (4_107_542_400, "2100-03-01"),
            (i64::MAX, "9999-12-31"),
        ] {
            assert_eq!(Date::from_unix(seconds).to_string(), day);
            assert_eq!(Date::parse(day), Some(Date::from_unix(seconds)));
        }
    }

    #[test]
    fn ambiguous_and_impossible_dates_are_refused() {
        for text in ["01/02/2026", "26-12-25", "2026-02-29", "2026-13-01", ""] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
