//! Which leaderboard is meant, in a link and in a call.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Day, Mode, Ranking};
use crate::formats::{Address, GameResult};
use crate::scores::{RARE_BOARD, Row};

#[derive(Clone, Copy, PartialEq)]
pub enum BoardId {
    Mode(Mode),
    RarestWords,
}

impl BoardId {
    pub fn all() -> impl Iterator<Item = Self> {
        Mode::all().filter(|mode| mode.is_ranked()).map(Self::Mode).chain([Self::RarestWords])
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.id(),
            Self::RarestWords => RARE_BOARD,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.spec().board.as_ref().map_or(mode.name(), |board| board.name),
            Self::RarestWords => "Rarest words",
        }
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Mode(mode) if mode.is_daily())
    }
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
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

#[derive(Clone, Copy, PartialEq)]
pub struct BoardQuery {
    pub board: BoardId,
    pub scope: Scope,
    /// Only a Daily's board has one.
    pub day: Day,
}

impl BoardQuery {
    pub fn global(mode: Mode, day: Day) -> Self {
        Self { board: BoardId::Mode(mode), scope: Scope::Global, day }
    }

    /// What an address leaves out, or gets wrong, is today's global board of the first Daily.
    pub fn of(address: &Address, today: Day) -> Self {
        let asks_for = |name, value: &str| address.parameter(name).is_some_and(|own| own.eq_ignore_ascii_case(value));
        Self {
            board: BoardId::all().find(|board| asks_for("mode", board.id())).unwrap_or(BoardId::Mode(Mode::default())),
            scope: *Scope::VARIANTS.iter().find(|scope| asks_for("scope", scope.name())).unwrap_or(&Scope::Global),
            day: address.day().unwrap_or(today.max(Day(1))),
        }
    }

    /// The parameters that links and the API share.
    pub fn parameters(self) -> String {
        let day = if self.board.is_daily() { format!("&day={}", self.day) } else { String::new() };
        format!("mode={}{day}", self.board.id())
    }

    pub fn href(self) -> String {
        format!("#/leaderboard?{}&scope={}", self.parameters(), self.scope.name().to_ascii_lowercase())
    }
}

/// A row of a mode's board as a result. `None` for a loss.
pub fn result_of(row: &Row, mode: Mode) -> Option<GameResult> {
    Some(match mode.ranking() {
        Ranking::Guesses => GameResult::Solved { guesses: row.guesses.filter(|_| row.won)?, moves: row.moves },
        Ranking::Moves => row.won.then_some(GameResult::Moves(row.moves))?,
        Ranking::Score => GameResult::Score(row.score),
        Ranking::Time => GameResult::Time { ms: row.duration_ms? },
    })
}
