//! Calls to the leaderboard.

use std::cell::RefCell;
use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::player;
use crate::engine::Record;
use crate::platform::http::{self, Request};
use crate::platform::page;
use crate::scores::{Board, Problem};

/// Together they keep an answer, or its failure, within eight seconds.
const CONFIG_TIMEOUT_MS: u32 = 2_000;
const CALL_TIMEOUT_MS: u32 = 5_500;

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// This copy of the site has no leaderboard.
    NoServer,
    /// Worth trying again, after so many seconds if the server said.
    Unreachable(Option<u32>),
    Refused(Problem),
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoServer => "This copy of Wordkiln has no leaderboard server.",
            Self::Unreachable(_) => "The leaderboard cannot be reached just now.",
            Self::Refused(problem) => &problem.message,
        })
    }
}

#[derive(Deserialize)]
struct Config {
    api: Option<String>,
}

thread_local! {
    static ADDRESS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The API's address, from the deployed site's `config.json`.
async fn address() -> Result<String, Failure> {
    if page::is_single_file() {
        return Err(Failure::NoServer);
    }
    if let Some(address) = ADDRESS.with_borrow(Option::clone) {
        return Ok(address);
    }
    let request = Request { method: "GET", url: "config.json", timeout_ms: CONFIG_TIMEOUT_MS, ..Request::default() };
    let reply =
        http::send(request, &|_| {}).await.filter(|reply| reply.status < 500).ok_or(Failure::Unreachable(None))?;
    let address = parse::<Config>(&reply.body).and_then(|config| config.api).filter(|api| !api.is_empty());
    ADDRESS.set(address.clone());
    address.ok_or(Failure::NoServer)
}

pub(super) fn parse<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(body).ok()?.trim_start_matches('\u{feff}')).ok()
}

/// The body of a successful answer.
pub(super) async fn call(method: &str, path: &str, json: Option<&str>) -> Result<Vec<u8>, Failure> {
    let url = format!("{}/{path}", address().await?.trim_end_matches('/'));
    let key = player::known().map(|player| player.key);
    let request = Request { method, url: &url, bearer: key.as_deref(), json, timeout_ms: CALL_TIMEOUT_MS };
    let reply = http::send(request, &|_| {}).await.ok_or(Failure::Unreachable(None))?;
    match (reply.status, parse::<Problem>(&reply.body)) {
        (200..300, _) if !reply.is_html => Ok(reply.body),
        (200..300 | 404 | 405 | 501, None) => Err(Failure::NoServer),
        (408 | 429, _) => Err(Failure::Unreachable(reply.retry_after_seconds)),
        (400..=499, Some(problem)) => Err(Failure::Refused(problem)),
        _ => Err(Failure::Unreachable(reply.retry_after_seconds)),
    }
}

/// `query` is the part of the address after the question mark.
pub async fn board(query: &str) -> Result<Board, Failure> {
    parse(&call("GET", &format!("leaderboard?{query}"), None).await?).ok_or(Failure::NoServer)
}

pub async fn record(id: u64) -> Result<Record, Failure> {
    parse(&call("GET", &format!("scores/{id}"), None).await?).ok_or(Failure::NoServer)
}
