//! The ledger that a player's devices share.

use wordkiln::engine::{AnyGame, Day, Mode, Record, Rng, Status};
use wordkiln::formats::merge::{Choices, merge};
use wordkiln::formats::{Backup, DailyStats, GameId, GameResult, Ledger, LedgerError, Performance, SavedGame};
use wordkiln::scores::MAX_LEDGER_BYTES;

use crate::inputs::{ledger, played};

fn merged(ours: &Backup, theirs: &Backup) -> Backup {
    merge(ours, theirs, &Choices::default()).data
}

fn text_of(data: &Backup) -> String {
    Ledger::of(data).to_text()
}

/// Merges the server's ledger into a device, and gives the server the outcome.
fn sync(device: &mut Backup, server: &mut String) {
    *device = merged(device, &Ledger::parse(server).unwrap());
    *server = text_of(device);
}

/// Adds `model` as the attempt at a puzzle, begun at some time of that day. Its log is empty, and so always replays.
fn add_attempt(data: &mut Backup, (model, game): &(SavedGame, AnyGame), day: u64, rng: &mut Rng) {
    let id = GameId::new((day + 20_453) * 86_400_000 + u64::from(rng.below(86_400_000)), rng.below(100).into());
    let saved = SavedGame {
        id,
        record: Record { seed: day, ..model.record.with_log("") },
        day: Day(day as i32),
        status: [Status::Won, Status::Lost][rng.index(2)],
        ..model.clone()
    };
    data.history.push(GameResult { status: saved.status, ..GameResult::of(&saved, game) });
    data.games.push(saved);
}

/// Each Daily's attempts, as far as streaks, results and the mosaic read them.
fn results(data: &Backup) -> Vec<(GameId, Record, Status, Option<Performance>)> {
    let result = |game: &SavedGame| (game.id, game.record.with_log(""), game.status, game.daily_result());
    let mut results: Vec<_> = data.games.iter().map(result).collect();
    results.sort_by_key(|(_, record, ..)| (record.mode.id(), record.seed));
    results
}

#[test]
fn devices_agree_in_any_order_and_again() {
    let dailies: Vec<_> = Mode::dailies().map(|mode| played(mode, usize::MAX)).collect();
    let (classic, end) = played(Mode::MergeClassic, usize::MAX);
    let mut rng = Rng::new(1, "ledgers");
    for _ in 0..60 {
        let devices = [(); 3].map(|()| {
            let mut data = Backup::default();
            for (day, model) in (1..=14).flat_map(|day| dailies.iter().map(move |model| (day, model))) {
                if rng.below(2) == 0 {
                    add_attempt(&mut data, model, day, &mut rng);
                }
            }
            let (id, score) = (GameId(rng.below(1_000_000).into()), rng.below(3).into());
            data.history.push(GameResult { id, score, ..GameResult::of(&classic, &end) });
            data
        });
        let outcomes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].map(|order| {
            let (mut devices, mut server) = (devices.clone(), "{}".to_owned());
            order.iter().for_each(|&index| sync(&mut devices[index], &mut server));
            let first_round = server.clone();
            for device in &mut devices {
                sync(device, &mut server);
                assert_eq!(server, first_round);
            }
            assert!(devices.iter().all(|device| results(device) == results(&devices[0])));
            (server, results(&devices[0]))
        });
        assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
        assert_eq!(outcomes[0].1, results(&merged(&merged(&devices[0], &devices[1]), &devices[2])));
    }
}

#[test]
fn ten_years_of_three_dailies_fit_and_come_back() {
    let (mut data, mut rng) = (Backup::default(), Rng::new(1, "years"));
    for model in Mode::dailies().map(|mode| played(mode, usize::MAX)) {
        (1..=3_653).for_each(|day| add_attempt(&mut data, &model, day, &mut rng));
    }
    // The longest logs that go whole.
    data.games.iter_mut().for_each(|game| game.record.log = "L".repeat(1_500));
    let text = text_of(&data);
    assert!(text.len() <= MAX_LEDGER_BYTES, "{} bytes", text.len());

    let other = merged(&Backup::default(), &Ledger::parse(&text).unwrap());
    assert!(results(&other) == results(&data));
    assert_eq!(other.games.iter().filter(|game| game.has_log()).count(), 21);
    for mode in Mode::dailies() {
        let [here, there] = [&data, &other].map(|side| DailyStats::of_games(&side.games, mode, Day(3_653)));
        assert_eq!((here.played, &here), (3_653, &there));
    }
}

#[test]
fn a_log_is_never_lost_to_its_own_summary() {
    let (mut saved, _) = played(Mode::WordDaily, usize::MAX);
    let whole = Backup { games: vec![saved.clone()], ..Backup::default() };
    (saved.moves, saved.record.log) = (Some(saved.slides()), String::new());
    let bare = Backup { games: vec![saved], ..Backup::default() };
    assert_eq!([merged(&whole, &bare), merged(&bare, &whole)], [whole.clone(), whole]);
}

#[test]
fn one_attempt_that_ended_alike_on_two_devices_gives_one_ledger() {
    let (saved, _) = played(Mode::WordDaily, usize::MAX);
    let [quick, slow] =
        [1, 2].map(|elapsed_ms| Backup { games: vec![SavedGame { elapsed_ms, ..saved.clone() }], ..Backup::default() });
    assert_eq!(text_of(&merged(&quick, &slow)), text_of(&merged(&slow, &quick)));
}

#[test]
fn an_imported_game_under_unknown_rules_does_not_spoil_the_ledger() {
    let (mut saved, _) = played(Mode::WordDaily, usize::MAX);
    (saved.record.rules, saved.moves) = (u32::MAX, Some(9));
    assert_eq!(Ledger::parse(&text_of(&Backup { games: vec![saved], ..Backup::default() })), Ok(Backup::default()));
}

#[test]
fn the_stored_ledger_opens_whole() {
    let data = Ledger::parse(&ledger::samples()[0]).unwrap();
    let read: Vec<_> =
        results(&data).into_iter().map(|(_, record, _, result)| (record.seed, record.rules, result)).collect();
    let solved = |guesses, moves| Some(Performance::Solved { guesses, moves });
    let score = |score| Some(Performance::Score(score));
    assert_eq!(
        read,
        [(357, 1, None), (357, 2, score(1_200)), (359, 2, score(0)), (356, 1, solved(2, 29)), (357, 2, solved(3, 33))]
    );
    assert_eq!(data.history[0].score, 2_476);
}

#[test]
fn a_damaged_or_newer_ledger_says_so() {
    let sound = &ledger::samples()[0];
    for damaged in
        [&sound[..200], "{\"a\":1}", &sound.replace("9v,", "-9v,"), &sound.replace("\"lost\",\"g", "\"playing\",\"g")]
    {
        assert_eq!(Ledger::parse(damaged), Err(LedgerError::Damaged), "{damaged}");
    }
    assert_eq!(Ledger::parse("{\"version\":2,\"packed\":7}"), Err(LedgerError::Newer));
}
