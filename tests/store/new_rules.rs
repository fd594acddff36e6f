//! Word's version 3, for a player who comes from version 2.

use wordkiln::engine::{Action, Language, Mode, Start, Status};
use wordkiln::formats::Par;
use wordkiln::links::GameLink;

use crate::support::{Device, Server, Skill, log_of};

#[test]
fn a_daily_begun_under_version_2_ends_under_it_and_the_streak_goes_on() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    let (mode, day) = (Mode::WordDaily, device.today());
    let log = log_of(Start { mode, rules: 2, seed: day.seed().unwrap(), lang: Language::English }, Skill::Good);
    device.play(
        device.open(GameLink::Attempt { lang: Language::English, mode, day, rules: Some(2), to_beat: None }),
        &log[..4],
    );
    device.reload();
    let game = device.open_own(mode);
    device.play(game, &log[4..]);
    assert_eq!((game.rules, game.with(|session| session.result().status)), (2, Status::Won));

    server.pass_days(1);
    device.reload();
    assert_eq!((device.win_daily().rules, device.stats().streak), (3, 2));
}

#[test]
fn giving_up_before_any_guess_is_a_loss_that_is_posted() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.play(device.open_own(Mode::WordDaily), &[Action::GiveUp]);
    device.catch_up();
    let results = device.listed();
    assert_eq!((results[0].status, results[0].count, device.stats().streak, server.rows()), (Status::Lost, 0, 0, 1));
}

#[test]
fn a_par_keeps_its_guesses_over_a_reload() {
    let mut device = Device::new(&Server::new(1));
    let (start, par) = (Start::new(Mode::WordDaily, 7), Par::Planner { guesses: 2, moves: 13 });
    device.store.pars.add(start, par);
    device.store.pars.keep(start);
    device.reload();
    assert_eq!(device.store.pars.get(start), Some(par));
}
