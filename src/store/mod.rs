//! The app's state, as signals, and the only user of storage. Stored state has no second copy in memory: reading it
//! through the vault subscribes to it, and a write from any tab wakes the readers.

pub mod api;
pub mod backup;
pub mod calendar;
pub mod dailies;
pub mod friends;
pub mod history;
pub mod jobs;
pub mod opening;
pub mod outbox;
pub mod player;
pub mod samples;
pub mod saves;
mod session;
pub mod settings;
pub mod table;
pub mod vault;
mod watched;
pub mod words;

pub use session::{Purpose, Session};
pub use watched::Watched;

use crate::platform::listener::Listener;
use crate::platform::page;

/// Starts what runs for as long as the page does.
pub fn start() {
    let listen = |name, react: fn()| Listener::on_window(name, Box::new(move |_| react())).forever();
    vault::follow_other_tabs();
    calendar::follow_the_clock();
    listen("storage", table::catch_up_if_seen);
    listen("pagehide", put_away);
    listen("online", outbox::retry_now);
    listen("focus", calendar::follow_the_clock);
    listen("visibilitychange", || {
        if page::is_hidden() {
            put_away();
        } else {
            // A sleeping device runs no timers.
            calendar::follow_the_clock();
            table::catch_up_if_seen();
        }
    });
    outbox::deliver_in(0);
}

/// A page that goes out of sight may never be heard from again.
fn put_away() {
    table::pause();
    vault::retry_unsaved();
}
