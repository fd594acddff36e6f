//! Streaks, as days pass and clocks go wrong.

use wordkiln::engine::{Day, Language, Mode};
use wordkiln::formats::Delay;
use wordkiln::links::GameLink;
use wordkiln::store::game::PlayError;
use wordkiln::store::online::Posting;

use crate::support::{Device, FIRST_DAY, Server, Skill, log_of};

const DAILY: Mode = Mode::WordDaily;

#[test]
fn a_win_on_a_fast_clock_locks_nothing_and_breaks_no_streak() {
    let server = Server::new(1);
    let device = Device::new(&server);
    for _ in 0..3 {
        device.win_daily();
        server.pass_days(1);
    }
    device.wire.clock_error_ms.set(Day::MILLISECONDS);
    device.win_daily();
    device.wire.clock_error_ms.set(0);
    assert_eq!(device.stats().streak, 3);
    assert_eq!(device.win_daily().day, FIRST_DAY.plus(3));
    assert_eq!(device.stats().streak, 5);
}

#[test]
fn a_daily_from_a_fast_clock_is_posted_when_its_day_comes() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.wire.clock_error_ms.set(3 * Day::MILLISECONDS);
    let won = device.win_daily();
    device.catch_up();
    assert_eq!(device.store.outbox.posting(DAILY, won.id), Posting::Waiting(Delay::Early));
    device.wire.clock_error_ms.set(0);
    server.pass_days(3);
    device.store.outbox.stop_waiting();
    device.catch_up();
    assert_eq!(device.store.outbox.posting(DAILY, won.id), Posting::Posted(Some(1)));
}

#[test]
fn a_win_a_game_left_unfinished_and_a_day_away_leave_no_streak_but_the_best() {
    let server = Server::new(1);
    let device = Device::new(&server);
    let figures = || (device.stats().played, device.stats().streak, device.stats().best_streak);
    for _ in 0..2 {
        device.win_daily();
        server.pass_days(1);
    }
    let game = device.begin(DAILY, 3);
    assert_eq!(figures(), (2, 2, 2));
    // Yesterday's game can still be won, so the streak is at stake, and not yet lost.
    server.pass_days(1);
    assert_eq!((figures(), device.store.dailies.streak_at_stake(DAILY)), ((2, 2, 2), Some(2)));
    server.pass_days(1);
    assert_eq!(figures(), (3, 0, 2));
    assert_eq!(game.play(&log_of(game.start(), Skill::Good)[3]), Err(PlayError::DailyClosed));
    assert_eq!(device.open_own(DAILY).seed, FIRST_DAY.plus(4).seed().unwrap());
}

#[test]
fn beginning_todays_daily_closes_yesterdays() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    device.begin(DAILY, 3);
    server.pass_days(1);
    assert_eq!(device.open_own(DAILY).seed, FIRST_DAY.seed().unwrap());
    let todays = device.open(GameLink::to_attempt(DAILY, Language::English, device.today()));
    device.play(todays, &log_of(todays.start(), Skill::Good)[..3]);
    device.reload();
    assert_eq!((device.open_own(DAILY).seed, device.stats().played, device.stats().streak), (todays.seed, 1, 0));
}

#[test]
fn one_slide_of_tomorrows_daily_does_not_lock_today_after_a_flight_west() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.win_daily();
    server.pass_days(1);
    device.wire.clock_error_ms.set(Day::MILLISECONDS);
    device.begin(DAILY, 1);
    device.wire.clock_error_ms.set(0);
    device.win_daily();
    assert_eq!(device.stats().streak, 2);
}

#[test]
fn a_clock_that_was_days_fast_closes_no_game_for_good() {
    let mut device = Device::new(&Server::new(1));
    device.begin(DAILY, 3);
    device.wire.clock_error_ms.set(400 * Day::MILLISECONDS);
    device.reload();
    device.begin(DAILY, 1);
    device.wire.clock_error_ms.set(0);
    device.reload();
    assert_eq!(device.open_own(DAILY).with(|session| session.saved.record.log.len()), 3);
    device.win_daily();
    assert_eq!((device.stats().played, device.stats().streak), (1, 1));
}
