//! What every call needs: the caller's key, body and limits.

use std::net::Ipv4Addr;
use std::sync::Arc;

use async_lock::Semaphore;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::host::{Host, ask};
use super::http::Request;
use super::weeks::Weeks;
use super::write_check::WriteCheck;
use crate::engine::Day;
use crate::scores::database::{Call, Found, Meter};
use crate::scores::policy::meters::{Meters, last_address};
use crate::scores::policy::turns::{Turn, Turns};
use crate::scores::{Code, Denial, Key, Settings};

/// All that a server keeps between requests. None of it needs to outlive the process.
pub struct Api {
    pub settings: Settings,
    pub(super) turns: Turns,
    pub(super) long_posts: Arc<Semaphore>,
    pub(super) write_check: WriteCheck,
}

impl Api {
    pub fn new(settings: Settings) -> Self {
        let long_posts = Arc::new(Semaphore::new(1));
        Self { settings, turns: Turns::default(), long_posts, write_check: WriteCheck::default() }
    }
}

/// One request, with all that is needed to answer it.
pub struct Exchange<'a, H> {
    pub request: &'a Request,
    pub api: &'a Api,
    pub host: &'a H,
}

impl<H: Host> Exchange<'_, H> {
    pub fn key(&self) -> Result<Key, Denial> {
        Key::from_header(self.request.header("authorization").unwrap_or_default())
    }

    /// For calls that work without a key. One that is sent must still be well formed.
    pub fn optional_key(&self) -> Result<Option<Key>, Denial> {
        self.request.header("authorization").map(Key::from_header).transpose()
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T, Denial> {
        let Some(body) = &self.request.body else {
            let limit = self.api.settings.body_limit();
            return Err(Code::BodyTooLarge.because(format!("A request's body may have at most {limit} bytes.")));
        };
        let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        // serde would also fill a struct from an array.
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(Code::BadRequest.because("The body must be a JSON object."));
        }
        serde_json::from_slice(json).map_err(|error| {
            // serde quotes the input, which can be long.
            let cause: String = error.to_string().chars().take(200).collect();
            Code::BadRequest.because(format!("The body is not what this call takes: {cause}."))
        })
    }

    /// In UTC.
    pub fn today(&self) -> Day {
        Day::at_unix_seconds(self.request.now_seconds())
    }

    /// The puzzle that a parameter names, or else today's.
    pub fn puzzle_in(&self, parameter: &str) -> Result<Day, Denial> {
        let Some(text) = self.request.parameter(parameter) else { return Ok(self.today()) };
        let day = text.parse().ok().and_then(Day::from_seed);
        day.ok_or_else(|| Code::BadRequest.because(format!("The {parameter} must be a puzzle number, from 1.")))
    }

    pub fn meters(&self) -> Meters<'_> {
        let settings = &self.api.settings;
        let trusted = settings.trusted_address_header.as_deref().and_then(|name| self.request.header(name.trim()));
        let address = trusted.and_then(last_address).or_else(|| last_address(&self.request.peer));
        Meters::new(settings, address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), self.request.now_ms)
    }

    pub fn weeks(&self) -> Weeks<'_, H> {
        Weeks { host: self.host, now_seconds: self.request.now_seconds() }
    }

    pub async fn charge(&self, meter: Meter) -> Result<(), Denial> {
        self.write::<IgnoredAny>(Call::Charge { meters: vec![meter] }).await.map(drop)
    }

    /// Makes a call that has meters, and gives what it finds.
    pub async fn write<T: DeserializeOwned>(&self, call: Call) -> Result<Option<T>, Denial> {
        let Found { overflow, found } = ask(self.host, call).await?;
        self.meters().check(overflow).map(|()| found)
    }

    /// Makes a call that only reads, within the address's limits. It is filtered to so many `players`.
    pub async fn read<T: DeserializeOwned>(&self, call: Call, players: usize) -> Result<T, Denial> {
        let _turn = self.read_turn(players).await?;
        ask(self.host, call).await
    }

    pub async fn read_turn(&self, players: usize) -> Result<Turn, Denial> {
        self.api.turns.read(&self.api.settings, &self.meters().network, players, self.request.now_ms).await
    }
}
