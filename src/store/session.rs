use super::{calendar, dailies, history, outbox, saves, vault};
use crate::engine::{Action, AnyGame, Day, Event, Events, Illegal, Mode, Record, Status};
use crate::formats::{Feat, GameId, Origin, SavedGame, Summary};
use crate::platform::{clock, random, storage};
use crate::scores::{Unranked, check_ranked};

/// Why a game is on the table. Only `Play` is ever saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Guide,
    Replay,
}

/// The game on the table, and its clock.
pub struct Session {
    pub saved: SavedGame,
    pub game: AnyGame,
    pub purpose: Purpose,
    /// The result that came with a challenge link.
    pub to_beat: Option<Feat>,
    running_since: Option<u64>,
    /// What the game's place held when this tab last looked.
    last_seen: Option<String>,
    pub(super) is_installed: bool,
}

pub(super) fn fresh_game(record: Record, origin: Origin) -> SavedGame {
    SavedGame::new(GameId::new(clock::unix_ms(), random::word()), record, origin, calendar::today())
}

impl Session {
    /// `is_installed` says that the game came out of storage.
    pub(super) fn new(saved: SavedGame, game: AnyGame, purpose: Purpose, is_installed: bool) -> Self {
        let last_seen = vault::raw(&saved.key());
        Self { saved, game, purpose, to_beat: None, running_since: None, last_seen, is_installed }
    }

    pub fn mode(&self) -> Mode {
        self.saved.record.mode
    }

    pub fn elapsed_ms(&self) -> u64 {
        let running_ms = self.running_since.map_or(0, |since| clock::steady_ms().saturating_sub(since));
        self.saved.elapsed_ms.saturating_add(running_ms)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// A Speed run whose clock has stopped hides its board, so that nobody plans for free.
    pub fn is_paused(&self) -> bool {
        self.mode() == Mode::MergeSpeed && self.purpose == Purpose::Play && self.is_in_progress() && !self.is_running()
    }

    pub fn is_in_progress(&self) -> bool {
        self.saved.is_begun() && self.game.status() == Status::Playing
    }

    /// A Merge game has made its target, and the player has not chosen to keep going.
    pub fn is_at_target(&self) -> bool {
        self.game.merge().is_some_and(|merge| merge.reached_target())
            && self.game.status() == Status::Playing
            && !self.saved.kept_going
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.saved, &self.game)
    }

    /// Whether this is an attempt at a Daily that can no longer be played for credit.
    pub(super) fn is_closed_daily(&self) -> bool {
        self.saved.is_daily_attempt()
            && Day::from_seed(self.saved.record.seed).is_some_and(|day| !dailies::is_open(day))
    }

    /// Whether another tab has written to this game's place.
    pub(super) fn is_stale(&self) -> bool {
        self.purpose == Purpose::Play && vault::raw(&self.saved.key()) != self.last_seen
    }

    pub(super) fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Illegal> {
        let mut events = Events::kept();
        self.game.apply(action, &mut events)?;
        let events = events.into_vec();
        if !self.saved.is_begun() {
            // A game dates from its first action, however long it lay open.
            self.saved = fresh_game(self.saved.record.clone(), self.saved.origin);
        }
        self.saved.record.log.push_str(&action.to_string());
        self.run_clock(self.game.status() == Status::Playing);
        self.save();
        if events.iter().any(|event| matches!(event, Event::Ended(_) | Event::TargetReached)) {
            self.log_result();
        }
        if self.game.status() != Status::Playing {
            self.post_result();
        }
        Ok(events)
    }

    pub(super) fn run_clock(&mut self, running: bool) {
        self.saved.elapsed_ms = self.elapsed_ms();
        self.running_since = running.then(clock::steady_ms);
    }

    pub(super) fn save(&mut self) {
        if self.purpose != Purpose::Play {
            return;
        }
        self.saved.status = self.game.status();
        if let AnyGame::Word(word) = &self.game {
            self.saved.guesses = word.guesses().len() as u8;
        }
        match std::mem::replace(&mut self.is_installed, true) {
            true => saves::save(&mut self.saved),
            false => saves::install(&mut self.saved),
        }
        self.last_seen = vault::raw(&self.saved.key());
    }

    pub(super) fn log_result(&self) {
        if self.purpose != Purpose::Play {
            return;
        }
        history::add(&self.summary());
        if !self.saved.is_daily_attempt() {
            history::keep_record(self.saved.id, &self.saved.record);
            history::forget_old_records();
        }
        storage::ask_to_persist();
    }

    /// Whether the game, as it stands, belongs on a leaderboard. One that is too fast is posted all the same, so that
    /// the player hears why it was refused.
    pub fn is_ranked(&self) -> bool {
        self.purpose == Purpose::Play
            && self.saved.origin == Origin::Own
            && check_ranked(&self.saved.record, &self.game, Some(self.saved.elapsed_ms))
                .err()
                .is_none_or(|reason| reason == Unranked::TooFast)
    }

    pub(super) fn post_result(&self) {
        if self.is_ranked() {
            outbox::add(&self.saved);
        }
    }
}
