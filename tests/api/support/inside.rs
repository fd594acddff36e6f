//! What a test cannot do through HTTP: reach into a database, or post at another time.

use rusqlite::fallible_iterator::FallibleIterator;
use rusqlite::{Batch, Connection};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::Runtime;
use wordkiln::engine::Day;
use wordkiln::scores::api::Request;
use wordkiln::scores::{Row, Settings};
use wordkiln::server::{Database, Leaderboard};

use super::games::now_seconds;
use super::{Caller, Cluster, Server, run, wordkiln};

/// With a claim and a mode, they make a row of `scores`.
pub const SCORE_COLUMNS: &str =
    "player_id, attempt, rules, seed, day, log_length, log_hash, posted_at, sort_key, band, won, score, moves";

/// Runs statements on a file, which it makes if need be, and gives the first number that they select.
pub fn sqlite(path: &str, statements: &str) -> Option<i64> {
    let file = Connection::open(path).unwrap();
    let (mut batch, mut first) = (Batch::new(&file, statements), None);
    while let Some(mut statement) = batch.next().unwrap() {
        first = first.or(statement.raw_query().next().unwrap().and_then(|row| row.get(0).ok()));
    }
    first
}

/// For a statement that both dialects understand.
pub fn sql(db: &str, statement: &str) -> Option<i64> {
    if db.starts_with("postgres://") {
        Cluster::sql(db, &format!("set search_path = wordkiln; {statement}")).unwrap().parse().ok()
    } else {
        sqlite(db, statement)
    }
}

impl Server {
    pub fn sql(&self, statement: &str) -> Option<i64> {
        sql(self.db(), statement)
    }

    /// Runs one of the owner's commands on its database.
    pub fn command(&self, name: &str, arguments: &[&str]) -> (i32, String) {
        run(wordkiln().args([name, "--db", self.db()]).args(arguments))
    }

    pub fn post_days_ago(&self, player: &Caller, game: &Value, days: i64) -> Row {
        self.make_days_ago(player, "/scores", game, days)
    }

    /// No server's clock can be set, so this `POST` goes to the same database from inside the test.
    pub fn make_days_ago<T: DeserializeOwned>(&self, player: &Caller, path: &str, body: &Value, days: i64) -> T {
        let mut random = [0; 32];
        getrandom::fill(&mut random).unwrap();
        let request = Request {
            method: "POST".into(),
            path: path.into(),
            query: String::new(),
            random,
            headers: player.headers.iter().map(|(name, value)| (name.to_string(), value.clone())).collect(),
            body: Some(body.to_string().into_bytes()),
            peer: "127.0.0.1".into(),
            now_ms: (now_seconds() - days * Day::SECONDS) * 1000,
        };
        Runtime::new().unwrap().block_on(async {
            let host =
                Leaderboard::new(Database::open(&self.db().parse().unwrap()).await.unwrap(), Settings::default(), 1);
            let response = host.api.respond(&request, &host).await;
            host.close().await;
            assert!(matches!(response.status, 200 | 201), "{}", response.body);
            serde_json::from_str(&response.body).unwrap()
        })
    }
}
