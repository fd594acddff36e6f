//! The larger arguments of a `Call`.

use serde::{Deserialize, Serialize};

use crate::engine::Day;
use crate::scores::policy::figures::Figures;
use crate::scores::policy::order::Place;
use crate::scores::{Limit, Player};

/// A leaky bucket: a charge adds `cost`, each millisecond takes `leak` away, and the level may not pass `capacity`.
#[derive(Clone, Debug, Serialize)]
pub struct Meter {
    pub key: String,
    pub cost: i64,
    pub capacity: i64,
    pub leak: i64,
    pub now_ms: i64,
    /// From then on the row may be deleted.
    pub expires_ms: i64,
}

/// A score to store. Its log is kept for as long as it holds its player's place on a board of its mode.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub meters: Vec<Meter>,
    pub key_hash: String,
    /// As whom the key acted when the claim was made. If it has been linked since, nothing is stored.
    pub player: String,
    /// The player to create, unless another post has just done so.
    pub newcomer: Option<Player>,
    /// With `attempt` it is unique, which settles a race between two posts.
    pub claim: String,
    pub attempt: u32,
    pub rules: u32,
    pub edition: String,
    pub mode: &'static str,
    pub seed: String,
    /// The Daily's number, or 0.
    pub day: i32,
    /// The week whose boards it enters.
    pub week: Option<i32>,
    /// Its rare word stands only among this many of its player's.
    pub most_words: Option<u32>,
    pub at_limit: Option<Limit>,
    pub log: String,
    pub log_hash: String,
    pub posted_at: i64,
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub figures: Figures,
}

/// Who is reading. The answer's `own_id` is their player's, and its `posted` lists those of `dailies` that make a claim
/// with that id after them.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Caller {
    pub key_hash: Option<String>,
    pub dailies: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BoardQuery {
    pub caller: Caller,
    pub board: String,
    /// A Daily's number, a week's, or 0.
    pub day: i32,
    /// Public ids. With them, the board is theirs alone.
    pub players: Option<Vec<String>>,
    pub limit: u32,
    /// Asks for the number of rows in each span of this many sort keys.
    pub histogram_span: Option<i64>,
    /// The answer's `occupied` lists those of these boards that have a row on the same day.
    pub other_boards: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct NewDevice {
    pub key_hash: String,
    pub id: String,
    pub name: Option<String>,
    /// Also the day on which it was last seen.
    pub date: String,
}

/// A device's name, and a day on which it called.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub name: Option<String>,
    pub date: String,
}

/// A player's place in the group with this invite.
#[derive(Clone, Debug, Serialize)]
pub struct NewMember {
    pub meters: Vec<Meter>,
    pub player: String,
    pub invite: String,
    pub first_week: Day,
    pub most_members: usize,
    pub most_groups: usize,
}
