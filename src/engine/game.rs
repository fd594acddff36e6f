use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Action, Events};

/// What every game offers. Play, load, undo, links, replays and the server all go through `apply`.
pub trait Game {
    /// Plays one action. An illegal one changes nothing and reports no event.
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), Illegal>;

    fn status(&self) -> Status;

    fn moves(&self) -> u32;

    fn score(&self) -> i64;

    /// One face a cell: empty, a number, or a letter (upper case if charged).
    fn faces(&self) -> Vec<String>;

    /// A hint makes the game unranked.
    fn hinted(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// Why an action cannot be played, in words that a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal(pub &'static str);

impl Illegal {
    pub const GAME_OVER: Self = Self("the game is over");
    pub const WRONG_GAME: Self = Self("this game has no such action");
    pub const BLOCKED_SLIDE: Self = Self("the slide moves nothing");
}

impl fmt::Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }
}
