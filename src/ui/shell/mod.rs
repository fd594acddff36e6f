//! What surrounds every screen. `stand_in.html` is painted in its place while the app downloads.

mod appearance;
mod host;
mod listeners;
mod menu;
mod notices;
mod repeats;

pub use appearance::follow_appearance;
pub use host::new_store;
pub use listeners::{follow_days, follow_storage, keep_caught_up};
pub use menu::{Menu, SkipLink};
pub use notices::Notices;
pub use repeats::stop_repeated_presses;
