//! The game on the screen. `opening` turns a link into a `Session`, and `CurrentGame` plays it.

mod current;
pub mod guide;
pub mod opening;
mod session;

pub use current::{CurrentGame, PlayError, use_game};
pub use opening::OpenError;
pub use session::{Purpose, Session};
