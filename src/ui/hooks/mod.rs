//! State and timing that components borrow, and that end with the component that asked for them.

mod arrival;
mod focus;
mod link;
mod navigation;
mod pace;
mod timer;
mod window_event;

pub use arrival::{Arrival, Tab, use_arrival, use_screen};
pub use focus::{bring_into_view, focus};
pub use link::use_link;
pub use navigation::{Navigation, add_dialog_step, intercept_history, use_navigation};
pub use pace::{Pace, use_pace};
pub use timer::{Timer, use_ticker};
pub use window_event::{listen_first, on_coming_back, use_window_event};
