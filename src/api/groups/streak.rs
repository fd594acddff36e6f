//! A group's streak: the days on which at least half of its members finished a Daily.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::points::MemberWeek;
use crate::api::database::{Connection, Query, Unavailable};
use crate::engine::Day;

const MISSES_FORGIVEN_A_WEEK: u32 = 1;

/// So many members who joined on one day, and played on the same days of a week.
#[derive(Deserialize)]
pub struct Attendance {
    week: Day,
    first_day: Day,
    days_played: u8,
    count: i32,
}

const STORED: Query<(i64, Day), Attendance> = Query::new(
    "select week, case when first_day > week then first_day else week end as first_day, days_played, count(*) as count
     from placings join people on id = player_id where group_id = $1 and week < $2 and not hidden group by 1, 2, 3",
);

impl Attendance {
    pub async fn before(database: &impl Connection, group_id: i64, week: Day) -> Result<Vec<Self>, Unavailable> {
        STORED.all(database, (group_id, week)).await
    }

    pub fn of(lines: &[MemberWeek], week: Day) -> impl Iterator<Item = Self> {
        lines.iter().map(move |line| Self {
            week,
            first_day: line.first_day,
            days_played: line.days_played(),
            count: 1,
        })
    }
}

/// At the end of the last week given. A day from `first_under_way` on is still today somewhere, and is not missed yet.
pub fn streak(attendance: impl IntoIterator<Item = Attendance>, first_under_way: Day) -> u32 {
    let mut turnouts: BTreeMap<Day, Turnout> = BTreeMap::new();
    for Attendance { week, first_day, days_played, count } in attendance {
        for day in (0..7).map(|weekday| week.plus(weekday)) {
            let turnout = turnouts.entry(day).or_default();
            if days_played >> day.weekday() & 1 == 1 {
                turnout.played += count;
            } else if day >= first_day {
                turnout.absent += count;
            }
        }
    }
    let (mut streak, mut misses, mut last) = (0, 0, None);
    for (day, Turnout { played, absent }) in turnouts {
        if day.weekday() == 0 {
            misses = 0;
        }
        // A whole week had no members.
        if last.replace(day) != Some(day.plus(-1)) {
            streak = 0;
        }
        if played > 0 && played >= absent {
            streak += 1;
        } else if streak > 0 && day < first_under_way {
            misses += 1;
            streak = if misses > MISSES_FORGIVEN_A_WEEK { 0 } else { streak };
        }
    }
    streak
}

#[derive(Default)]
struct Turnout {
    played: i32,
    absent: i32,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::groups::text_week::week;
    use crate::engine::Mode;

    const MONDAY: Day = Day(5);

    /// Today is so many days after the first Monday.
    fn after(weeks: &[&[&str]], today: i32) -> u32 {
        let weeks: Vec<_> = weeks.iter().map(|lines| week(Mode::WordDaily, lines)).collect();
        let attendance = weeks.iter().zip(0..).flat_map(|(lines, index)| Attendance::of(lines, MONDAY.plus(7 * index)));
        streak(attendance, MONDAY.plus(today))
    }

    #[test]
    fn a_day_counts_when_half_have_finished_won_or_lost() {
        assert_eq!(after(&[&["X11", "1..", ".1.", "..."]], 2), 2);
        assert_eq!(after(&[&["111", "1..", "..."]], 3), 0);
    }

    #[test]
    fn one_missed_day_in_each_week_is_forgiven_and_not_counted() {
        assert_eq!(after(&[&["11.1111"], &[".11"]], 9), 8);
        assert_eq!(after(&[&["11.1.11"], &["1"]], 7), 3);
        assert_eq!(after(&[&["111111."], &[".1"]], 8), 7);
    }

    #[test]
    fn days_before_the_streak_use_up_no_pardon() {
        assert_eq!(after(&[&["...1.11"]], 6), 3);
    }

    #[test]
    fn a_day_that_is_under_way_is_not_missed() {
        assert_eq!([2, 3, 4].map(|today| after(&[&["11"]], today)), [2, 2, 0]);
    }

    #[test]
    fn newcomers_were_not_missed_before_they_joined() {
        let mut lines = week(Mode::WordDaily, &["11111", "....1", "."]);
        (lines[1].first_day, lines[2].first_day) = (MONDAY.plus(4), MONDAY.plus(4));
        assert_eq!(streak(Attendance::of(&lines, MONDAY), MONDAY.plus(4)), 5);
    }
}
