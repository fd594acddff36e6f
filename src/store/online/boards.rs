//! The calls on a leaderboard and its rows.

use super::account::Account;
use super::api::ApiCall;
use crate::api::{Board, Code, PublicPlayer, Report, Row};
use crate::engine::{Mode, Ranking, Record};
use crate::formats::Performance;
use crate::links::BoardQuery;
use crate::store::call_error::CallError;

/// What a player can ask the owner to look at, by its id.
#[derive(Clone)]
pub enum Reported {
    Row(u64),
    Group(String),
}

impl Account {
    /// Fails as any call would if this copy of the site has no server, or that is out of reach.
    pub async fn check_server(self) -> Result<(), CallError> {
        self.api.send(ApiCall::new("GET", "health"), None).await.map(drop)
    }

    /// Of everyone, or only of the player's group mates and `players`, whose ids are joined by commas.
    pub async fn board(self, query: BoardQuery, players: Option<String>) -> Result<Board, CallError> {
        let BoardQuery { board, day, period, rules, lang, .. } = query;
        let lang = board.mode().language(lang).unless_english().map(|lang| format!("&lang={lang}")).unwrap_or_default();
        let time = if board.is_daily() { format!("day={day}") } else { format!("period={}", period.id()) };
        let players = players.map(|players| format!("&players={players}&mates=1")).unwrap_or_default();
        let board: Board =
            self.read(format!("leaderboard?mode={}&{time}&rules={rules}{lang}{players}", board.id())).await?;
        if self.hear_owner_acts(&board.owner_acts) {
            // For the new name and groups. Failing that, a later call brings them.
            let _ = self.refresh().await;
        }
        Ok(board)
    }

    pub async fn record(self, id: u64) -> Result<Record, CallError> {
        self.read(format!("scores/{id}")).await
    }

    pub async fn report(self, subject: Reported, reason: String) -> Result<(), CallError> {
        let path = match subject {
            Reported::Row(id) => format!("scores/{id}/report"),
            Reported::Group(id) => format!("groups/{id}/report"),
        };
        self.ask::<Report>(ApiCall::new("POST", path).with(&Report { reason })).await.map(drop)
    }

    /// The player with a public id, if there is one.
    pub async fn find_player(self, id: &str) -> Result<Option<PublicPlayer>, CallError> {
        match self.read(format!("players/{id}")).await {
            Err(CallError::Refused { code: Code::UnknownPlayer, .. }) => Ok(None),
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
