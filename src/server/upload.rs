//! Reads a request's body, so that no number of stalled uploads can fill the memory.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use tokio::time::timeout;

use super::slots::{ConnectionSlot, ConnectionSlots};
use crate::api::LONG_BODY_BYTES;

/// How many long bodies are in memory at once. The rest wait in the network's buffers.
const LONG_BODIES: u32 = 16;
/// Many clients send a whole body before they read, and would see a broken pipe in place of the refusal.
const DRAIN_TIME: Duration = Duration::from_millis(500);

pub type UploadError = (StatusCode, &'static str);

const CUT_SHORT: UploadError = (StatusCode::BAD_REQUEST, "The body was cut short.\n");
/// Not 408: the app takes a 4xx as final, and a slow upload deserves another try.
const TOO_SLOW: UploadError = (StatusCode::SERVICE_UNAVAILABLE, "The upload stalled while others were waiting.\n");

pub struct Uploads(ConnectionSlots);

#[derive(Default)]
pub struct Upload {
    /// `None` if it is over the limit.
    pub bytes: Option<Vec<u8>>,
    /// To be kept for as long as the bytes are.
    pub slot: Option<Arc<ConnectionSlot>>,
}

impl Uploads {
    pub fn new() -> Self {
        Self(ConnectionSlots::new(LONG_BODIES))
    }

    pub async fn read(&self, mut body: Body, limit: usize, connection: &ConnectionSlot) -> Result<Upload, UploadError> {
        let (mut bytes, mut slot) = (Vec::new(), None);
        loop {
            connection.start_waiting();
            let least_length = (bytes.len() as u64).saturating_add(body.size_hint().lower());
            if least_length > limit as u64 {
                let _ = timeout(DRAIN_TIME, async { while let Ok(Some(_)) = next_chunk(&mut body).await {} }).await;
                return Ok(Upload::default());
            }
            if least_length > LONG_BODY_BYTES as u64 && slot.is_none() {
                slot = Some(self.0.take().await);
            }
            let chunk = match &slot {
                Some(slot) => next_chunk_in(slot, &mut body).await?,
                None => next_chunk(&mut body).await?,
            };
            let Some(chunk) = chunk else { return Ok(Upload { bytes: Some(bytes), slot }) };
            bytes.extend_from_slice(&chunk);
        }
    }
}

async fn next_chunk_in(slot: &ConnectionSlot, body: &mut Body) -> Result<Option<Bytes>, UploadError> {
    slot.start_waiting();
    let chunk = tokio::select! { chunk = next_chunk(body) => chunk, () = slot.evicted() => Err(TOO_SLOW) };
    slot.stop_waiting();
    chunk
}

async fn next_chunk(body: &mut Body) -> Result<Option<Bytes>, UploadError> {
    let frame = body.frame().await.transpose();
    Ok(frame.map_err(|_| CUT_SHORT)?.map(|frame| frame.into_data().unwrap_or_default()))
}
