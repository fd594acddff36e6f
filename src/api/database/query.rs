//! SQL that both dialects understand, with the types of its arguments and of its rows.
//!
//! `$1`, `$2` and so on are the fields of a tuple, or `$1` is a lone argument. They are numbers, text, booleans or
//! null, and travel apart from the SQL. A row's fields are its columns, by name.

use std::marker::PhantomData;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::call::ask;
use super::connection::{Connection, Message, Transaction, Unavailable};

/// It gives rows. One that also writes, by way of `returning`, needs a transaction.
///
/// ```
/// use wordkiln::api::database::{Count, Query};
///
/// const SEATS_TAKEN: Query<i64, Count> = Query::new("select count(*) as count from members where group_id = $1");
/// ```
pub struct Query<Arguments, Row> {
    sql: &'static str,
    types: PhantomData<fn() -> (Arguments, Row)>,
}

/// It only writes.
pub struct Statement<Arguments>(Query<Arguments, ()>);

#[derive(Deserialize)]
pub struct Id {
    pub id: i64,
}

#[derive(Deserialize)]
pub struct Count {
    pub count: usize,
}

impl<Arguments, Row> Query<Arguments, Row> {
    pub const fn new(sql: &'static str) -> Self {
        Self { sql, types: PhantomData }
    }
}

impl<Arguments: Serialize, Row: DeserializeOwned> Query<Arguments, Row> {
    pub async fn all(self, database: &impl Connection, arguments: Arguments) -> Result<Vec<Row>, Unavailable> {
        ask(database, message("query", self.sql, [arguments]), self.sql).await
    }

    pub async fn first(self, database: &impl Connection, arguments: Arguments) -> Result<Option<Row>, Unavailable> {
        Ok(self.all(database, arguments).await?.into_iter().next())
    }

    pub async fn one(self, database: &impl Connection, arguments: Arguments) -> Result<Row, Unavailable> {
        let sql = self.sql;
        self.first(database, arguments).await?.ok_or_else(|| Unavailable(format!("`{sql}` gave no row")))
    }
}

impl<Arguments> Statement<Arguments> {
    pub const fn new(sql: &'static str) -> Self {
        Self(Query::new(sql))
    }
}

impl<Arguments: Serialize> Statement<Arguments> {
    pub async fn run(self, transaction: &impl Transaction, arguments: Arguments) -> Result<(), Unavailable> {
        self.run_each(transaction, vec![arguments]).await
    }

    /// One after another, with the same arguments.
    pub async fn run_all<const COUNT: usize>(
        statements: [Self; COUNT],
        transaction: &impl Transaction,
        arguments: Arguments,
    ) -> Result<(), Unavailable>
    where
        Arguments: Copy,
    {
        for statement in statements {
            statement.run(transaction, arguments).await?;
        }
        Ok(())
    }

    /// Once for each, in one round trip.
    pub async fn run_each(self, transaction: &impl Transaction, each: Vec<Arguments>) -> Result<(), Unavailable> {
        if !each.is_empty() {
            ask::<IgnoredAny>(transaction, message("statement", self.0.sql, each), self.0.sql).await?;
        }
        Ok(())
    }
}

fn message(name: &'static str, sql: &str, each: impl IntoIterator<Item = impl Serialize>) -> Message {
    let listed = |arguments| match json!(arguments) {
        tuple @ Value::Array(_) => tuple,
        lone => json!([lone]),
    };
    Message { name, arguments: json!({ "sql": sql, "each": each.into_iter().map(listed).collect::<Value>() }) }
}
