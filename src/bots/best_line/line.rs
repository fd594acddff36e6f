use crate::engine::{Action, Events, Game};

/// A position in a search, and the way to it.
#[derive(Clone)]
pub struct Line<G> {
    pub game: G,
    pub log: String,
}

impl<G: Game + Clone> Line<G> {
    pub fn from(start: &G) -> Self {
        Self { game: start.clone(), log: String::new() }
    }

    pub fn then(mut self, action: Action) -> Option<Self> {
        self.game.apply(&action, &mut Events::discarded()).ok()?;
        self.log += &action.to_string();
        Some(self)
    }
}
