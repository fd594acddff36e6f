//! The leaderboard's figures in docs/performance.md: the real program and the real function, loaded over loopback.

mod fill;
mod longest;
mod process;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/api/support/mod.rs"]
mod support;

use std::net::Ipv4Addr;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use support::games::{body, classic, daily_board, today, wandering};
use support::{BackEnd, Caller, Cluster, Server, Store, unique_number};

const SIZES: [u32; 2] = [100_000, 1_000_000];
/// Real players, each with a Daily and a Classic game. The database is filled with variations on their results.
const PLAYERS: u64 = 500;
const CLIENTS: usize = 32;
const LOAD_TIME: Duration = Duration::from_secs(5);
/// The default limits apply, and every player has an address of their own.
const SETTINGS: &[(&str, &str)] = &[("TRUSTED_ADDRESS_HEADER", "x-forwarded-for")];

fn main() {
    let cluster = Cluster::new().started("");
    let dailies: Vec<_> = (0..PLAYERS).map(|variant| body(&wandering(today(), variant, 0))).collect();
    let filled = |back_end, size| {
        eprintln!("Filling {back_end:?} with {size} scores");
        let store = match back_end {
            BackEnd::Sqlite => Store::new(back_end),
            _ => Store::in_cluster(back_end, &cluster),
        };
        let players = enrol(&store.serve(SETTINGS), &dailies);
        fill::up_to(size, back_end, &store.db);
        (back_end, size, store, players)
    };
    let cases = [BackEnd::Sqlite, BackEnd::Postgres].map(|back_end| SIZES.map(|size| filled(back_end, size)));

    eprintln!("Measuring");
    longest::report(&cluster);
    println!("\nback end  scores     posts/s  CPU ms a post  Daily p50/p99 ms  Classic p50/p99 ms  peak MB");
    for (back_end, size, store, players) in cases.iter().flatten() {
        report(*back_end, *size, store, players, &dailies);
    }
    let [_, [_, (_, size, store, players)]] = &cases;
    report(BackEnd::Edge, *size, &Store::at(BackEnd::Edge, store.db.clone()), players, &dailies);
}

fn newcomer(visitor: &Caller) -> Caller {
    visitor.with_new_key().with("x-forwarded-for", &Ipv4Addr::from_bits(0x0a00_0000 + unique_number()).to_string())
}

fn enrol(server: &Server, dailies: &[Value]) -> Vec<Caller> {
    let visitor = server.visitor();
    let enrol = |(daily, seed)| {
        let player = newcomer(&visitor);
        player.add(daily);
        player.add(&classic(seed));
        player
    };
    dailies.iter().zip(0..).map(enrol).collect()
}

fn report(back_end: BackEnd, size: u32, store: &Store, players: &[Caller], dailies: &[Value]) {
    let server = store.serve(SETTINGS);
    let [daily, classic] = [&daily_board(), "merge-classic"].map(|board| board_times(&server, players, board, size));
    let (rate, cpu) = posts_a_second(&server, dailies);
    let (name, peak) = (format!("{back_end:?}"), process::peak_megabytes(&server));
    println!("{name:9} {size:<10} {rate:<8.0} {cpu:<14.2} {daily:17} {classic:19} {peak}");
}

/// One client asks as each player in turn, twice over.
fn board_times(server: &Server, players: &[Caller], query: &str, size: u32) -> String {
    let time = |player: &Caller| {
        let (player, started) = (player.at(&server.url), Instant::now());
        let board = player.board(query);
        let elapsed = started.elapsed();
        assert!(board.total >= size / 2 && board.rows.len() == 50 && board.me.is_some());
        elapsed.as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = players.iter().chain(players).map(time).collect();
    times.sort_by(f64::total_cmp);
    format!("{:.1} / {:.1}", times[times.len() / 2], times[times.len() * 99 / 100])
}

/// Each post is a new player's, which is the dearest kind. Also gives the server's CPU time for one.
fn posts_a_second(server: &Server, dailies: &[Value]) -> (f64, f64) {
    let total = || server.visitor().board(&daily_board()).total as usize;
    let (before, cpu_before, started) = (total(), process::cpu_milliseconds(server), Instant::now());
    let post_until_time_is_up = |client: usize| {
        let visitor = server.visitor();
        let games = dailies.iter().cycle().skip(client * dailies.len() / CLIENTS);
        games
            .take_while(|_| started.elapsed() < LOAD_TIME)
            .map(|game| newcomer(&visitor).add(game))
            .fold(0, |posts, _| posts + 1)
    };
    let posts: usize = thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|client| scope.spawn(move || post_until_time_is_up(client))).collect();
        clients.into_iter().map(|client| client.join().unwrap()).sum()
    });
    let elapsed = started.elapsed();
    assert_eq!(total(), before + posts);
    (posts as f64 / elapsed.as_secs_f64(), (process::cpu_milliseconds(server) - cpu_before) / posts as f64)
}
