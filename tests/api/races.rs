//! Calls that race. Each pair comes from two addresses, so that neither waits for the other's turn.

use std::sync::Barrier;
use std::thread;

use serde_json::json;
use wordkiln::api::{DeviceCode, Me, Membership};

use crate::support::games::daily;
use crate::support::{BackEnd, Caller, Reply, Server, unique_number};

on_every_back_end!(
    a_device_that_is_being_unlinked_gets_no_code_to_come_back_by,
    a_seat_follows_a_key_that_is_being_linked,
    an_erasure_and_a_link,
    an_erasure_and_a_code,
    an_erasure_and_a_ledger,
    an_erasure_and_a_report,
    two_presses_make_one_group,
);

/// The edge function runs the same SQL as the server, at twice the time.
fn rounds(back_end: BackEnd) -> usize {
    if back_end == BackEnd::Edge { 40 } else { 200 }
}

fn newcomer(server: &Server) -> Caller {
    let address = std::net::Ipv4Addr::from_bits(0x0a00_0000 + unique_number());
    server.player().with("x-forwarded-for", &address.to_string())
}

/// Each must end in a success or a 4xx.
fn race(one: impl Fn() -> Reply + Sync, other: impl Fn() -> Reply + Sync) -> [Reply; 2] {
    let start = Barrier::new(2);
    let calls: [&(dyn Fn() -> Reply + Sync); 2] = [&one, &other];
    let replies = thread::scope(|scope| {
        calls.map(|call| scope.spawn(|| (start.wait(), call()).1)).map(|call| call.join().unwrap())
    });
    replies.iter().for_each(|reply| assert!(reply.status < 500, "{}", reply.body));
    replies
}

fn a_device_that_is_being_unlinked_gets_no_code_to_come_back_by(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    for _ in 0..rounds(back_end) {
        let (phone, lost) = (newcomer(&server), newcomer(&server));
        lost.link_to(&phone);
        let id = lost.me().devices.into_iter().find(|device| device.current).unwrap().id;
        let [unlinked, asked] = race(
            || phone.send("DELETE", &format!("/api/me/devices/{id}"), b""),
            || lost.send_json("POST", "/api/me/codes", json!({ "kind": "link" })),
        );
        assert_eq!(unlinked.status, 204);
        match asked.status {
            201 => lost.use_code(&asked.json::<DeviceCode>(201).code).refused(404, "wrong_code"),
            _ => asked.refused(401, "unlinked_device"),
        };
    }
}

fn a_seat_follows_a_key_that_is_being_linked(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    for _ in 0..rounds(back_end) {
        let (host, phone, key) = (newcomer(&server), newcomer(&server), newcomer(&server));
        let (group, code) = (host.make_group("Club"), phone.code("link"));
        let replies = race(|| key.join(&group.invite, "Bo"), || key.use_code(&code));
        assert_eq!(replies.map(|reply| reply.status), [200, 200]);
        let Me { groups, .. } = phone.me();
        assert_eq!(groups, [group]);
    }
    assert_eq!(server.sql("select count(*) from members"), Some(2 * rounds(back_end) as i64));
}

/// The player has a result and a second device, which makes the other call. Afterwards nothing of theirs is left.
fn race_an_erasure(back_end: BackEnd, prepare: impl Fn(&Server, &Caller) -> Box<dyn Fn(&Caller) -> Reply + Sync>) {
    let (server, game) = (Server::unlimited(back_end), daily());
    for _ in 0..rounds(back_end) {
        let (phone, laptop) = (newcomer(&server), newcomer(&server));
        phone.add(&game);
        laptop.link_to(&phone);
        let other = prepare(&server, &phone);
        let [erased, _] = race(|| phone.erase(), || other(&laptop));
        assert_eq!(erased.status, 204);
    }
    for table in ["players", "scores", "codes", "ledgers", "reports", "devices where player_id is not null"] {
        assert_eq!(server.sql(&format!("select count(*) from {table}")), Some(0), "{table}");
    }
}

fn an_erasure_and_a_link(back_end: BackEnd) {
    race_an_erasure(back_end, |server, phone| {
        let (tablet, code) = (newcomer(server), phone.code("link"));
        Box::new(move |_| tablet.use_code(&code))
    });
}

fn an_erasure_and_a_code(back_end: BackEnd) {
    race_an_erasure(back_end, |_, _| {
        Box::new(|laptop| laptop.send_json("POST", "/api/me/codes", json!({ "kind": "recovery" })))
    });
}

fn an_erasure_and_a_ledger(back_end: BackEnd) {
    race_an_erasure(back_end, |_, phone| {
        let tag = phone.me().ledger;
        Box::new(move |laptop| laptop.with("if-match", &tag).send("PUT", "/api/me/ledger", b"{\"a\":1}"))
    });
}

fn an_erasure_and_a_report(back_end: BackEnd) {
    race_an_erasure(back_end, |server, phone| {
        let (reporter, row) = (newcomer(server), phone.post(&daily()).json(200));
        Box::new(move |_| reporter.report(&row, "no"))
    });
}

fn two_presses_make_one_group(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    for _ in 0..rounds(back_end) {
        let host = newcomer(&server);
        let press = || host.send_json("POST", "/api/groups?token=7", json!({ "name": "Club" }));
        let mut replies = race(press, press);
        replies.sort_by_key(|reply| reply.status);
        assert_eq!(replies[0].json::<Membership>(200), replies[1].json(201));
    }
    assert_eq!(server.sql("select count(*) from groups"), Some(rounds(back_end) as i64));
}
