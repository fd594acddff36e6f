//! HTTP as a player's browser would speak it.

use std::error::Error;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};
use url::Url;

/// A free host can take a while to wake.
const TIMEOUT: Duration = Duration::from_secs(30);

pub type CheckResult<T = ()> = Result<T, Box<dyn Error>>;

pub struct Client(Agent);

pub struct HttpReply {
    url: Url,
    pub status: u16,
    headers: HeaderMap,
    pub body: String,
}

impl Client {
    pub fn new() -> Self {
        // It fails only if a provider is installed already.
        #[allow(deprecated, reason = "sqlx links this one anyway, and a throwaway key needs no post-quantum exchange")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        Self(Agent::config_builder().http_status_as_error(false).timeout_global(Some(TIMEOUT)).build().into())
    }

    pub fn get(&self, url: &Url) -> CheckResult<HttpReply> {
        self.send("GET", url, &[], None)
    }

    pub fn send(
        &self,
        method: &str,
        url: &Url,
        headers: &[(&str, &str)],
        body: Option<&Value>,
    ) -> CheckResult<HttpReply> {
        let request = Request::builder().method(method).uri(url.as_str());
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match body {
            Some(body) => self.0.run(request.header("content-type", "application/json").body(body.to_string())?),
            None => self.0.run(request.body(())?),
        };
        let (head, mut body) = response.map_err(|error| format!("cannot reach {url}: {error}"))?.into_parts();
        let body = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(HttpReply { url: url.clone(), status: head.status.as_u16(), headers: head.headers, body })
    }
}

impl HttpReply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    pub fn with_status(self, status: u16) -> CheckResult<Self> {
        if self.status != status {
            return Err(format!("{} answered {}, not {status}: {}", self.url, self.status, self.excerpt()).into());
        }
        Ok(self)
    }

    pub fn json<T: DeserializeOwned>(&self) -> CheckResult<T> {
        serde_json::from_str(self.body.trim_start_matches('\u{feff}'))
            .map_err(|_| format!("{} did not answer with the expected JSON: {}", self.url, self.excerpt()).into())
    }

    /// A stranger's answer must not steer the terminal.
    fn excerpt(&self) -> String {
        self.body.chars().filter(|character| !character.is_control()).take(200).collect()
    }
}
