//! Programs that play or judge a game.

mod answers;
pub mod coach;
mod par;
mod play;
mod review;
mod roster;
mod samples;
mod sliding;
mod stack;
mod thinker;
#[cfg(any(test, feature = "worker"))]
mod work;

pub use answers::fitting_answers;
pub use par::{Par, par};
pub use play::{Played, Strategy, play};
pub use review::review;
pub use roster::{BOTS, Bot};
pub use samples::samples;
pub use thinker::spell_one_of;
#[cfg(any(test, feature = "worker"))]
pub use work::work;
