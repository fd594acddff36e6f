//! Weekdays, months and dates, by name.

use crate::engine::{Date, Day};
use crate::locale::t;

/// From 0 for Monday.
pub fn weekday(index: usize) -> &'static str {
    [t!("Monday"), t!("Tuesday"), t!("Wednesday"), t!("Thursday"), t!("Friday"), t!("Saturday"), t!("Sunday")][index]
}

pub fn short_weekday(index: usize) -> &'static str {
    [t!("Mon"), t!("Tue"), t!("Wed"), t!("Thu"), t!("Fri"), t!("Sat"), t!("Sun")][index]
}

/// `Thu 31 December`.
pub fn short_date(day: Day) -> String {
    let (weekday, month) = (short_weekday(day.weekday()), Month::of(day).name());
    t!("{weekday} {day} {month}", weekday, day = day.date().day, month)
}

/// `2026-12-31`.
pub fn numeric_date(Date { year, month, day }: Date) -> String {
    t!("{year}-{month}-{day}", year, month = format!("{month:02}"), day = format!("{day:02}"))
}

/// `21 to 27 December`, `28 December to 3 January`.
pub fn week_dates(monday: Day) -> String {
    let [(first, first_month), (last, month)] =
        [monday, monday.plus(6)].map(|day| (day.date().day, Month::of(day).name()));
    match first_month == month {
        true => t!("{first} to {last} {month}", first, last, month),
        false => t!("{first} {first_month} to {last} {month}", first, first_month, last, month),
    }
}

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
        let names = [
            t!("January"),
            t!("February"),
            t!("March"),
            t!("April"),
            t!("May"),
            t!("June"),
            t!("July"),
            t!("August"),
            t!("September"),
            t!("October"),
            t!("November"),
            t!("December"),
        ];
        names[self.first.date().month as usize - 1]
    }

    /// `December 2026`.
    pub fn title(self) -> String {
        // Many languages write a month in lower case, but this is a heading.
        let mut title = t!("{month} {year}", month = self.name(), year = self.first.date().year);
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        title
    }
}
