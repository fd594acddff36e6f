//! The game in front of the player. Actions go in; a new state and its events come out.

use std::sync::Arc;

use reactive_graph::callback::{Callable, Callback};

use super::opening;
use super::session::{Purpose, Session, new_saved_game};
use crate::engine::{Action, ActionError, AnyGame, Event, Language, Mode, Record, Start, Status};
use crate::formats::{Origin, SavedGame};
use crate::links::GameLink;
use crate::store::context::Store;
use crate::store::dailies::Dailies;
use crate::store::signals::*;

/// Why an action was not played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayError {
    Illegal(ActionError),
    MovedInAnotherTab,
    DailyClosed,
}

/// What a look at storage found.
#[derive(PartialEq)]
enum StoredChange {
    Unchanged,
    Moved,
    /// Its address leads to another game.
    Replaced,
}

type Listener = Arc<dyn Fn(&[Event]) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct CurrentGame {
    pub mode: Mode,
    pub rules: u32,
    pub seed: u64,
    pub lang: Language,
    pub origin: Origin,
    pub purpose: Purpose,
    pub status: Memo<Status>,
    store: Store,
    session: RwSignal<Session>,
    listeners: StoredValue<Vec<Listener>>,
    on_replaced: Callback<()>,
}

pub fn use_game() -> CurrentGame {
    expect_context()
}

impl CurrentGame {
    /// `on_replaced` runs once the game's address leads to another game, which the screen should then open.
    pub fn new(store: Store, session: Session, on_replaced: Callback<()>) -> Self {
        let Record { mode, rules, seed, lang, .. } = session.saved.record;
        let (origin, purpose) = (session.saved.origin, session.purpose);
        let session = RwSignal::new(session);
        let status = Memo::new(move |_| session.read().game.status());
        let listeners = StoredValue::new(Vec::new());
        let game = Self { mode, rules, seed, lang, origin, purpose, status, store, session, listeners, on_replaced };
        store.outbox.show(session.read_untracked().saved.id);
        on_cleanup(move || {
            game.stop_clock_and_save();
            store.outbox.stop_showing(session.read_untracked().saved.id);
        });
        game
    }

    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with(read)
    }

    pub fn start(self) -> Start {
        Start { mode: self.mode, rules: self.rules, seed: self.seed, lang: self.lang }
    }

    /// The Dailies in this game's language.
    pub fn dailies(self) -> Dailies {
        self.store.dailies.in_language(self.lang)
    }

    /// Whether the best line may be shown. On the day, a Daily's would be there to copy.
    pub fn may_show_best_line(self) -> bool {
        Record::from(self.start()).puzzle().is_none_or(|day| day < self.store.today.get())
    }

    pub fn is_playing(self) -> bool {
        self.status.get() == Status::Playing
    }

    /// The game as its own type, for its view. `first` is how it stands now, and `pick` finds it again.
    pub fn typed<G: Clone + Send + Sync + 'static>(self, first: G, pick: fn(&AnyGame) -> Option<&G>) -> Memo<G> {
        Memo::new_with_compare(move |_| self.with(|session| pick(&session.game).unwrap_or(&first).clone()), |_, _| true)
    }

    /// Calls `listener` with each action's events, until the calling component goes. These are callbacks, since an
    /// effect would take two fast moves for one. A change that no action made, such as another tab's, brings no events.
    pub fn on_events(self, listener: impl Fn(&[Event]) + Send + Sync + 'static) {
        let listener: Listener = Arc::new(listener);
        self.listeners.write_value().push(listener.clone());
        on_cleanup(move || {
            self.listeners.try_update_value(|listeners| listeners.retain(|other| !Arc::ptr_eq(other, &listener)));
        });
    }

    /// Plays an action, and saves the game before anything else hears of it.
    pub fn play(self, action: &Action) -> Result<(), PlayError> {
        // An action that names tiles was aimed at the board as it was.
        let names_tiles = matches!(action, Action::Commit(_) | Action::Submit(_) | Action::Swap(_));
        match self.catch_up() {
            StoredChange::Replaced => return Err(PlayError::MovedInAnotherTab),
            StoredChange::Moved if names_tiles => return Err(PlayError::MovedInAnotherTab),
            StoredChange::Moved | StoredChange::Unchanged => {}
        }
        self.store.today.refresh();
        if self.is_closed_daily() {
            self.on_replaced.run(());
            return Err(PlayError::DailyClosed);
        }
        let is_first = !self.with(|session| session.saved.is_begun());
        let events = self.session.write().apply(action, self.store.today.get()).map_err(PlayError::Illegal)?;
        self.session.write().save(self.store);
        if is_first {
            self.begin();
        }
        // Posting at the target makes the seed the player's before they can share it.
        if events.iter().any(|event| matches!(event, Event::Ended(_) | Event::TargetReached)) {
            self.end();
        }
        self.emit(&events);
        Ok(())
    }

    pub fn pause(self) {
        if self.with(Session::is_running) {
            self.amend(|session| session.run_clock(false));
        }
    }

    pub fn resume(self) {
        self.amend(|session| session.run_clock(true));
    }

    pub fn keep_going(self) {
        self.amend(|session| session.saved.kept_going = true);
    }

    /// Ends the game, early if it is in progress, so that its address leads to another: a new seed, or a linked game's
    /// own again.
    pub fn restart(self) {
        if self.catch_up() != StoredChange::Unchanged {
            return;
        }
        self.session.write().run_clock(false);
        if self.with(Session::is_in_progress) {
            self.end();
        }
        match self.with(|session| (session.link.clone(), session.saved.clone())) {
            // With no game there, the address would lead to a Daily's result, or lose its challenge.
            (GameLink::Seeded { record, .. }, SavedGame { challenge, .. }) => {
                self.store
                    .saves
                    .insert(&mut SavedGame { challenge, ..new_saved_game(self.store, record, Origin::Link) });
            }
            (_, saved) => self.store.saves.remove(&saved),
        }
        self.on_replaced.run(());
    }

    /// Puts a replay at the end of `record`, with no events.
    pub fn seek(self, record: Record) {
        if let Ok(game) = record.replay(self.store.dictionary.get().as_ref()) {
            self.session.update(|session| (session.saved.record, session.game) = (record, game));
            self.emit(&[]);
        }
    }

    /// Whether the next action begins today's Daily.
    pub fn would_begin_todays(self) -> bool {
        self.with(|session| session.attempted_puzzle() == Some(self.store.today.get()) && !session.saved.is_begun())
    }

    fn emit(self, events: &[Event]) {
        untrack(|| self.listeners.get_value().iter().for_each(|listener| listener(events)));
    }

    /// Makes a change that is saved beside the log.
    fn amend(self, change: fn(&mut Session)) {
        if self.catch_up() == StoredChange::Unchanged {
            let mut session = self.session.write();
            change(&mut session);
            session.save(self.store);
        }
    }

    /// For a game that is leaving the screen, which has no need to catch up with another tab, and must not undo it.
    fn stop_clock_and_save(self) {
        untrack(|| {
            let mut session = self.session.write_untracked();
            if session.is_running() && !session.is_stale(self.store) {
                session.run_clock(false);
                session.save(self.store);
            }
        });
    }

    /// For when another tab may have moved.
    pub fn follow_other_tab(self) {
        self.catch_up();
    }

    fn catch_up(self) -> StoredChange {
        if !self.with(|session| session.is_stale(self.store)) {
            return StoredChange::Unchanged;
        }
        match opening::open(self.store, self.with(|session| session.link.clone())) {
            Ok(session) if Start::from(&session.saved.record) == self.start() => {
                self.store.outbox.show(session.saved.id);
                self.session.set(session);
                self.emit(&[]);
                StoredChange::Moved
            }
            _ => {
                self.on_replaced.run(());
                StoredChange::Replaced
            }
        }
    }

    /// For after an import or a sync. The game is opened anew, since one ending can have taken the place of another.
    pub fn follow_other_device(self) {
        if self.with(|session| session.is_stale(self.store)) {
            self.on_replaced.run(());
        }
    }

    /// Whether this is an attempt at a Daily that can no longer be played for credit.
    fn is_closed_daily(self) -> bool {
        self.with(Session::attempted_puzzle).is_some_and(|day| !self.store.dailies.is_open(self.mode, day))
    }

    /// A Daily that is untouched, or closed, makes way for the new one. One in progress stays.
    pub fn follow_new_day(self) {
        let is_untouched = || self.with(|session| session.saved.is_daily_attempt() && !session.saved.is_begun());
        if untrack(|| is_untouched() || self.is_closed_daily()) {
            self.on_replaced.run(());
        }
    }

    fn begin(self) {
        let (store, session) = (self.store, self.session.read());
        match (self.purpose, session.saved.origin) {
            (Purpose::Play, Origin::Own) if self.mode.is_daily() => store.history.add(session.result(), None),
            (Purpose::Play, Origin::Link) => store.saves.forget_old_links(Some(session.saved.slot())),
            _ => {}
        }
        store.outbox.show(session.saved.id);
    }

    /// Writes the game's result, and queues it for the leaderboard if it belongs there.
    fn end(self) {
        let (store, session) = (self.store, self.session.read());
        if self.purpose != Purpose::Play || session.is_fork() {
            return;
        }
        store.history.add(session.result(), Some(session.saved.record.clone()));
        if session.is_ranked() && store.settings.get().post && store.account.has_network() {
            store.ui_state.update(|state| state.first_ranked = state.first_ranked.or(Some(session.saved.id)));
            // An export takes a post along only with its player.
            store.identity.player_or_new();
            store.outbox.add(&session.saved);
        }
        store.account.wake();
    }
}
