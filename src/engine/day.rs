use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A date on the Gregorian calendar, in no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    pub month: i32,
    pub day: i32,
}

const DAYS_IN_400_YEARS: i32 = 146_097;

impl Date {
    /// Days since 1 March of year 0. Years that start in March keep the leap day last.
    const fn ordinal(self) -> i32 {
        let year = if self.month > 2 { self.year } else { self.year - 1 };
        let month = (self.month + 9) % 12;
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        year * 365 + leap_days + (153 * month + 2) / 5 + self.day - 1
    }

    fn from_ordinal(ordinal: i32) -> Self {
        let first = |year, month| Self { year, month, day: 1 }.ordinal();
        let mut year = (i64::from(ordinal) * 400).div_euclid(i64::from(DAYS_IN_400_YEARS)) as i32 + 1;
        while first(year, 1) > ordinal {
            year -= 1;
        }
        let month = (2..=12).filter(|&month| first(year, month) <= ordinal).count() as i32 + 1;
        Self { year, month, day: ordinal - first(year, month) + 1 }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A puzzle number: 1 is 2026-01-01, and earlier dates give 0 or less. It is also the Daily's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Day(pub i32);

const DAY_ZERO: i32 = Date { year: 2025, month: 12, day: 31 }.ordinal();
const UNIX_EPOCH: i32 = Date { year: 1970, month: 1, day: 1 }.ordinal();
/// Far past any clock, and far from overflowing the date arithmetic.
const LAST_PUZZLE: u64 = 100_000_000;

impl Day {
    pub const SECONDS: i64 = 86_400;
    pub const MILLISECONDS: i64 = 1000 * Self::SECONDS;

    pub fn of(date: Date) -> Self {
        Self(date.ordinal() - DAY_ZERO)
    }

    /// The day in UTC at a Unix time. A player's day comes from their local date instead, through `of`.
    pub fn at_unix_seconds(seconds: i64) -> Self {
        Self(seconds.div_euclid(Self::SECONDS) as i32 + UNIX_EPOCH - DAY_ZERO)
    }

    /// Days since 1 January 1970.
    pub fn unix_day(self) -> i64 {
        i64::from(self.0) + i64::from(DAY_ZERO - UNIX_EPOCH)
    }

    /// The puzzle that a Daily's seed stands for, if there is one.
    pub fn from_seed(seed: u64) -> Option<Self> {
        (1..=LAST_PUZZLE).contains(&seed).then_some(Self(seed as i32))
    }

    /// `None` for a number that no clock gives.
    pub fn checked(number: i64) -> Option<Self> {
        (number.unsigned_abs() <= LAST_PUZZLE).then_some(Self(number as i32))
    }

    /// `None` before puzzle 1.
    pub fn seed(self) -> Option<u64> {
        u64::try_from(self.0).ok().filter(|&seed| seed > 0)
    }

    pub fn date(self) -> Date {
        Date::from_ordinal(self.0 + DAY_ZERO)
    }

    /// From 0 for Monday. Puzzle 1 fell on a Thursday.
    pub fn weekday(self) -> usize {
        (self.0 + 2).rem_euclid(7) as usize
    }

    /// A week goes by the number of its Monday.
    pub fn monday(self) -> Self {
        self.plus(-(self.weekday() as i32))
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(i64::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such day"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzles_count_calendar_days_from_new_year_2026() {
        let day = |year, month, day| Day::of(Date { year, month, day }).0;
        assert_eq!(day(2026, 1, 1), 1);
        assert_eq!(day(2026, 12, 25), 359);
        assert_eq!(day(2025, 12, 31), 0);
        assert_eq!(day(2028, 3, 1) - day(2028, 2, 28), 2);
        assert_eq!(day(2100, 3, 1) - day(2100, 2, 28), 1);
    }

    #[test]
    fn every_day_finds_its_date_again() {
        for day in (-30_000..200_000).map(Day) {
            let date = day.date();
            assert!((1..=12).contains(&date.month) && (1..=31).contains(&date.day), "{date}");
            assert_eq!(Day::of(date), day);
        }
    }

    #[test]
    fn weekdays_count_from_monday() {
        let weekday = |year, month, day| Day::of(Date { year, month, day }).weekday();
        assert_eq!([weekday(2026, 1, 1), weekday(2026, 12, 27), weekday(2026, 12, 28)], [3, 6, 0]);
    }

    #[test]
    fn unix_time_turns_over_at_midnight_utc() {
        assert_eq!(Day::at_unix_seconds(1_767_225_599), Day(0));
        assert_eq!(Day::at_unix_seconds(1_767_225_600), Day(1));
    }
}
