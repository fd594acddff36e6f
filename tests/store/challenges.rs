use wordkiln::engine::{Mode, Record, Start};
use wordkiln::formats::{Challenge, Performance};
use wordkiln::links::GameLink;
use wordkiln::store::game::opening;

use crate::support::{Device, Server, Skill, log_of};

#[test]
fn a_game_keeps_its_challenge_however_it_is_opened_again() {
    let mut device = Device::new(&Server::new(1));
    let start = Start::new(Mode::MergeClassic, 7);
    let challenge = Challenge { result: Some(Performance::Score(900)), from: Some("Ann".to_owned()), hints: 2 };
    let game = device.open(GameLink::Seeded { record: Record::from(start), to_beat: Some(challenge.clone()) });
    device.play(game, &log_of(start, Skill::Fair)[..3]);
    device.reload();
    let to_beat = |device: &Device| device.open_linked(start).with(|session| session.to_beat().cloned());
    assert_eq!(to_beat(&device).as_ref(), Some(&challenge));

    let other = Device::new(&Server::new(2));
    other.import(&device.export());
    device.open_linked(start).restart();
    assert_eq!([to_beat(&device), to_beat(&other)], [Some(challenge.clone()), Some(challenge)]);
}

#[test]
fn a_challenge_on_a_past_daily_meets_the_result_that_stands_and_not_the_last_try() {
    let (device, start) = (Device::new(&Server::new(1)), Start::new(Mode::StackDaily, 7));
    let [best, _worse] = [Skill::Good, Skill::Poor]
        .map(|skill| device.finish_game(device.open(opening::try_again(device.store, start)), skill));
    let to_beat = Some(Challenge { result: Some(Performance::Score(900)), from: None, hints: 0 });
    let game = device.open(GameLink::Seeded { record: start.into(), to_beat: to_beat.clone() });
    assert_eq!(game.with(|session| (session.result().id, session.to_beat().cloned())), (best.id, to_beat));
}
