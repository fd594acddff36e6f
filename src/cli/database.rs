//! The `--db` flag, and the database as a command uses it.

use std::cell::Cell;

use super::output::Outcome;
use crate::scores::api::{Host, Moderator, Unavailable};
use crate::scores::database::Call;
use crate::server::{Database, Failure, Location, now_seconds};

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
    pub fn open(&self, work: impl AsyncFnOnce(&Direct) -> Result<(), Failure>) -> Outcome {
        block_on(async {
            let host = Direct { database: Database::open(&self.location()?).await?, failure: Cell::new(None) };
            let outcome = work(&host).await;
            host.database.close().await;
            outcome.map_err(|denial| host.failure.take().unwrap_or(denial))
        })
    }

    pub fn moderate(&self, work: impl AsyncFnOnce(Moderator<Direct>) -> Result<(), Failure>) -> Outcome {
        self.open(async |host| work(Moderator { host, now_seconds: now_seconds() }).await)
    }
}

/// A database with no server in between, and so with no time limit.
pub struct Direct {
    database: Database,
    /// The API's own answer only says to try again, so the owner is given this instead.
    failure: Cell<Option<Failure>>,
}

impl Host for Direct {
    async fn call(&self, call: Call) -> Result<String, Unavailable> {
        self.database.call(call).await.map_err(|failure| {
            self.failure.set(Some(failure));
            Unavailable
        })
    }

    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        Ok(work())
    }
}

pub fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Outcome {
    tokio::runtime::Runtime::new()?.block_on(work).map_err(|error| error as _)
}
