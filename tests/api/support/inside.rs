//! What a test cannot do through HTTP: reach into a database, or post at another time.

use rusqlite::fallible_iterator::FallibleIterator;
use rusqlite::{Batch, Connection};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::Builder;
use wordkiln::api::{Host, Request, Response, Row, Settings, Upkeep};
use wordkiln::engine::Day;
use wordkiln::server::{Database, Leaderboard};

use super::games::now_seconds;
use super::{Caller, Cluster, Reply, Server, run, wordkiln};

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

    pub fn make_days_ago<T: DeserializeOwned>(&self, player: &Caller, path: &str, body: &Value, days: i64) -> T {
        let reply = self.send_at(Moment(now_seconds() - days * Day::SECONDS), player, "POST", path, body);
        reply.json(reply.status.clamp(200, 201))
    }

    pub fn send_at(&self, moment: Moment, caller: &Caller, method: &str, path: &str, body: &Value) -> Reply {
        self.send_from("127.0.0.1", moment, caller, method, path, body)
    }

    /// No server's clock or peer can be set, so this call goes to the same database from inside the test.
    pub fn send_from(
        &self,
        peer: &str,
        moment: Moment,
        caller: &Caller,
        method: &str,
        path: &str,
        body: &Value,
    ) -> Reply {
        let mut random = [0; 32];
        getrandom::fill(&mut random).unwrap();
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let request = Request {
            method: method.into(),
            path: path.into(),
            query: query.into(),
            random,
            headers: caller.headers.iter().map(|(name, value)| (name.to_string(), value.clone())).collect(),
            body: Some(body.to_string().into_bytes()),
            peer: peer.into(),
            now_ms: moment.0 * 1000,
        };
        let Response { status, headers, body, .. } =
            inside(self.db(), async |host| host.api.respond(&request, host).await);
        let headers = headers.into_iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Reply { status, headers: headers.collect(), body }
    }
}

/// Gives the number of results deleted.
pub fn prune_at(db: &str, Moment(now_seconds): Moment, keep_days: u32) -> u64 {
    inside(db, async |host| Upkeep { database: host.database(), now_seconds }.prune(keep_days, async || {}).await)
        .unwrap()
}

fn inside<T>(db: &str, work: impl AsyncFnOnce(&Leaderboard) -> T) -> T {
    Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let database = Database::open(&db.parse().unwrap()).await.unwrap();
        let host = Leaderboard::new(database, Settings::default(), 1);
        let outcome = work(&host).await;
        host.close().await;
        outcome
    })
}

/// A Unix time.
#[derive(Clone, Copy)]
pub struct Moment(i64);

impl Moment {
    pub fn now() -> Self {
        Self(now_seconds())
    }

    /// That hour in UTC, on a puzzle's day.
    pub fn at(day: u64, hour: i64) -> Self {
        Self(Day(day as i32).unix_day() * Day::SECONDS + hour * 3_600)
    }
}
