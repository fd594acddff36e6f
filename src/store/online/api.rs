//! Calls to the leaderboard.

use std::fmt;

pub(super) use gloo_net::http::Method;
use gloo_net::http::{Request, RequestBuilder, Response};
use leptos::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use web_sys::AbortSignal;

use crate::engine::Record;
use crate::formats::envelope::to_json;
use crate::platform::page;
use crate::scores::{Board, Code, Player, Problem, Report};

/// Together they keep an answer, or its failure, within eight seconds.
const CONFIG_TIMEOUT_MS: u32 = 2_000;
const CALL_TIMEOUT_MS: u32 = 5_500;

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// This copy of the site has no leaderboard.
    NoServer,
    /// Worth trying again: after so many seconds, and for this reason, if the server said.
    Unreachable { retry_after: Option<u32>, reason: Option<String> },
    /// Wordkiln's own no, which is final.
    Refused { code: Code, message: String },
}

impl Failure {
    pub const NO_ANSWER: Self = Self::Unreachable { retry_after: None, reason: None };
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoServer => "This copy of Wordkiln has no leaderboard server.",
            Self::Unreachable { reason: None, .. } => "The leaderboard cannot be reached just now.",
            Self::Unreachable { reason: Some(message), .. } | Self::Refused { message, .. } => message,
        })
    }
}

impl From<gloo_net::Error> for Failure {
    fn from(_: gloo_net::Error) -> Self {
        Self::NO_ANSWER
    }
}

#[derive(Deserialize)]
struct Config {
    api: Option<String>,
}

/// A call's `key` is the player's secret, or the owner's.
#[derive(Clone, Copy)]
pub struct Api {
    address: StoredValue<Option<String>>,
}

impl Api {
    pub fn new() -> Self {
        Self { address: StoredValue::new(None) }
    }

    /// `query` is the part of the address after the question mark.
    pub async fn board(self, key: Option<&str>, query: &str) -> Result<Board, Failure> {
        parse(&self.call(Method::GET, &format!("leaderboard?{query}"), key, None).await?)
    }

    pub async fn record(self, key: Option<&str>, id: u64) -> Result<Record, Failure> {
        parse(&self.call(Method::GET, &format!("scores/{id}"), key, None).await?)
    }

    pub async fn report(self, key: &str, id: u64, reason: String) -> Result<(), Failure> {
        let body = to_json(&Report { reason });
        self.call(Method::POST, &format!("scores/{id}/report"), Some(key), Some(body)).await.map(drop)
    }

    /// The player with a public id, if there is one.
    pub async fn find_player(self, key: Option<&str>, id: &str) -> Result<Option<Player>, Failure> {
        match self.call(Method::GET, &format!("players/{id}"), key, None).await {
            Err(Failure::Refused { code: Code::UnknownPlayer, .. }) => Ok(None),
            answer => parse(&answer?).map(Some),
        }
    }

    /// The body of a successful answer.
    pub(super) async fn call(
        self,
        method: Method,
        path: &str,
        key: Option<&str>,
        json: Option<String>,
    ) -> Result<String, Failure> {
        Ok(self.call_if_match(method, path, key, json, None).await?.0)
    }

    /// The same, and its `ETag`.
    pub(super) async fn call_if_match(
        self,
        method: Method,
        path: &str,
        key: Option<&str>,
        json: Option<String>,
        tag: Option<&str>,
    ) -> Result<(String, String), Failure> {
        let url = format!("{}/{path}", self.address().await?.trim_end_matches('/'));
        let timeout = AbortSignal::timeout_with_u32(CALL_TIMEOUT_MS);
        let mut request = RequestBuilder::new(&url).method(method).abort_signal(Some(&timeout));
        if let Some(key) = key {
            request = request.header("Authorization", &format!("Bearer {key}"));
        }
        if let Some(tag) = tag {
            request = request.header("If-Match", tag);
        }
        let request = match json {
            Some(json) => request.header("Content-Type", "application/json").body(json),
            None => request.build(),
        };
        let response = request?.send().await?;
        let tag = response.headers().get("ETag").unwrap_or_default();
        Ok((answer(response).await?, tag.trim_start_matches("W/").to_owned()))
    }

    /// From the deployed site's `config.json`.
    async fn address(self) -> Result<String, Failure> {
        if page::is_single_file() {
            return Err(Failure::NoServer);
        }
        if let Some(address) = self.address.get_value() {
            return Ok(address);
        }
        let timeout = AbortSignal::timeout_with_u32(CONFIG_TIMEOUT_MS);
        let response = Request::get("config.json").abort_signal(Some(&timeout)).send().await?;
        if response.status() >= 500 {
            return Err(Failure::NO_ANSWER);
        }
        let address = parse::<Config>(&response.text().await?)?.api.filter(|api| !api.is_empty());
        self.address.set_value(address.clone());
        address.ok_or(Failure::NoServer)
    }
}

async fn answer(response: Response) -> Result<String, Failure> {
    let header = |name| response.headers().get(name).unwrap_or_default();
    // Static hosts answer what they lack with a page, sometimes with status 200.
    let is_page = header("Content-Type").starts_with("text/html");
    let retry_after = header("Retry-After").parse().ok();
    let body = response.text().await?;
    let status = response.status();
    // A gateway has errors of the same shape, with codes of its own.
    let problem = parse::<Problem>(&body).ok().and_then(|problem| Some((problem.code.parse().ok()?, problem.message)));
    match (status, problem.filter(|(code, _): &(Code, _)| code.status() == status)) {
        (200..300, _) if !is_page => Ok(body),
        (200..300 | 404 | 405 | 501, None) => Err(Failure::NoServer),
        (429, None) => Err(Failure::Unreachable { retry_after, reason: Some("The leaderboard is busy.".to_owned()) }),
        (429 | 500.., Some((_, message))) => Err(Failure::Unreachable { retry_after, reason: Some(message) }),
        (_, Some((code, message))) => Err(Failure::Refused { code, message }),
        (_, None) => Err(Failure::Unreachable { retry_after, reason: None }),
    }
}

/// Whatever answers in another shape is not Wordkiln's server.
pub(super) fn parse<T: DeserializeOwned>(body: &str) -> Result<T, Failure> {
    serde_json::from_str(body).map_err(|_| Failure::NoServer)
}
