//! What the app does with a value once it has parsed.

use std::hint::black_box;

use wordkiln::engine::word::CustomWord;
use wordkiln::engine::words::is_blocked;
use wordkiln::engine::{Day, Letter, Mode, Record, RecordError};
use wordkiln::formats::{
    Challenge, DailyStats, GameId, GameResult, Grade, Ledger, Origin, Par, Results, SavedGame, against_par, clock_time,
};
use wordkiln::links::{GameLink, ReplayView, Screen, Sender, share_text};

use super::{DICTIONARY, TODAY};

/// A screen's address opens that screen.
pub fn link(screen: Screen) {
    assert_eq!(Screen::parse(&screen.to_string()), Ok(screen));
}

pub fn day(day: Day) {
    assert_eq!(Day::of(day.date()), day);
}

pub fn row(row: &GameResult) {
    day(row.day);
    black_box((row.title(), row.best_tile(), row.reached_target(), clock_time(row.ms)));
    if let Some(result) = row.performance() {
        assert!(!result.beats(result), "{result}");
        let figure = row.moves;
        for par in [
            Par::Planner { guesses: row.count, moves: figure },
            Par::Perfect { moves: figure },
            Par::Solution { score: figure },
        ] {
            black_box((result.to_string(), Grade::of(Some(result), par), against_par(result, par)));
        }
    }
}

/// Says whether the record replays.
pub fn record(record: Record) -> bool {
    game(&SavedGame::new(GameId(1), record, Origin::Link, TODAY))
}

/// Says whether the game replays.
pub fn game(saved: &SavedGame) -> bool {
    day(saved.day);
    black_box(saved.slot().to_string());
    let game = match DICTIONARY.with(|dictionary| saved.record.replay(Some(dictionary))) {
        Ok(game) => game,
        Err(RecordError::IllegalAction { position, .. }) => {
            assert!((1..=saved.record.log.len()).contains(&position));
            return false;
        }
        Err(refusal) => {
            assert_eq!(refusal, RecordError::UnknownRules(saved.record.mode, saved.record.rules));
            return false;
        }
    };
    let summary = GameResult::of(saved, &game);
    row(&summary);
    // The app opens a custom word only from a link that it made.
    if saved.record.mode.is_custom()
        && CustomWord::checked(saved.record.seed).is_none_or(|word| is_blocked(&Letter::spell(&word.answer)))
    {
        return true;
    }
    link(Screen::Play(GameLink::FromHere(saved.record.clone(), None)));
    // Every link that the app makes opens again, as the same game with the same result.
    if !saved.record.log.is_empty() {
        link(Screen::replay(saved.record.clone(), ReplayView::BoardFirst));
    }
    let shared = share_text(saved, &game, None, Sender::default());
    if !saved.is_daily_attempt() {
        let record = Record { log: String::new(), ..saved.record.clone() };
        let challenge = Challenge { result: summary.performance(), from: None, hints: saved.hints() };
        let to_beat = (challenge.result.is_some() || record.mode.is_custom()).then_some(challenge);
        assert_eq!(
            Screen::parse(shared.lines().last().unwrap()),
            Ok(Screen::Play(GameLink::Seeded { record, to_beat }))
        );
    }
    true
}

pub fn results(results: &Results) {
    results.iter().for_each(row);
    black_box((results.bests(), results.cleared()));
    for (mode, today) in
        results.iter().map(|result| (result.mode, result.day)).take(3).chain([(Mode::WordDaily, TODAY)])
    {
        let stats = DailyStats::of(results, mode, today);
        assert!(stats.streak <= stats.best_streak && stats.best_streak <= stats.wins() && stats.win_percent() <= 100);
    }
}

/// The outcome is the same in either order and when repeated, and its ledger opens on another device, which then has
/// nothing to add.
pub fn merged(own: &Results, other: &Results) {
    let once = own.with(other.clone());
    assert_eq!([&other.with(own.clone()), &once.with(other.clone())], [&once; 2]);
    let ledger_of = |results: Results| Ledger::new(&results.with(results.newly_shared()), true, |_| None);
    let sent = ledger_of(once);
    let received = Ledger::parse(&sent.to_text()).unwrap().entries();
    assert_eq!(ledger_of(received.into_iter().map(|(result, _)| result).collect()).to_text(), sent.to_text());
}
