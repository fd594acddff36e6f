//! The ledger of Daily attempts. Each attempt is the saved game itself, which Clear history leaves alone.

use super::{calendar, saves, vault};
use crate::engine::{Day, Status};
use crate::formats::{self, Attempt, DailyStats, SavedGame};

const PREFIX: &str = "daily:";

pub fn attempt(day: Day) -> Option<SavedGame> {
    saves::load(&format!("{PREFIX}{day}"))
}

/// The puzzle that the Daily opens on: today's, unless yesterday's is still in progress.
pub fn current() -> Day {
    Some(calendar::today().plus(-1)).filter(|&yesterday| is_in_progress(yesterday)).unwrap_or(calendar::today())
}

pub fn is_finished(day: Day) -> bool {
    attempt(day).is_some_and(|game| game.status != Status::Playing)
}

/// Whether an unfinished attempt at that day still counts.
pub fn is_open(day: Day) -> bool {
    formats::is_open(day, calendar::today(), attempt(day.plus(1)).is_some())
}

/// Whether that day's attempt is begun, and can be finished for credit.
pub fn is_in_progress(day: Day) -> bool {
    attempt(day).is_some_and(|game| game.status == Status::Playing) && is_open(day)
}

/// Whether the clock has been set back behind an attempt. One further ahead is taken for the fault of a clock that has
/// since been mended, and locks nobody out.
pub fn is_clock_behind() -> bool {
    (1..=2).any(|ahead| attempt(calendar::today().plus(ahead)).is_some())
}

pub fn stats() -> DailyStats {
    let read = |number: u64| Attempt::of(&vault::read(&format!("{PREFIX}{number}"))?);
    DailyStats::of(&vault::numbers(PREFIX).into_iter().filter_map(read).collect::<Vec<_>>(), calendar::today())
}
