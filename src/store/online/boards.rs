//! Which leaderboard is meant, in a link and in a call, and the calls on its rows.

use strum::{IntoStaticStr, VariantArray};

use super::account::Account;
use super::api::Call;
use crate::api::{Board, BoardId, Code, Period, Player, Report, Row};
use crate::engine::{Day, Mode, Ranking, Record};
use crate::formats::{Address, GameResult, Performance};
use crate::store::failure::Failure;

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
    /// Only the other boards have one.
    pub period: Period,
    pub rules: u32,
}

impl BoardQuery {
    /// Everyone's board under the newest rules: that day's, or this week's.
    pub fn global(mode: Mode, day: Day) -> Self {
        let (board, rules) = (BoardId::Mode(mode), mode.newest_rules());
        Self { board, scope: Scope::Global, day, period: Period::Week, rules }
    }

    /// What an address leaves out, or gets wrong, is as on today's global board of the first Daily.
    pub fn of(address: &Address, today: Day) -> Self {
        let board = address.parameter("mode").and_then(BoardId::named).unwrap_or(BoardId::Mode(Mode::default()));
        let usual = Self::global(board.mode(), address.day().unwrap_or(today.max(Day(1))));
        let is_scope =
            |scope: &Scope| address.parameter("scope").is_some_and(|own| own.eq_ignore_ascii_case(scope.name()));
        let rules = address.parameter("rules").and_then(|rules| rules.parse().ok());
        Self {
            board,
            scope: Scope::VARIANTS.iter().copied().find(is_scope).unwrap_or(usual.scope),
            period: address.parameter("period").and_then(Period::named).unwrap_or(usual.period),
            rules: rules.filter(|rules| board.rules().contains(rules)).unwrap_or(usual.rules),
            ..usual
        }
    }

    /// The one that a result belongs on.
    pub fn for_result(result: &GameResult) -> Self {
        Self { rules: result.rules, ..Self::global(result.mode, result.day) }
    }

    /// The same view of another board, under its newest rules.
    pub fn for_board(self, board: BoardId) -> Self {
        Self { board, rules: board.mode().newest_rules(), ..self }
    }

    pub fn has_newest_rules(self) -> bool {
        self.rules == self.board.mode().newest_rules()
    }

    /// For the API.
    pub fn parameters(self) -> String {
        format!("{}&rules={}", self.mode_and_time(), self.rules)
    }

    /// A link to the newest rules names none, so that it goes on leading to the newest.
    pub fn href(self) -> String {
        let parameters = if self.has_newest_rules() { self.mode_and_time() } else { self.parameters() };
        format!("#/leaderboard?{parameters}&scope={}", self.scope.name().to_ascii_lowercase())
    }

    fn mode_and_time(self) -> String {
        let time =
            if self.board.is_daily() { format!("day={}", self.day) } else { format!("period={}", self.period.id()) };
        format!("mode={}&{time}", self.board.id())
    }
}

/// What a player can ask the owner to look at, by its id.
#[derive(Clone)]
pub enum Reported {
    Row(u64),
    Group(String),
}

impl Account {
    /// `query` is the part of the address after the question mark.
    pub async fn board(self, query: &str) -> Result<Board, Failure> {
        let board: Board = self.read(format!("leaderboard?{query}")).await?;
        if self.hear_owner_acts(&board.owner_acts) {
            // For the new name and groups. Failing that, a later call brings them.
            let _ = self.refresh().await;
        }
        Ok(board)
    }

    pub async fn record(self, id: u64) -> Result<Record, Failure> {
        self.read(format!("scores/{id}")).await
    }

    pub async fn report(self, subject: Reported, reason: String) -> Result<(), Failure> {
        let path = match subject {
            Reported::Row(id) => format!("scores/{id}/report"),
            Reported::Group(id) => format!("groups/{id}/report"),
        };
        self.ask::<Report>(Call::new("POST", path).with(&Report { reason })).await.map(drop)
    }

    /// The player with a public id, if there is one.
    pub async fn find_player(self, id: &str) -> Result<Option<Player>, Failure> {
        match self.read(format!("players/{id}")).await {
            Err(Failure::Refused { code: Code::UnknownPlayer, .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }
}

/// A row of a mode's board as a result. `None` for a loss.
pub fn result_of(row: &Row, mode: Mode) -> Option<Performance> {
    Some(match mode.ranking() {
        Ranking::Guesses => Performance::Solved { guesses: row.guesses.filter(|_| row.won)?, moves: row.moves },
        Ranking::Moves => row.won.then_some(Performance::Moves(row.moves))?,
        Ranking::Score => Performance::Score(row.score),
        Ranking::Time => Performance::Time { ms: row.duration_ms? },
    })
}
