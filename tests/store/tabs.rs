//! Two tabs on one storage. Neither hears of the other, like a tab that a phone has frozen.

use wordkiln::engine::{Action, Mode};
use wordkiln::store::game::Session;

use crate::support::{Device, Server, Skill, log_of};

const MODE: Mode = Mode::MergeClassic;

fn saved_log(device: &Device) -> String {
    device.store.own_game(MODE).unwrap().record.log
}

#[test]
fn a_stale_tab_catches_up_before_it_moves_so_no_move_is_lost_and_no_undo_is_free() {
    let first = Device::new(&Server::new(1));
    let game = first.begin(MODE, 10);
    let (second, log) = (first.other_tab(), log_of(game.start(), Skill::Good));
    let stale = second.open_own(MODE);
    let actions = [&log[..20], &[Action::Undo, log[19].clone()]].concat();
    first.play(game, &actions[10..21]);
    second.play(stale, &actions[21..]);
    assert_eq!(saved_log(&first), actions.iter().map(Action::to_string).collect::<String>());
    assert_eq!(stale.with(|session| session.game.merge().unwrap().undos_left()), 2);
}

#[test]
fn a_stale_tab_gets_no_second_attempt_at_the_daily() {
    let first = Device::new(&Server::new(1));
    let second = first.other_tab();
    let stale = second.open_own(Mode::WordDaily);
    let won = first.win_daily();
    assert!(stale.play(&log_of(stale.start(), Skill::Good)[0]).is_err());
    assert_eq!((stale.with(Session::result), second.listed()), (won.clone(), vec![won]));
}

#[test]
fn games_that_end_in_two_tabs_are_both_in_the_history() {
    let first = Device::new(&Server::new(1));
    let second = first.other_tab();
    let stale = second.begin(MODE, 5);
    assert_eq!(second.listed(), []);
    let results = [first.finish_own(Mode::WordPractice, Skill::Good), second.finish_game(stale, Skill::Good)];
    assert_eq!(first.listed(), [results[1].clone(), results[0].clone()]);
}

#[test]
fn a_stale_tab_that_closes_does_not_put_its_old_game_back() {
    let first = Device::new(&Server::new(1));
    let second = first.other_tab();
    let stale = second.begin(MODE, 11);
    first.play(first.open_own(MODE), &log_of(stale.start(), Skill::Good)[11..20]);
    drop(second);
    assert_eq!(saved_log(&first).len(), 20);
}
