//! What a test cannot do through HTTP: reach into a database, or post at another time.

use sqlx::{AssertSqlSafe, Connection, Row as _, SqliteConnection};
use tokio::runtime::Runtime;
use wordkiln::engine::Record;
use wordkiln::scores::api::{Request, respond};
use wordkiln::scores::{Row, Settings};
use wordkiln::server::{Database, Leaderboard};

use super::games::now_seconds;
use super::{Cluster, Server};

/// Runs statements on a file, which it makes if need be, and gives the first number that they select.
pub fn sqlite(path: &str, statements: &str) -> Option<i64> {
    Runtime::new().unwrap().block_on(async {
        let mut file = SqliteConnection::connect(&format!("{path}?mode=rwc")).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut file).await.unwrap();
        file.close().await.unwrap();
        rows.first().map(|row| row.get(0))
    })
}

impl Server {
    /// For a statement that both dialects understand.
    pub fn sql(&self, statement: &str) -> Option<i64> {
        if self.db().starts_with("postgres://") {
            Cluster::sql(self.db(), &format!("set search_path = wordkiln; {statement}")).unwrap().parse().ok()
        } else {
            sqlite(self.db(), statement)
        }
    }

    /// No server's clock can be set, so this post goes to the same database from inside the test.
    pub fn post_days_ago(&self, record: &Record, days: i64) -> Row {
        let request = Request {
            method: "POST".into(),
            path: "/scores".into(),
            query: String::new(),
            headers: vec![("authorization".into(), format!("Bearer {}", "7".repeat(64)))],
            body: Some(serde_json::to_vec(record).unwrap()),
            peer: "127.0.0.1".into(),
            now_ms: (now_seconds() - days * 86_400) * 1000,
        };
        Runtime::new().unwrap().block_on(async {
            let database = Database::open(&self.db().parse().unwrap()).await.unwrap();
            let response =
                respond(&request, &Settings::default(), &Leaderboard::new(database, Settings::default(), 1)).await;
            assert_eq!(response.status, 201, "{}", response.body);
            serde_json::from_str(&response.body).unwrap()
        })
    }
}
