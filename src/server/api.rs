//! Carries `/api/…` to `scores::api`, and gives it a database and threads to replay on.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Database;
use crate::scores::Settings;
use crate::scores::api::{self, Host, Unavailable};
use crate::scores::database::Call;

/// Inside the 8 s for which the app waits.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(5);
/// Many clients send a whole body before they read, and would see a broken pipe in place of the refusal.
const DRAIN_TIME: Duration = Duration::from_millis(500);

pub struct Leaderboard {
    pub database: Database,
    settings: Settings,
    replays: Arc<Semaphore>,
}

impl Leaderboard {
    pub fn new(database: Database, settings: Settings, replay_threads: usize) -> Self {
        Self { database, settings, replays: Arc::new(Semaphore::new(replay_threads)) }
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
    request: Request,
) -> Response {
    let started = Instant::now();
    let (head, body) = request.into_parts();
    let Ok(body) = read_body(body, leaderboard.settings.body_limit()).await else {
        return (StatusCode::BAD_REQUEST, "The body was cut short.\n").into_response();
    };
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let request = api::Request {
        method: head.method.to_string(),
        path: head.uri.path().strip_prefix("/api").unwrap_or_default().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        headers: head.headers.iter().map(|(name, value)| (name.to_string(), text(value.as_bytes()))).collect(),
        body,
        peer: peer.ip().to_string(),
        now_ms: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64),
    };
    let answer = api::respond(&request, &leaderboard.settings, &*leaderboard).await;

    // No header, query, body or address is logged, so a log holds nothing of a player's.
    let path: String = head.uri.path().chars().take(40).collect();
    let micros = started.elapsed().as_micros() as u64;
    tracing::info!(method = request.method, path, status = answer.status, micros, "request");

    let response = Response::builder().status(answer.status);
    let response = answer.headers.into_iter().fold(response, |response, (name, value)| response.header(name, value));
    response.body(answer.body.into()).unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// `None` if the body is over the limit.
async fn read_body(mut body: Body, limit: usize) -> Result<Option<Vec<u8>>, axum::Error> {
    let mut bytes = Vec::new();
    while (bytes.len() as u64).saturating_add(body.size_hint().lower()) <= limit as u64 {
        match next_chunk(&mut body).await {
            Some(chunk) => bytes.extend_from_slice(&chunk?),
            None => return Ok(Some(bytes)),
        }
    }
    let _ = timeout(DRAIN_TIME, async { while let Some(Ok(_)) = next_chunk(&mut body).await {} }).await;
    Ok(None)
}

async fn next_chunk(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}
