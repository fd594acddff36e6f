use std::rc::Rc;

use super::dailies::Dailies;
use super::history::History;
use super::host::{Clock, ClockAndRandom, KeyValues, Network};
use super::notices::Notices;
use super::online::{Account, ApiClient, Friends, Identity, Outbox, Owner};
use super::pars::Pars;
use super::samples::SampleGames;
use super::saves::Saves;
use super::signals::*;
use super::storage::{Storage, Stored};
use super::sync::Syncing;
use super::today::Today;
use super::upgrade::upgrade;
use super::words::WordsChoice;
use crate::engine::words::Dictionary;
use crate::engine::{Language, Mode};
use crate::formats::{Prefix, SaveSlot, SavedGame, Settings, UiState};

/// Each part is handed the parts that it needs, so this is also the order in which they depend on each other. A part
/// writes only its own keys, and what a screen may change through it is its `pub` methods.
#[derive(Clone, Copy)]
pub struct Store {
    pub notices: Notices,
    pub today: Today,
    pub settings: Stored<Settings>,
    pub ui_state: Stored<UiState>,
    pub words: WordsChoice,
    /// `None` until Stack has needed it, and it has arrived.
    pub dictionary: RwSignal<Option<Dictionary>>,
    pub saves: Saves,
    pub pars: Pars,
    pub samples: SampleGames,
    pub history: History,
    pub dailies: Dailies,
    pub identity: Identity,
    pub outbox: Outbox,
    pub account: Account,
    pub friends: Friends,
    pub owner: Owner,
    pub(super) host: ClockAndRandom,
    pub(super) syncing: Syncing,
    storage: Storage,
}

impl Store {
    /// A copy of the app that can have no server is given no `network`. The player's key is drawn from `seed`, so that
    /// must be secret.
    pub fn new(
        values: Rc<dyn KeyValues>,
        network: Option<Rc<dyn Network>>,
        clock: Rc<dyn Clock>,
        seed: [u8; 32],
    ) -> Self {
        let (host, notices) = (ClockAndRandom::new(clock, seed), Notices::new());
        let storage = Storage::new(values, notices);
        let today = Today::new(host);
        let settings = Stored::claim(storage, Prefix::Settings);
        let ui_state = Stored::claim(storage, Prefix::UiState);
        let words = WordsChoice { settings, ui_state };
        let saves = Saves::new(storage, notices);
        let samples = SampleGames::new(storage);
        let history = History::new(storage, samples, notices, host);
        let dailies = Dailies::new(history, saves, today, words);
        let api = ApiClient::new(network);
        let identity = Identity::new(storage, host);
        let outbox = Outbox::new(storage, settings, notices, host);
        let account = Account::new(storage, settings, api, identity, outbox, notices, host);
        untrack(|| upgrade(storage, history, saves, dailies));
        Self {
            notices,
            today,
            settings,
            ui_state,
            words,
            dictionary: RwSignal::new(None),
            saves,
            pars: Pars::new(storage),
            samples,
            history,
            dailies,
            identity,
            outbox,
            account,
            friends: Friends::new(storage, identity),
            owner: Owner::new(api),
            host,
            syncing: Syncing::new(account, history, settings, notices, host),
            storage,
        }
    }

    /// A newcomer's words are in the interface's language. Once they have a result, only they can change that.
    pub fn follow_interface(self, language: Language) {
        if !untrack(|| self.history.has_any()) {
            self.ui_state.update(|state| state.first_words = language);
        }
    }

    /// The player's own game of a mode that is not a Daily, in the language of their words.
    pub fn own_game(self, mode: Mode) -> Option<SavedGame> {
        self.saves.own(mode, self.words.of(mode))
    }

    /// Removes that game if it is over, so that opening the mode starts a new one.
    pub fn remove_if_finished(self, mode: Mode) {
        if let Some(game) = self.own_game(mode).filter(SavedGame::is_finished) {
            self.saves.remove(&game);
        }
    }

    /// Removes the history, the bests and the finished games. The streaks and the mosaic stay.
    pub fn clear_history(self) {
        self.history.clear();
        let forks = Mode::all().filter_map(|mode| self.saves.load(SaveSlot::Fork(mode)));
        let games = self.saves.all_others().into_iter().chain(forks);
        games.filter(SavedGame::is_finished).for_each(|game| self.saves.remove(&game));
        self.account.wake();
    }

    /// Removes all that Wordkiln keeps. The store must then be made anew.
    pub fn erase(self) {
        self.storage.erase();
    }

    /// For when another tab has written under this prefix or, with none, has cleared everything.
    pub fn follow_other_tab(self, prefix: Option<Prefix>) {
        self.storage.follow_other_tab(prefix);
    }

    /// For when the page is hidden or left, since storage may have found room.
    pub fn retry_unsaved(self) {
        self.storage.retry_unsaved();
    }

    pub fn is_all_saved(self) -> bool {
        self.storage.is_all_saved()
    }

    /// Wakes the caller after an import or a sync, which may have replaced the game on the screen.
    pub fn track_imports(self) {
        self.syncing.merged.track();
    }
}

pub fn use_store() -> Store {
    expect_context()
}
