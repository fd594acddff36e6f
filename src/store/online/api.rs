//! From a call to a request, and from its response to an answer or a failure.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::api::{Code, ErrorBody, KEY_HEADER};
use crate::formats::Delay;
use crate::formats::envelope::to_json;
use crate::store::call_error::CallError;
use crate::store::host::{HttpRequest, HttpResponse, Network};
use crate::store::signals::*;

const CONFIG: &str = "config.json";
/// Together they keep a short answer, or its failure, within eight seconds.
const CONFIG_TIMEOUT_MS: u32 = 2_000;
const CALL_TIMEOUT_MS: u32 = 5_500;
/// A long body is given the time that it takes at 64 kbit/s.
const BYTES_A_MS: usize = 8;

#[derive(Clone, Default)]
pub struct ApiCall {
    pub method: &'static str,
    /// What follows the API's address and a slash.
    pub path: String,
    pub json: Option<String>,
    pub if_match: Option<String>,
    /// How long the answer may be, if it can be long.
    pub answer_bytes: usize,
}

impl ApiCall {
    pub fn new(method: &'static str, path: impl Into<String>) -> Self {
        Self { method, path: path.into(), ..Self::default() }
    }

    pub fn with(self, body: &impl Serialize) -> Self {
        Self { json: Some(to_json(body)), ..self }
    }
}

#[derive(Clone, Deserialize)]
struct Config {
    api: Option<String>,
    /// Supabase runs a function near its caller, unless it is told to run it here, near its database.
    region: Option<String>,
}

impl Config {
    fn url_of(&self, path: &str) -> Option<String> {
        let api = self.api.as_ref().filter(|api| !api.is_empty())?.trim_end_matches('/');
        let joint = if path.contains('?') { '&' } else { '?' };
        Some(match self.region.as_ref().filter(|region| !region.is_empty()) {
            Some(region) => format!("{api}/{path}{joint}forceFunctionRegion={region}"),
            None => format!("{api}/{path}"),
        })
    }
}

#[derive(Clone, Copy)]
pub struct ApiClient {
    network: StoredValue<Option<Rc<dyn Network>>, LocalStorage>,
    config: StoredValue<Option<Config>>,
}

impl ApiClient {
    pub fn new(network: Option<Rc<dyn Network>>) -> Self {
        Self { network: StoredValue::new_local(network), config: StoredValue::new(None) }
    }

    pub fn has_network(self) -> bool {
        self.network.read_value().is_some()
    }

    /// Gives a successful response. `key` is the player's secret, or the owner's.
    pub async fn send(self, call: ApiCall, key: Option<&str>) -> Result<HttpResponse, CallError> {
        let ApiCall { method, path, json, if_match, answer_bytes } = call;
        let url = self.config().await?.url_of(&path).ok_or(CallError::NoServer)?;
        let headers = [
            (KEY_HEADER, key.map(str::to_owned)),
            ("If-Match", if_match),
            ("Content-Type", json.as_ref().map(|_| "application/json".to_owned())),
        ];
        let headers = headers.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        let timeout_ms = CALL_TIMEOUT_MS + ((json.as_ref().map_or(0, String::len) + answer_bytes) / BYTES_A_MS) as u32;
        match successful(self.fetch(HttpRequest { method, url, headers, body: json, timeout_ms }).await?) {
            Err(CallError::NoServer) => Err(self.why_foreign().await),
            answer => answer,
        }
    }

    /// The deployed site's. One that names no API is read again, in case it has been mended.
    async fn config(self) -> Result<Config, CallError> {
        if let Some(config) = self.config.get_value() {
            return Ok(config);
        }
        let response = self.fetch_config("GET").await?;
        let config = match parse::<Config>(&response) {
            Ok(config) => config,
            Err(_) if response.status >= 500 => return Err(successful(response).err().unwrap_or(CallError::NO_ANSWER)),
            Err(_) => return Err(self.why_foreign().await),
        };
        self.config.set_value(config.url_of("").map(|_| config.clone()));
        Ok(config)
    }

    /// Something other than Wordkiln has answered. A host with no API still has the site's own files, while a network's
    /// sign-in page stands in for those too. No service worker answers a `HEAD`.
    async fn why_foreign(self) -> CallError {
        match self.fetch_config("HEAD").await {
            Ok(response) if is_page(&response) && response.status != 404 => CallError::later(Delay::Offline),
            Ok(_) => CallError::NoServer,
            Err(failure) => failure,
        }
    }

    async fn fetch_config(self, method: &'static str) -> Result<HttpResponse, CallError> {
        let (url, timeout_ms) = (CONFIG.to_owned(), CONFIG_TIMEOUT_MS);
        self.fetch(HttpRequest { method, url, headers: Vec::new(), body: None, timeout_ms }).await
    }

    async fn fetch(self, request: HttpRequest) -> Result<HttpResponse, CallError> {
        self.network.get_value().ok_or(CallError::NoServer)?.send(request).await.ok_or(CallError::NO_ANSWER)
    }
}

/// Static hosts answer what they lack with a page, sometimes with status 200.
fn is_page(response: &HttpResponse) -> bool {
    response.content_type.starts_with("text/html")
}

fn successful(response: HttpResponse) -> Result<HttpResponse, CallError> {
    let (status, retry_after) = (response.status, response.retry_after.parse().ok());
    // A gateway has errors of the same shape, with codes of its own.
    let problem = parse::<ErrorBody>(&response).ok().and_then(|problem| Some((problem.code.parse().ok()?, problem)));
    let cause = match (status, problem.filter(|(code, _): &(Code, _)| code.status() == status)) {
        (200..300, _) if !is_page(&response) => return Ok(response),
        (200..300 | 404 | 405 | 501, None) => return Err(CallError::NoServer),
        (_, Some((Code::UnlinkedDevice, ErrorBody { erased, .. }))) => return Err(CallError::Unlinked { erased }),
        (_, Some((Code::DailyLimit, _))) => Delay::DailyLimit,
        (_, Some((Code::Unavailable, _))) => Delay::Unavailable,
        (429, _) => Delay::Busy,
        (511, _) => Delay::Offline,
        (_, Some((code, ErrorBody { message, .. }))) => return Err(CallError::Refused { code, message }),
        (_, None) => Delay::NoAnswer,
    };
    Err(CallError::Unreachable { cause, retry_after })
}

/// Whatever answers in another shape is not Wordkiln's server.
pub fn parse<T: DeserializeOwned>(response: &HttpResponse) -> Result<T, CallError> {
    serde_json::from_str(&response.body).map_err(|_| CallError::NoServer)
}
