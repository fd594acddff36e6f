use super::{Action, ActionError, Events, Face, Status};

/// What every game offers. Play, load, undo, links, replays and the server all go through `apply`.
pub trait Game {
    /// Plays one action. An illegal one changes nothing and reports no event.
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), ActionError>;

    fn status(&self) -> Status;

    fn moves(&self) -> u32;

    fn score(&self) -> i64;

    /// What each cell shows.
    fn faces(&self) -> Vec<Option<Face>>;

    /// A hint makes the game unranked.
    fn hinted(&self) -> bool {
        false
    }
}
