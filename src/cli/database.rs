//! The `--db` flag, and the database as a command uses it.

use super::output::Outcome;
use crate::api::Moderator;
use crate::server::{Database, Location, ServerError, now_ms};

#[derive(clap::Args)]
pub struct DatabaseFlag {
    /// An SQLite file, or a postgres:// address
    #[arg(long, env = "WORDKILN_DB", hide_env_values = true, value_name = "FILE|URL", default_value = "wordkiln.db")]
    db: String,
}

impl DatabaseFlag {
    /// Not left to clap, whose error would repeat a mistyped address with its password.
    pub fn location(&self) -> Result<Location, String> {
        self.db.parse()
    }

    /// Opens the database for one piece of work.
    pub fn open(&self, work: impl AsyncFnOnce(&Database) -> Result<(), ServerError>) -> Outcome {
        block_on(async {
            let database = Database::open(&self.location()?).await?;
            let outcome = work(&database).await;
            database.close().await;
            outcome
        })
    }

    pub fn moderate(&self, work: impl AsyncFnOnce(Moderator<Database>) -> Result<(), ServerError>) -> Outcome {
        self.open(async |database| work(Moderator { database, now_ms: now_ms() }).await)
    }
}

pub fn block_on(work: impl Future<Output = Result<(), ServerError>>) -> Outcome {
    tokio::runtime::Runtime::new()?.block_on(work).map_err(|error| error as _)
}
