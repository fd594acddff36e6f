//! Which leaderboard is meant.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::api::{BoardId, Period};
use crate::engine::{Day, Mode};
use crate::formats::GameResult;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Scope {
    Global,
    Friends,
    /// This device's own results.
    Local,
}

impl Scope {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A board as a link names it, which may leave the day open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLink {
    pub board: BoardId,
    pub scope: Scope,
    pub day: Option<Day>,
    pub period: Period,
    /// `None` goes on leading to the newest.
    pub rules: Option<u32>,
}

impl Default for BoardLink {
    fn default() -> Self {
        Self {
            board: BoardId::Mode(Mode::default()),
            scope: Scope::Global,
            day: None,
            period: Period::Week,
            rules: None,
        }
    }
}

impl BoardLink {
    pub fn on(self, today: Day) -> BoardQuery {
        let Self { board, scope, day, period, rules } = self;
        let (day, rules) = (day.unwrap_or(today.max(Day(1))), rules.unwrap_or(board.mode().newest_rules()));
        BoardQuery { board, scope, day, period, rules }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardQuery {
    pub board: BoardId,
    pub scope: Scope,
    /// Only a Daily's board has one.
    pub day: Day,
    /// Only the other boards have one.
    pub period: Period,
    pub rules: u32,
}

impl BoardQuery {
    /// The one that a result belongs on.
    pub fn for_result(&GameResult { mode, rules, day, .. }: &GameResult) -> Self {
        BoardLink { board: BoardId::Mode(mode), rules: Some(rules), ..BoardLink::default() }.on(day)
    }

    /// The same view of another board, under its newest rules.
    pub fn for_board(self, board: BoardId) -> Self {
        Self { board, rules: board.mode().newest_rules(), ..self }
    }

    pub fn has_newest_rules(self) -> bool {
        self.rules == self.board.mode().newest_rules()
    }

    pub fn link(self) -> BoardLink {
        let Self { board, scope, day, period, rules } = self;
        let (day, rules) = (board.is_daily().then_some(day), (!self.has_newest_rules()).then_some(rules));
        BoardLink { board, scope, day, period, rules }
    }
}
