use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::store::{Store, sync};

#[wasm_split(chunk, fallible)]
fn catch_up(store: Store) -> Result<(), SplitLoaderError> {
    spawn_local(sync::catch_up(store));
    Ok(())
}

/// Syncs once the first screen is ready, after each result, and on coming back into view or online. A device that has
/// no code fetches nothing for it.
pub fn start_syncing(store: Store, is_ready: Memo<bool>) {
    let state = store.account.state;
    let start = move || {
        if untrack(|| is_ready.get() && state.get().syncs) && !document().hidden() {
            // If the chunk is out of reach, so is the server.
            spawn_local(async move { _ = catch_up(store).await });
        }
    };
    let occasion = Memo::new(move |_| (is_ready.get(), state.get().results));
    Effect::watch(move || occasion.get(), move |_, _, _| start(), true);
    window_event_listener(ev::visibilitychange, move |_| start());
    window_event_listener(ev::online, move |_| start());
}
