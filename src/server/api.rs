//! Carries `/api/…` to `scores::api`, and gives it a database and threads to replay on.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::response::{IntoResponse, Response};
use tokio::sync::{Mutex, Semaphore};
use tokio::time::timeout;

use super::Database;
use super::clock::now_ms;
use super::slots::Slot;
use super::upload::{Upload, Uploads};
use crate::scores::Settings;
use crate::scores::api::{self, Api, Host, Unavailable, Upkeep};
use crate::scores::database::Call;

/// Inside the 8 s for which the app waits.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(5);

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

    /// Lets a tidying that is under way finish first.
    pub async fn close(&self) {
        let _not_tidying = self.tidying.lock().await;
        self.database.close().await;
    }

    /// Unless the last one is still under way.
    fn start_tidying(self: Arc<Self>, now_seconds: i64) {
        let Ok(tidying) = self.tidying.clone().try_lock_owned() else { return };
        tokio::spawn(async move {
            Upkeep { host: &*self, now_seconds }.tidy(self.api.settings.keep_days).await;
            drop(tidying);
        });
    }
}

impl Host for Leaderboard {
    async fn call(&self, call: Call) -> Result<String, Unavailable> {
        let answer = timeout(DATABASE_TIMEOUT, self.database.call(call)).await;
        answer.unwrap_or_else(|elapsed| Err(elapsed.into())).map_err(|error| {
            tracing::error!(%error, "the database failed");
            Unavailable
        })
    }

    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        // The permit goes with the work, which runs on if the caller hangs up.
        let permit = self.replays.clone().acquire_owned().await.map_err(|_| Unavailable)?;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0).await;
        done.map_err(|error| {
            tracing::error!(%error, "a replay failed");
            Unavailable
        })
    }
}

pub async fn handle(
    State(leaderboard): State<Arc<Leaderboard>>,
    Extension(peer): Extension<SocketAddr>,
    Extension(connection): Extension<Arc<Slot>>,
    request: Request,
) -> Response {
    let started = Instant::now();
    let (head, body) = request.into_parts();
    let limit = if head.headers.contains_key(AUTHORIZATION) { leaderboard.api.settings.body_limit() } else { 0 };
    let Upload { bytes: body, slot: _slot } = match leaderboard.uploads.read(body, limit, &connection).await {
        Ok(upload) => upload,
        Err(error) => return error.into_response(),
    };
    connection.stop_waiting();
    let mut random = [0; 32];
    if getrandom::fill(&mut random).is_err() {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    }
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let request = api::Request {
        method: head.method.to_string(),
        path: head.uri.path().strip_prefix("/api").unwrap_or_default().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        headers: head.headers.iter().map(|(name, value)| (name.to_string(), text(value.as_bytes()))).collect(),
        body,
        peer: peer.ip().to_string(),
        now_ms: now_ms(),
        random,
    };
    let answer = leaderboard.api.respond(&request, &*leaderboard).await;
    if answer.is_tidying_due {
        leaderboard.start_tidying(request.now_seconds());
    }

    // No header, query, body, address or invite is logged, so a log holds no secret.
    let path = if request.path.contains("/invites/") { "/api/invites/" } else { head.uri.path() };
    let path: String = path.chars().take(40).collect();
    let micros = started.elapsed().as_micros() as u64;
    tracing::info!(method = request.method, path, status = answer.status, micros, "request");

    let response = Response::builder().status(answer.status);
    let response = answer.headers.into_iter().fold(response, |response, (name, value)| response.header(name, value));
    response.body(answer.body.into()).unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
