//! The day on which a score was made.

use std::fmt;

const SECONDS_A_DAY: i64 = 86_400;
/// 9999-12-31, the last day that TOML can hold, in days since 1970-01-01.
const LAST_DAY: i64 = 2_932_896;

/// A calendar day, shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date of a hand-added score that gives none. Sorts first, and is shown as `-`.
    pub(super) const UNKNOWN: Self = Self { year: 0, month: 0, day: 0 };

    /// The day that holds a time in seconds since 1970, held to the years 1970 to 9999.
    /// Add the time zone's offset first for a local date.
    pub(crate) fn from_unix(seconds: i64) -> Self {
        let mut days = (seconds / SECONDS_A_DAY).clamp(0, LAST_DAY);
        let (mut year, mut month) = (1970, 1);
        while days >= i64::from(days_in_month(year, month)) {
            days -= i64::from(days_in_month(year, month));
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        Self { year, month, day: days as u8 + 1 }
    }

    /// Reads a date with its year first, ignoring any time of day. Other orders are ambiguous.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(['-', '/', '.', 'T', ' ']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let month = parts.next()?.parse().ok().filter(|month| (1..=12).contains(month))?;
        let day = parts.next()?.parse().ok()?;
        (1..=days_in_month(year, month)).contains(&day).then_some(Self { year, month, day })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::UNKNOWN => f.pad("-"),
            Self { year, month, day } => f.pad(&format!("{year:04}-{month:02}-{day:02}")),
        }
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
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
