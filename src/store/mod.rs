//! The app's state, as `Copy` structs of signals, and the only user of storage. `Store` gathers those that last as long
//! as the page; `game::CurrentGame` lasts as long as one game is on the screen.

pub mod backup;
mod context;
mod dailies;
mod dictionary;
pub mod game;
mod history;
mod jobs;
mod news;
pub mod online;
mod par_search;
mod pars;
mod samples;
mod storage;
pub mod sync;
mod today;

pub use context::{Store, use_store};
pub use dailies::Dailies;
pub use dictionary::{Download, define};
pub use jobs::JobRunner;
pub use par_search::find_pars;
pub use storage::Stored;
