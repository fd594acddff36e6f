//! Weeks for tests, written as text.

use super::points::{DailyResult, MemberWeek, scored};
use crate::api::players::person::Person;
use crate::api::scores::order::{GUESS_WEIGHT, LOST_GUESSES};
use crate::engine::{Day, Language, Mode};

/// A line a member, and a character a day: Word's guesses or a score in Stack, `X` lost, `.` not played. A member's
/// ids are their line's number, and results are numbered day by day.
pub fn week(mode: Mode, lines: &[&str]) -> Vec<MemberWeek> {
    let line = |(text, id): (&&str, i64)| {
        let game = |(weekday, symbol): (usize, char)| {
            let figure = i64::from(symbol.to_digit(10).unwrap_or(LOST_GUESSES));
            let sort_key = if mode == Mode::StackDaily { -figure } else { figure * GUESS_WEIGHT + 20 };
            let (id, rules) = (weekday as u64 * 100 + id as u64, mode.newest_rules());
            DailyResult {
                weekday,
                mode,
                id,
                sort_key,
                points: 0,
                is_cleared: symbol != 'X',
                rules,
                lang: Language::English,
            }
        };
        let person = Person { id, public_id: id.to_string(), name: String::new(), named_on: Day(0), hidden: false };
        let games = text.chars().enumerate().filter(|&(_, symbol)| symbol != '.').map(game).collect();
        MemberWeek { games, ..MemberWeek::new(person, Day(0)) }
    };
    scored(lines.iter().zip(0..).map(line).collect())
}
