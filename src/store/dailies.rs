//! How each Daily stands. All of it is read from the results, but for whether there is a game to go on with.

use super::history::History;
use super::saves::Saves;
use super::signals::*;
use super::today::Today;
use super::words::WordsChoice;
use crate::engine::{Day, Language, Mode};
use crate::formats::{self, DailyStats, GameResult, SaveSlot, SavedGame};

/// A clock can be set back, so a few more are saved than can be open at once.
const GAMES_KEPT: usize = 3;

#[derive(Clone, Copy)]
pub struct Dailies {
    history: History,
    saves: Saves,
    today: Today,
    words: WordsChoice,
    /// `None` follows `words`.
    lang: Option<Language>,
    /// The open attempts that the player has agreed to give up during this visit.
    given_up: StoredValue<Vec<(Mode, Day)>>,
}

impl Dailies {
    pub(super) fn new(history: History, saves: Saves, today: Today, words: WordsChoice) -> Self {
        Self { history, saves, today, words, lang: None, given_up: StoredValue::new(Vec::new()) }
    }

    /// The Word Dailies of one language, whichever the player has chosen. A streak is the same in all.
    pub fn in_language(self, lang: Language) -> Self {
        Self { lang: Some(lang), ..self }
    }

    pub fn language(self, mode: Mode) -> Language {
        mode.language(self.lang.unwrap_or_else(|| self.words.get()))
    }

    /// The attempt's result, once it is finished on any device.
    pub fn finished(self, mode: Mode, day: Day) -> Option<GameResult> {
        self.history.attempt(mode, self.language(mode), day).filter(GameResult::is_finished)
    }

    pub fn is_finished(self, mode: Mode, day: Day) -> bool {
        self.finished(mode, day).is_some()
    }

    /// Whether the mode has a Daily today that has yet to be finished.
    pub fn is_waiting(self, mode: Mode) -> bool {
        let today = self.today.get();
        mode.is_daily() && today.seed().is_some() && !self.is_finished(mode, today)
    }

    /// The attempt that was begun on this device, while it can be finished for credit.
    pub fn in_progress(self, mode: Mode, day: Day) -> Option<SavedGame> {
        let game = self
            .saves
            .load(SaveSlot::Daily(mode, day.seed()?, self.language(mode)))
            .filter(SavedGame::is_in_progress)?;
        (self.is_open(mode, day) && !self.is_finished(mode, day)).then_some(game)
    }

    pub fn is_in_progress(self, mode: Mode, day: Day) -> bool {
        self.in_progress(mode, day).is_some()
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

    /// Whether an unfinished attempt at that puzzle still counts.
    pub fn is_open(self, mode: Mode, day: Day) -> bool {
        let today = self.today.get();
        formats::is_open(day, today, day < today && self.history.days_attempt(mode, day.plus(1)).is_some())
    }

    /// The streak that beginning today's puzzle would end, by closing yesterday's, unless the player has accepted that.
    pub fn streak_at_stake(self, mode: Mode) -> Option<u32> {
        let yesterday = self.today.get().plus(-1);
        let is_at_stake = self.history.days_attempt(mode, yesterday).is_some_and(|attempt| !attempt.is_finished())
            && self.is_open(mode, yesterday)
            && !self.given_up.read_value().contains(&(mode, yesterday));
        is_at_stake.then(|| self.stats(mode).streak).filter(|&streak| streak > 0)
    }

    pub fn accept_losing_streak(self, mode: Mode) {
        self.given_up.write_value().push((mode, self.today.get().plus(-1)));
    }

    /// The first of the Dailies that has yet to be finished on that day.
    pub fn next_unplayed(self, day: Day) -> Option<Mode> {
        Mode::dailies().find(|&mode| !self.is_finished(mode, day))
    }

    pub fn stats(self, mode: Mode) -> DailyStats {
        DailyStats::of(&self.history.all(), mode, self.today.get())
    }

    /// The saved attempts that are of no more use, once their results are stored.
    pub(super) fn spent(self, games: &[SavedGame]) -> impl Fn(&SavedGame) -> bool + use<> {
        let mut latest: Vec<SaveSlot> = Vec::new();
        for (mode, lang) in Mode::dailies().flat_map(|mode| mode.languages().map(move |lang| (mode, lang))) {
            let records =
                games.iter().map(|game| &game.record).filter(|record| (record.mode, record.lang) == (mode, lang));
            let mut seeds: Vec<_> = records.map(|record| record.seed).collect();
            seeds.sort_unstable();
            latest.extend(seeds.into_iter().rev().take(GAMES_KEPT).map(|seed| SaveSlot::Daily(mode, seed, lang)));
        }
        let yesterday = self.today.get().plus(-1);
        move |game| !latest.contains(&game.slot()) && game.record.puzzle().is_some_and(|day| day < yesterday)
    }
}
