//! Bad input gets a code and a cause, and stores nothing.

use serde_json::json;
use wordkiln::engine::Mode;

use crate::support::games::{body, by_bot, classic, daily, daily_board, with};
use crate::support::{BackEnd, Server};

on_every_back_end!(
    a_record_that_earns_nothing_is_refused,
    a_malformed_request_is_refused,
    input_as_people_save_it_is_taken,
    only_listed_origins_may_call_from_a_browser,
);

fn a_record_that_earns_nothing_is_refused(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    let log = daily()["log"].as_str().unwrap().to_owned();
    let merge_log = classic(1)["log"].as_str().unwrap().to_owned();
    let stack = |log| json!({ "mode": "stack-easy", "seed": "1", "log": log });
    for (game, status, code, cause) in [
        (with(classic(1), "score", 999_999), 400, "bad_request", "unknown field `score`"),
        (with(classic(1), "seed", 1), 400, "bad_request", "expected a string"),
        (with(classic(1), "duration_ms", -1), 400, "bad_request", "-1"),
        (json!({ "mode": "word-daily", "seed": "1" }), 400, "bad_request", "missing field `log`"),
        (with(daily(), "log", &log[..log.len() - 1]), 422, "unfinished", "finished"),
        (with(daily(), "log", ""), 422, "unfinished", "finished"),
        (with(classic(1), "log", &merge_log[..40]), 422, "unfinished", "finished"),
        (with(daily(), "log", format!("0{}", &log[1..])), 422, "illegal_action", "Action 1 "),
        (with(daily(), "log", format!("{log}L")), 422, "illegal_action", "the game is over"),
        (with(daily(), "log", "\u{0}é"), 422, "illegal_action", "not an action"),
        (with(classic(1), "seed", "2"), 422, "illegal_action", "is illegal"),
        (stack("W999897G"), 422, "illegal_action", "00 to 75"),
        (with(daily(), "rules", 4), 422, "unknown_rules", "version 4"),
        (with(daily(), "rules", 0), 422, "unknown_rules", "version 0"),
        (with(daily(), "mode", "chess"), 422, "unknown_mode", "word-daily"),
        (with(daily(), "seed", "0"), 422, "bad_seed", "puzzle number"),
        (with(classic(1), "seed", "18446744073709551616"), 422, "bad_seed", "whole number"),
        (with(classic(1), "log", format!("H{merge_log}")), 422, "unranked", "hint"),
        (stack("HG"), 422, "unranked", "hint"),
        (body(&by_bot(Mode::WordPractice, 1, "greedy")), 422, "unranked", "no leaderboard"),
        (body(&by_bot(Mode::WordExpert, 1, "greedy")), 422, "unranked", "no leaderboard"),
    ] {
        let message = player.post(&game).refused(status, code);
        assert!(message.contains(cause), "{game}: {message}");
    }
    for board in [&daily_board(), "merge-classic", "stack-easy"] {
        assert_eq!(player.board(board).total, 0);
    }
    player.rename("Anyone").refused(404, "unknown_player");
}

fn a_malformed_request_is_refused(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (player, visitor) = (server.player(), server.visitor());
    let deep = format!("{{\"name\":{}", "[".repeat(100_000));
    for body in
        [&b""[..], b"{", b"null", b"{\"log\":\"\xff\"}", br#"[1,"stack-easy","1","G",null,null]"#, deep.as_bytes()]
    {
        player.send("POST", "/api/scores", body).refused(400, "bad_request");
        player.send("PATCH", "/api/me", body).refused(400, "bad_request");
    }

    for reply in [visitor.post(&daily()), visitor.rename("Ann"), visitor.erase()] {
        reply.refused(401, "bad_key");
        assert_eq!(reply.header("www-authenticate"), "Bearer");
    }
    for key in ["a".repeat(63), "a".repeat(65), "g".repeat(64), format!("{} x", "a".repeat(64))] {
        let caller = visitor.with("authorization", &format!("Bearer {key}"));
        caller.post(&daily()).refused(401, "bad_key");
        caller.get("/api/leaderboard?mode=word-daily").refused(401, "bad_key");
    }

    for (path, status, code) in [
        ("/api/leaderboard", 422, "unknown_mode"),
        ("/api/leaderboard?mode=%ff%00", 422, "unknown_mode"),
        ("/api/leaderboard?mode=word-practice", 422, "unranked"),
        ("/api/leaderboard?mode=word-daily&day=0", 400, "bad_request"),
        ("/api/leaderboard?mode=word-daily&day=99999999999", 400, "bad_request"),
        ("/api/scores/1", 404, "not_found"),
        ("/api/scores/9223372036854775807", 404, "not_found"),
        ("/api/scores/one", 404, "not_found"),
        ("/api/nothing", 404, "not_found"),
        ("/api", 404, "not_found"),
        ("/api/me", 401, "bad_key"),
        ("/api/me/codes", 405, "method_not_allowed"),
    ] {
        visitor.get(path).refused(status, code);
    }
    assert_eq!(visitor.get("/api/scores").header("allow"), "POST");
    assert_eq!(visitor.send("HEAD", "/api/health", b"").status, 200);
}

fn input_as_people_save_it_is_taken(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let log = classic(7)["log"].as_str().unwrap().to_owned();
    let saved =
        format!("\u{feff}\r\n{{\r\n \"mode\": \" Merge-Classic \", \"seed\": \" 7\", \"log\": \"{log}\\r\\n\" }}\r\n");
    let shouting = server.visitor().with("authorization", &format!("bearer  {}", "AB".repeat(32)));
    assert_eq!(shouting.send("POST", "/api/scores", saved.as_bytes()).status, 201);
    let quiet = server.visitor().with("authorization", &format!("Bearer {}", "ab".repeat(32)));
    assert_eq!(quiet.post(&classic(7)).status, 200);
    assert_eq!(quiet.board("MERGE-classic+").total, 1);
}

fn only_listed_origins_may_call_from_a_browser(back_end: BackEnd) {
    let allowed = |server: &Server, origin| {
        server.visitor().with("origin", origin).get("/api/nothing").header("access-control-allow-origin")
    };
    let server = Server::with(back_end, &[("CORS_ORIGINS", "https://a.example, https://B.example/")]);
    assert_eq!(allowed(&server, "https://b.example"), "https://b.example");
    assert_eq!(allowed(&server, "https://b.example.net"), "");
    let preflight = server.visitor().with("origin", "https://a.example").send("OPTIONS", "/api/me", b"");
    assert_eq!(preflight.status, 204);
    assert!(preflight.header("access-control-allow-methods").contains("PUT, PATCH, DELETE"));
    assert!(preflight.header("access-control-allow-headers").contains("authorization, content-type, if-match"));
    assert_eq!(preflight.header("access-control-expose-headers"), "retry-after, etag");
    assert!(preflight.header("vary").contains("origin"));
    assert_eq!(server.visitor().get("/api/health").header("cache-control"), "no-store");

    assert_eq!(allowed(&Server::with(back_end, &[]), "https://a.example"), "");
    assert_eq!(allowed(&Server::with(back_end, &[("CORS_ORIGINS", "*")]), "https://c.example"), "https://c.example");
}
