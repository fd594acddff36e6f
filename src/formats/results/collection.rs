//! A player's results, and all that is read from them.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::engine::{Day, Language, Mode, Record};
use crate::formats::pack::Pack;
use crate::formats::{GameId, GameResult, Origin, tops};

/// One result for each game, oldest first, and one attempt for each Daily in each language.
///
/// Collecting results into it is the one way in which they are merged. The outcome is the same in any order and with
/// any repeats, and no finished game is dropped or lowered, so devices that have heard of the same games agree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Pack", into = "Pack")]
pub struct Results(Vec<GameResult>);

impl Results {
    fn settled(mut all: Vec<GameResult>) -> Self {
        all.sort_unstable_by_key(|result| result.id);
        let mut results: Vec<GameResult> = Vec::with_capacity(all.len());
        for result in all {
            let twin = results.pop_if(|last| last.id == result.id);
            results.push(if let Some(twin) = twin { twin.joined(result) } else { result });
        }
        // The first attempt that was finished is the real one, so a stray move elsewhere costs no result.
        let attempts = results.iter().filter(|result| result.is_attempt());
        let standing = firsts_by_puzzle(attempts, |one, other| other.is_finished().cmp(&one.is_finished()));
        results.retain_mut(|result| {
            let gives_way = result.is_attempt() && standing[&puzzle(result)] != result.id;
            if gives_way {
                result.origin = Origin::Link;
            }
            !gives_way || result.is_finished()
        });
        Self(results)
    }

    /// With results that the player has just made or imported. Unlike a sync, that brings a cleared game back, and
    /// clears none.
    pub fn with_own(&self, added: impl IntoIterator<Item = GameResult>) -> Self {
        let mut all = self.0.clone();
        for result in added {
            if let Some(held) = self.find(result.id).filter(|held| held.is_cleared() != result.is_cleared()) {
                let cleared = held.cleared.max(result.cleared).checked_next_multiple_of(2).unwrap_or(0);
                all.extend([held.clone(), result].map(|result| GameResult { cleared, ..result }));
            } else {
                all.push(result);
            }
        }
        Self::settled(all)
    }

    /// With another device's.
    pub fn with(&self, added: impl IntoIterator<Item = GameResult>) -> Self {
        self.0.iter().cloned().chain(added).collect()
    }

    pub fn find(&self, id: GameId) -> Option<&GameResult> {
        self.0.binary_search_by_key(&id, |result| result.id).ok().map(|index| &self.0[index])
    }

    /// The history.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.iter().filter(|result| result.is_listed())
    }

    pub fn attempt(&self, mode: Mode, lang: Language, day: Day) -> Option<&GameResult> {
        self.iter().find(|result| result.is_attempt() && (result.mode, result.lang, result.day) == (mode, lang, day))
    }

    /// One for each day, in order. Of a day's attempts in several languages it is a win, else one that may yet be won.
    pub fn attempts_by_day(&self, mode: Mode) -> Vec<&GameResult> {
        let attempts = self.attempts(mode);
        let order = |attempt: &&GameResult| (!attempt.is_win(), attempt.is_finished());
        attempts
            .chunk_by(|one, next| one.day == next.day)
            .filter_map(|day| day.iter().copied().min_by_key(order))
            .collect()
    }

    /// In the order of their days.
    pub fn attempts(&self, mode: Mode) -> Vec<&GameResult> {
        let mut attempts: Vec<&GameResult> = Vec::new();
        for attempt in self.iter().filter(|result| result.is_attempt() && result.mode == mode) {
            attempts.insert(attempts.partition_point(|other| other.day < attempt.day), attempt);
        }
        attempts
    }

    /// The result that stands for a Daily in the mosaic: a win on the day, else the best later win, else the attempt,
    /// else a later loss.
    pub fn tile(&self, mode: Mode, day: Day) -> Option<&GameResult> {
        self.iter().filter(|result| fires_tile(result) && (result.mode, result.day) == (mode, day)).min_by(tile_order)
    }

    /// The same, among those in one language.
    pub fn tile_in(&self, mode: Mode, lang: Language, day: Day) -> Option<&GameResult> {
        self.iter()
            .filter(|one| fires_tile(one) && (one.mode, one.lang, one.day) == (mode, lang, day))
            .min_by(tile_order)
    }

    /// The player's best in one mode. Results under different rules are never compared.
    pub fn best(&self, mode: Mode, rules: u32) -> Option<GameResult> {
        tops::results(self.fair(mode, rules), 1).pop()
    }

    /// The best that a leaderboard would take. It differs from `best` if that game was ended early.
    pub fn ranked_best(&self, mode: Mode, rules: u32) -> Option<GameResult> {
        tops::results(self.fair(mode, rules).filter(|result| !result.is_cut_short()), 1).pop()
    }

    /// Both of those, for each mode under each of its rules.
    pub fn bests(&self) -> Vec<GameResult> {
        let editions = Mode::all().flat_map(|mode| mode.rules().map(move |rules| (mode, rules)));
        let bests = editions.flat_map(|(mode, rules)| [self.best(mode, rules), self.ranked_best(mode, rules)]);
        let mut bests: Vec<_> = bests.flatten().collect();
        bests.dedup();
        bests
    }

    /// The attempts that were finished here, and for which `later` has another.
    pub fn replaced_in<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = &'a GameResult> {
        let is_replaced = |own: &GameResult| later.find(own.id).is_some_and(|now| !now.is_attempt());
        self.iter().filter(move |own| own.is_attempt() && own.is_finished() && is_replaced(own))
    }

    /// The bests and the tiles that are not marked as shared yet, with that mark. An attempt needs none.
    pub fn newly_shared(&self) -> Vec<GameResult> {
        let tiles = firsts_by_puzzle(self.iter().filter(|result| fires_tile(result)), |a, b| tile_order(&a, &b));
        let is_tile = |result: &&GameResult| tiles.get(&puzzle(result)) == Some(&result.id);
        let needed = self.iter().filter(is_tile).cloned().chain(self.bests());
        needed.filter(|result| !result.is_shared()).map(|result| GameResult { shared: true, ..result }).collect()
    }

    /// After Clear history. What is shared stays out of sight, for the streaks, the mosaic and the other devices.
    pub fn cleared(&self) -> Self {
        let kept = self.iter().filter(|result| result.is_shared()).cloned();
        Self(
            kept.map(|result| GameResult { cleared: result.cleared | u16::from(result.is_listed()), ..result })
                .collect(),
        )
    }

    fn fair(&self, mode: Mode, rules: u32) -> impl Iterator<Item = &GameResult> {
        self.iter().filter(move |one| (one.mode, one.rules) == (mode, rules) && one.is_listed() && one.is_fair())
    }
}

type Puzzle = (u8, u8, i32);

fn puzzle(result: &GameResult) -> Puzzle {
    (result.mode as u8, result.lang as u8, result.day.0)
}

/// For each Daily, the game that comes first in `order`, or the earliest of those that tie.
fn firsts_by_puzzle<'a>(
    results: impl Iterator<Item = &'a GameResult>,
    order: fn(&GameResult, &GameResult) -> Ordering,
) -> HashMap<Puzzle, GameId> {
    let mut firsts = HashMap::new();
    for result in results {
        let first: &mut &GameResult = firsts.entry(puzzle(result)).or_insert(result);
        if order(result, first).is_lt() {
            *first = result;
        }
    }
    firsts.into_iter().map(|(puzzle, first)| (puzzle, first.id)).collect()
}

fn fires_tile(result: &GameResult) -> bool {
    result.mode.is_daily() && (result.is_attempt() || result.is_finished())
}

fn tile_order(one: &&GameResult, other: &&GameResult) -> Ordering {
    let rank = |result: &GameResult| (!result.is_win(), !result.is_attempt());
    rank(one).cmp(&rank(other)).then(one.best_first(other))
}

impl Deref for Results {
    type Target = [GameResult];

    fn deref(&self) -> &[GameResult] {
        &self.0
    }
}

impl FromIterator<GameResult> for Results {
    fn from_iter<All: IntoIterator<Item = GameResult>>(all: All) -> Self {
        Self::settled(all.into_iter().collect())
    }
}

impl IntoIterator for Results {
    type Item = GameResult;
    type IntoIter = std::vec::IntoIter<GameResult>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Pack> for Results {
    fn from(Pack(rows): Pack) -> Self {
        Self::settled(rows)
    }
}

impl From<Results> for Pack {
    fn from(Results(rows): Results) -> Self {
        Self(rows)
    }
}

/// Each result with its record, if that is among `records`.
pub fn with_records(
    results: impl IntoIterator<Item = GameResult>,
    records: Vec<(GameId, Record)>,
) -> Vec<(GameResult, Option<Record>)> {
    let mut records: HashMap<_, _> = records.into_iter().collect();
    let pair = |result: GameResult| {
        let record = records.remove(&result.id);
        (result, record)
    };
    results.into_iter().map(pair).collect()
}
