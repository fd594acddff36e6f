//! One player on every device: codes, linking, unlinking and the ledger.

use std::thread;

use serde_json::json;
use wordkiln::scores::{DeviceCode, Player};

use crate::support::games::{classic, daily, daily_board, now_seconds, today, with};
use crate::support::{BackEnd, Caller, Reply, Server};

on_every_back_end!(
    a_linked_key_acts_as_its_player_everywhere,
    a_link_code_is_for_one_use_within_ten_minutes,
    a_recovery_code_is_good_until_replaced,
    wrong_codes_are_limited_by_address_and_overall,
    an_unlinked_device_can_do_nothing_as_the_player,
    a_device_that_was_someone_else_leaves_its_rows_and_brings_its_groups,
    the_ledger_is_private_and_guarded_by_its_tag,
    erasing_removes_codes_ledger_and_memberships,
);

fn unlink(caller: &Caller, device: &str) -> Reply {
    caller.send("DELETE", &format!("/api/me/devices/{device}"), b"")
}

fn device_id(device: &Caller) -> String {
    device.me().devices.into_iter().find(|device| device.current).unwrap().id
}

fn a_linked_key_acts_as_its_player_everywhere(back_end: BackEnd) {
    let server = Server::with(back_end, &[("PLAYER_BURST", "7"), ("PLAYER_INTERVAL_MS", "3600000")]);
    let phone = server.player();
    phone.get("/api/me").refused(404, "unknown_player");
    let row = phone.add(&with(daily(), "name", "Ann"));
    assert_eq!(phone.me().devices.len(), 1);
    let laptop = phone.second_device();
    assert_eq!((laptop.me().player, laptop.me().devices.len()), (row.player.clone(), 2));
    assert_ne!(device_id(&phone), device_id(&laptop));

    assert_eq!(laptop.post(&daily()).status, 200);
    assert_eq!(laptop.add(&with(classic(1), "name", "Other")).name, "Ann");
    assert_eq!(laptop.board(&daily_board()).me.unwrap().id, row.id);
    assert_eq!(laptop.record(&row).status, 200);
    assert_eq!(laptop.rename("Anna").json::<Player>(200).player, row.player);
    assert_eq!(phone.me().name, "Anna");
    let other = server.player().add(&classic(2));
    assert_eq!([phone.report(&other, "").status, laptop.report(&other, "").status], [201, 200]);

    // Four of the seven are spent, and the two keys share the rest.
    let statuses = [(&laptop, 3), (&phone, 4), (&laptop, 5), (&laptop, 6), (&phone, 6)];
    assert_eq!(statuses.map(|(device, seed)| device.post(&classic(seed)).status), [201, 201, 201, 429, 429]);
}

fn a_link_code_is_for_one_use_within_ten_minutes(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let make = |body| ann.send_json("POST", "/api/me/codes", body);
    make(json!({ "kind": "other" })).refused(400, "bad_request");
    make(json!({ "kind": "link", "player_name": "" })).refused(422, "bad_name");
    let code = make(json!({ "kind": "link", "player_name": "Ann" })).json::<DeviceCode>(201).code;
    assert_eq!(code.len(), 8);
    assert!((590..=600).contains(&(server.sql("select expires_ms / 1000 from codes").unwrap() - now_seconds())));

    let typed = format!(" {} - {}\n", &code[..4], &code[4..]).to_lowercase().replace('0', "O").replace('1', "l");
    let devices = [(); 6].map(|()| server.player());
    let replies = thread::scope(|scope| {
        devices.each_ref().map(|device| scope.spawn(|| device.use_code(&typed))).map(|reply| reply.join().unwrap())
    });
    let first = replies.iter().position(|reply| reply.status == 200).unwrap();
    for (_, reply) in replies.iter().enumerate().filter(|(index, _)| *index != first) {
        reply.refused(410, "used_code");
    }
    assert_eq!(devices[first].use_code(&code).json::<Player>(200).name, "Ann");

    let old: DeviceCode = server.make_days_ago(&ann, "/me/codes", &json!({ "kind": "link" }), 1);
    server.player().use_code(&old.code).refused(410, "expired_code");
    server.player().use_code("ZZZZ\0ZZZZ").refused(404, "wrong_code");
    assert_eq!(ann.me().devices.len(), 2);
}

fn a_recovery_code_is_good_until_replaced(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let code = ann.code("recovery");
    assert!(code.len() * 5 >= 100 && ann.me().has_recovery_code);
    ann.code("link");
    for _ in 0..2 {
        assert_eq!(server.player().use_code(&code).json::<Player>(200).player, ann.me().player);
    }
    let new = ann.code("recovery");
    server.player().use_code(&code).refused(404, "wrong_code");
    assert_eq!(server.player().use_code(&new).status, 200);
}

fn wrong_codes_are_limited_by_address_and_overall(back_end: BackEnd) {
    let server = Server::with(back_end, &[("TRUSTED_ADDRESS_HEADER", "x-forwarded-for")]);
    let ann = server.player();
    let (link, recovery) = (ann.code("link"), ann.code("recovery"));
    let from = |number: u32| server.player().with("x-forwarded-for", &format!("192.0.2.{number}"));
    (0..10).for_each(|_| _ = from(1).use_code("AAAAAAAA").refused(404, "wrong_code"));
    for code in ["AAAAAAAA", &link, &recovery] {
        assert!(from(1).use_code(code).refused(429, "rate_limited").contains("Your network"));
    }
    from(2).use_code("AAAAAAAA").refused(404, "wrong_code");

    // As if other addresses had gone on guessing.
    server.sql("update meters set level = level + 600000 where key = 'codes'");
    for code in ["AAAAAAAA", &link] {
        assert!(from(3).use_code(code).refused(429, "rate_limited").contains("Too many wrong codes"));
    }
    assert_eq!(from(3).use_code(&recovery).status, 200);
}

fn an_unlinked_device_can_do_nothing_as_the_player(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let first = server.player();
    let (group, row) = (first.make_group("Lunch club"), first.add(&daily()));
    let (second, kept) = (first.second_device(), first.second_device());
    let stranger = server.player();
    stranger.code("link");
    unlink(&stranger, &device_id(&second)).refused(404, "unknown_device");

    for lost in [&second, &first] {
        let pending = lost.code("link");
        assert_eq!(unlink(&kept, &device_id(lost)).status, 204);
        lost.use_code(&pending).refused(404, "wrong_code");
        for reply in [
            lost.get("/api/me"),
            lost.post(&classic(1)),
            lost.rename("Thief"),
            lost.report(&row, ""),
            lost.ledger(),
            lost.put_ledger(b"{}"),
            lost.send_json("POST", "/api/me/codes", json!({ "kind": "recovery" })),
            lost.try_make_group("Den", "Thief"),
            lost.join(&group.invite, "Thief"),
            unlink(lost, &device_id(&kept)),
            lost.erase(),
        ] {
            reply.refused(401, "unlinked_device");
        }
        lost.try_week(&group, today()).refused(403, "not_a_member");
        lost.record(&row).refused(403, "daily_not_posted");
        assert_eq!(lost.board(&daily_board()).me, None);
    }
    assert_eq!((kept.me().devices.len(), kept.add(&classic(1)).player), (1, row.player));
    assert_eq!(first.use_code(&kept.code("link")).status, 200);
    assert_eq!(first.me().name, "Ann");
}

fn a_device_that_was_someone_else_leaves_its_rows_and_brings_its_groups(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let shared = ann.make_group("Both");
    let phone = ann.invite(&shared, "Old me");
    let (own, row) = (phone.make_group("Mine"), phone.add(&classic(1)));
    phone.use_code(&ann.code("link")).json::<Player>(200);
    assert_eq!(ann.board("merge-classic").rows, [row]);
    assert_eq!(phone.board("merge-classic").me, None);
    for group in [shared, own] {
        let week = ann.week(&group, today());
        assert_eq!((week.members.len(), week.group.host), (1, ann.me().player));
    }

    assert_eq!(server.command("hide", &[&ann.me().player]).0, 0);
    phone.post(&classic(2)).refused(403, "hidden_player");
    phone.use_code(&server.player().code("link")).refused(403, "hidden_player");
}

fn the_ledger_is_private_and_guarded_by_its_tag(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (phone, other) = (server.player(), server.player());
    phone.ledger().refused(404, "unknown_player");
    let laptop = phone.second_device();
    let empty = phone.ledger();
    assert_eq!((empty.body.as_str(), empty.header("etag")), ("{}", phone.me().ledger));

    let put = |device: &Caller, tag: &str, text: &str| {
        device.with("if-match", tag).send("PUT", "/api/me/ledger", text.as_bytes())
    };
    let text = "{\"name\": \"Zoë \\u0000 ';\\\\\",\n\"n\": 1.50}";
    let saved = put(&phone, &format!("W/{}", empty.header("etag")), text);
    assert_eq!((saved.status, saved.header("etag")), (204, laptop.me().ledger));
    put(&laptop, &empty.header("etag"), "{}").refused(412, "stale_ledger");
    laptop.send("PUT", "/api/me/ledger", b"{}").refused(428, "if_match_needed");
    for damaged in [&b"{\"cut\": ["[..], b"", b"[]", b"{\"a\": \"\xff\"}", b"{}\0"] {
        laptop.put_ledger(damaged).refused(422, "bad_ledger");
    }
    let of_size = |bytes: usize| format!("{{\"a\":\"{}\"}}", "x".repeat(bytes - 8));
    assert!(laptop.put_ledger(of_size(262_145).as_bytes()).refused(413, "body_too_large").contains("262144"));
    assert_eq!((laptop.ledger().body.as_str(), laptop.ledger().header("etag")), (text, saved.header("etag")));
    other.code("link");
    assert_eq!(other.ledger().body, "{}");

    let (tag, texts) = (saved.header("etag"), [262_144, 262_143, 262_142, 262_141].map(of_size));
    let statuses = thread::scope(|scope| {
        texts.each_ref().map(|text| scope.spawn(|| put(&phone, &tag, text).status)).map(|put| put.join().unwrap())
    });
    let stored: Vec<_> = texts.into_iter().zip(statuses).filter(|(_, status)| *status != 412).collect();
    assert!(stored == [(phone.ledger().body, 204)], "{statuses:?}");
}

fn erasing_removes_codes_ledger_and_memberships(back_end: BackEnd) {
    for is_hidden in [false, true] {
        let server = Server::unlimited(back_end);
        let ann = server.player();
        let group = ann.make_group("Lunch club");
        let (bo, laptop, code) = (ann.invite(&group, "Bo"), ann.second_device(), ann.code("recovery"));
        ann.make_group("Alone");
        ann.put_ledger(b"{\"a\":1}");
        ann.add(&daily());
        if is_hidden {
            server.command("hide", &[&group.host]);
        }
        assert_eq!(laptop.erase().status, 204);
        let counts =
            ["codes", "ledgers", "members", "groups"].map(|table| server.sql(&format!("select count(*) from {table}")));
        assert_eq!(counts, [0, 0, 1, 1].map(Some));
        server.player().use_code(&code).refused(404, "wrong_code");
        assert_eq!(bo.week(&group, today()).group.host, bo.me().player);
        // Neither key gets a second go.
        let statuses = [ann.post(&daily()).status, laptop.post(&daily()).status];
        assert_eq!(statuses, if is_hidden { [403, 403] } else { [409, 401] });
    }
}
