//! Saved games. A long log is kept in chunks, so that saving a move costs the same however long the game is.

use super::values::Storage;
use crate::engine::{Mode, Start};
use crate::formats::{Group, Key, SavedGame};

const CHUNK_LENGTH: usize = 1024;
const LINKED_GAMES_KEPT: usize = 20;

#[derive(Clone, Copy)]
pub struct Saves {
    storage: Storage,
}

impl Saves {
    pub fn new(storage: Storage) -> Self {
        Self { storage }
    }

    /// The game under a key, with its whole log.
    pub fn load(self, key: &Key) -> Option<SavedGame> {
        let mut game: SavedGame = self.storage.read(key)?;
        let chunk = |index| self.storage.read::<String>(&Key::chunk(game.id, index));
        let log: Option<String> = (0..game.chunks).map(chunk).collect();
        let is_whole = |log: &String| log.len() == game.chunks as usize * CHUNK_LENGTH && game.key() == *key;
        let Some(log) = log.filter(is_whole) else {
            self.storage.set_aside(key);
            return None;
        };
        game.record.log.insert_str(0, &log);
        Some(game)
    }

    /// The player's own game of a mode that is not a Daily.
    pub fn own(self, mode: Mode) -> Option<SavedGame> {
        self.load(&Key::own_game(mode))
    }

    /// The game that was begun from a link or the archive.
    pub fn linked(self, start: Start) -> Option<SavedGame> {
        self.load(&Key::linked_game(start))
    }

    pub fn all(self, group: Group) -> Vec<SavedGame> {
        self.storage.keys(group).iter().filter_map(|key| self.load(key)).collect()
    }

    /// Saves a game whose first `chunks` are stored already.
    pub fn save(self, game: &mut SavedGame) {
        let log = std::mem::take(&mut game.record.log);
        let unchunked = |game: &SavedGame| log.get(game.chunks as usize * CHUNK_LENGTH..).unwrap_or_default();
        while let Some(chunk) = unchunked(game).get(..CHUNK_LENGTH) {
            if !self.storage.write(&Key::chunk(game.id, game.chunks), &chunk) {
                break;
            }
            game.chunks += 1;
        }
        game.record.log = unchunked(game).to_owned();
        self.storage.write(&game.key(), game);
        game.record.log = log;
    }

    /// Saves a game under its key, instead of whatever was there.
    pub fn insert(self, game: &mut SavedGame) {
        let key = game.key();
        // One that does not load keeps its chunks, for the copy that was set aside.
        let replaced = self.load(&key).filter(|replaced| replaced.id != game.id);
        game.chunks = 0;
        self.save(game);
        if let Some(replaced) = replaced {
            self.remove_chunks(&replaced);
        }
        if key.group == Group::Link {
            self.forget_old_links(game);
        }
    }

    pub fn remove(self, game: &SavedGame) {
        self.storage.remove(&game.key());
        self.remove_chunks(game);
    }

    /// Removes a mode's game if it is over, so that opening the mode starts a new one.
    pub fn remove_if_finished(self, mode: Mode) {
        if let Some(game) = self.own(mode).filter(SavedGame::is_finished) {
            self.remove(&game);
        }
    }

    /// Removes a game that does not replay, and keeps a copy with its chunks.
    pub fn set_aside(self, game: &SavedGame) {
        self.storage.set_aside(&game.key());
        self.storage.remove(&game.key());
    }

    fn remove_chunks(self, game: &SavedGame) {
        (0..game.chunks).for_each(|index| self.storage.remove(&Key::chunk(game.id, index)));
    }

    fn forget_old_links(self, newest: &SavedGame) {
        let mut others = self.all(Group::Link);
        others.retain(|game| game.id != newest.id);
        if let Some(oldest) = others.iter().min_by_key(|game| game.id).filter(|_| others.len() >= LINKED_GAMES_KEPT) {
            self.remove(oldest);
        }
    }
}
