//! A group's week, as Today, an end card and the group's own screens show it.

mod cracks;
mod open_game;
mod reactions;
mod results;
mod turnout;
mod wall;
mod week;

pub use cracks::{Cracks, day_name};
pub use open_game::WatchMend;
pub use results::GroupResults;
pub use turnout::{Nudge, Turnout};
pub use wall::{SeamedTile, WallPicture};
pub use week::{Glazes, game_result, use_week};
