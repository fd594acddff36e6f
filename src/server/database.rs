//! The choice between the two databases.
#![cfg_attr(not(feature = "full"), expect(unused_variables, reason = "only Postgres has a pool and locks"))]

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::ServerError;
#[cfg(feature = "full")]
use super::postgres::{self, Postgres};
use super::sqlite::{self, Sqlite};
use crate::api::database::{Connection, Lock, Message, Pool, Transaction, Unavailable};

/// Inside the 8 s for which the app waits.
const SERVER_TIME_LIMIT: Duration = Duration::from_secs(5);

/// The value of `--db`.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        match text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase()).as_deref() {
            Some("postgres" | "postgresql") => Ok(Self::Postgres(text.to_owned())),
            // SQLite would take the last two for a database that vanishes.
            None if !text.is_empty() && text != ":memory:" => Ok(Self::File(text.into())),
            _ => Err("the database must be the name of an SQLite file, or a postgres:// address".into()),
        }
    }
}

/// Never shows the address, which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => write!(formatter, "the database {}", path.display()),
            Self::Postgres(_) => formatter.write_str("the Postgres database"),
        }
    }
}

enum Engine {
    Sqlite(Sqlite),
    #[cfg(feature = "full")]
    Postgres(Postgres),
}

enum EngineTransaction {
    Sqlite(sqlite::SqliteTransaction),
    #[cfg(feature = "full")]
    Postgres(postgres::PostgresTransaction),
}

pub struct Database {
    engine: Engine,
    /// For each message.
    time_limit: Duration,
}

pub struct OpenTransaction {
    engine: EngineTransaction,
    time_limit: Duration,
}

impl Database {
    /// For a server. It sets the leaderboard up if it is not there. `connections` is the size of Postgres's pool.
    pub async fn create(location: &Location, connections: u32) -> Result<Self, ServerError> {
        Ok(Self { engine: connect(location, true, connections).await?, time_limit: SERVER_TIME_LIMIT })
    }

    /// For a command, which has nothing to do in an empty database, and may take as long as it needs.
    pub async fn open(location: &Location) -> Result<Self, ServerError> {
        Ok(Self { engine: connect(location, false, 1).await?, time_limit: Duration::MAX })
    }

    pub async fn close(&self) {
        match &self.engine {
            Engine::Sqlite(database) => database.close().await,
            #[cfg(feature = "full")]
            Engine::Postgres(database) => database.close().await,
        }
    }
}

impl Connection for Database {
    async fn send(&self, message: Message) -> Result<String, Unavailable> {
        match &self.engine {
            Engine::Sqlite(database) => within(self.time_limit, database.run(message)).await,
            #[cfg(feature = "full")]
            Engine::Postgres(database) => within(self.time_limit, database.run(message)).await,
        }
    }
}

impl Pool for Database {
    type Transaction = OpenTransaction;

    async fn begin(&self, lock: Lock) -> Result<OpenTransaction, Unavailable> {
        let engine = match &self.engine {
            Engine::Sqlite(database) => EngineTransaction::Sqlite(within(self.time_limit, database.begin()).await?),
            #[cfg(feature = "full")]
            Engine::Postgres(database) => {
                EngineTransaction::Postgres(within(self.time_limit, database.begin(lock.into())).await?)
            }
        };
        Ok(OpenTransaction { engine, time_limit: self.time_limit })
    }
}

impl Connection for OpenTransaction {
    async fn send(&self, message: Message) -> Result<String, Unavailable> {
        match &self.engine {
            EngineTransaction::Sqlite(transaction) => within(self.time_limit, transaction.run(message)).await,
            #[cfg(feature = "full")]
            EngineTransaction::Postgres(transaction) => within(self.time_limit, transaction.run(message)).await,
        }
    }
}

impl Transaction for OpenTransaction {
    async fn commit(self) -> Result<(), Unavailable> {
        match self.engine {
            EngineTransaction::Sqlite(transaction) => within(self.time_limit, transaction.commit()).await,
            #[cfg(feature = "full")]
            EngineTransaction::Postgres(transaction) => within(self.time_limit, transaction.commit()).await,
        }
    }
}

async fn connect(location: &Location, create: bool, connections: u32) -> Result<Engine, ServerError> {
    let engine = match location {
        Location::File(path) => Sqlite::open(path, create).map(Engine::Sqlite),
        #[cfg(feature = "full")]
        Location::Postgres(url) => Postgres::open(url, create, connections).await.map(Engine::Postgres),
        #[cfg(not(feature = "full"))]
        Location::Postgres(_) => Err("this quick build has only SQLite, and scripts/build makes one with both".into()),
    };
    engine.map_err(|error| format!("cannot open {location}: {error}").into())
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T, ServerError>>) -> Result<T, Unavailable> {
    let outcome = tokio::time::timeout(limit, work).await.unwrap_or_else(|elapsed| Err(elapsed.into()));
    outcome.map_err(|error| Unavailable(error.to_string()))
}
