//! Programs that play or judge a game.

mod answers;
mod best_line;
pub mod coach;
mod par;
mod planner;
mod play;
mod review;
mod roster;
mod samples;
mod sliding;
mod stack;
mod thinker;
#[cfg(any(test, feature = "worker"))]
mod work;

pub use answers::{aims_among, fitting_answers};
pub use best_line::{BestLine, best_line};
pub use par::par;
pub use planner::planner;
pub use play::{Played, Strategy, play};
pub use review::{moments, review};
pub use roster::{BOTS, Bot};
pub use samples::samples;
pub use sliding::looking_ahead;
pub use thinker::spell_one_of;
#[cfg(any(test, feature = "worker"))]
pub use work::work;
