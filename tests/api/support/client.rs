//! A player, or a visitor with no key.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};
use wordkiln::api::{Board, ErrorBody, Row};

use super::unique_number;

#[derive(Clone)]
pub struct Caller {
    agent: Agent,
    url: String,
    pub(super) headers: Vec<(&'static str, String)>,
}

impl Caller {
    pub fn new(url: &str) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let config = config.input_buffer_size(16 * 1024).output_buffer_size(16 * 1024);
        let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
        Self { agent, url: url.to_owned(), headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.retain(|header| header.0 != name);
        caller.headers.push((name, value.to_owned()));
        caller
    }

    pub fn with_key(&self, number: u64) -> Self {
        self.with("authorization", &format!("Bearer {number:a>64}"))
    }

    pub fn with_new_key(&self) -> Self {
        self.with_key(u64::from(unique_number()) << 32)
    }

    /// The same caller, at another server.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = match method {
            "POST" | "PUT" | "PATCH" => self.agent.run(request.body(body)?),
            _ => self.agent.run(request.body(())?),
        };
        let (head, mut body) = response?.into_parts();
        let body = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, body })
    }

    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_send(method, path, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"")
    }

    pub fn send_json(&self, method: &str, path: &str, body: Value) -> Reply {
        self.send(method, path, body.to_string().as_bytes())
    }

    pub fn try_post(&self, game: &Value) -> Result<Reply, ureq::Error> {
        self.try_send("POST", "/api/scores", game.to_string().as_bytes())
    }

    pub fn post(&self, game: &Value) -> Reply {
        self.try_post(game).unwrap()
    }

    /// Posts a game that must make a new row.
    #[track_caller]
    pub fn add(&self, game: &Value) -> Row {
        self.post(game).json(201)
    }

    /// `query` is the mode and whatever follows it.
    #[track_caller]
    pub fn board(&self, query: &str) -> Board {
        self.get(&format!("/api/leaderboard?mode={query}")).json(200)
    }

    pub fn record(&self, row: &Row) -> Reply {
        self.get(&format!("/api/scores/{}", row.id))
    }

    pub fn report(&self, row: &Row, reason: &str) -> Reply {
        let body = serde_json::json!({ "reason": reason }).to_string();
        self.send("POST", &format!("/api/scores/{}/report", row.id), body.as_bytes())
    }

    pub fn rename(&self, name: &str) -> Reply {
        self.send("PATCH", "/api/me", serde_json::json!({ "name": name }).to_string().as_bytes())
    }

    pub fn erase(&self) -> Reply {
        self.send("DELETE", "/api/me", b"")
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub(super) headers: HeaderMap,
    pub body: String,
}

impl Reply {
    /// All of its values, or nothing.
    pub fn header(&self, name: &str) -> String {
        self.headers.get_all(name).iter().map(|value| value.to_str().unwrap()).collect::<Vec<_>>().join(", ")
    }

    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self, status: u16) -> T {
        assert_eq!(self.status, status, "{}", self.body);
        assert_eq!(self.header("content-type"), "application/json");
        serde_json::from_str(&self.body).unwrap()
    }

    /// Asserts the refusal, and gives its message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem: ErrorBody = self.json(status);
        assert_eq!(problem.code, code, "{}", problem.message);
        problem.message
    }
}
