//! Carries `/api/…` to `api`, and gives it a database and threads to replay on.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Mutex, Semaphore};

use super::Database;
use super::clock::now_ms;
use super::slots::ConnectionSlot;
use super::upload::{Upload, Uploads};
use crate::api::database::Unavailable;
use crate::api::{self, Api, Host, Settings, Upkeep};

pub struct Leaderboard {
    database: Database,
    pub api: Api,
    replays: Arc<Semaphore>,
    uploads: Uploads,
    tidying: Arc<Mutex<()>>,
}

impl Leaderboard {
    pub fn new(database: Database, settings: Settings, replay_threads: usize) -> Self {
        let replays = Arc::new(Semaphore::new(replay_threads));
        Self { database, api: Api::new(settings), replays, uploads: Uploads::new(), tidying: Arc::default() }
    }

    pub(super) fn headers_of(headers: &HeaderMap) -> Vec<(String, String)> {
        headers
            .iter()
            .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into()))
            .collect()
    }

    /// Lets a tidying that is under way finish first.
    pub async fn close(&self) {
        let _not_tidying = self.tidying.lock().await;
        self.database.close().await;
    }

    /// Unless the last one is still under way.
    fn start_tidying(self: Arc<Self>, now_seconds: i64) {
        let Ok(tidying) = self.tidying.clone().try_lock_owned() else { return };
        tokio::spawn(async move {
            let tidied = Upkeep { database: &self.database, now_seconds }.tidy(self.api.settings.keep_days).await;
            tidied.unwrap_or_else(|Unavailable(cause)| self.log_failure(&cause));
            drop(tidying);
        });
    }
}

impl Host for Leaderboard {
    type Database = Database;

    fn database(&self) -> &Database {
        &self.database
    }

    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        // The permit goes with the work, which runs on if the caller hangs up.
        let permit = self.replays.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0).await;
        done.map_err(|error| Unavailable(format!("a replay failed: {error}")))
    }

    fn log_failure(&self, cause: &str) {
        tracing::error!(error = cause, "the database failed");
    }
}

pub async fn handle(
    State(leaderboard): State<Arc<Leaderboard>>,
    Extension(peer): Extension<SocketAddr>,
    Extension(connection): Extension<Arc<ConnectionSlot>>,
    request: Request,
) -> Response {
    let started = Instant::now();
    let (head, body) = request.into_parts();
    let limit = leaderboard.api.body_limit(|name| head.headers.contains_key(name));
    let Upload { bytes: body, slot: _slot } = match leaderboard.uploads.read(body, limit, &connection).await {
        Ok(upload) => upload,
        Err(error) => return error.into_response(),
    };
    connection.stop_waiting();
    let mut random = [0; 32];
    if getrandom::fill(&mut random).is_err() {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    }
    let request = api::Request {
        method: head.method.to_string(),
        path: head.uri.path().strip_prefix("/api").unwrap_or_default().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        headers: Leaderboard::headers_of(&head.headers),
        body,
        peer: peer.ip().to_string(),
        now_ms: now_ms(),
        random,
    };
    let answer = leaderboard.api.respond(&request, &*leaderboard).await;
    if answer.is_tidying_due {
        leaderboard.start_tidying(request.now_seconds());
    }

    // Nothing that the caller chose is logged but the method, so a log holds no secret.
    let path = answer.route.map(|route| format!("/api{route}"));
    let micros = started.elapsed().as_micros() as u64;
    tracing::info!(method = request.method, path, status = answer.status, micros, "request");

    let response = Response::builder().status(answer.status);
    let response = answer.headers.into_iter().fold(response, |response, (name, value)| response.header(name, value));
    response.body(answer.body.into()).unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
