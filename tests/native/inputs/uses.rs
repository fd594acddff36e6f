//! What the app does with a value once it has parsed.

use std::hint::black_box;

use wordkiln::engine::{Day, Record, Refusal, Status};
use wordkiln::formats::merge::{Changes, Choices, Preview, merge};
use wordkiln::formats::{
    Address, Attempt, Backup, Challenge, DailyStats, GameId, GameLink, GameResult, Grade, Ledger, Origin, Performance,
    SavedGame, against_par, clock_time, share_text,
};

use super::{DICTIONARY, TODAY};

pub fn link(hash: &str) -> Option<GameLink> {
    GameLink::of(&Address::parse("/", "", hash)).ok()
}

pub fn day(day: Day) {
    assert_eq!(Day::of(day.date()), day);
}

pub fn row(row: &GameResult) {
    day(row.day);
    black_box((row.title(), row.best_tile(), row.reached_target(), clock_time(row.ms)));
    if let Some(result) = row.performance() {
        assert!(!result.beats(result), "{result}");
        black_box((result.to_string(), Grade::of(Some(result), row.moves), against_par(result, row.moves)));
    }
}

/// Says whether the record replays.
pub fn record(record: Record) -> bool {
    game(&SavedGame::new(GameId(1), record, Origin::Link, TODAY))
}

/// Says whether the game replays.
pub fn game(saved: &SavedGame) -> bool {
    day(saved.day);
    black_box((saved.key(), saved.daily_result()));
    let game = match DICTIONARY.with(|dictionary| saved.record.replay(Some(dictionary))) {
        Ok(game) => game,
        Err(Refusal::IllegalAction { position, .. }) => {
            assert!((1..=saved.record.log.len()).contains(&position));
            return false;
        }
        Err(refusal) => {
            assert_eq!(refusal, Refusal::UnknownRules(saved.record.mode, saved.record.rules));
            return false;
        }
    };
    let summary = GameResult::of(saved, &game);
    row(&summary);
    // Every link that the app makes opens again, as the same game with the same result.
    let replay = GameLink::Seeded { record: saved.record.clone(), to_beat: None };
    assert_eq!(link(&GameLink::to_replay(&saved.record)), Some(replay));
    let shared = share_text(saved, &game, false, "", None);
    if !saved.is_daily_attempt() {
        let record = Record { log: String::new(), ..saved.record.clone() };
        let to_beat = summary.performance().map(|result| Challenge { result, from: None });
        assert_eq!(link(shared.lines().last().unwrap()), Some(GameLink::Seeded { record, to_beat }));
    }
    true
}

pub fn streaks(games: &[SavedGame]) {
    let mut attempts: Vec<_> = games.iter().filter_map(Attempt::of).collect();
    attempts.sort_by_key(|attempt| attempt.day);
    for today in attempts.iter().map(|attempt| attempt.day).take(3).chain([TODAY]) {
        let stats = DailyStats::of(&attempts, today);
        assert!(stats.streak <= stats.best_streak && stats.best_streak <= stats.wins() && stats.win_percent() <= 100);
    }
}

fn merged(ours: &Backup, theirs: &Backup) -> Backup {
    merge(ours, theirs, &Choices::default()).data
}

/// The finished Dailies, as far as streaks and the mosaic read them.
fn results(data: &Backup) -> Vec<(GameId, u64, Status, Option<Performance>)> {
    let finished = data.games.iter().filter(|game| game.is_daily_attempt() && game.is_finished());
    finished.map(|game| (game.id, game.record.seed, game.status, game.daily_result())).collect()
}

/// Gives `own` with `other` merged into it.
pub fn merged_with(own: &Backup, other: &Backup) -> Backup {
    // As a device would hold it: one game to a key, and one row to an id.
    let other = merged(&Backup::default(), other);
    let once = merged(own, &other);
    black_box(Preview::of(own, merge(own, &other, &Choices::default()), TODAY));
    black_box(Changes::between(own, once.clone()));
    assert_eq!(results(&merged(&once, &other)), results(&once));
    // A game that does not replay takes no other's place, but keeps its own.
    let replays = |game: &SavedGame| matches!(game.record.replay(None), Ok(_) | Err(Refusal::NoDictionary));
    if other.games.iter().all(replays) {
        assert_eq!(results(&merged(&other, own)), results(&once));
    }
    once
}

/// Whatever a device holds, its ledger opens on another, which then has nothing to add.
pub fn ledger(data: &Backup) {
    let sent = Ledger::of(data);
    let received = merged(&Backup::default(), &Ledger::parse(&sent.to_text()).unwrap());
    assert_eq!(Ledger::of(&received), sent);
}
