//! Saved games. A long log is kept in parts, so that saving a move costs the same however long the game is.

use super::notices::{Notice, Notices};
use super::storage::{Storage, Table};
use crate::engine::{Language, Mode, Start};
use crate::formats::{GameId, Prefix, SaveSlot, SavedGame};

const PART_LENGTH: usize = 1024;
/// Of the games from links and the archive: those with nothing to go on with, and those in progress.
const IDLE_LINKS_KEPT: usize = 20;
const UNFINISHED_LINKS_KEPT: usize = 200;

/// By the name of their slot.
type Games = Table<String, SavedGame>;

#[derive(Clone, Copy)]
pub struct Saves {
    attempts: Games,
    own: Games,
    linked: Games,
    /// By `ID:N`.
    parts: Table<String, String>,
    notices: Notices,
}

impl Saves {
    pub(super) fn new(storage: Storage, notices: Notices) -> Self {
        let [attempts, own, linked] = [Prefix::Daily, Prefix::Game, Prefix::Link].map(|one| Table::claim(storage, one));
        Self { attempts, own, linked, parts: Table::claim(storage, Prefix::LogPart), notices }
    }

    /// With its whole log.
    pub fn load(self, slot: SaveSlot) -> Option<SavedGame> {
        self.load_from(self.table(slot), slot.to_string())
    }

    /// The player's own game of a mode that is not a Daily.
    pub fn own(self, mode: Mode, lang: Language) -> Option<SavedGame> {
        self.load(SaveSlot::Own(mode, lang))
    }

    /// The game that was begun from a link or the archive.
    pub fn linked(self, start: Start) -> Option<SavedGame> {
        self.load(SaveSlot::Linked(start))
    }

    pub fn all_linked(self) -> Vec<SavedGame> {
        self.all_in(self.linked).into_iter().filter(|game| game.forked_at.is_none()).collect()
    }

    pub(super) fn all_attempts(self) -> Vec<SavedGame> {
        self.all_in(self.attempts)
    }

    /// All but the attempts at Dailies, and the games that were played from a position.
    pub(super) fn all_others(self) -> Vec<SavedGame> {
        [self.all_in(self.own), self.all_linked()].concat()
    }

    /// What the slot holds, as it is stored.
    pub(super) fn text(self, slot: SaveSlot) -> Option<String> {
        self.table(slot).text(slot.to_string())
    }

    /// Saves a game whose first `parts` are stored already.
    pub(super) fn save(self, game: &mut SavedGame) {
        let log = std::mem::take(&mut game.record.log);
        let rest = |game: &SavedGame| log.get(game.parts as usize * PART_LENGTH..).unwrap_or_default();
        while let Some(part) = rest(game).get(..PART_LENGTH) {
            if !self.parts.put(part_name(game.id, game.parts), &part.to_owned()) {
                break;
            }
            game.parts += 1;
        }
        game.record.log = rest(game).to_owned();
        self.table(game.slot()).put(game.slot().to_string(), game);
        game.record.log = log;
    }

    /// Saves a game in its slot, instead of whatever was there.
    pub(super) fn insert(self, game: &mut SavedGame) {
        // One that does not load keeps its parts, for the copy that was set aside.
        let replaced = self.load(game.slot()).filter(|replaced| replaced.id != game.id);
        game.parts = 0;
        self.save(game);
        if let Some(replaced) = replaced {
            self.remove_parts(&replaced);
        }
    }

    pub(super) fn remove(self, game: &SavedGame) {
        self.table(game.slot()).remove(game.slot().to_string());
        self.remove_parts(game);
    }

    /// Removes a game that does not replay, and keeps a copy with its parts.
    pub(super) fn set_aside(self, game: &SavedGame) {
        let (table, name) = (self.table(game.slot()), game.slot().to_string());
        table.set_aside(name.clone());
        table.remove(name);
    }

    /// The oldest go first, but never the one in `open`.
    pub(super) fn forget_old_links(self, open: Option<SaveSlot>) {
        let mut games = self.all_linked();
        let unfinished = games.iter().filter(|game| game.is_in_progress()).count();
        let excess = [(false, games.len() - unfinished, IDLE_LINKS_KEPT), (true, unfinished, UNFINISHED_LINKS_KEPT)];
        games.retain(|game| Some(game.slot()) != open);
        for is_in_progress in excess.into_iter().flat_map(|(kind, count, kept)| (kept..count).map(move |_| kind)) {
            let of_kind = games.iter().filter(|game| game.is_in_progress() == is_in_progress);
            let Some(oldest) = of_kind.min_by_key(|game| game.id).cloned() else { return };
            games.retain(|game| *game != oldest);
            self.remove(&oldest);
            if is_in_progress {
                self.notices.add(Notice::GameDropped((&oldest.record).into()));
            }
        }
    }

    fn table(self, slot: SaveSlot) -> Games {
        match slot {
            SaveSlot::Daily(..) => self.attempts,
            SaveSlot::Own(..) => self.own,
            SaveSlot::Linked(_) | SaveSlot::Fork(_) => self.linked,
        }
    }

    fn all_in(self, table: Games) -> Vec<SavedGame> {
        table.names().into_iter().filter_map(|name| self.load_from(table, name)).collect()
    }

    fn load_from(self, table: Games, name: String) -> Option<SavedGame> {
        let mut game = table.get(name.clone())?;
        let log: Option<String> = (0..game.parts).map(|index| self.parts.get(part_name(game.id, index))).collect();
        let is_in_place = self.table(game.slot()) == table && game.slot().to_string() == name;
        let Some(log) = log.filter(|log| is_in_place && log.len() == game.parts as usize * PART_LENGTH) else {
            table.set_aside(name);
            return None;
        };
        game.record.log.insert_str(0, &log);
        Some(game)
    }

    fn remove_parts(self, game: &SavedGame) {
        (0..game.parts).for_each(|index| self.parts.remove(part_name(game.id, index)));
    }
}

fn part_name(game: GameId, index: u32) -> String {
    format!("{game}:{index}")
}
