//! What surrounds every screen. `stand_in.html` is painted in its place while the app downloads.

mod appearance;
mod menu;
mod notices;
mod repeats;
mod syncing;

pub use appearance::follow_appearance;
pub use menu::{Menu, SkipLink};
pub use notices::Notices;
pub use repeats::stop_repeated_presses;
pub use syncing::start_syncing;
