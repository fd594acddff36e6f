//! The app's state, as `Copy` structs of signals, and the only user of storage and the API. It is given both, and a
//! clock, so it needs no browser. It has no listeners or timers either: whoever runs it says when to look again.
//!
//! `Store` gathers the parts that last as long as the page. `game::CurrentGame` lasts as long as one game is open.

pub mod backup;
mod call_error;
mod catch_up;
mod context;
mod dailies;
pub mod game;
mod history;
pub mod host;
mod notices;
pub mod online;
mod pars;
mod samples;
mod saves;
mod signals;
mod storage;
mod sync;
mod today;
mod upgrade;
mod words;

pub use call_error::{CallError, SyncError};
pub use context::{Store, use_store};
pub use dailies::Dailies;
pub use notices::Notice;
pub use storage::Stored;
pub use sync::SyncStatus;
