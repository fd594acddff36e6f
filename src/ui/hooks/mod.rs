//! State and timing that components borrow, and that end with the component that asked for them.

mod focus;
mod navigation;
mod pace;
mod timer;
mod window_event;

pub use focus::{bring_into_view, focus};
pub use navigation::{Navigation, Tab, use_address, use_navigation, use_screen};
pub use pace::{Pace, use_pace};
pub use timer::{Timer, use_ticker};
pub use window_event::{on_coming_back, use_window_event};
