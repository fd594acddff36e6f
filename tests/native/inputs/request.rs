//! A call to the API: a method, a space, a path with its query, a new line and a body. The real databases are in
//! `tests/api`. Here there is none, so that nothing but the reading of the request takes time.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use serde_json::{Value, json};
use wordkiln::api::database::{Connection, Lock, Message, Pool, Transaction, Unavailable};
use wordkiln::api::name::clean as clean_name;
use wordkiln::api::{Api, Host, Request};
use wordkiln::api::{BoardId, Code, ErrorBody, Settings};
use wordkiln::engine::Mode;

use super::{TODAY, played};

const ID: &str = "0123456789abcdef";

/// It knows the caller, and finds nothing else.
#[derive(Clone, Copy)]
struct NoDatabase {
    /// For a call on a result, it also has a group in which another member has lost today's Merge Daily.
    has_a_lost_game: bool,
}

fn for_a_result(sql: &str, caller: Value) -> Option<Value> {
    let seat = |id: u8| {
        let mut seat = caller.clone();
        (seat["id"], seat["first_week"], seat["first_day"]) = (json!(id), json!(0), json!(0));
        seat
    };
    let lost = json!([{"id": 7, "player_id": 2, "mode": "merge-daily", "day": 360, "won": false, "rules": 1,
        "seed": "360", "log": "DRL", "hidden": false}]);
    let group = json!([{"id": 1, "public_id": ID, "name": "Club", "named_on": 0, "invite": ID, "open_week": 355,
        "modes": "[\"merge-daily\"]", "former_modes": "[]", "host": ID}]);
    let tables = [("from seats", json!([seat(1), seat(2)])), ("from scores", lost), ("groups where", group)];
    tables.into_iter().find(|(table, _)| sql.contains(table)).map(|(_, rows)| rows)
}

impl Connection for NoDatabase {
    async fn send(&self, Message { name, arguments }: Message) -> Result<String, Unavailable> {
        // PostgreSQL takes no zero in a text.
        assert!(!arguments.to_string().replace("\\\\", "").contains("\\u0000"), "{arguments}");
        let (sql, each) = (arguments["sql"].as_str().unwrap_or_default(), &arguments["each"][0]);
        let is_naming = sql.starts_with("insert into groups") || sql.contains("set name = $2");
        for name in [&arguments["new_name"]].into_iter().chain(is_naming.then_some(&each[1])).filter_map(Value::as_str)
        {
            assert_eq!(clean_name(name).as_deref(), Ok(name));
        }
        let caller = json!({"id": 1, "public_id": ID, "name": "Ann", "named_on": 0, "hidden": false});
        Ok(match name {
            "query" if sql.contains("as posted") => json!([caller]),
            "query" if sql.starts_with("select count(*)") => json!([{"count": u8::from(self.has_a_lost_game)}]),
            "query" if self.has_a_lost_game => for_a_result(sql, caller).unwrap_or(json!([])),
            "query" | "statement" => json!([]),
            _ => json!({}),
        }
        .to_string())
    }
}

impl Pool for NoDatabase {
    type Transaction = Self;

    async fn begin(&self, _: Lock) -> Result<Self, Unavailable> {
        Ok(*self)
    }
}

impl Transaction for NoDatabase {
    async fn commit(self) -> Result<(), Unavailable> {
        Ok(())
    }
}

impl Host for NoDatabase {
    type Database = Self;

    fn database(&self) -> &Self {
        self
    }

    fn log_failure(&self, _: &str) {}

    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        Ok(work())
    }
}

pub fn samples() -> Vec<String> {
    let post = |mode| {
        let mut body = serde_json::to_value(played(mode, usize::MAX).0.record).unwrap();
        (body["name"], body["duration_ms"]) = (json!("Zoë"), json!(83_456));
        format!("POST /scores\n{body}")
    };
    let board = |board: BoardId| {
        let time = if board.is_daily() { "day=359" } else { "period=week" };
        format!("GET /leaderboard?mode={}&rules={}&{time}&players={ID},{ID}\n", board.id(), board.rules().end())
    };
    let others = [
        "PATCH /me\n{\"name\":\"Ann\"}",
        "POST /me/codes\n{\"kind\":\"link\",\"player_name\":\"Ann\"}",
        "POST /me/devices\n{\"code\":\"o1ab-lcdO\"}",
        "DELETE /me/devices/0123456789abcdef\n",
        "PUT /me/ledger\n{\"version\":1}",
        "POST /groups\n{\"modes\":[\"word-daily\"],\"name\":\"Lunch club\",\"player_name\":\"Ann\"}",
        "GET /groups/0123456789abcdef?week=359\n",
        "POST /invites/0123456789ABCDEF\n{\"player_name\":\"Bo\"}",
        "GET /players/0123456789abcdef\n",
        "GET /invites/0123456789ABCDEF?name=Zo%C3%AB&day=359\n",
        "PUT /groups/0123456789abcdef/results/7/reaction\n{\"emoji\":\"👏\"}",
        "DELETE /groups/0123456789abcdef/results/7/reaction\n",
        "POST /groups/0123456789abcdef/results/7/mend\n{\"log\":\"DRUDRLDULUL\"}",
        "GET /groups/0123456789abcdef/results/7/mend\n",
        "GET /scores/7\n",
        "POST /scores/7/report\n{\"reason\":\"Too quick\"}",
        "POST /groups?token=7&day=359&rename=1\n{\"name\":\"Tea\",\"player_name\":\"Bo\"}",
        "DELETE /groups/0123456789abcdef/members/me?day=360\n",
    ];
    Mode::dailies().map(post).chain(BoardId::all().map(board)).chain(others.map(str::to_owned)).collect()
}

/// A request counts as accepted if all that stops it is what the database lacks.
pub fn read(bytes: &[u8]) -> bool {
    let (line, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
    let line = String::from_utf8_lossy(line);
    let (method, address) = line.split_once(' ').unwrap_or_default();
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let request = Request {
        method: method.to_owned(),
        path: path.to_owned(),
        query: query.to_owned(),
        headers: vec![("authorization".to_owned(), format!("Bearer {}", ID.repeat(4)))],
        body: Some(body.to_vec()),
        peer: String::new(),
        now_ms: TODAY.unix_day() * 86_400_000,
        random: [7; 32],
    };
    let api = Api::new(Settings::default());
    let host = NoDatabase { has_a_lost_game: path.contains("/results/") };
    let answer = pin!(api.respond(&request, &host)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(response) = answer else { panic!("a lone request waits for nothing") };
    if response.status < 400 {
        return true;
    }
    // The app takes a refusal for Wordkiln's own only if its code and its status agree.
    let ErrorBody { code, message, .. } = serde_json::from_str(&response.body).unwrap();
    let code: Code = code.parse().unwrap();
    assert_eq!(code.status(), response.status);
    assert!(message.len() < 1_000 && message.ends_with('.'), "{message}");
    ![400, 405, 422].contains(&response.status)
}
