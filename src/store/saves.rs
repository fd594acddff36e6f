//! Saved games. A long log is kept in chunks, so that saving a move costs the same however long the game is.

use super::vault;
use crate::engine::Mode;
use crate::formats::SavedGame;

const CHUNK_LENGTH: usize = 1024;
const LINKED_GAMES_KEPT: usize = 20;

fn chunk_key(game: &SavedGame, index: u32) -> String {
    format!("chunk:{}:{index}", game.id)
}

/// The game in a place, with its whole log.
pub(super) fn load(key: &str) -> Option<SavedGame> {
    let mut game: SavedGame = vault::read(key)?;
    let log: Option<String> = (0..game.chunks).map(|index| vault::read::<String>(&chunk_key(&game, index))).collect();
    let is_whole = |log: &String| log.len() == game.chunks as usize * CHUNK_LENGTH && game.key() == key;
    let Some(log) = log.filter(is_whole) else {
        vault::set_aside(key);
        return None;
    };
    game.record.log.insert_str(0, &log);
    Some(game)
}

/// The player's own game of a mode other than the Daily.
pub fn own(mode: Mode) -> Option<SavedGame> {
    load(&format!("game:{mode}"))
}

/// Saves a game whose first `chunks` are stored already.
pub(super) fn save(game: &mut SavedGame) {
    let log = std::mem::take(&mut game.record.log);
    let unchunked = |game: &SavedGame| log.get(game.chunks as usize * CHUNK_LENGTH..).unwrap_or_default();
    while let Some(chunk) = unchunked(game).get(..CHUNK_LENGTH) {
        if !vault::write(&chunk_key(game, game.chunks), &chunk) {
            break;
        }
        game.chunks += 1;
    }
    game.record.log = unchunked(game).to_owned();
    vault::write(&game.key(), game);
    game.record.log = log;
}

/// Puts a game into its place, instead of whatever was there.
pub(super) fn install(game: &mut SavedGame) {
    let key = game.key();
    // One that does not load keeps its chunks, for the copy that was set aside.
    let replaced = load(&key).filter(|replaced| replaced.id != game.id);
    game.chunks = 0;
    save(game);
    replaced.iter().for_each(remove_chunks);
    if key.starts_with("link:") {
        forget_old_links(game);
    }
}

fn remove_chunks(game: &SavedGame) {
    (0..game.chunks).for_each(|index| vault::remove(&chunk_key(game, index)));
}

pub(super) fn discard(game: &SavedGame) {
    vault::remove(&game.key());
    remove_chunks(game);
}

fn forget_old_links(newest: &SavedGame) {
    let others: Vec<SavedGame> = all("link:").into_iter().filter(|game| game.id != newest.id).collect();
    if others.len() >= LINKED_GAMES_KEPT {
        others.iter().min_by_key(|game| game.id).into_iter().for_each(discard);
    }
}

pub(super) fn all(prefix: &str) -> Vec<SavedGame> {
    vault::keys(prefix).iter().filter_map(|key| load(key)).collect()
}

/// Takes a game that does not replay out of its place, and keeps a copy with its chunks.
pub(super) fn set_aside(game: &SavedGame) {
    vault::set_aside(&game.key());
    vault::remove(&game.key());
}
