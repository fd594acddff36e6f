//! A request and a response, as plain data.

use serde::{Deserialize, Serialize};

use crate::api::error::ApiError;
use crate::api::wire::KEY_HEADER;

/// Only a game of many hours is longer. Such posts wait for each other, so that they hold up no ordinary one.
pub const LONG_BODY_BYTES: usize = 16 * 1024;

#[derive(Deserialize)]
pub struct Request {
    pub method: String,
    /// What follows `/api`, such as `/scores/7`.
    pub path: String,
    pub query: String,
    pub headers: Vec<(String, String)>,
    /// `None` if it was longer than `Api::body_limit`.
    #[serde(skip)]
    pub body: Option<Vec<u8>>,
    /// The address at the other end of the connection. Callers without one share their limits.
    pub peer: String,
    pub now_ms: i64,
    /// Fresh from a secure source, for a call that makes a code or an invite.
    pub random: [u8; 32],
}

impl Request {
    /// The last of that name, since a proxy adds its own after the caller's.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// A player's key or the owner's. A password in `Authorization` is for a proxy, and is none of ours.
    pub fn credential(&self) -> Option<&str> {
        let authorization = || match self.header("authorization")?.trim() {
            value if strip_scheme(value, "basic").is_some() => None,
            value => Some(strip_scheme(value, "bearer").unwrap_or_default()),
        };
        self.header(KEY_HEADER).or_else(authorization).map(str::trim)
    }

    pub fn has_flag(&self, name: &str) -> bool {
        self.parameter(name).is_some_and(|value| value != "0")
    }

    pub fn parameter(&self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.trim().to_owned())
    }

    pub fn now_seconds(&self) -> i64 {
        self.now_ms / 1000
    }
}

fn strip_scheme<'a>(value: &'a str, wanted: &str) -> Option<&'a str> {
    value.split_once([' ', '\t']).filter(|(scheme, _)| scheme.eq_ignore_ascii_case(wanted)).map(|(_, rest)| rest)
}

#[derive(Debug, Serialize)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
    /// The host should now run `Upkeep::tidy`. The response need not wait for that.
    #[serde(skip)]
    pub is_tidying_due: bool,
    /// Such as `/invites/{invite}`. Unlike the path it holds no secret, so it can be logged.
    #[serde(skip)]
    pub route: Option<&'static str>,
}

pub type Answer = Result<Response, ApiError>;

impl Response {
    pub fn empty() -> Self {
        Self { status: 204, headers: Vec::new(), body: String::new(), is_tidying_due: false, route: None }
    }

    pub fn json(status: u16, value: &impl Serialize) -> Self {
        Self::json_text(status, serde_json::to_string(value).expect("the API's types are plain data"))
    }

    pub fn json_text(status: u16, body: String) -> Self {
        Self { status, headers: vec![("content-type", "application/json".into())], body, ..Self::empty() }
    }

    pub fn add(&mut self, headers: &[(&'static str, &str)]) {
        self.headers.extend(headers.iter().map(|&(name, value)| (name, value.to_owned())));
    }
}

impl From<ApiError> for Response {
    fn from(error: ApiError) -> Self {
        let mut response = Self::json(error.code.status(), &error);
        response.headers.extend(error.header);
        response
    }
}
