//! HTTP and the database. What the API answers is decided in `api`.

mod clock;
mod connections;
#[cfg(feature = "full")]
mod copy;
mod database;
mod error;
mod leaderboard;
#[cfg(feature = "full")]
mod postgres;
mod preview;
mod site;
mod slots;
mod sqlite;
mod upload;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{any, get};
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::timeout::TimeoutLayer;

pub use clock::{now_ms, now_seconds};
pub use connections::{listen, serve, stop_signal};
#[cfg(feature = "full")]
pub use copy::copy;
pub use database::{Database, Location};
pub use error::ServerError;
pub use leaderboard::Leaderboard;
pub use site::Site;
pub use sqlite::file::back_up;

/// Anything smaller fits one packet as it is.
const COMPRESS_ABOVE_BYTES: u16 = 1_000;

pub fn router(leaderboard: Arc<Leaderboard>, site: Site, timeout: Duration) -> Router {
    let api = any(leaderboard::handle).with_state(leaderboard.clone());
    let worthwhile = DefaultPredicate::new().and(SizeAbove::new(COMPRESS_ABOVE_BYTES));
    Router::new()
        .route("/api", api.clone())
        .route("/api/", api.clone())
        .route("/api/{*path}", api)
        .fallback_service(get(site::handle).with_state((Arc::new(site), leaderboard)))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(worthwhile))
        // Not 408: the app takes a 4xx as final, and a slow upload deserves another try.
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, timeout))
}
