//! What an ordinary player waits while one address does its worst. It opens over a thousand files: see `ulimit -n`.

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use wordkiln::engine::Mode;

use crate::load::{SETTINGS, newcomer};
use crate::support::games::{body, by_bot, daily, daily_board, long_merge};
use crate::support::{Server, Store};

/// How long stalled and idle connections are held once all are open.
const HOLD: Duration = Duration::from_secs(2);

pub fn report(store: &Store) {
    let (longest, game) = (long_merge(250_000), daily());
    let rare_words = {
        let server = store.serve(SETTINGS);
        newcomer(&server.visitor()).add(&longest);
        let finder = |seed| newcomer(&server.visitor()).add(&body(&by_bot(Mode::StackHard, seed, "solver"))).player;
        format!("/api/leaderboard?mode=stack-rare&players={}", (0..200).map(finder).collect::<Vec<_>>().join(","))
    };
    let key = format!("authorization: Bearer {}\r\n", "c".repeat(64));

    println!("\nwhile                                  slowest post ms  slowest board ms  peak MB  its own answers");
    during("990 keyless uploads stall", store, |server| held(990, || server.stall_an_upload("")));
    during("990 uploads with a key stall", store, |server| held(990, || server.stall_an_upload(&key)));
    during("1,000 connections idle", store, |server| held(1_000, || server.connect()));
    during("the longest game, 120 times, is taken", store, |server| {
        at_once(120, || server.player().post(&longest).status)
    });
    during("200 reads of 200 players' rare words", store, |server| {
        at_once(200, || server.visitor().get(&rare_words).status)
    });
    during("600 new players post", store, |server| {
        at_once(600, || server.player().with("x-forwarded-for", "192.0.2.1").post(&game).status)
    });
}

/// The ordinary player comes on a new connection every 50 ms.
fn during(name: &str, store: &Store, trouble: impl FnOnce(&Server) -> String + Send) {
    let (server, game) = (store.serve(SETTINGS), daily());
    let (mut post, mut board) = (Duration::ZERO, Duration::ZERO);
    let answers = thread::scope(|scope| {
        let trouble = scope.spawn(|| trouble(&server));
        while !trouble.is_finished() {
            let (player, started) = (newcomer(&server.visitor()), Instant::now());
            player.add(&game);
            let posted = Instant::now();
            player.board(&daily_board());
            (post, board) = (post.max(posted - started), board.max(posted.elapsed()));
            thread::sleep(Duration::from_millis(50));
        }
        trouble.join().unwrap()
    });
    let peak = server.peak_megabytes().expect("Linux counts memory");
    println!("{name:38} {:<16} {:<17} {peak:<8} {answers}", post.as_millis(), board.as_millis());
}

fn held<T>(count: usize, open: impl Fn() -> T) -> String {
    let _connections: Vec<_> = (0..count).map(|_| open()).collect();
    thread::sleep(HOLD);
    String::new()
}

/// Gives the number of answers with each status.
fn at_once(count: usize, request: impl Fn() -> u16 + Sync) -> String {
    let (start, mut statuses) = (std::sync::Barrier::new(count), BTreeMap::<u16, u32>::new());
    thread::scope(|scope| {
        let requests: Vec<_> = (0..count).map(|_| scope.spawn(|| (start.wait(), request()).1)).collect();
        requests.into_iter().for_each(|request| *statuses.entry(request.join().unwrap()).or_default() += 1);
    });
    format!("{statuses:?}")
}
