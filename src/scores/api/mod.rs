//! The whole API, from a request to its response. The server and the edge function only carry bytes to and from it.

mod player;
mod post;
mod read;

use std::net::Ipv4Addr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::Call;
use super::meters::{Meters, last_address};
use super::{Code, Denial, Key, Settings};

/// The host could not do its part. It has logged why.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

/// What the API needs from the place where it runs.
pub trait Host {
    /// Makes the call, and gives its answer as JSON.
    fn call(&self, call: Call) -> impl Future<Output = Result<String, Unavailable>>;

    /// Does CPU-bound work where it holds up no other request.
    fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Result<T, Unavailable>>;
}

#[derive(Deserialize)]
pub struct Request {
    pub method: String,
    /// What follows `/api`, such as `/scores/7`.
    pub path: String,
    pub query: String,
    pub headers: Vec<(String, String)>,
    /// `None` if it was longer than `Settings::body_limit`.
    #[serde(skip)]
    pub body: Option<Vec<u8>>,
    /// The address at the other end of the connection. Callers without one share their limits.
    pub peer: String,
    pub now_ms: i64,
}

#[derive(Debug, Serialize)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Response {
    fn empty() -> Self {
        Self { status: 204, headers: Vec::new(), body: String::new() }
    }

    fn json(status: u16, value: &impl Serialize) -> Self {
        let body = serde_json::to_string(value).expect("the API's types are plain data");
        Self { status, headers: vec![("content-type", "application/json".into())], body }
    }

    fn add(&mut self, headers: &[(&'static str, &str)]) {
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

pub async fn respond(request: &Request, settings: &Settings, host: &impl Host) -> Response {
    let exchange = Exchange { request, settings, host };
    let mut response = exchange.route().await.unwrap_or_else(Response::from);
    response.add(&[
        ("cache-control", "no-store"),
        ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
        ("x-content-type-options", "nosniff"),
        ("vary", "origin"),
    ]);
    if let Some(origin) = exchange.header("origin").filter(|origin| settings.allows_origin(origin)) {
        response.add(&[("access-control-allow-origin", origin), ("access-control-expose-headers", "retry-after")]);
        if request.method == "OPTIONS" {
            response.add(&[
                ("access-control-allow-methods", "GET, POST, PATCH, DELETE"),
                ("access-control-allow-headers", "authorization, content-type"),
                ("access-control-max-age", "86400"),
            ]);
        }
    }
    response
}

type Answer = Result<Response, Denial>;

/// One request, with all that is needed to answer it.
struct Exchange<'a, H> {
    request: &'a Request,
    settings: &'a Settings,
    host: &'a H,
}

impl<H: Host> Exchange<'_, H> {
    async fn route(&self) -> Answer {
        let segments: Vec<_> = self.request.path.trim_matches('/').split('/').collect();
        let only = |methods: &str| {
            Err(Code::MethodNotAllowed.because(format!("This address takes {methods}.")).with_header("allow", methods))
        };
        match (self.request.method.as_str(), &segments[..]) {
            ("OPTIONS", _) => Ok(Response::empty()),
            ("POST", ["scores"]) => self.post_score().await,
            ("GET" | "HEAD", ["scores", id]) => self.record(id).await,
            ("GET" | "HEAD", ["leaderboard"]) => self.board().await,
            ("GET" | "HEAD", ["health"]) => self.health().await,
            ("GET" | "HEAD", ["players", id]) => self.player(id).await,
            ("PATCH", ["me"]) => self.rename().await,
            ("DELETE", ["me"]) => self.erase().await,
            (_, ["scores"]) => only("POST"),
            (_, ["scores" | "players", _] | ["leaderboard" | "health"]) => only("GET, HEAD"),
            (_, ["me"]) => only("PATCH, DELETE"),
            _ => Err(Code::NotFound.because("The API has nothing at this address.")),
        }
    }

    async fn health(&self) -> Answer {
        let _: bool = self.call(Call::Health {}).await?;
        Ok(Response::json(200, &serde_json::json!({ "status": "ok" })))
    }

    async fn call<T: DeserializeOwned>(&self, call: Call) -> Result<T, Denial> {
        let json = self.host.call(call).await.map_err(|Unavailable| Denial::unavailable())?;
        serde_json::from_str(&json)
            .map_err(|_| Code::Unavailable.because("The leaderboard's database does not match this release."))
    }

    /// The last of that name, since a proxy adds its own after the caller's.
    fn header(&self, name: &str) -> Option<&str> {
        self.request.headers.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    fn key(&self) -> Result<Key, Denial> {
        Key::from_header(self.header("authorization").unwrap_or_default())
    }

    /// For calls that work without a key. One that is sent must still be well formed.
    fn optional_key_hash(&self) -> Result<Option<String>, Denial> {
        self.header("authorization").map(|value| Ok(Key::from_header(value)?.hash())).transpose()
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T, Denial> {
        let Some(body) = &self.request.body else {
            let limit = self.settings.body_limit();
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

    fn meters(&self) -> Meters<'_> {
        let trusted = self.settings.trusted_address_header.as_deref().and_then(|name| self.header(name.trim()));
        let address = trusted.and_then(last_address).or_else(|| last_address(&self.request.peer));
        let address = address.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        Meters::new(self.settings, address, self.request.now_ms)
    }

    fn now_seconds(&self) -> i64 {
        self.request.now_ms / 1000
    }
}
