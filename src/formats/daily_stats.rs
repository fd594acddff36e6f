//! Daily figures, worked out from the attempts. Nothing is written for a missed day, so a wrong clock harms nothing.

use std::collections::BTreeMap;

use super::SavedGame;
use crate::engine::{Day, Mode, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub day: Day,
    pub status: Status,
    pub guesses: u8,
}

impl Attempt {
    pub fn of(game: &SavedGame) -> Option<Self> {
        // A pile is played for points, so one that scored keeps the streak, cleared or not.
        let has_scored = game.is_finished() && game.score.is_some_and(|score| score > 0);
        let status = if has_scored { Status::Won } else { game.status };
        Some(Self { day: game.record.puzzle()?, status, guesses: game.guesses })
    }
}

/// Whether an unfinished attempt can still be finished for credit. Today's can, even with tomorrow's begun before a
/// flight west.
pub fn is_open(day: Day, today: Day, next_is_begun: bool) -> bool {
    day >= today || (day == today.plus(-1) && !next_is_begun)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyStats {
    pub played: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Wins in one to six guesses. In a game with no guesses, all are in the first.
    pub histogram: [u32; 6],
}

impl DailyStats {
    /// `attempts` come in the order of their days.
    pub fn of(attempts: &[Attempt], today: Day) -> Self {
        let mut stats = Self::default();
        let mut run = 0;
        let mut last = None;
        for (index, attempt) in attempts.iter().enumerate() {
            let next_is_begun = attempts.get(index + 1).is_some_and(|next| next.day == attempt.day.plus(1));
            if attempt.status == Status::Playing && is_open(attempt.day, today, next_is_begun) {
                // The streak is at stake, and not yet lost.
                if attempt.day == today.plus(-1) && last == Some(attempt.day.plus(-1)) {
                    stats.streak = run;
                }
                continue;
            }
            stats.played += 1;
            if attempt.status == Status::Won {
                run = if last == Some(attempt.day.plus(-1)) { run + 1 } else { 1 };
                stats.histogram[usize::from(attempt.guesses.clamp(1, 6)) - 1] += 1;
            } else {
                run = 0;
            }
            last = Some(attempt.day);
            stats.best_streak = stats.best_streak.max(run);
            // Days ahead of the clock count only if they carry on from now, as after a flight west.
            if (today.plus(-1)..=today.plus(1)).contains(&attempt.day) {
                stats.streak = run;
            }
        }
        stats
    }

    /// The figures of one Daily, from any saved games in any order.
    pub fn of_games(games: &[SavedGame], mode: Mode, today: Day) -> Self {
        let own = games.iter().filter(|game| game.record.mode == mode && game.is_daily_attempt());
        let by_day: BTreeMap<_, _> = own.filter_map(Attempt::of).map(|attempt| (attempt.day, attempt)).collect();
        Self::of(&by_day.into_values().collect::<Vec<_>>(), today)
    }

    pub fn wins(&self) -> u32 {
        self.histogram.iter().sum()
    }

    pub fn win_percent(&self) -> u32 {
        (self.wins() * 100 + self.played / 2).checked_div(self.played).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One character a day from puzzle 1, the last being today: a win's guesses, `X` lost, `?` unfinished, `.` missed.
    fn check(days: &str, played: u32, streak: u32, best_streak: u32) {
        let attempt = |(index, symbol): (usize, char)| {
            let status = match symbol {
                '.' => return None,
                'X' => Status::Lost,
                '?' => Status::Playing,
                _ => Status::Won,
            };
            Some(Attempt { day: Day(index as i32 + 1), status, guesses: symbol.to_digit(10).unwrap_or(6) as u8 })
        };
        let attempts: Vec<_> = days.chars().enumerate().filter_map(attempt).collect();
        let stats = DailyStats::of(&attempts, Day(days.len() as i32));
        assert_eq!((stats.played, stats.streak, stats.best_streak), (played, streak, best_streak), "{days}");
    }

    #[test]
    fn a_streak_is_wins_on_consecutive_puzzles() {
        check("345", 3, 3, 3);
        check("34.5", 3, 1, 2);
        check("34X5", 4, 1, 2);
    }

    #[test]
    fn today_keeps_the_streak_until_it_is_lost() {
        check("34.", 2, 2, 2);
        check("34?", 2, 2, 2);
        check("34X", 3, 0, 2);
    }

    #[test]
    fn a_missed_day_shows_zero_at_once() {
        check("34..", 2, 0, 2);
        check("34.?", 2, 0, 2);
    }

    #[test]
    fn an_unfinished_game_is_lost_when_the_next_begins_or_the_next_day_ends() {
        check("34?.", 2, 2, 2);
        check("3.?.", 1, 0, 1);
        check("345.", 3, 3, 3);
        check("34??", 3, 0, 2);
        check("34?..", 3, 0, 2);
    }

    #[test]
    fn wins_are_counted_by_guesses() {
        let won = |day, guesses| Attempt { day: Day(day), status: Status::Won, guesses };
        let lost = Attempt { day: Day(3), status: Status::Lost, guesses: 6 };
        let stats = DailyStats::of(&[won(1, 1), won(2, 6), lost], Day(3));
        assert_eq!((stats.histogram, stats.win_percent()), ([1, 0, 0, 0, 0, 1], 67));
    }
}
