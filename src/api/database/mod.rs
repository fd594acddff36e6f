//! How the API speaks to a database.
//!
//! Nearly all of it is a `Query` or a `Statement`: SQL that SQLite and PostgreSQL both understand. Where one round trip
//! matters, as in posting, boards and pruning, it is a `Call`, which each dialect implements for itself.

mod call;
mod column;
mod connection;
mod query;

pub use call::Call;
pub use column::{Json, flag};
pub use connection::{Connection, Lock, Message, Pool, Transaction, Unavailable};
pub use query::{Count, Id, Query, Statement};

/// What `wordkiln.schema_version()` answers once `POSTGRES_SCHEMA` has run.
pub const SCHEMA_VERSION: i32 = 4;
pub const POSTGRES_SCHEMA: &str = include_str!("../../../schema.sql");
