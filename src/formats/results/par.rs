use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Kind, Start, WordRules};
use crate::formats::Performance;
use crate::locale::t;

/// What a result is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Par {
    /// What a good player does without seeing the future: Word's, from version 3.
    Planner { guesses: u32, moves: u32 },
    /// The fewest moves of a program that knows all that is to come: the Merge Daily's, and Word's before that.
    Perfect { moves: u32 },
    /// The score of the words that Stack's pile was built from.
    Solution { score: u32 },
}

impl Par {
    pub fn is_planners(start: Start) -> bool {
        match start.word_rules() {
            Some(WordRules::V3) => true,
            Some(WordRules::V1 | WordRules::V2) | None => false,
        }
    }

    /// From its two stored figures.
    pub fn of(start: Start, figure: u32, guesses: Option<u32>) -> Self {
        match (guesses, start.mode.kind()) {
            (Some(guesses), _) => Self::Planner { guesses, moves: figure },
            (None, Kind::Word | Kind::Merge) => Self::Perfect { moves: figure },
            (None, Kind::Stack) => Self::Solution { score: figure },
        }
    }

    /// Moves or, in Stack, a score.
    pub fn figure(self) -> u32 {
        let (Self::Planner { moves: figure, .. } | Self::Perfect { moves: figure } | Self::Solution { score: figure }) =
            self;
        figure
    }

    pub fn guesses(self) -> Option<u32> {
        if let Self::Planner { guesses, .. } = self { Some(guesses) } else { None }
    }

    pub fn performance(self) -> Performance {
        match self {
            Self::Planner { guesses, moves } => Performance::Solved { guesses, moves },
            Self::Perfect { moves } => Performance::Moves(moves),
            Self::Solution { score } => Performance::Score(score.into()),
        }
    }
}

/// `Par is 2 guesses, 13 moves`.
impl fmt::Display for Par {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let result = self.performance().in_a_sentence();
        formatter.write_str(&match self {
            Self::Planner { .. } | Self::Solution { .. } => t!("Par is {result}", result),
            Self::Perfect { .. } => t!("Perfect is {result}", result),
        })
    }
}
