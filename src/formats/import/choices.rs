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

impl Choices {
    /// What the player is offered. A device that has never posted has no player of its own to lose.
    pub fn usual(has_posted: bool) -> Self {
        Self { sign_in: !has_posted, take_name: true, ..Self::default() }
    }
}
