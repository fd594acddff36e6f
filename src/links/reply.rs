use crate::engine::Record;
use crate::formats::{Challenge, Performance};

/// A result on its way back to the challenger.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeReply {
    /// With no log.
    pub record: Record,
    /// The challenger's result, under the name of whoever answers.
    pub challenge: Challenge,
    /// `None` for a word not found, or a target not reached.
    pub result: Option<Performance>,
    /// How many hints the answer took.
    pub hints: u32,
}

impl ChallengeReply {
    /// As exact as it takes to compare it with the challenge.
    pub fn result_text(&self) -> String {
        let beside = |own: Performance| own.beside(self.challenge.result);
        self.result.map_or_else(|| Performance::text(None, self.record.mode), beside)
    }
}
