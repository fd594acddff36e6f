use crate::formats::SavedGame;

/// Two games that want one key.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub ours: SavedGame,
    pub theirs: SavedGame,
}

/// What a merge adds, replaces and leaves to the player. It is the same whatever they choose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub dailies: u32,
    pub finished_games: u32,
    /// New ones, and ours played further.
    pub games_in_progress: u32,
    pub friends: u32,
    /// Friends that the list has no room for.
    pub friends_left_out: u32,
    /// We had none.
    pub adds_settings: bool,

    /// Our attempts at a Daily that give way, each with the one that stands.
    pub replaced_dailies: Vec<Conflict>,
    /// Our rows that a better ending of the same game replaces.
    pub improved_games: u32,
    /// Our games in progress that the other side has since ended.
    pub ended_games: u32,

    pub conflicts: Vec<Conflict>,
    pub settings_differ: bool,
    /// The name that the other side has for our own player, if it may be the newer.
    pub newer_name: Option<String>,
    /// The other side's name, if it is another player.
    pub other_player: Option<String>,
}

impl Report {
    /// Whether there is nothing to do, and nothing to ask.
    pub fn is_empty(&self) -> bool {
        *self == Self { friends_left_out: self.friends_left_out, ..Self::default() }
    }
}
