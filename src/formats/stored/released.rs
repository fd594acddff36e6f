//! The first two releases kept a Daily's result in its saved game. This reads it out of their data.

use serde::Deserialize;

use crate::engine::{Day, Mode, Ranking, Record, Start, Status};
use crate::formats::MOST_COUNT;
use crate::formats::pack::read_numbers;
use crate::formats::{GameId, GameResult, Origin, Results, SavedGame};

/// An id counts hundredths of a millisecond from 1970.
const ID_A_DAY: i64 = 100 * Day::MILLISECONDS;

/// The field that a saved game had if it came from another device without its log.
#[derive(Default, Deserialize)]
pub struct Logless {
    pub moves: Option<u32>,
}

/// A Daily's result and record, as far as its saved game tells them. `None` if it was not begun.
pub fn entry_of(game: &SavedGame, Logless { moves }: Logless) -> Option<(GameResult, Option<Record>)> {
    let (Record { mode, rules, .. }, day) = (&game.record, game.record.puzzle()?);
    let count = match mode.spec().game.merge() {
        // A ladder is dealt every tile but its target.
        Some(setup) => setup.target.ilog2() - u32::from(game.status != Status::Won),
        None => game.guesses.into(),
    };
    let result = GameResult {
        id: game.id,
        mode: *mode,
        rules: *rules,
        lang: game.record.lang,
        origin: game.origin,
        day,
        status: game.status,
        score: game.score.unwrap_or(0),
        moves: moves.unwrap_or_else(|| game.moves()),
        ms: game.elapsed_ms,
        count: count.min(MOST_COUNT),
        hinted: false,
        word: String::new(),
        rarity: 0,
        cleared: 0,
        shared: false,
    };
    let record = (game.is_finished() && moves.is_none()).then(|| game.record.clone());
    (game.is_begun() || moves.is_some()).then_some((result, record))
}

/// The same, but with its row if `rows` has it. If it was finished on that device and has none, it was cleared.
pub fn entry_beside(rows: &Results, game: &SavedGame, logless: Logless) -> Option<(GameResult, Option<Record>)> {
    match rows.find(game.id).filter(|row| row.is_finished() || !game.is_finished()) {
        Some(row) => Some((row.clone(), (game.is_finished() && logless.moves.is_none()).then(|| game.record.clone()))),
        None => entry_of(game, logless)
            .map(|(result, record)| (GameResult { cleared: record.is_some().into(), ..result }, record)),
    }
}

/// A ledger of version 1.
pub(crate) fn ledger(text: &str) -> Option<(Results, Vec<(GameId, Record)>)> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Ledger {
        packed: Vec<(Mode, String)>,
        games: Vec<SavedGame>,
        history: Vec<GameResult>,
    }
    let Ledger { packed, games, history } = serde_json::from_str(text).ok()?;
    let (rows, mut results, mut records) = (Results::from_iter(history), Vec::new(), Vec::new());
    for game in games {
        let is_sound = game.is_daily_attempt() && game.is_finished() && game.parts == 0;
        let (result, record) = entry_of(&game, Logless::default()).filter(|_| is_sound)?;
        records.push((result.id, record?));
        results.extend(rows.find(game.id).is_none().then_some(result));
    }
    for (mode, text) in packed {
        let mut last_day = 0;
        for entry in text.split_terminator(';') {
            results.push(unpack(entry, mode, &mut last_day)?);
        }
    }
    let has_known_rules = results.iter().all(|result| result.mode.rules().contains(&result.rules));
    has_known_rules.then(|| (rows.with(results), records))
}

/// Five numbers: the puzzles skipped, the id since its day began in UTC, the ending, the slides and Stack's score.
fn unpack(entry: &str, mode: Mode, last_day: &mut u64) -> Option<GameResult> {
    let [gap, id, flags, moves, score] =
        read_numbers(&mut entry.split(',')).filter(|_| entry.split(',').count() == 5)?;
    let seed = u64::try_from(gap).ok()?.checked_add(*last_day + 1)?;
    let (day, flags) = (Day::from_seed(seed)?, u32::try_from(flags).ok()?);
    *last_day = seed;
    let id = GameId(id.wrapping_add(day.unix_day() * ID_A_DAY) as u64);
    let game = SavedGame {
        status: if flags % 2 == 1 { Status::Lost } else { Status::Won },
        guesses: (flags / 2 % 8) as u8,
        score: (mode.ranking() == Ranking::Score).then_some(score),
        ..SavedGame::new(id, Start { rules: flags / 16 + 1, ..Start::new(mode, seed) }.into(), Origin::Own, day)
    };
    Some(entry_of(&game, Logless { moves: Some(moves.try_into().ok()?) })?.0)
}
