use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::chunk::in_chunk;
use crate::store::Store;
use crate::ui::hooks::Timer;

/// For a chunk that did not load.
const RETRY_MS: u64 = 20_000;

// Keeps all that talks to the server out of the first download.
in_chunk! {
    fn catching_up(store: Store) -> Result<LocalBoxFuture<'static, Option<u64>>, SplitLoaderError> {
        Ok(Box::pin(store.catch_up()))
    }
}

/// Runs `Store::catch_up`, and again whenever that asks.
#[derive(Clone, Copy)]
pub struct CatchUp {
    store: Store,
    next_try: Timer,
}

impl CatchUp {
    pub fn new(store: Store) -> Self {
        Self { store, next_try: Timer::new() }
    }

    /// Several reasons that come at once make one run.
    pub fn soon(self) {
        self.after(0);
    }

    /// A device with nothing to send and no code leaves the chunk unfetched.
    pub async fn now(self) {
        self.next_try.cancel();
        if self.store.has_work() {
            let wait_ms = match catching_up(self.store).await {
                Ok(work) => work.await,
                Err(_) => Some(RETRY_MS),
            };
            if let Some(ms) = wait_ms.filter(|_| !self.next_try.is_set()) {
                self.after(ms);
            }
        }
    }

    fn after(self, ms: u64) {
        self.next_try.after(ms as u32, move || spawn_local(self.now()));
    }
}

pub fn use_catch_up() -> CatchUp {
    expect_context()
}
