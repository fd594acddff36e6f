use serde::{Deserialize, Serialize};

use crate::engine::Record;
use crate::formats::{Friend, GameId, Player, Post, Results, SavedGame, Settings};

/// What a device must take from an export. Results are merged again as they are stored, so one that was written
/// meanwhile is safe.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    pub player: Option<Player>,
    pub settings: Option<Settings>,
    pub friends: Vec<Friend>,
    pub games: Vec<SavedGame>,
    pub removed_games: Vec<SavedGame>,
    pub results: Results,
    pub records: Vec<(GameId, Record)>,
    pub posts: Vec<(GameId, Post)>,
}
