//! What every call needs: the caller's key, body and limits.

use std::net::Ipv4Addr;
use std::sync::Arc;

use async_lock::Semaphore;
use serde::de::DeserializeOwned;

use super::message::Request;
use crate::api::database::{Call, Connection, Pool};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::limits::meters::{Charge, Meter, Meters, last_address};
use crate::api::limits::queues::{AddressQueues, QueuePermit};
use crate::api::players::key::Key;
use crate::api::settings::Settings;
use crate::api::upkeep::write_check::WriteCheck;
use crate::api::wire::{Code, KEY_HEADER};
use crate::engine::Day;

pub type TransactionOf<H> = <<H as Host>::Database as Pool>::Transaction;

/// All that a server keeps between requests. None of it needs to outlive the process.
pub struct Api {
    pub settings: Settings,
    pub(in crate::api) queues: AddressQueues,
    pub(in crate::api) long_posts: Arc<Semaphore>,
    pub(in crate::api) write_check: WriteCheck,
}

impl Api {
    pub fn new(settings: Settings) -> Self {
        let long_posts = Arc::new(Semaphore::new(1));
        Self { settings, queues: AddressQueues::default(), long_posts, write_check: WriteCheck::default() }
    }

    /// No call takes a body without a key, so a host need not read that of a request which cannot have one.
    pub fn body_limit(&self, has_header: impl Fn(&str) -> bool) -> usize {
        if has_header("authorization") || has_header(KEY_HEADER) { self.settings.body_limit() } else { 0 }
    }
}

/// One request, with all that is needed to answer it.
pub struct Exchange<'a, H> {
    pub request: &'a Request,
    /// What the path has in the braces of its route, by name.
    pub parts: Vec<(String, String)>,
    pub api: &'a Api,
    pub host: &'a H,
}

impl<H: Host> Exchange<'_, H> {
    pub fn database(&self) -> &H::Database {
        self.host.database()
    }

    pub fn part(&self, name: &str) -> &str {
        self.parts.iter().find(|(own, _)| own == name).map_or("", |(_, text)| text)
    }

    pub fn key(&self) -> Result<Key, ApiError> {
        Key::parse(self.request.credential().unwrap_or_default())
    }

    /// For calls that work without a key. One that is sent must still be well formed.
    pub fn optional_key(&self) -> Result<Option<Key>, ApiError> {
        self.request.credential().map(Key::parse).transpose()
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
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
    pub fn puzzle_in(&self, parameter: &str) -> Result<Day, ApiError> {
        let Some(text) = self.request.parameter(parameter) else { return Ok(self.today()) };
        let day = text.parse().ok().and_then(Day::from_seed);
        day.ok_or_else(|| Code::BadRequest.because(format!("The {parameter} must be a puzzle number, from 1.")))
    }

    /// Unless the owner names a header, only a proxy on this machine may say whose call it is.
    pub fn meters(&self) -> Meters<'_> {
        let (settings, peer) = (&self.api.settings, last_address(&self.request.peer));
        let local = peer.filter(|peer| peer.to_canonical().is_loopback()).map(|_| "x-forwarded-for");
        let trusted = settings.trusted_address_header.as_deref().or(local);
        let address = trusted.and_then(|name| self.request.header(name.trim())).and_then(last_address).or(peer);
        Meters::new(settings, address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), self.request.now_ms)
    }

    /// A transaction is charged once, after its locks and before its writes.
    pub async fn charge(&self, database: &impl Connection, meters: Vec<Meter>) -> Result<(), ApiError> {
        let charged = Charge { meters }.ask(database).await?;
        self.meters().check(charged.overflow)
    }

    pub fn log(&self, error: &ApiError) {
        error.cause.iter().for_each(|cause| self.host.log_failure(cause));
    }

    /// Counts a read that is filtered to so many `players`, and waits for the address's turn.
    pub async fn read_turn(&self, players: usize) -> Result<QueuePermit, ApiError> {
        self.api.queues.read(&self.api.settings, &self.meters().network, players, self.request.now_ms).await
    }
}
