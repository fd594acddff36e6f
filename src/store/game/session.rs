use crate::api::{Unranked, check_ranked};
use crate::engine::{Action, ActionError, Actions, AnyGame, Day, Event, Events, Mode, Ranking, Record, Status};
use crate::formats::{Challenge, GameResult, Origin, SavedGame};
use crate::links::{GameLink, MendLink};
use crate::store::context::Store;
use crate::store::host::ClockAndRandom;

/// Why a game is open. Only `Play` is ever saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Guide,
    Replay,
}

/// An open game, and its clock.
pub struct Session {
    pub saved: SavedGame,
    pub game: AnyGame,
    pub purpose: Purpose,
    /// What it was opened by.
    pub link: GameLink,
    running_since: Option<u64>,
    /// What the game's slot held when this tab last looked.
    last_seen: Option<String>,
    is_stored: bool,
    host: ClockAndRandom,
}

pub(super) fn new_saved_game(store: Store, record: Record, origin: Origin) -> SavedGame {
    SavedGame::new(store.host.new_game_id(), record, origin, store.today.get())
}

impl Session {
    /// A game that storage does not hold yet.
    pub(super) fn new(store: Store, link: GameLink, mut saved: SavedGame, game: AnyGame, purpose: Purpose) -> Self {
        if let GameLink::Attempt { to_beat: Some(challenge), .. } | GameLink::Seeded { to_beat: Some(challenge), .. } =
            &link
        {
            saved.challenge = Some(challenge.clone());
        }
        let last_seen = store.saves.text(saved.slot());
        Self { saved, game, purpose, link, running_since: None, last_seen, is_stored: false, host: store.host }
    }

    /// A game that came out of storage.
    pub(super) fn resumed(store: Store, link: GameLink, saved: SavedGame, game: AnyGame) -> Self {
        Self { is_stored: true, ..Self::new(store, link, saved, game, Purpose::Play) }
    }

    pub fn mode(&self) -> Mode {
        self.saved.record.mode
    }

    /// The result that came with a challenge link, now or when the game was begun.
    pub fn to_beat(&self) -> Option<&Challenge> {
        self.saved.challenge.as_ref()
    }

    /// Whether it was begun by Play from here.
    pub fn is_fork(&self) -> bool {
        self.saved.forked_at.is_some()
    }

    /// The group mate's lost game that it was taken over from.
    pub fn to_mend(&self) -> Option<MendLink> {
        if let GameLink::FromHere(_, target) = &self.link { target.clone() } else { None }
    }

    /// Whether its result is graded, and fires a tile.
    pub fn has_tile(&self) -> bool {
        self.mode().has_par() && !self.is_fork()
    }

    pub fn result(&self) -> GameResult {
        GameResult::of(&self.saved, &self.game)
    }

    pub fn elapsed_ms(&self) -> u64 {
        let running_ms = self.running_since.map_or(0, |since| self.host.clock().steady_ms().saturating_sub(since));
        self.saved.elapsed_ms.saturating_add(running_ms)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// A timed game whose clock has stopped hides its board, so that nobody plans for free.
    pub fn is_paused(&self) -> bool {
        self.is_timed() && self.is_on_the_clock() && !self.is_running()
    }

    fn is_timed(&self) -> bool {
        self.mode().ranking() == Ranking::Time && self.purpose == Purpose::Play
    }

    pub fn is_in_progress(&self) -> bool {
        self.saved.is_begun() && self.game.status() == Status::Playing
    }

    /// The clock starts with the first action other than a hint.
    fn is_on_the_clock(&self) -> bool {
        self.game.status() == Status::Playing
            && Actions::new(&self.saved.record.log).any(|action| action != Ok(Action::Hint))
    }

    /// A Merge game has made its target, and the player has not chosen to keep going.
    pub fn is_at_target(&self) -> bool {
        self.game.merge().is_some_and(|merge| merge.reached_target())
            && self.game.status() == Status::Playing
            && !self.saved.kept_going
    }

    /// Whether the game, as it stands, belongs on a leaderboard. One that is too fast is posted all the same, so that
    /// the player hears why it was refused.
    pub fn is_ranked(&self) -> bool {
        let check = || check_ranked(&self.saved.record, &self.game, Some(self.saved.elapsed_ms));
        self.purpose == Purpose::Play
            && self.saved.origin == Origin::Own
            && matches!(check(), Ok(()) | Err(Unranked::TooFast))
    }

    /// The puzzle, if this is the player's real attempt at a Daily, and was opened as the current one.
    pub fn attempted_puzzle(&self) -> Option<Day> {
        if let GameLink::Attempt { day, .. } = self.link { Some(day) } else { None }
    }

    /// Whether another tab has written in this game's slot, or another ending stands for its Daily.
    pub(super) fn is_stale(&self, store: Store) -> bool {
        let standing =
            || store.dailies.in_language(self.saved.record.lang).finished(self.mode(), self.attempted_puzzle()?);
        let is_outdone = || standing().is_some_and(|ending| !self.shows(&ending));
        self.purpose == Purpose::Play && (store.saves.text(self.saved.slot()) != self.last_seen || is_outdone())
    }

    /// A result that an earlier release left has too few figures to compare them all.
    pub(super) fn shows(&self, ending: &GameResult) -> bool {
        let own = self.result();
        (own.id, own.status, own.performance()) == (ending.id, ending.status, ending.performance())
    }

    pub(super) fn apply(&mut self, action: &Action, today: Day) -> Result<Vec<Event>, ActionError> {
        let mut events = Events::kept();
        self.game.apply(action, &mut events)?;
        let now = self.host.clock().unix_ms();
        if !self.saved.is_begun() {
            // A game dates from its first action, however long it lay open.
            (self.saved.id, self.saved.day) = (self.host.new_game_id(), today);
        }
        // A lost board can be studied, so the time until its Undo counts.
        self.saved.elapsed_ms += self.saved.lost_at.map_or(0, |lost_at| now.abs_diff(lost_at));
        self.saved.lost_at = (self.is_timed() && self.game.status() == Status::Lost).then_some(now);
        self.saved.record.log.push_str(&action.to_string());
        self.run_clock(self.is_on_the_clock());
        Ok(events.into_vec())
    }

    pub(super) fn run_clock(&mut self, running: bool) {
        self.saved.elapsed_ms = self.elapsed_ms();
        self.running_since = running.then(|| self.host.clock().steady_ms());
    }

    pub(super) fn save(&mut self, store: Store) {
        if self.purpose != Purpose::Play {
            return;
        }
        self.saved.note(&self.game);
        if self.is_stored {
            store.saves.save(&mut self.saved);
        } else {
            store.saves.insert(&mut self.saved);
        }
        self.is_stored = true;
        self.last_seen = store.saves.text(self.saved.slot());
    }

    /// Saves a game that storage does not hold yet.
    pub(super) fn save_if_new(&mut self, store: Store) {
        if !self.is_stored {
            self.save(store);
        }
    }
}
