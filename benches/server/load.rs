//! The time of a board, and posts a second.

use std::net::Ipv4Addr;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::games::{body, classic, daily_board, today, wandering};
use crate::support::{Caller, Server, unique_number};

/// Real players, each with a Daily and a Classic game. The database is filled with variations on their results.
pub const PLAYERS: u64 = 500;
/// The default limits apply, and every player has an address of their own.
pub const SETTINGS: &[(&str, &str)] = &[("TRUSTED_ADDRESS_HEADER", "x-forwarded-for")];
const CLIENTS: usize = 32;
const LOAD_TIME: Duration = Duration::from_secs(5);

pub struct Load {
    dailies: Vec<Value>,
    players: Vec<Caller>,
}

pub fn newcomer(visitor: &Caller) -> Caller {
    visitor.with_new_key().with("x-forwarded-for", &Ipv4Addr::from_bits(0x0a00_0000 + unique_number()).to_string())
}

impl Load {
    pub fn enrol(server: &Server) -> Self {
        let dailies: Vec<_> = (0..PLAYERS).map(|variant| body(&wandering(today(), variant, 0))).collect();
        let visitor = server.visitor();
        let enrol = |(daily, seed)| {
            let player = newcomer(&visitor);
            player.add(daily);
            player.add(&classic(seed));
            player
        };
        Self { players: dailies.iter().zip(0..).map(enrol).collect(), dailies }
    }

    pub fn print_heading() {
        println!("\nback end  posts/s  CPU ms a post  p50/p99 ms: Daily  Classic      Classic, week  peak MB");
    }

    pub fn report(&self, name: &str, server: &Server, scores: u32) {
        let boards = [&daily_board(), "merge-classic", "merge-classic&period=week"];
        let [daily, classic, week] = boards.map(|board| self.board_times(server, board, scores));
        let (rate, cpu) = self.posts_a_second(server);
        let peak = server.peak_megabytes().expect("Linux counts memory");
        println!("{name:9} {rate:<8.0} {cpu:<14.2} {daily:18} {classic:12} {week:14} {peak}");
    }

    /// One client asks as each player in turn, twice over.
    fn board_times(&self, server: &Server, query: &str, scores: u32) -> String {
        let time = |player: &Caller| {
            let (player, started) = (player.at(&server.url), Instant::now());
            let board = player.board(query);
            let elapsed = started.elapsed();
            assert!(board.total >= scores / 2 && board.rows.len() == 50 && board.me.is_some());
            elapsed.as_secs_f64() * 1000.0
        };
        let mut times: Vec<_> = self.players.iter().chain(&self.players).map(time).collect();
        times.sort_by(f64::total_cmp);
        format!("{:.1} / {:.1}", times[times.len() / 2], times[times.len() * 99 / 100])
    }

    /// Each post is a new player's, which is the dearest kind. Also gives the server's CPU time for one.
    fn posts_a_second(&self, server: &Server) -> (f64, f64) {
        let total = || server.visitor().board(&daily_board()).total as usize;
        let (before, cpu_before, started) = (total(), server.cpu_milliseconds(), Instant::now());
        let post_until_time_is_up = |client: usize| {
            let visitor = server.visitor();
            let games = self.dailies.iter().cycle().skip(client * self.dailies.len() / CLIENTS);
            games
                .take_while(|_| started.elapsed() < LOAD_TIME)
                .map(|game| newcomer(&visitor).add(game))
                .fold(0, |posts, _| posts + 1)
        };
        let posts: usize = thread::scope(|scope| {
            let clients: Vec<_> =
                (0..CLIENTS).map(|client| scope.spawn(move || post_until_time_is_up(client))).collect();
            clients.into_iter().map(|client| client.join().unwrap()).sum()
        });
        let elapsed = started.elapsed();
        assert_eq!(total(), before + posts);
        (posts as f64 / elapsed.as_secs_f64(), (server.cpu_milliseconds() - cpu_before) / posts as f64)
    }
}
