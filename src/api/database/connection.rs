//! What a database must do: take a message, by itself or as part of a transaction.

use serde::Serialize;
use serde_json::Value;

/// The database or the host could not do its part, for this reason. It is for the log, and never for the caller.
#[derive(Clone, Debug)]
pub struct Unavailable(pub String);

/// A message `x` is the function `api_x` of schema.sql, and a script in src/server/sqlite.
#[derive(Debug, Serialize)]
pub struct Message {
    pub name: &'static str,
    pub arguments: Value,
}

impl Message {
    pub fn new(name: &'static str, arguments: &impl Serialize) -> Self {
        Self { name, arguments: serde_json::to_value(arguments).expect("the API's types are plain data") }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

/// What a transaction is about, and waits for. Take a player's before a group's, and both before any meter.
///
/// SQLite has one writer, and needs none of them.
#[derive(Serialize)]
#[serde(tag = "of", rename_all = "snake_case")]
pub enum Lock {
    /// For a change that moves or deletes a player or their scores. While any other is held, neither can happen.
    Everything,
    /// The player as whom a key acts, or else the one that it would make.
    Player {
        key_hash: String,
        first_id: String,
    },
    Group {
        id: i64,
    },
    /// For a write that depends on nothing that it reads.
    Nothing,
}

impl From<Lock> for Message {
    fn from(lock: Lock) -> Self {
        Self::new("lock", &lock)
    }
}

pub trait Connection {
    /// Gives the answer as JSON.
    fn send(&self, message: Message) -> impl Future<Output = Result<String, Unavailable>>;
}

/// Each message that it is sent is a transaction of its own.
pub trait Pool: Connection {
    type Transaction: Transaction;

    /// Until the transaction ends, its holder must send nothing to the pool, which may have to wait for it.
    fn begin(&self, lock: Lock) -> impl Future<Output = Result<Self::Transaction, Unavailable>>;
}

/// Dropping it takes back all that it did.
pub trait Transaction: Connection {
    fn commit(self) -> impl Future<Output = Result<(), Unavailable>>;
}
