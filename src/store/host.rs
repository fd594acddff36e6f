//! What the store is given. The page hands it the browser's, and the tests their own.

use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::value::RawValue;

use super::signals::*;
use crate::engine::Day;
use crate::formats::GameId;

/// Text by key, which outlives the visit. A write says whether it was kept.
pub trait KeyValues {
    /// As text, since a damaged value need not be JSON and must still be kept.
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, json: &RawValue) -> bool;
    fn copy(&self, from: &str, to: &str) -> bool;
    fn remove(&self, key: &str);
    /// Those that begin with `start`, in no order.
    fn keys(&self, start: &str) -> Vec<String>;
}

pub trait Network {
    /// `None` if no answer came in time.
    fn send(&self, request: HttpRequest) -> LocalBoxFuture<'static, Option<HttpResponse>>;
}

pub struct HttpRequest {
    pub method: &'static str,
    /// It may be relative to the site.
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Option<String>,
    pub timeout_ms: u32,
}

#[derive(Default)]
pub struct HttpResponse {
    pub status: u16,
    pub content_type: String,
    pub retry_after: String,
    pub etag: String,
    pub body: String,
}

pub trait Clock {
    /// The player can set it.
    fn unix_ms(&self) -> u64;
    /// The player cannot.
    fn steady_ms(&self) -> u64;
    /// By the local date.
    fn today(&self) -> Day;
    /// Ends once the page has had a turn to answer the player.
    fn next_turn(&self) -> LocalBoxFuture<'static, ()>;
}

/// The clock and the randomness, for any part that needs them.
#[derive(Clone, Copy)]
pub(super) struct ClockAndRandom {
    clock: StoredValue<Rc<dyn Clock>, LocalStorage>,
    random: StoredValue<ChaCha8Rng>,
}

impl ClockAndRandom {
    pub fn new(clock: Rc<dyn Clock>, seed: [u8; 32]) -> Self {
        Self { clock: StoredValue::new_local(clock), random: StoredValue::new(ChaCha8Rng::from_seed(seed)) }
    }

    pub fn clock(self) -> Rc<dyn Clock> {
        self.clock.get_value()
    }

    pub fn random(self) -> u64 {
        self.random.write_value().next_u64()
    }

    pub fn new_game_id(self) -> GameId {
        GameId::new(self.clock().unix_ms(), self.random())
    }
}
