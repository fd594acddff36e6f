//! Daily figures, worked out from the attempts. Nothing is written for a missed day, so a wrong clock harms nothing.

use crate::engine::{Day, Mode, Ranking};
use crate::formats::{GameResult, Results};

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
    pub fn of(results: &Results, mode: Mode, today: Day) -> Self {
        let attempts = results.attempts_by_day(mode);
        let mut stats = Self::default();
        let (mut run, mut last, mut current) = (0, None, None);
        for (index, attempt) in attempts.iter().enumerate() {
            let next_is_begun = attempts.get(index + 1).is_some_and(|next| next.day == attempt.day.plus(1));
            let follows_last = last == Some(attempt.day.plus(-1));
            if !attempt.is_finished() && is_open(attempt.day, today, next_is_begun) {
                // The streak is at stake, and not yet lost.
                if attempt.day == today.plus(-1) && follows_last {
                    current = Some(run);
                }
                continue;
            }
            stats.played += 1;
            if attempt.is_win() {
                run = if follows_last { run + 1 } else { 1 };
                stats.histogram[guesses(attempt).clamp(1, 6) - 1] += 1;
            } else {
                run = 0;
            }
            last = Some(attempt.day);
            stats.best_streak = stats.best_streak.max(run);
            // Tomorrow's result comes of a flight west or a fast clock. It breaks nothing while today is yet to play.
            let is_tomorrows_due = attempt.day == today.plus(1) && (follows_last || current.is_none());
            if is_tomorrows_due || (today.plus(-1)..=today).contains(&attempt.day) {
                current = Some(run);
            }
        }
        Self { streak: current.unwrap_or(0), ..stats }
    }

    pub fn wins(&self) -> u32 {
        self.histogram.iter().sum()
    }

    pub fn win_percent(&self) -> u32 {
        (self.wins() * 100 + self.played / 2).checked_div(self.played).unwrap_or(0)
    }
}

fn guesses(attempt: &GameResult) -> usize {
    if attempt.mode.ranking() == Ranking::Guesses { attempt.count as usize } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Record, Status};
    use crate::formats::{GameId, Origin, SavedGame};

    /// One character a day from puzzle 1: a win's guesses, `X` lost, `?` unfinished, `.` missed. Today is the last, or
    /// the one before `|`.
    fn stats(days: &str) -> DailyStats {
        let attempt = |(symbol, day): (char, u64)| {
            let record = Record::new(Mode::WordDaily, day);
            let game = record.replay(None).unwrap();
            let begun = GameResult::of(&SavedGame::new(GameId(day), record, Origin::Own, Day(0)), &game);
            let status = match symbol {
                '.' => return None,
                'X' => Status::Lost,
                '?' => Status::Playing,
                _ => Status::Won,
            };
            Some(GameResult { status, count: symbol.to_digit(10).unwrap_or(6), ..begun })
        };
        let results = days.replace('|', "").chars().zip(1..).filter_map(attempt).collect();
        DailyStats::of(&results, Mode::WordDaily, Day(days.find('|').unwrap_or(days.len()) as i32))
    }

    fn check(days: &str, played: u32, streak: u32, best_streak: u32) {
        let stats = stats(days);
        assert_eq!((stats.played, stats.streak, stats.best_streak), (played, streak, best_streak), "{days}");
    }

    #[test]
    fn a_result_from_a_clock_that_was_fast_breaks_no_streak() {
        check("34.|5", 3, 2, 2);
        check("34?|5", 3, 2, 2);
        check("34.|X", 3, 2, 2);
        check("342|5", 4, 4, 4);
        check("..|5", 1, 1, 1);
        check("34.|..5", 3, 2, 2);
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
        let stats = stats("16X");
        assert_eq!((stats.histogram, stats.win_percent()), ([1, 0, 0, 0, 0, 1], 67));
    }
}
