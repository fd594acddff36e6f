//! Which tile is where, and what it is doing. Plain data: the boards in `ui` draw it, and it is tested natively.

mod gesture;
mod glaze;
mod key;
mod mark;
mod motion;
mod pile;
mod sliding;
mod tempo;
mod wall;

pub use gesture::{Gesture, Point};
pub use glaze::Glaze;
pub use key::{letter_in_rack, letter_of_key};
pub use mark::PlayerMark;
pub use motion::Motion;
pub use pile::{PileTile, from_middle};
pub use sliding::{SlidingTile, SlidingTiles, TileId, rest_ms};
pub use tempo::{RecentSlides, Tempo};
pub use wall::{CRACK, WallCell, WallPlan, arranged, deal_glazes};
