//! A result never goes or gets worse.

use wordkiln::engine::{Action, Day, Direction, Mode, Start, Status};
use wordkiln::formats::{GameResult, MergeTotals, Performance};
use wordkiln::links::GameLink;
use wordkiln::store::Notice;
use wordkiln::store::game::{CurrentGame, OpenError, Session, opening};

use crate::support::{Device, FIRST_DAY, Server, Skill, log_of, log_where};

/// A past Word Daily that a poor player loses, and a good one wins.
fn hard_daily() -> Start {
    log_where(Mode::WordDaily, 300.., Skill::Poor, |game| game.status() == Status::Lost).0
}

fn tile(device: &Device, start: Start) -> Option<GameResult> {
    device.results().tile(start.mode, Day(start.seed as i32)).cloned()
}

fn open_tile(device: &Device, start: Start) -> CurrentGame {
    device.open(GameLink::Tile(start.mode, Day(start.seed as i32)))
}

fn slide_until_over(game: CurrentGame) {
    for direction in Direction::ALL.into_iter().cycle().take_while(|_| game.is_playing()) {
        let _ = game.play(&Action::Slide(direction));
    }
}

#[test]
fn a_won_tile_stands_through_any_retry_and_opens_its_card() {
    let (device, start) = (Device::new(&Server::new(1)), hard_daily());
    let game = device.open_linked(start);
    let won = device.finish_game(game, Skill::Good);
    game.restart();
    assert_eq!(tile(&device, start).as_ref(), Some(&won));

    let retry = device.open_linked(start);
    device.play(retry, &log_of(start, Skill::Poor)[..5]);
    assert_eq!(open_tile(&device, start).with(Session::result), won);
    // Try again goes on with the retry that is under way.
    let retry = device.open(opening::try_again(device.store, start));
    assert_eq!(retry.with(|session| session.saved.record.log.len()), 5);
    assert_eq!(device.finish_game(retry, Skill::Poor).status, Status::Lost);
    assert_eq!((tile(&device, start), open_tile(&device, start).with(Session::result)), (Some(won.clone()), won));
}

#[test]
fn a_daily_that_was_lost_or_abandoned_gets_the_tile_of_a_later_win() {
    for is_abandoned in [false, true] {
        let (server, start) = (Server::new(1), hard_daily());
        server.pass_days(start.seed as i64 - i64::from(FIRST_DAY.0));
        let (device, log) = (Device::new(&server), log_of(start, Skill::Poor));
        device.play(device.open_own(start.mode), if is_abandoned { &log[..3] } else { &log });
        server.pass_days(2);
        assert!(tile(&device, start).is_some_and(|tile| tile.is_attempt() && !tile.is_win()));

        let later = device.finish_game(device.open(opening::try_again(device.store, start)), Skill::Good);
        assert_eq!(tile(&device, start), Some(later));
        assert_eq!((device.stats().played, device.stats().wins()), (1, 0));
    }
}

#[test]
fn clear_history_leaves_the_streaks_and_the_mosaic() {
    let mut device = Device::new(&Server::new(1));
    device.win_daily();
    device.finish_game(device.open_linked(hard_daily()), Skill::Good);
    device.finish_own(Mode::MergeClassic, Skill::Fair);
    let before = device.figures();
    device.store.clear_history();
    device.reload();
    let after = device.figures();
    assert_eq!((after.dailies, &after.tiles, after.bests), (before.dailies, &before.tiles, Vec::new()));
    assert_eq!((after.tiles.len(), device.listed(), device.store.own_game(Mode::MergeClassic)), (2, Vec::new(), None));
    assert!(!open_tile(&device, hard_daily()).is_playing());
}

#[test]
fn every_finished_archive_day_opens_its_card() {
    let device = Device::new(&Server::new(1));
    let starts = (1..=25).map(|seed| Start::new(Mode::MergeDaily, seed));
    let results: Vec<_> =
        starts.clone().map(|start| device.finish_game(device.open_linked(start), Skill::Fair)).collect();
    assert_eq!(device.store.saves.all_linked().len(), 21);
    for (start, result) in starts.zip(results) {
        assert_eq!(
            [open_tile(&device, start), device.open_linked(start)].map(|game| game.with(Session::result)),
            [result.clone(), result]
        );
    }
    let first = device.open_linked(Start::new(Mode::MergeDaily, 1));
    first.restart();
    assert!(device.open_linked(first.start()).is_playing());
}

#[test]
fn no_unfinished_linked_game_goes_unannounced() {
    let device = Device::new(&Server::new(1));
    let begin = |seed| {
        let start = Start::new(Mode::WordPractice, seed);
        device.play(device.open_linked(start), &log_of(start, Skill::Poor)[..1]);
    };
    (1..=200).for_each(begin);
    assert_eq!((device.store.saves.all_linked().len(), device.read_notices()), (200, Vec::new()));
    begin(201);
    assert_eq!(device.read_notices(), [Notice::GameDropped(Start::new(Mode::WordPractice, 1))]);
}

#[test]
fn a_game_that_ends_again_after_a_hint_is_still_one_game() {
    let device = Device::new(&Server::new(1));
    let game = device.open_own(Mode::MergeClassic);
    let fair = device.finish_game(game, Skill::Fair);
    device.play(game, &[Action::Undo, Action::Hint]);
    slide_until_over(game);
    assert!(game.with(Session::result).hinted);
    assert_eq!(device.listed(), std::slice::from_ref(&fair));
    assert_eq!(MergeTotals::of(&device.listed()).unwrap().games, 1);
    assert_eq!(device.store.history.record(&fair).unwrap().replay(None).unwrap().score(), fair.score);
}

#[test]
fn a_best_that_was_ended_early_stands_beside_the_ranked_one() {
    let device = Device::new(&Server::new(1));
    let finished = device.finish_own(Mode::MergeClassic, Skill::Poor);
    let ended_early = (0..100).find_map(|_| {
        device.store.remove_if_finished(Mode::MergeClassic);
        let game = device.open_own(Mode::MergeClassic);
        let log = log_of(game.start(), Skill::Fair);
        device.play(game, &log[..log.len() - 1]);
        game.restart();
        Some(game.with(Session::result)).filter(|result| result.score > finished.score)
    });
    let results = device.results();
    assert_eq!((results.best(finished.mode, 1), results.ranked_best(finished.mode, 1)), (ended_early, Some(finished)));
    assert_eq!((results.bests().len(), device.store.outbox.all().len()), (2, 1));
}

#[test]
fn a_pile_that_is_given_up_with_no_word_is_no_best() {
    let device = Device::new(&Server::new(1));
    assert_eq!(device.finish_own(Mode::StackEasy, Skill::Poor).performance(), Some(Performance::Score(0)));
    assert_eq!((device.listed().len(), device.results().bests()), (1, Vec::new()));
}

#[test]
fn a_lost_speed_run_pays_for_the_time_until_its_undo() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    let lost =
        (0..100).map(|_| device.finish_own(Mode::MergeSpeed, Skill::Poor)).find(|result| !result.is_win()).unwrap();
    server.pass(30_000);
    device.reload();
    let game = device.open_own(Mode::MergeSpeed);
    game.play(&Action::Undo).unwrap();
    assert_eq!(game.with(Session::elapsed_ms), lost.ms + 30_000);
}

#[test]
fn a_result_whose_record_has_gone_is_shown_as_a_result_and_is_not_played_again() {
    let mut device = Device::new(&Server::new(1));
    let won = device.win_daily();
    device.memory.values.borrow_mut().retain(|key, _| key.starts_with("results:"));
    device.reload();
    assert_eq!(device.try_open(GameLink::own(Mode::WordDaily)).err(), Some(OpenError::OnlyResult(won)));
}
