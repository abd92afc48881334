//! Calendar days: of a score, a medal or a daily challenge.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use time::{Month, UtcDateTime};

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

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

    /// The days since 1970 began.
    pub(crate) fn day_number(self) -> i64 {
        (self.known() - UtcDateTime::UNIX_EPOCH.date()).whole_days()
    }

    /// This many days later, or earlier if that is negative.
    pub(crate) fn plus_days(self, days: i64) -> Self {
        Self::from_unix((self.day_number() + days) * SECONDS_A_DAY)
    }

    /// From 1 to 31.
    pub(crate) fn day_of_month(self) -> u8 {
        self.known().day()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> u8 {
        self.known().weekday().number_days_from_monday()
    }

    /// Every day of its month.
    pub(crate) fn days_of_month(self) -> Vec<Self> {
        let date = self.known();
        (1..=31).filter_map(|day| date.replace_day(day).ok()).map(Some).map(Self).collect()
    }

    /// Such as `December 2026`.
    pub(crate) fn month_and_year(self) -> String {
        format!("{} {}", self.known().month(), self.known().year())
    }

    fn known(self) -> time::Date {
        self.0.unwrap_or(UtcDateTime::UNIX_EPOCH.date())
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

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| de::Error::custom("a date must be like 2026-12-25"))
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
    fn a_day_knows_its_place_in_the_calendar() {
        let day = Date::parse("2028-02-25").unwrap();
        assert_eq!((day.weekday(), day.days_of_month().len()), (4, 29));
        assert_eq!(day.plus_days(5).to_string(), "2028-03-01");
        assert_eq!(day.plus_days(-56).month_and_year(), "December 2027");
    }

    #[test]
    fn ambiguous_and_impossible_dates_are_refused() {
        for text in ["01/02/2026", "26-12-25", "2026-02-29", "2026-13-01", ""] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
