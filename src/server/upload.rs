//! Reads a request's body, so that no number of stalled uploads can fill the memory.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use tokio::time::timeout;

use super::places::{Place, Places};
use crate::scores::api::LONG_BODY_BYTES;

/// How many long bodies are in memory at once. The rest wait in the network's buffers.
const LONG_BODIES: u32 = 16;
/// Many clients send a whole body before they read, and would see a broken pipe in place of the refusal.
const DRAIN_TIME: Duration = Duration::from_millis(500);

pub type Broken = (StatusCode, &'static str);

const CUT_SHORT: Broken = (StatusCode::BAD_REQUEST, "The body was cut short.\n");
/// Not 408: the app takes a 4xx as final, and a slow upload deserves another try.
const TOO_SLOW: Broken = (StatusCode::SERVICE_UNAVAILABLE, "The upload stalled while others were waiting.\n");

pub struct Uploads(Places);

#[derive(Default)]
pub struct Upload {
    /// `None` if it is over the limit.
    pub bytes: Option<Vec<u8>>,
    /// To be kept for as long as the bytes are.
    pub place: Option<Arc<Place>>,
}

impl Uploads {
    pub fn new() -> Self {
        Self(Places::new(LONG_BODIES))
    }

    pub async fn read(&self, mut body: Body, limit: usize, connection: &Place) -> Result<Upload, Broken> {
        let (mut bytes, mut place) = (Vec::new(), None);
        loop {
            connection.await_client();
            let least_length = (bytes.len() as u64).saturating_add(body.size_hint().lower());
            if least_length > limit as u64 {
                let _ = timeout(DRAIN_TIME, async { while let Ok(Some(_)) = next_chunk(&mut body).await {} }).await;
                return Ok(Upload::default());
            }
            if least_length > LONG_BODY_BYTES as u64 && place.is_none() {
                place = Some(self.0.take().await);
            }
            let chunk = match &place {
                Some(place) => next_chunk_in(place, &mut body).await?,
                None => next_chunk(&mut body).await?,
            };
            let Some(chunk) = chunk else { return Ok(Upload { bytes: Some(bytes), place }) };
            bytes.extend_from_slice(&chunk);
        }
    }
}

async fn next_chunk_in(place: &Place, body: &mut Body) -> Result<Option<Bytes>, Broken> {
    place.await_client();
    let chunk = tokio::select! { chunk = next_chunk(body) => chunk, () = place.wanted() => Err(TOO_SLOW) };
    place.serve_client();
    chunk
}

async fn next_chunk(body: &mut Body) -> Result<Option<Bytes>, Broken> {
    let frame = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await.transpose();
    Ok(frame.map_err(|_| CUT_SHORT)?.map(|frame| frame.into_data().unwrap_or_default()))
}
