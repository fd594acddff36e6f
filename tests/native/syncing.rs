//! The ledger that a player's devices share.

use wordkiln::api::MAX_LEDGER_BYTES;
use wordkiln::engine::{Day, Mode, Record, Rng, Status};
use wordkiln::formats::pack::Pack;
use wordkiln::formats::{DailyStats, GameId, GameResult, Ledger, LedgerError, Performance, Results, envelope};

use crate::inputs::{ledger, played};

fn model(mode: Mode) -> GameResult {
    let (saved, game) = played(mode, usize::MAX);
    GameResult::of(&saved, &game)
}

fn text_of(results: &Results) -> String {
    Ledger::new(results, true, |_| None).to_text()
}

fn received(text: &str) -> Results {
    Ledger::parse(text).unwrap().entries().into_iter().map(|(result, _)| result).collect()
}

/// Merges the server's ledger into a device, and gives the server the outcome.
fn sync(device: &mut Results, server: &mut String) {
    *device = device.with(received(server));
    *device = device.with(device.newly_shared());
    *server = text_of(device);
}

/// `model` as the attempt at a puzzle, begun at some time of that day.
fn attempt(model: &GameResult, day: u64, rng: &mut Rng) -> GameResult {
    let id = GameId::new((day + 20_453) * 86_400_000 + u64::from(rng.below(86_400_000)), rng.below(100).into());
    GameResult { id, day: Day(day as i32), status: [Status::Won, Status::Lost][rng.index(2)], ..model.clone() }
}

/// Each Daily's attempts, and the bests.
fn figures(results: &Results) -> Vec<(GameId, Day, Status, Option<Performance>)> {
    let attempts = Mode::dailies().flat_map(|mode| results.attempts(mode)).cloned();
    attempts.chain(results.bests()).map(|one| (one.id, one.day, one.status, one.performance())).collect()
}

#[test]
fn devices_agree_in_any_order_and_again() {
    let (dailies, classic) = (Mode::dailies().map(model).collect::<Vec<_>>(), model(Mode::MergeClassic));
    let mut rng = Rng::new(1, "ledgers");
    for _ in 0..60 {
        let devices: [Results; 3] = [(); 3].map(|()| {
            let best =
                GameResult { id: GameId(rng.below(1_000_000).into()), score: rng.below(3).into(), ..classic.clone() };
            let puzzles = (1..=14).flat_map(|day| dailies.iter().map(move |model| (day, model)));
            let played: Vec<_> = puzzles.filter(|_| rng.below(2) == 0).collect();
            played.into_iter().map(|(day, model)| attempt(model, day, &mut rng)).chain([best]).collect()
        });
        let all = figures(&devices.iter().cloned().flatten().collect());
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let (mut devices, mut server) = (devices.clone(), "{}".to_owned());
            order.iter().chain(&order).for_each(|&index| sync(&mut devices[index], &mut server));
            let settled = server.clone();
            for device in &mut devices {
                sync(device, &mut server);
                assert_eq!((&server, &figures(device)), (&settled, &all));
            }
        }
    }
}

#[test]
fn ten_years_of_three_dailies_fit_and_come_back() {
    let mut rng = Rng::new(1, "years");
    let days = Mode::dailies().map(model).flat_map(|model| (1..=3_653).map(move |day| (day, model.clone())));
    let played: Results = days.map(|(day, model)| attempt(&model, day, &mut rng)).collect();
    for results in [played.cleared(), played] {
        // The longest logs that go.
        let longest = |result: &GameResult| Some(Record::from(result.daily_start()?).with_log("L".repeat(1_500)));
        let text = Ledger::new(&results, true, longest).to_text();
        assert!(text.len() <= MAX_LEDGER_BYTES, "{} bytes", text.len());

        let other = received(&text);
        assert!(figures(&other) == figures(&results));
        assert_eq!(Ledger::parse(&text).unwrap().records.len(), 21);
        for mode in Mode::dailies() {
            let [here, there] = [&results, &other].map(|side| DailyStats::of(side, mode, Day(3_653)));
            assert_eq!((here.played, &here), (3_653, &there));
        }
    }
}

#[test]
fn a_result_is_never_lost_to_its_own_summary() {
    let whole: Results = Mode::dailies().map(model).collect();
    let brief = received(&text_of(&whole));
    assert_ne!(brief, whole);
    assert_eq!([whole.with(brief.clone()), brief.with(whole.clone())], [whole.clone(), whole]);
}

#[test]
fn one_attempt_that_ended_alike_on_two_devices_gives_one_result() {
    let [quick, slow] = [1, 2].map(|ms| GameResult { ms, ..model(Mode::WordDaily) });
    assert_eq!(Results::from_iter([quick.clone(), slow.clone()]), Results::from_iter([slow, quick]));
}

#[test]
fn a_result_of_later_rules_passes_through_and_a_later_field_is_not_dropped() {
    let later: Results =
        [GameResult { rules: 3, count: 9, ms: 0, word: String::new(), ..model(Mode::WordDaily) }].into_iter().collect();
    assert_eq!(received(&text_of(&later)), later);
    let with_more = r#"{"v":1,"data":{"modes":["word-daily"],"rows":"1,1,,12,,f,,2,,,,es,7;"}}"#;
    assert_eq!(envelope::open::<Pack>("", with_more), None);
    assert!(envelope::open::<Pack>("", &with_more.replace(",7", "")).is_some());
}

#[test]
fn the_ledger_of_version_1_opens_whole() {
    let Ledger { results, records, .. } = Ledger::parse(&ledger::samples()[0]).unwrap();
    let attempts =
        [Mode::MergeDaily, Mode::StackDaily, Mode::WordDaily].into_iter().flat_map(|mode| results.attempts(mode));
    let read: Vec<_> = attempts.map(|attempt| (attempt.day.0, attempt.rules, attempt.performance())).collect();
    let solved = |guesses, moves| Some(Performance::Solved { guesses, moves });
    let score = |score| Some(Performance::Score(score));
    assert_eq!(
        read,
        [(357, 1, None), (357, 2, score(1_200)), (359, 2, score(0)), (356, 1, solved(2, 29)), (357, 2, solved(3, 33))]
    );
    assert_eq!((results.best(Mode::MergeClassic, 1).unwrap().score, records[0].1.log.as_str()), (2_476, "G"));
}

#[test]
fn a_damaged_or_newer_ledger_says_so() {
    let [first, second] = [0, 1].map(|index| ledger::samples().remove(index));
    let damaged = [
        &first[..200],
        "{\"a\":1}",
        &first.replace("9v,", "-9v,"),
        &first.replace("\"lost\",\"g", "\"playing\",\"g"),
        &second.replacen(';', "?;", 1),
        &second.replace(";\"}", "\"}"),
    ];
    for damaged in damaged {
        assert_eq!(Ledger::parse(damaged), Err(LedgerError::Damaged), "{damaged}");
    }
    assert_eq!(Ledger::parse("{\"version\":3,\"results\":7}"), Err(LedgerError::Newer));
}
