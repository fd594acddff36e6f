//! The attempts at each Daily. An attempt is the saved game itself, which Clear history leaves alone.

use leptos::prelude::*;

use super::storage::{Saves, Storage};
use super::today::Today;
use crate::engine::{Day, Mode};
use crate::formats::{self, Attempt, DailyStats, Key, SavedGame};

#[derive(Clone, Copy)]
pub struct Dailies {
    storage: Storage,
    saves: Saves,
    today: Today,
    /// The open attempts that the player has agreed to give up during this visit.
    given_up: StoredValue<Vec<(Mode, Day)>>,
}

impl Dailies {
    pub fn new(storage: Storage, saves: Saves, today: Today) -> Self {
        Self { storage, saves, today, given_up: StoredValue::new(Vec::new()) }
    }

    pub fn attempt(self, mode: Mode, day: Day) -> Option<SavedGame> {
        self.saves.load(&Key::daily(mode, day))
    }

    /// The puzzle that a Daily opens on: today's, unless yesterday's is still in progress.
    pub fn current(self, mode: Mode) -> Day {
        let yesterday = self.today.get().plus(-1);
        if self.is_in_progress(mode, yesterday) { yesterday } else { self.today.get() }
    }

    /// Whether playing that puzzle now would be the real attempt.
    pub fn is_current(self, mode: Mode, day: Day) -> bool {
        day == self.today.get() || self.is_in_progress(mode, day)
    }

    pub fn is_finished(self, mode: Mode, day: Day) -> bool {
        self.attempt(mode, day).is_some_and(|game| game.is_finished())
    }

    /// Whether an unfinished attempt at that puzzle still counts.
    pub fn is_open(self, mode: Mode, day: Day) -> bool {
        formats::is_open(day, self.today.get(), self.attempt(mode, day.plus(1)).is_some())
    }

    /// Whether that puzzle's attempt is begun, and can be finished for credit.
    pub fn is_in_progress(self, mode: Mode, day: Day) -> bool {
        self.attempt(mode, day).is_some_and(|game| !game.is_finished()) && self.is_open(mode, day)
    }

    /// Whether the clock has been set back behind a result. One further ahead is taken for the fault of a clock that
    /// has since been mended, and locks nobody out.
    pub fn is_clock_behind(self, mode: Mode) -> bool {
        (1..=2).any(|ahead| self.is_finished(mode, self.today.get().plus(ahead)))
    }

    /// The streak that beginning today's puzzle would end, by closing yesterday's, unless the player has accepted that.
    pub fn streak_at_stake(self, mode: Mode) -> Option<u32> {
        let yesterday = self.today.get().plus(-1);
        let is_at_stake =
            self.is_in_progress(mode, yesterday) && !self.given_up.read_value().contains(&(mode, yesterday));
        is_at_stake.then(|| self.stats(mode).streak).filter(|&streak| streak > 0)
    }

    pub fn accept_losing_streak(self, mode: Mode) {
        self.given_up.write_value().push((mode, self.today.get().plus(-1)));
    }

    /// The first of the Dailies that has yet to be finished today.
    pub fn next_unplayed(self) -> Option<Mode> {
        Mode::dailies().find(|&mode| !self.is_finished(mode, self.today.get()))
    }

    /// The latest finished attempts, oldest first.
    pub fn latest(self, mode: Mode, most: usize) -> Vec<SavedGame> {
        let attempts =
            self.puzzles(mode).into_iter().rev().filter_map(|puzzle| self.saves.load(&Key::daily(mode, puzzle)));
        let mut latest: Vec<_> = attempts.filter(SavedGame::is_finished).take(most).collect();
        latest.reverse();
        latest
    }

    fn puzzles(self, mode: Mode) -> Vec<u64> {
        self.storage.numbers(&Key::daily(mode, ""))
    }

    pub fn stats(self, mode: Mode) -> DailyStats {
        let attempt = |puzzle| Attempt::of(&self.storage.read(&Key::daily(mode, puzzle))?);
        let attempts: Vec<_> = self.puzzles(mode).into_iter().filter_map(attempt).collect();
        DailyStats::of(&attempts, self.today.get())
    }
}
