//! Runs a call's script.

use sqlx::{Result, SqliteConnection, query_as};

use super::scripts;
use crate::scores::database::Call;

/// A call as SQLite takes it.
pub struct Script {
    sql: &'static str,
    arguments: String,
    pub writes: bool,
}

pub struct Outcome {
    pub answer: String,
    /// Whether what the script wrote must be taken back.
    pub undo: bool,
}

impl Script {
    pub fn of(call: &Call) -> serde_json::Result<Self> {
        let (sql, writes) = match call {
            Call::Health {} => (scripts::HEALTH, false),
            Call::Board(query) if query.players.is_some() => (scripts::FILTERED_BOARD, false),
            Call::Board(_) => (scripts::WHOLE_BOARD, false),
            Call::Record { .. } => (scripts::RECORD, false),
            Call::Admit { .. } => (scripts::ADMIT, true),
            Call::Save(_) => (scripts::SAVE, true),
            Call::Rename { .. } => (scripts::RENAME, true),
            Call::Erase { .. } => (scripts::ERASE, true),
            Call::Hide { .. } => (scripts::HIDE, true),
        };
        Ok(Self { sql, arguments: serde_json::to_value(call)?["arguments"].to_string(), writes })
    }

    pub async fn run(&self, connection: &mut SqliteConnection) -> Result<Outcome> {
        let rows: Vec<(bool, String)> = query_as(self.sql).bind(&self.arguments).fetch_all(connection).await?;
        let chosen = rows.iter().find(|(undo, _)| *undo).or(rows.last());
        let (undo, answer) = chosen.cloned().unwrap_or_else(|| (false, "null".into()));
        Ok(Outcome { answer, undo })
    }
}
