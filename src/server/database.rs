//! The choice between the two databases.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::Failure;
use super::postgres::Postgres;
use super::sqlite::Sqlite;
use crate::scores::database::Call;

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

pub enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Database {
    /// Sets the leaderboard up if it is not there. `connections` is the size of Postgres's pool.
    pub async fn create(location: &Location, connections: u32) -> Result<Self, Failure> {
        Self::connect(location, true, connections).await
    }

    /// For a command that has nothing to do in an empty database.
    pub async fn open(location: &Location) -> Result<Self, Failure> {
        Self::connect(location, false, 1).await
    }

    async fn connect(location: &Location, create: bool, connections: u32) -> Result<Self, Failure> {
        let database = match location {
            Location::File(path) => Sqlite::open(path, create).map(Self::Sqlite),
            Location::Postgres(url) => Postgres::open(url, create, connections).await.map(Self::Postgres),
        };
        database.map_err(|error| format!("cannot open {location}: {error}").into())
    }

    pub async fn call(&self, call: Call) -> Result<String, Failure> {
        match self {
            Self::Sqlite(database) => database.call(call).await,
            Self::Postgres(database) => database.call(call).await,
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(database) => database.close().await,
            Self::Postgres(database) => database.close().await,
        }
    }
}
