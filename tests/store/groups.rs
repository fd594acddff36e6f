//! Calls on groups whose answers are lost.

use wordkiln::api::Code;
use wordkiln::engine::Mode;

use crate::support::{Device, Fault, Server, Skill, finish};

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
