//! One player on every device: codes, linking, unlinking and the ledger.

use std::io::{Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wordkiln::api::{Device, DeviceCode, ErrorBody, MAX_LEDGER_BYTES, PublicPlayer};

use crate::support::games::{classic, daily, daily_board, date_now, now_seconds, today, with};
use crate::support::{BackEnd, Caller, Reply, Server, run, wordkiln};

on_every_back_end!(
    a_linked_key_acts_as_its_player_everywhere,
    a_link_code_is_for_one_use_within_ten_minutes,
    a_recovery_code_is_good_until_replaced,
    wrong_codes_are_limited_by_address_and_overall,
    an_unlinked_device_can_do_nothing_as_the_player,
    a_device_is_named_by_its_browser_and_system,
    a_device_is_seen_with_one_write_a_day,
    the_ledger_is_private_and_guarded_by_its_tag,
    a_tag_that_a_proxy_has_changed_still_matches,
    the_longest_ledger_arrives_over_a_slow_line,
    erasing_removes_codes_ledger_and_memberships,
    erasing_tells_the_players_other_keys,
);

const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) \
                      Version/18.1 Mobile/15E148 Safari/604.1";
const FIREFOX: &str = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0";

fn unlink(caller: &Caller, device: &str) -> Reply {
    caller.send("DELETE", &format!("/api/me/devices/{device}"), b"")
}

fn own_entry(device: &Caller) -> Device {
    device.me().devices.into_iter().find(|device| device.current).unwrap()
}

fn device_id(device: &Caller) -> String {
    own_entry(device).id
}

fn a_linked_key_acts_as_its_player_everywhere(back_end: BackEnd) {
    let server = Server::with(back_end, &[("PLAYER_BURST", "8"), ("PLAYER_INTERVAL_MS", "3600000")]);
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
    assert_eq!(laptop.rename("Anna").json::<PublicPlayer>(200).player, row.player);
    assert_eq!(phone.me().name, "Anna");
    let other = server.player().add(&classic(2));
    assert_eq!([phone.report(&other, "").status, laptop.report(&other, "").status], [201, 200]);

    // Five of the eight are spent, and the two keys share the rest.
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
    assert_eq!(devices[first].use_code(&code).json::<PublicPlayer>(200).name, "Ann");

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
        assert_eq!(server.player().use_code(&code).json::<PublicPlayer>(200).player, ann.me().player);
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
            assert_eq!(reply.json::<Value>(401).get("erased"), None);
        }
        lost.try_week(&group, today()).refused(403, "not_a_member");
        lost.record(&row).refused(403, "daily_not_posted");
        assert_eq!(lost.board(&daily_board()).me, None);
    }
    assert_eq!((kept.me().devices.len(), kept.add(&classic(1)).player), (1, row.player));
    assert_eq!(first.use_code(&kept.code("link")).status, 200);
    assert_eq!(first.me().name, "Ann");
}

fn a_device_is_named_by_its_browser_and_system(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    player.add(&classic(1));
    let blink = |system: &str, more: &str| {
        format!("Mozilla/5.0 ({system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36 {more}")
    };
    for (agent, name) in [
        (IPHONE, Some("Safari on iPhone")),
        (&IPHONE.replace("Version/18.1", "CriOS/131.0"), Some("Chrome on iPhone")),
        (&IPHONE.replace("Safari/604.1", "Instagram 360.0"), Some("Instagram on iPhone")),
        (&IPHONE.replace("Safari/604.1", ""), Some("iPhone")),
        (FIREFOX, Some("Firefox on Windows")),
        (&blink("Linux; Android 10; K", ""), Some("Chrome on Android")),
        (&blink("Linux; Android 10; K", "SamsungBrowser/27.0"), Some("Samsung Internet on Android")),
        (&blink("Macintosh; Intel Mac OS X 10_15_7", "Edg/131.0"), Some("Edge on Mac")),
        (&blink("X11; CrOS x86_64 14541.0.0", ""), Some("Chrome on Chromebook")),
        ("<b>curl</b>/8.5", None),
    ] {
        let Device { name: given, last_seen, date, .. } = own_entry(&player.with("user-agent", agent));
        assert_eq!((given.as_deref(), last_seen, date), (name, Some(date_now()), None), "{agent}");
    }
}

fn a_device_is_seen_with_one_write_a_day(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (phone, laptop) = (server.player().with("user-agent", IPHONE), server.player().with("user-agent", FIREFOX));
    laptop.link_to(&phone);
    let stored = |name: &str| {
        server.sql(&format!("select count(*) from devices where name = '{name}' and last_seen = '{}'", date_now()))
    };
    assert_eq!([stored("Safari on iPhone"), stored("Firefox on Windows")], [Some(1); 2]);

    let phone_in_list = || {
        let Device { name, last_seen, .. } = laptop.me().devices.into_iter().find(|device| !device.current).unwrap();
        (name.unwrap(), last_seen.unwrap())
    };
    let (long_ago, tag) = ("2026-01-01", phone.me().ledger);
    let age = || server.sql(&format!("update devices set last_seen = '{long_ago}'"));
    let calls: [(_, _, &[u8]); 4] = [
        ("GET", "/api/me", b""),
        ("GET", "/api/me/ledger", b""),
        ("PUT", "/api/me/ledger", b"{}"),
        ("POST", "/api/me/codes", br#"{"kind": "link"}"#),
    ];
    for (method, path, body) in calls {
        age();
        assert_eq!(phone_in_list().1, long_ago);
        assert!(phone.with("if-match", &tag).send(method, path, body).status < 300);
        assert_eq!(phone_in_list(), ("Safari on iPhone".to_owned(), date_now()), "{method} {path}");
    }

    // Each write is charged, so the meters tell of one.
    server.sql("delete from meters");
    phone.me();
    assert_eq!(server.sql("select count(*) from meters"), Some(0));
    // An export can take the key to another browser, whose name is not this device's.
    age();
    phone.with("user-agent", FIREFOX).me();
    assert_eq!((server.sql("select count(*) from meters"), &*phone_in_list().0), (Some(1), "Safari on iPhone"));

    age();
    server.sql(match back_end {
        BackEnd::Sqlite => "create trigger broken before update on devices begin select raise(abort, 'no'); end",
        _ => "create trigger broken before update on devices execute function refuse_update()",
    });
    assert_eq!((phone.ledger().status, phone.put_ledger(b"{}").status), (200, 204));
    assert_eq!(phone_in_list().1, long_ago);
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

fn a_tag_that_a_proxy_has_changed_still_matches(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let phone = server.player();
    phone.code("link");
    let forms = [r#""TAG-gzip""#, r#""TAG-zstd""#, r#""TAG-br""#, r#"W/"TAG""#, r#"W/"TAG-gzip-br""#];
    for (number, form) in forms.into_iter().enumerate() {
        let proxied = phone.with("if-match", &form.replace("TAG", phone.me().ledger.trim_matches('"')));
        let put = || proxied.send_json("PUT", "/api/me/ledger", json!({ "n": number }));
        assert_eq!(put().status, 204, "{form}");
        put().refused(412, "stale_ledger");
    }
}

/// At 125 kbit/s under the default timeout, with the clock run faster for both.
fn the_longest_ledger_arrives_over_a_slow_line(back_end: BackEnd) {
    const SPEED_UP: u32 = 5;
    const BYTES_A_SECOND: u32 = 125_000 / 8;
    const PACKET_BYTES: usize = 1_400;
    let help = run(wordkiln().args(["serve", "--help"])).1;
    let default = help.split_once("--timeout-seconds").unwrap().1.split_once("[default: ").unwrap().1;
    let seconds: u32 = default.split_once(']').unwrap().0.parse().unwrap();
    let server = Server::with(back_end, &[("TIMEOUT_SECONDS", &(seconds / SPEED_UP).to_string())]);
    let key = format!("Bearer {}", "5".repeat(64));
    let phone = server.visitor().with("authorization", &key);
    phone.code("link");

    let ledger = format!("{{\"a\":\"{}\"}}", "x".repeat(MAX_LEDGER_BYTES - 8));
    let head = format!("authorization: {key}\r\nif-match: {}\r\ncontent-length: {}", phone.me().ledger, ledger.len());
    let (mut stream, start) = (server.connect(), Instant::now());
    write!(stream, "PUT /api/me/ledger HTTP/1.1\r\nhost: test\r\n{head}\r\n\r\n").unwrap();
    let packet_time = Duration::from_secs(PACKET_BYTES as u64) / (BYTES_A_SECOND * SPEED_UP);
    for (number, packet) in (1..).zip(ledger.as_bytes().chunks(PACKET_BYTES)) {
        thread::sleep((packet_time * number).saturating_sub(start.elapsed()));
        stream.write_all(packet).unwrap();
    }
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 204");
    assert!(phone.ledger().body == ledger);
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
        assert_eq!(statuses, if is_hidden { [401, 403] } else { [401, 401] });
    }
}

fn erasing_tells_the_players_other_keys(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let is_told = |reply: Reply| {
        reply.refused(401, "unlinked_device");
        reply.json::<ErrorBody>(401).erased
    };
    for (is_hidden, is_by_first) in [(false, true), (false, false), (true, true), (true, false)] {
        let first = server.player().with("user-agent", IPHONE);
        let (group, row) = (first.make_group("Club"), first.add(&daily()));
        let [second, third, lost] = [(); 3].map(|()| first.second_device());
        unlink(&first, &device_id(&lost));
        if is_hidden {
            assert_eq!(server.command("hide", &[&row.player]).0, 0);
        }
        let (caller, other) = if is_by_first { (&first, &second) } else { (&second, &first) };
        assert_eq!(caller.erase().status, 204);
        for key in [other, &third] {
            let replies = [
                key.post(&classic(1)),
                key.get("/api/me"),
                key.rename("Back"),
                key.report(&row, ""),
                key.ledger(),
                key.put_ledger(b"{}"),
                key.send_json("POST", "/api/me/codes", json!({ "kind": "link" })),
                key.try_make_group("Den", "Back"),
                key.try_week(&group, today()),
                key.erase(),
            ];
            assert_eq!(replies.map(is_told), [true; 10]);
        }
        assert!(!is_told(lost.post(&classic(1))));
        match (is_hidden, is_by_first) {
            (true, _) => _ = caller.post(&daily()).refused(403, "hidden_player"),
            // It is free, but gets no second go.
            (false, true) => _ = caller.post(&daily()).refused(409, "daily_already_posted"),
            (false, false) => assert!(is_told(caller.erase())),
        }
        assert_eq!(server.sql("select count(name) + count(last_seen) from devices where player_id is null"), Some(0));

        let new = server.player();
        assert_eq!(other.link_to(&new).player, other.me().player);
        unlink(&new, &device_id(other));
        assert!(!is_told(other.get("/api/me")));
    }
}
