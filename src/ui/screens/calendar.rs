//! Weekdays and months, by name.

use crate::engine::{Date, Day};

pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, PartialEq)]
pub struct Month {
    pub first: Day,
}

impl Month {
    pub fn of(day: Day) -> Self {
        Self { first: Day::of(Date { day: 1, ..day.date() }) }
    }

    pub fn next(self) -> Self {
        Self::of(self.first.plus(31))
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (self.first.0..self.next().first.0).map(Day)
    }

    pub fn name(self) -> &'static str {
        MONTHS[self.first.date().month as usize - 1]
    }

    /// `December 2026`.
    pub fn title(self) -> String {
        format!("{} {}", self.name(), self.first.date().year)
    }
}
