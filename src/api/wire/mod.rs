//! What the API sends and receives, and the rules that the app must know too. docs/reference/api.md has each field.

mod account;
mod board;
mod board_id;
mod code;
mod group;
mod owner;
pub(super) mod ranked;
mod response;
mod standing;
mod week;

pub use account::*;
pub use board::*;
pub use board_id::{BoardId, Period};
pub use code::Code;
pub use group::*;
pub use owner::*;
pub use ranked::{MIN_MS_PER_MOVE, Unranked, action_limit, check_ranked};
pub use response::*;
pub use standing::Share;
pub use week::*;
