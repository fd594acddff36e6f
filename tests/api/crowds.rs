//! Clients that stall, idle or ask for too much, and crowds that do not. `cargo bench` times the same cases.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use wordkiln::engine::Mode;

use crate::support::games::{body, by_bot, classic, daily, daily_board, ladder, long_merge, today, with};
use crate::support::{BackEnd, Server, eventually};

on_every_back_end!(
    an_upload_with_no_key_is_refused_unread,
    a_taken_seed_is_refused_before_the_replay,
    long_posts_do_not_hold_up_a_short_one,
    reads_are_limited_by_address,
    a_school_of_600_is_taken_at_once,
);

fn an_upload_with_no_key_is_refused_unread(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let mut status = [0; 12];
    server.stall_an_upload("").read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 401");
}

#[test]
fn stalled_uploads_take_little_memory_and_make_way() {
    let server = Server::unlimited(BackEnd::Sqlite);
    let key = format!("authorization: Bearer {}\r\n", "c".repeat(64));
    let _stalled: Vec<_> = (0..200).map(|_| server.stall_an_upload(&key)).collect();
    server.player().add(&daily());
    server.player().add(&long_merge(20_000));
    assert!(server.peak_megabytes().is_none_or(|peak| peak < 100), "{:?} MB", server.peak_megabytes());
}

#[test]
fn idle_connections_make_way() {
    let server = Server::with(BackEnd::Sqlite, &[("MAX_CONNECTIONS", "10"), ("TIMEOUT_SECONDS", "600")]);
    let mut idle: Vec<_> = (0..30).map(|_| server.connect()).collect();
    for (stream, start) in idle.iter_mut().zip(["", "GET /api/health HTTP/1.1\r\nho"].iter().cycle()) {
        stream.write_all(start.as_bytes()).unwrap();
    }
    server.player().add(&daily());
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0, "the oldest was closed");
}

fn a_taken_seed_is_refused_before_the_replay(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let illegal = with(classic(1), "log", "ZZZ");
    server.player().post(&illegal).refused(422, "illegal_action");
    server.player().add(&classic(1));
    server.player().post(&illegal).refused(409, "seed_taken");
}

fn long_posts_do_not_hold_up_a_short_one(back_end: BackEnd) {
    const LONG_POSTS: usize = 16;
    let server = Server::with(back_end, &[("REPLAY_THREADS", "1")]);
    let (mut long, short, answered) = (long_merge(100_000), daily(), AtomicUsize::new(0));
    long["log"] = format!("{}ZZ", long["log"].as_str().unwrap()).into();
    let player = server.player();
    player.add(&classic(1));
    thread::scope(|scope| {
        for _ in 0..LONG_POSTS {
            scope.spawn(|| {
                server.player().post(&long).refused(422, "illegal_action");
                answered.fetch_add(1, Ordering::Relaxed);
            });
        }
        eventually("the long posts are under way", || answered.load(Ordering::Relaxed) > 0);
        player.add(&short);
        assert!(answered.load(Ordering::Relaxed) < LONG_POSTS);
    });
}

fn reads_are_limited_by_address(back_end: BackEnd) {
    let settings =
        [("READ_BURST", "53"), ("READ_INTERVAL_MS", "3600000"), ("TRUSTED_ADDRESS_HEADER", "x-forwarded-for")];
    let server = Server::with(back_end, &settings);
    let player = server.player();
    let row = player.add(&classic(1));
    // A filter of 200 players counts as 51 reads.
    player.board(&format!("stack-rare&players={}", vec![&row.player[..]; 200].join(",")));
    assert_eq!([player.record(&row).status, player.get(&format!("/api/players/{}", row.player)).status], [200, 200]);
    let refusal = player.get("/api/leaderboard?mode=word-daily");
    assert!(refusal.refused(429, "rate_limited").contains("reading"));
    assert!((3_500..=3_600).contains(&refusal.header("retry-after").parse().unwrap()));

    assert_eq!(player.get("/api/health").status, 200);
    player.add(&daily());
    assert_eq!(player.with("x-forwarded-for", "192.0.2.1").board(&daily_board()).total, 1);
}

fn a_school_of_600_is_taken_at_once(back_end: BackEnd) {
    let server = Server::with(back_end, &[]);
    let mut games = vec![("word-daily", daily())];
    // The limits are the same code everywhere, so one back end is enough for the 1,200 posts that follow.
    if back_end == BackEnd::Sqlite {
        let stack = body(&by_bot(Mode::StackDaily, today(), "solver"));
        games.extend([("merge-daily", body(&ladder(0))), ("stack-daily", stack)]);
    }
    let classes: Vec<_> =
        (0..30).map(|_| server.visitor()).map(|class| [(); 20].map(|()| class.with_new_key())).collect();
    for (mode, game) in &games {
        thread::scope(|scope| {
            for class in &classes {
                scope.spawn(move || class.iter().for_each(|pupil| _ = pupil.add(game)));
            }
        });
        assert_eq!(server.visitor().board(&format!("{mode}&day={}", today())).total, 600);
    }
}
