//! Play from here.

use wordkiln::engine::{Action, Language, Mode, Record, Start};
use wordkiln::links::{GameLink, LinkError};
use wordkiln::store::game::{CurrentGame, OpenError};

use crate::support::{Device, Server, Skill, log_of};

fn from_here(start: Start, actions: &[Action]) -> GameLink {
    GameLink::FromHere(Record::from(start).with_log(actions.iter().map(Action::to_string).collect::<String>()), None)
}

fn actions_in(game: CurrentGame) -> usize {
    game.with(|session| session.saved.record.log.len())
}

#[test]
fn a_game_from_a_position_outlives_a_reload_and_restarts_at_that_position() {
    let (mut device, start) = (Device::new(&Server::new(1)), Start::new(Mode::WordPractice, 7));
    let log = log_of(start, Skill::Good);
    device.play(device.open(from_here(start, &log[..3])), &log[3..5]);
    device.reload();
    assert_eq!(actions_in(device.open(from_here(start, &log[..3]))), 5);
    assert_eq!(actions_in(device.open(from_here(start, &log[..4]))), 4);
    assert_eq!(actions_in(device.open_linked(start)), 0);
    device.open(from_here(start, &log[..3])).restart();
    assert_eq!(actions_in(device.open(from_here(start, &log[..3]))), 3);
}

#[test]
fn its_win_is_no_result_and_is_not_exported() {
    let device = Device::new(&Server::new(1));
    let start = Start::new(Mode::WordDaily, device.today().plus(-5).seed().unwrap());
    let (log, before) = (log_of(start, Skill::Good), device.export());
    let game = device.open(from_here(start, &log[..log.len() - 1]));
    device.play(game, &log[log.len() - 1..]);
    assert!(game.with(|session| session.result().is_win() && !session.is_ranked()));
    assert_eq!((device.results().iter().count(), device.export()), (0, before));
}

#[test]
fn an_open_dailys_position_needs_that_daily_finished() {
    let device = Device::new(&Server::new(1));
    let start = Start::new(Mode::WordDaily, device.today().seed().unwrap());
    let log = log_of(start, Skill::Good);
    for length in [0, 3] {
        assert_eq!(
            device.try_open(from_here(start, &log[..length])).err(),
            Some(OpenError::Spoiler(Mode::WordDaily, Language::English))
        );
    }
    let result = device.win_daily();
    assert_eq!(actions_in(device.open(from_here(start, &log[..3]))), 3);
    assert_eq!(device.listed(), [result]);
}

#[test]
fn a_position_of_ones_own_game_in_progress_opens_that_game() {
    let device = Device::new(&Server::new(1));
    let own = device.begin(Mode::MergeClassic, 5);
    let record = own.with(|session| session.saved.record.clone());
    let opened = device.open(GameLink::FromHere(record.with_log(&record.log[..2]), None));
    assert_eq!((opened.with(|session| session.is_fork()), actions_in(opened)), (false, 5));
}

#[test]
fn a_position_at_which_the_game_is_over_is_refused() {
    let (device, start) = (Device::new(&Server::new(1)), Start::new(Mode::WordPractice, 7));
    let refusal = device.try_open(from_here(start, &log_of(start, Skill::Good))).err();
    assert_eq!(refusal, Some(OpenError::BadLink(LinkError::GameOver)));
}

#[test]
fn clear_history_takes_a_finished_game_from_a_position_too() {
    let (device, start) = (Device::new(&Server::new(1)), Start::new(Mode::WordPractice, 7));
    let log = log_of(start, Skill::Good);
    device.play(device.open(from_here(start, &log[..3])), &log[3..]);
    device.store.clear_history();
    assert_eq!(actions_in(device.open(from_here(start, &log[..3]))), 3);
}
