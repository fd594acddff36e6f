//! Tells the store what happens around it: other tabs, midnight, the network, and the page coming and going.

use leptos::ev;
use leptos::prelude::*;

use super::host::PREFIX;
use crate::formats::{Prefix, StorageKey};
use crate::platform::clock;
use crate::store::Store;
use crate::ui::background::CatchUp;
use crate::ui::hooks::Timer;

/// Another tab's import writes many blocks of results, so their readers wait for a lull this long.
const LULL_MS: u32 = 100;
/// A window that takes the focus asks the server for news, unless it has within this time.
const FRESH_MS: u64 = 30_000;

pub fn follow_storage(store: Store) {
    let lull = Timer::new();
    window_event_listener(ev::storage, move |event| {
        let Some(key) = event.key() else { return store.follow_other_tab(None) };
        match key.strip_prefix(PREFIX).and_then(|key| key.parse::<StorageKey>().ok()).map(|key| key.prefix) {
            Some(Prefix::Results) => lull.after(LULL_MS, move || store.follow_other_tab(Some(Prefix::Results))),
            Some(prefix) => store.follow_other_tab(Some(prefix)),
            None => {}
        }
    });
    window_event_listener(ev::pagehide, move |_| store.retry_unsaved());
    window_event_listener(ev::visibilitychange, move |_| store.retry_unsaved());
}

pub fn follow_days(store: Store) {
    let midnight = Timer::new();
    wait_for_midnight(store, midnight);
    // A sleeping device runs no timers.
    window_event_listener(ev::focus, move |_| wait_for_midnight(store, midnight));
    window_event_listener(ev::visibilitychange, move |_| wait_for_midnight(store, midnight));
}

fn wait_for_midnight(store: Store, midnight: Timer) {
    store.today.refresh();
    midnight.after(clock::ms_until_midnight().max(50), move || wait_for_midnight(store, midnight));
}

/// From when the first screen is ready: whenever the store has something to send, and on coming back.
pub fn keep_caught_up(store: Store, catch_up: CatchUp, is_ready: Memo<bool>) {
    let start = move || {
        if is_ready.get_untracked() {
            catch_up.soon();
        }
    };
    let posts = Memo::new(move |_| store.settings.get().post);
    Effect::watch(move || (is_ready.get(), posts.get(), store.track_work()), move |_, _, _| start(), true);
    window_event_listener(ev::online, move |_| {
        store.outbox.stop_waiting();
        start();
    });
    window_event_listener(ev::visibilitychange, move |_| {
        // A Daily that is left unfinished is sent as the page goes.
        if !document().hidden() || store.has_unsynced() {
            start();
        }
    });
    window_event_listener(ev::focus, move |_| {
        if store.account.state().synced_at.is_some_and(|at| clock::unix_ms().abs_diff(at) > FRESH_MS) {
            start();
        }
    });
}
