//! Which leaderboard is meant.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::api::{BoardId, Period};
use crate::engine::{Day, Kind, Language, Mode};
use crate::formats::GameResult;
use crate::locale::t;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum Scope {
    Global,
    Friends,
    /// This device's own results.
    Local,
}

impl Scope {
    pub fn name(self) -> &'static str {
        match self {
            Self::Global => t!("Global"),
            Self::Friends => t!("Friends"),
            Self::Local => t!("Local"),
        }
    }
}

impl BoardId {
    /// Among all the boards.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) if mode.kind() == Kind::Merge && !mode.is_daily() => mode.name(),
            Self::Mode(mode) => mode.full_name(),
            Self::RarestWords => t!("Rarest words"),
        }
    }

    /// Among those of its game.
    pub fn short_name(self) -> &'static str {
        if let Self::Mode(mode) = self { mode.name() } else { self.name() }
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
    /// `None` is that of the player's own words.
    pub lang: Option<Language>,
}

impl Default for BoardLink {
    fn default() -> Self {
        Self {
            board: BoardId::Mode(Mode::default()),
            scope: Scope::Global,
            day: None,
            period: Period::Week,
            rules: None,
            lang: None,
        }
    }
}

impl BoardLink {
    pub fn on(self, today: Day, words: Language) -> BoardQuery {
        let Self { board, scope, day, period, rules, lang } = self;
        let (day, rules) = (day.unwrap_or(today.max(Day(1))), rules.unwrap_or(board.mode().newest_rules()));
        BoardQuery {
            board,
            scope,
            day,
            period,
            rules,
            lang: lang.filter(|_| board.mode().kind() == Kind::Word).unwrap_or(words),
        }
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
    /// Only Word's board has one. The others keep it for the way back.
    pub lang: Language,
}

impl BoardQuery {
    /// The one that a result belongs on.
    pub fn for_result(&GameResult { mode, rules, day, lang, .. }: &GameResult) -> Self {
        BoardLink { board: BoardId::Mode(mode), rules: Some(rules), ..BoardLink::default() }.on(day, lang)
    }

    /// The same view of another board, under its newest rules.
    pub fn for_board(self, board: BoardId) -> Self {
        Self { board, rules: board.mode().newest_rules(), ..self }
    }

    pub fn has_newest_rules(self) -> bool {
        self.rules == self.board.mode().newest_rules()
    }

    pub fn link(self) -> BoardLink {
        let Self { board, scope, day, period, rules, lang } = self;
        let (day, rules) = (board.is_daily().then_some(day), (!self.has_newest_rules()).then_some(rules));
        BoardLink { board, scope, day, period, rules, lang: Some(board.mode().language(lang)) }
    }
}
