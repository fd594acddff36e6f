//! Calls on groups whose answers are lost.

use wordkiln::api::Code;
use wordkiln::engine::{Action, Mode, Start};
use wordkiln::links::MendLink;
use wordkiln::store::Notice;

use crate::support::{Device, Fault, Server, Skill, finish, log_of};

fn lose_next_answer(device: &Device) {
    device.wire.next_faults.borrow_mut().push_back(Fault::LostAnswer);
}

#[test]
fn a_second_press_after_a_lost_answer_has_the_first_ones_outcome() {
    let server = Server::new(1);
    let (mut ann, bo, cy) = (Device::new(&server), Device::new(&server), Device::new(&server));
    let start =
        |device: &Device| finish(device.store.account.make_group("Club".into(), "Ann".into(), vec![Mode::WordDaily]));
    lose_next_answer(&ann);
    start(&ann).unwrap_err();
    ann.reload();
    let group = start(&ann).unwrap();
    assert_eq!((server.select("select count(*) from groups", []), ann.name()), (Some(1), "Ann".to_owned()));
    assert_ne!(start(&ann).unwrap().id, group.id, "once it is answered, the same name makes another group");

    for member in [&bo, &cy] {
        finish(member.store.account.join(&group.invite, "Bo".into())).unwrap();
    }
    let (account, id) = (ann.store.account, bo.store.identity.public_id().unwrap());
    lose_next_answer(&ann);
    assert_eq!([(); 2].map(|()| finish(account.remove_member(&group.id, &id)).is_ok()), [false, true]);
    lose_next_answer(&cy);
    assert_eq!([(); 2].map(|()| finish(cy.store.account.leave_group(&group.id)).is_ok()), [false, true]);
    assert_eq!(cy.store.account.state().groups, []);
}

#[test]
fn a_form_that_is_refused_renames_nobody() {
    let server = Server::new(1);
    let ann = Device::new(&server);
    let start = |name: &str, player: &str| {
        finish(ann.store.account.make_group(name.into(), player.into(), vec![Mode::WordDaily]))
    };
    let id = start("Club", "Ann").unwrap().host;
    let names = || (ann.name(), server.name_of(&id).unwrap());
    assert_eq!(start(&"x".repeat(21), "Anna").unwrap_err().code(), Some(Code::BadName));
    assert_eq!(names(), ("Ann".into(), "Ann".into()));
    start("Tea", "Anna").unwrap();
    assert_eq!(names(), ("Anna".into(), "Anna".into()));
}

#[test]
fn a_stack_daily_that_is_given_up_with_no_word_counts_as_played() {
    let ann = Device::new(&Server::new(1));
    let group = finish(ann.store.account.make_group("Club".into(), "Ann".into(), vec![Mode::StackDaily])).unwrap();
    ann.finish_own(Mode::StackDaily, Skill::Poor);
    ann.catch_up();
    let week = finish(ann.store.account.week(&group.id, ann.today())).unwrap();
    assert_eq!(week.members[0].days[ann.today().weekday()].results[0].score, Some(0));
}

#[test]
fn a_mend_that_is_won_offline_is_sent_later_and_a_refused_one_is_dropped() {
    let server = Server::new(1);
    let (mut ann, bo) = (Device::new(&server), Device::new(&server));
    let group = finish(ann.store.account.make_group("Club".into(), "Ann".into(), vec![Mode::WordDaily])).unwrap();
    finish(bo.store.account.join(&group.invite, "Bo".into())).unwrap();
    bo.play(bo.open_own(Mode::WordDaily), &[Action::GiveUp]);
    ann.win_daily();
    for device in [&ann, &bo] {
        device.catch_up();
    }
    let wall = || finish(bo.store.account.week(&group.id, bo.today())).unwrap().wall;
    let result = wall().tiles.iter().find(|tile| tile.cracked).unwrap().result;
    let win = log_of(Start::new(Mode::WordDaily, ann.today().seed().unwrap()), Skill::Good);
    for log in [win.iter().map(Action::to_string).collect(), "G".to_owned()] {
        ann.wire.next_faults.borrow_mut().push_back(Fault::NoConnection);
        finish(ann.store.account.mend(MendLink { group: group.id.clone(), result }, log)).unwrap_err();
    }
    ann.reload();
    assert_eq!(ann.store.account.state().unsent_mends.len(), 2);
    assert_eq!((ann.catch_up(), ann.store.account.state().unsent_mends), (None, Vec::new()));
    assert!(wall().tiles.iter().any(|tile| tile.mended_by == Some(group.host.clone())));
}

#[test]
fn a_member_who_is_taken_out_is_told_once_and_one_who_leaves_is_not() {
    let server = Server::new(1);
    let (ann, bo, cy) = (Device::new(&server), Device::new(&server), Device::new(&server));
    let group = finish(ann.store.account.make_group("Club".into(), "Ann".into(), vec![Mode::WordDaily])).unwrap();
    for (member, name) in [(&bo, "Bo"), (&cy, "Cy")] {
        finish(member.store.account.join(&group.invite, name.into())).unwrap();
    }
    finish(ann.store.account.remove_member(&group.id, &bo.store.identity.public_id().unwrap())).unwrap();
    finish(cy.store.account.leave_group(&group.id)).unwrap();
    let look = |member: &Device| {
        finish(member.store.account.week(&group.id, member.today())).unwrap_err();
        member.read_notices()
    };
    assert_eq!([&bo, &bo, &cy].map(look), [vec![Notice::OutOfGroup("Club".into())], vec![], vec![]]);
}
