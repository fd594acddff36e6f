use serde::{Deserialize, Serialize};

use crate::formats::GameId;

/// What the player decides. The default changes nothing that they have now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// Become the other side's player.
    pub sign_in: bool,
    pub take_name: bool,
    pub take_settings: bool,
    /// The other side's games that are taken in a conflict.
    pub take_games: Vec<GameId>,
}
