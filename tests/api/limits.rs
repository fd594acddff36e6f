//! Each limit, at its edge and just past it.

use std::io::{Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::games::{classic, daily, daily_of_length, long_merge, now_seconds, with};
use crate::support::{BackEnd, Caller, Reply, Server, Store, run};

on_every_back_end!(
    a_body_may_have_512_kb,
    a_game_may_have_so_many_actions,
    a_player_may_post_ten_at_once_and_then_one_in_five_seconds,
    an_address_may_write_so_much_at_once_and_then_four_times_a_second,
    an_address_may_make_so_many_players_a_day,
    an_address_may_store_so_many_bytes_a_day,
    an_allowance_starts_again_each_day_and_old_counters_go,
    a_forwarded_address_counts_only_when_trusted,
    servers_on_one_database_share_their_limits,
    a_bad_setting_stops_the_start,
);

/// So that no post is earned back while a test runs.
const AN_HOUR: &str = "3600000";

fn wait_of(reply: &Reply, code: &str) -> u64 {
    reply.refused(429, code);
    reply.header("retry-after").parse().unwrap()
}

fn a_body_may_have_512_kb(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let padded = |length: usize| {
        let mut body = daily().to_string().into_bytes();
        body.resize(length, b' ');
        body
    };
    assert_eq!(server.player().send("POST", "/api/scores", &padded(524_288)).status, 201);
    for length in [524_289, 3_000_000] {
        server.player().send("POST", "/api/scores", &padded(length)).refused(413, "body_too_large");
    }
    // A body of no declared length, and one that is declared and never sent.
    let chunked = format!("transfer-encoding: chunked\r\n\r\n80001\r\n{}\r\n0\r\n\r\n", " ".repeat(0x80001));
    for rest in [&chunked, "content-length: 9000000000\r\n\r\n"] {
        let mut stream = server.connect();
        let key = "c".repeat(64);
        write!(stream, "POST /api/scores HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {key}\r\n{rest}").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 413");
    }
}

fn a_game_may_have_so_many_actions(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    player.post(&daily_of_length(5_001)).refused(422, "too_many_actions");
    player.add(&daily_of_length(5_000));
    let stack = |actions: usize| json!({ "mode": "stack-hard", "seed": "1", "log": "X00".repeat(actions - 1) + "G" });
    player.post(&stack(5_001)).refused(422, "too_many_actions");
    player.add(&stack(5_000));
    let merge = long_merge(250_000);
    let undone = format!("{}Z", merge["log"].as_str().unwrap());
    player.post(&with(merge.clone(), "log", undone)).refused(422, "too_many_actions");
    assert_eq!(player.add(&merge).moves, 250_000);

    let length = classic(1)["log"].as_str().unwrap().len();
    let limited_to = |limit: usize| Server::with(back_end, &[("MAX_MERGE_ACTIONS", &limit.to_string())]);
    limited_to(length - 1).player().post(&classic(1)).refused(422, "too_many_actions");
    limited_to(length).player().add(&classic(1));
}

fn a_player_may_post_ten_at_once_and_then_one_in_five_seconds(back_end: BackEnd) {
    let server = Server::with(back_end, &[("PLAYER_INTERVAL_MS", AN_HOUR)]);
    let player = server.player();
    let games: Vec<_> = (0..25).map(classic).collect();
    let replies: Vec<_> = thread::scope(|scope| {
        let posts: Vec<_> = games.iter().map(|game| scope.spawn(|| player.post(game))).collect();
        posts.into_iter().map(|post| post.join().unwrap()).collect()
    });
    let refusals: Vec<_> = replies.iter().filter(|reply| reply.status != 201).collect();
    assert_eq!(refusals.len(), 15);
    assert!(refusals.iter().all(|reply| (3_500..=3_600).contains(&wait_of(reply, "rate_limited"))));
    server.player().add(&daily());
    assert_eq!(player.board("merge-classic").total, 1);

    // With the default interval, waiting as long as the refusal says is enough, and a refusal costs nothing.
    let server = Server::with(back_end, &[("PLAYER_BURST", "1")]);
    let (player, started) = (server.player(), Instant::now());
    player.add(&games[0]);
    player.post(&games[1]).refused(429, "rate_limited");
    let wait = wait_of(&player.post(&games[1]), "rate_limited");
    assert!(wait <= 5);
    thread::sleep(Duration::from_secs(wait));
    player.add(&games[1]);
    assert!(started.elapsed() >= Duration::from_secs(5));
    player.post(&games[2]).refused(429, "rate_limited");
}

fn an_address_may_write_so_much_at_once_and_then_four_times_a_second(back_end: BackEnd) {
    let server = Server::with(back_end, &[("ADDRESS_BURST", "20"), ("ADDRESS_INTERVAL_MS", AN_HOUR)]);
    let (player, game) = (server.player(), daily());
    player.add(&game);
    // A refused record costs a replay, so it counts too.
    server.player().post(&with(daily(), "log", "")).refused(422, "unfinished");
    // So does each 16 KB of a long one.
    server.player().add(&long_merge(50_000));
    for _ in 6..20 {
        player.with_new_key().add(&game);
    }
    for reply in [server.player().post(&game), player.rename("Ann"), player.erase()] {
        assert!((3_400..=3_600).contains(&wait_of(&reply, "rate_limited")));
    }
    assert_eq!(player.get("/api/leaderboard?mode=word-daily").status, 200);

    let server = Server::with(back_end, &[("ADDRESS_BURST", "1")]);
    let refusal = (0..20).map(|_| server.player().post(&game)).find(|reply| reply.status != 201);
    assert_eq!(wait_of(&refusal.unwrap(), "rate_limited"), 1);
    thread::sleep(Duration::from_secs(1));
    server.player().add(&game);
}

/// A daily allowance starts again at midnight in UTC.
fn wait_out_midnight() {
    let seconds_left = 86_400 - now_seconds() % 86_400;
    if seconds_left < 30 {
        thread::sleep(Duration::from_secs(seconds_left as u64 + 1));
    }
}

fn an_address_may_make_so_many_players_a_day(back_end: BackEnd) {
    wait_out_midnight();
    let server = Server::with(back_end, &[("ADDRESS_DAILY_PLAYERS", "2")]);
    let (first, second, third) = (server.player(), server.player(), server.player());
    first.add(&classic(1));
    third.post(&classic(1)).refused(409, "seed_taken");
    second.add(&classic(2));
    let midnight = wait_of(&third.post(&classic(3)), "daily_limit") as i64 + now_seconds();
    assert!((midnight + 5) % 86_400 <= 30, "{midnight}");
    third.rename("Third").refused(404, "unknown_player");
    first.add(&classic(3));
    second.erase();
    second.post(&classic(4)).refused(429, "daily_limit");
}

fn an_address_may_store_so_many_bytes_a_day(back_end: BackEnd) {
    wait_out_midnight();
    let server = Server::with(back_end, &[("ADDRESS_DAILY_BYTES", "2003")]);
    let player = server.player();
    let stack = |seed, log| json!({ "mode": "stack-easy", "seed": seed, "log": log });
    player.add(&stack("1", "G"));
    assert_eq!(player.post(&stack("1", "G")).status, 200);
    assert!(player.post(&stack("2", "SSG")).refused(429, "daily_limit").contains("stored"));
    player.add(&stack("2", "SG"));
    server.player().post(&stack("3", "G")).refused(429, "daily_limit");
    assert_eq!(player.board("stack-easy").total, 1);
}

fn an_allowance_starts_again_each_day_and_old_counters_go(back_end: BackEnd) {
    let server = Server::with(back_end, &[("ADDRESS_DAILY_PLAYERS", "1")]);
    let old_counters =
        || server.sql(&format!("select count(*) from meters where charged_ms / 1000 < {} - 600", now_seconds()));
    server.post_days_ago(&server.player(), &classic(1), 2);
    assert_eq!(old_counters(), Some(4));
    server.player().add(&classic(2));
    assert_eq!(old_counters(), Some(0));
}

fn a_forwarded_address_counts_only_when_trusted(back_end: BackEnd) {
    let once = [("ADDRESS_BURST", "1"), ("ADDRESS_INTERVAL_MS", AN_HOUR)];
    let status = |visitor: &Caller, from| visitor.with("x-forwarded-for", from).with_new_key().post(&daily()).status;
    let wary = Server::with(back_end, &[once[0], once[1], ("TRUSTED_ADDRESS_HEADER", "X-Real-IP")]);
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|from| status(&wary.visitor(), from)), [201, 429]);

    let trusting = Server::with(back_end, &[once[0], once[1], ("TRUSTED_ADDRESS_HEADER", "X-Forwarded-For")]);
    for (from, expected) in [
        ("192.0.2.1", 201),
        ("192.0.2.2", 201),
        ("192.0.2.3, 192.0.2.1", 429),
        ("::ffff:192.0.2.1", 429),
        ("192.0.2.2:4711", 429),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1:ffff::2", 429),
        ("2001:db8:0:2::1", 201),
        ("nonsense", 201),
        ("other nonsense", 429),
    ] {
        assert_eq!(status(&trusting.visitor(), from), expected, "{from}");
    }
}

fn servers_on_one_database_share_their_limits(back_end: BackEnd) {
    let store = Store::new(back_end);
    let settings = [("PLAYER_BURST", "2"), ("PLAYER_INTERVAL_MS", AN_HOUR)];
    let [one, other] = thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| store.serve(&settings))).map(|starting| starting.join().unwrap())
    });
    let player = one.player();
    player.add(&daily());
    assert_eq!(player.at(&other.url).post(&daily()).status, 200);
    for server in [&one, &other] {
        player.at(&server.url).post(&classic(1)).refused(429, "rate_limited");
    }
}

fn a_bad_setting_stops_the_start(back_end: BackEnd) {
    for value in ["0", "ten"] {
        let (code, output) = run(&mut Store::new(back_end).command(&[("PLAYER_BURST", value)]));
        assert!(code != 0 && output.to_lowercase().replace('_', "-").contains("player-burst"), "{output}");
    }
}
