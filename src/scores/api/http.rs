//! A request and a response, as plain data.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::scores::Denial;

/// Only a game of many hours is longer. Such posts wait for each other, so that they hold up no ordinary one.
pub const LONG_BODY_BYTES: usize = 16 * 1024;

#[derive(Deserialize)]
pub struct Request {
    pub method: String,
    /// What follows `/api`, such as `/scores/7`.
    pub path: String,
    pub query: String,
    pub headers: Vec<(String, String)>,
    /// `None` if it was longer than `Settings::body_limit`. No call takes a body without a key, so a host need not
    /// read that of a request with no `Authorization`.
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
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub(super) fn segments(&self) -> Vec<Cow<'_, str>> {
        self.path.trim_matches('/').split('/').map(|segment| percent_decode_str(segment).decode_utf8_lossy()).collect()
    }

    pub(super) fn parameter(&self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.trim().to_owned())
    }

    pub fn now_seconds(&self) -> i64 {
        self.now_ms / 1000
    }
}

#[derive(Debug, Serialize)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
    /// The host should now run `Upkeep::tidy`. The response need not wait for that.
    #[serde(skip)]
    pub is_tidying_due: bool,
}

pub type Answer = Result<Response, Denial>;

impl Response {
    pub(super) fn empty() -> Self {
        Self { status: 204, headers: Vec::new(), body: String::new(), is_tidying_due: false }
    }

    pub(super) fn json(status: u16, value: &impl Serialize) -> Self {
        Self::json_text(status, serde_json::to_string(value).expect("the API's types are plain data"))
    }

    pub(super) fn json_text(status: u16, body: String) -> Self {
        Self { status, headers: vec![("content-type", "application/json".into())], body, ..Self::empty() }
    }

    pub(super) fn add(&mut self, headers: &[(&'static str, &str)]) {
        self.headers.extend(headers.iter().map(|&(name, value)| (name, value.to_owned())));
    }
}

impl From<Denial> for Response {
    fn from(denial: Denial) -> Self {
        let mut response = Self::json(denial.code.status(), &denial);
        response.headers.extend(denial.header);
        response
    }
}
