//! Results and names on their way to the leaderboard.

use std::rc::Rc;

use wordkiln::api::Code;
use wordkiln::engine::{Language, Mode};
use wordkiln::formats::{Delay, GameResult};
use wordkiln::store::online::{Posting, Renamed};
use wordkiln::store::{CallError, Notice};

use crate::support::{Device, Fault, Server, Skill, finish};
use wordkiln::links::BoardLink;

fn posting(device: &Device, result: &GameResult) -> Posting {
    device.store.outbox.posting(result.mode, result.id)
}

/// The status of each post that has reached the server.
fn answers(device: &Device) -> Vec<u16> {
    device.wire.exchanges.take().iter().filter(|one| one.call == "POST scores").map(|one| one.status).collect()
}

fn posted_name(device: &Device, server: &Server) -> String {
    server.name_of(&device.store.identity.public_id().unwrap()).unwrap()
}

fn with_name(server: &Rc<Server>, name: &str) -> Device {
    let device = Device::new(server);
    let player = serde_json::json!({ "key": "a".repeat(64), "name": name, "id": null, "renamed": false });
    device.memory.put("player", &serde_json::json!({ "v": 1, "data": player }).to_string());
    device
}

#[test]
fn the_wait_doubles_and_lasts_across_reloads_until_it_is_cut_short() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    let result = device.win_daily();
    assert_eq!(posting(&device, &result), Posting::Sending);
    device.wire.fault.set(Fault::Refusal(503, "unavailable"));
    for wait_ms in [2_000, 4_000, 8_000] {
        server.pass(wait_ms as i64 / 2);
        assert_eq!(device.catch_up(), Some(wait_ms));
    }
    device.wire.fault.set(Fault::None);
    device.reload();
    assert_eq!((device.catch_up(), posting(&device, &result)), (Some(8_000), Posting::Waiting(Delay::Unavailable)));
    device.store.outbox.stop_waiting();
    assert_eq!((device.catch_up(), posting(&device, &result)), (None, Posting::Posted(Some(1))));
    assert_eq!((answers(&device), device.store.outbox.all()), (vec![201], Vec::new()));
}

#[test]
fn a_post_whose_answer_is_lost_is_tried_again_and_makes_one_row() {
    let server = Server::new(1);
    let device = Device::new(&server);
    let result = device.finish_own(Mode::MergeClassic, Skill::Fair);
    device.wire.next_faults.borrow_mut().push_back(Fault::LostAnswer);
    server.pass(device.catch_up().unwrap() as i64);
    device.catch_up();
    assert_eq!(
        (answers(&device), server.rows(), posting(&device, &result)),
        (vec![201, 200], 1, Posting::Posted(Some(1)))
    );
}

#[test]
fn a_post_waits_for_a_server_that_is_older_than_the_site() {
    for code in ["unknown_mode", "unknown_rules"] {
        let server = Server::new(1);
        let device = Device::new(&server);
        let result = device.win_daily();
        device.wire.next_faults.borrow_mut().push_back(Fault::Refusal(422, code));
        server.pass(device.catch_up().unwrap() as i64);
        assert_eq!(posting(&device, &result), Posting::Waiting(Delay::OldServer));
        device.catch_up();
        assert_eq!(server.rows(), 1);
    }
}

#[test]
fn a_final_refusal_is_stored_as_its_code_and_is_not_tried_again() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    let result = device.win_daily();
    server.pass_days(3);
    device.reload();
    assert_eq!((device.catch_up(), device.catch_up(), answers(&device)), (None, None, vec![422]));
    assert_eq!(device.read_notices(), [Notice::NotPosted(result.daily_start().unwrap(), Code::StaleDaily)]);
    device.reload();
    assert_eq!(posting(&device, &result), Posting::Refused(Some(Code::StaleDaily)));
    assert_eq!(device.memory.data("receipt:word-daily")["refusal"], "stale_daily");
}

#[test]
fn a_game_that_ends_with_posting_off_is_never_posted() {
    let device = Device::new(&Server::new(1));
    device.set_posting(false);
    let result = device.win_daily();
    assert_eq!(posting(&device, &result), Posting::Off);
    device.set_posting(true);
    device.catch_up();
    assert_eq!(device.calls(), [""; 0]);
}

#[test]
fn on_a_host_with_no_leaderboard_one_request_puts_off_every_result() {
    let device = Device::new(&Server::new(1));
    let results = [(); 3].map(|()| device.finish_own(Mode::MergeClassic, Skill::Poor));
    device.wire.fault.set(Fault::StaticHost);
    device.catch_up();
    assert_eq!(results.map(|result| posting(&device, &result)), [Posting::Waiting(Delay::NoServer); 3]);
    assert_eq!(device.calls(), ["POST scores"]);
}

#[test]
fn a_sign_in_page_is_being_offline_whenever_it_begins() {
    let device = Device::new(&Server::new(1));
    let board = || {
        finish(device.store.account.board(BoardLink::default().on(device.store.today.get(), Language::English), None))
            .err()
    };
    for (fault, failure) in
        [(Fault::SignInPage, Some(Delay::Offline)), (Fault::None, None), (Fault::SignInPage, Some(Delay::Offline))]
    {
        device.wire.fault.set(fault);
        assert_eq!(board(), failure.map(CallError::later));
    }
}

#[test]
fn a_name_chosen_while_the_server_is_away_follows_when_it_is_back() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.win_daily();
    device.catch_up();
    device.wire.fault.set(Fault::NoConnection);
    assert_eq!(finish(device.store.account.rename(" \u{200f}Ida ")), Ok(Renamed::OnThisDevice));
    assert!(device.catch_up().is_some());
    device.wire.fault.set(Fault::None);
    assert_eq!((device.catch_up(), posted_name(&device, &server)), (None, "Ida".to_owned()));
}

#[test]
fn a_stored_name_loses_its_control_characters() {
    let server = Server::new(1);
    let device = with_name(&server, "\u{202e}Ida\0");
    device.win_daily();
    device.catch_up();
    assert_eq!(posted_name(&device, &server), "Ida");
}

#[test]
fn a_name_that_the_server_will_not_take_costs_the_name_and_not_the_result() {
    let server = Server::new(1);
    let device = with_name(&server, "\u{3164}Ida");
    device.win_daily();
    device.catch_up();
    let name = posted_name(&device, &server);
    assert!(name.starts_with("Guest") && name == device.name(), "{name}");
    assert!(matches!(&device.read_notices()[..], [Notice::NameRefused(now, _)] if *now == name));
    assert_eq!(answers(&device), [422, 201]);
}
