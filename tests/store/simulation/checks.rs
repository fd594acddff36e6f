//! What must hold after every step.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use wordkiln::formats::{GameId, GameResult, Ledger, Results};

use crate::support::{Exchange, Server};

/// What the player has been told of since the last look, or did themselves.
#[derive(Clone, Copy, Default)]
pub struct Told {
    pub of_clearing: bool,
    pub of_replacing: bool,
}

/// No finished result is lost or lowered, and no tile or best gets worse, unless the player was told.
pub fn results_stand(before: &Results, after: &Results, told: Told) {
    for old in before.iter().filter(|old| old.is_finished() || old.is_listed()) {
        let Some(now) = after.find(old.id) else {
            assert!(told.of_clearing && !old.is_attempt(), "a result is lost: {old:?}");
            continue;
        };
        let now_as_then = GameResult { origin: old.origin, ..now.clone() };
        assert!(!old.stands_over(&now_as_then), "a result is lowered: {old:?} to {now:?}");
        assert!(told.of_replacing || now.is_attempt() || !old.is_attempt(), "an attempt is replaced: {old:?}");
        assert!(told.of_clearing || now.is_listed() || !old.is_listed(), "a result has left the history: {old:?}");
    }
    for old in before.iter().filter(|old| old.is_win() && before.tile(old.mode, old.day) == Some(old)) {
        let now = after.tile(old.mode, old.day).filter(|now| now.is_win());
        let now = now.unwrap_or_else(|| panic!("a won tile is lost: {old:?}"));
        let is_worse = old.performance().zip(now.performance()).is_some_and(|(old, now)| old.beats(now));
        // A win on the day is the day's tile, whatever came later.
        assert!(!is_worse || now.is_attempt(), "a tile is lowered: {old:?} to {now:?}");
    }
}

/// A game that the player has just seen end is among the results, as well as it went or better.
pub fn ending_is_kept(ending: &GameResult, results: &Results) {
    let kept = results.find(ending.id).unwrap_or_else(|| panic!("an ending has no result: {ending:?}"));
    assert!(
        !ending.stands_over(&GameResult { origin: ending.origin, ..kept.clone() }),
        "{ending:?} is kept as {kept:?}"
    );
}

/// A device that says it is in step has every attempt that any of the player's devices had when that one said so, or
/// an earlier one in its place.
pub fn holds_all(results: &Results, safe: &[GameResult]) {
    for attempt in safe {
        let held = results
            .attempt(attempt.mode, attempt.lang, attempt.day)
            .filter(|held| held.is_finished() && held.id <= attempt.id);
        assert!(held.is_some(), "a device that is in step lacks {attempt:?}");
    }
}

/// No post has more rows than there were games that it could be of.
#[derive(Default)]
pub struct Posts {
    rows: BTreeMap<String, Vec<i64>>,
    /// By the time that they took, which as a rule tells a game from its twins.
    games: BTreeMap<u64, BTreeSet<GameId>>,
}

impl Posts {
    pub fn note_games(&mut self, results: &Results) {
        results.iter().for_each(|result| _ = self.games.entry(result.ms).or_default().insert(result.id));
    }

    pub fn note(&mut self, exchange: &Exchange, server: &Server) {
        if exchange.status != 201 {
            return;
        }
        let [mut game, row] =
            [&exchange.body, &exchange.answer].map(|json| serde_json::from_str::<Value>(json).unwrap());
        game["name"].take();
        let rows = self.rows.entry(game.to_string()).or_default();
        rows.retain(|&id| server.select::<i64>("select id from scores where id = ?", [id]).is_some());
        rows.push(row["id"].as_i64().unwrap());
        let games = self.games.get(&game["duration_ms"].as_u64().unwrap()).map_or(1, BTreeSet::len);
        assert!(rows.len() <= games, "posted twice: {game}");
    }
}

pub fn is_off_in_ledger(server: &Server, key: &str) -> bool {
    let ledger = server.player_of(key).and_then(|player| server.ledger_of(&player));
    ledger.is_some_and(|text| Ledger::parse(&text).unwrap().post == Some(false))
}
