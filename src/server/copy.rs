//! Moves a leaderboard from SQLite to Postgres.
//!
//! The two have the same tables and columns, so a new table is copied with no change here. Postgres reads each value
//! from its text. A column whose name ends in `_at` is a Unix time in SQLite, and a timestamp in Postgres.

use std::path::Path;

use rusqlite::types::ValueRef;
use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, Connection, PgConnection, query, query_scalar, raw_sql};

use super::sqlite::file;
use super::{ServerError, postgres};
use crate::engine::Day;

/// In the order of their creation, which puts a table after those that it refers to. The limits start afresh.
const TABLES: &str =
    "select name from sqlite_schema where type = 'table' and name not in ('sqlite_sequence', 'meters', 'marks')
     and name not like 'sqlite_stat%' order by rowid";
const BATCH_BYTES: usize = 1 << 20;

/// Copies one moment of the file, in one transaction, and gives each table's number of rows.
pub async fn copy(from: &Path, to: &str) -> Result<Vec<(String, u64)>, ServerError> {
    let mut source = file::open(from, false).map_err(|error| format!("cannot open {}: {error}", from.display()))?;
    let source = source.transaction()?;
    let mut target = postgres::connect(&postgres::parse(to)?, true).await?;
    let mut target = target.begin().await?;
    raw_sql("set local statement_timeout = 0; lock table wordkiln.players").execute(&mut *target).await?;
    if query_scalar("select exists(select from wordkiln.players)").fetch_one(&mut *target).await? {
        return Err("the Postgres database already has players".into());
    }

    let tables: Vec<String> = source.prepare(TABLES)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut counts = Vec::new();
    for table in tables {
        // What the triggers would derive is copied as it stands.
        let before = format!("delete from wordkiln.{table}; alter table wordkiln.{table} disable trigger user");
        raw_sql(AssertSqlSafe(before)).execute(&mut *target).await?;
        let count = copy_rows(&source, &mut target, &table).await?;
        let after = format!("alter table wordkiln.{table} enable trigger user; analyze wordkiln.{table}");
        raw_sql(AssertSqlSafe(after)).execute(&mut *target).await?;
        continue_ids(&source, &mut target, &table).await?;
        counts.push((table, count));
    }
    target.commit().await?;
    Ok(counts)
}

async fn copy_rows(source: &rusqlite::Connection, target: &mut PgConnection, table: &str) -> Result<u64, ServerError> {
    let mut select = source.prepare(&format!("select * from {table}"))?;
    let (mut rows, mut count) = (select.query([])?, 0);
    loop {
        let mut batch = String::new();
        while batch.len() < BATCH_BYTES
            && let Some(row) = rows.next()?
        {
            batch += &format!(",{}", to_json(row)?);
        }
        let Some(objects) = batch.strip_prefix(',') else { return Ok(count) };
        let insert = format!(
            "insert into wordkiln.{table} overriding system value
             select * from json_populate_recordset(null::wordkiln.{table}, $1::json)"
        );
        count += query(AssertSqlSafe(insert)).bind(format!("[{objects}]")).execute(&mut *target).await?.rows_affected();
    }
}

fn to_json(row: &rusqlite::Row) -> Result<Value, ServerError> {
    let mut object = Map::new();
    for (index, name) in row.as_ref().column_names().enumerate() {
        let value = match row.get_ref(index)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(seconds) if name.ends_with("_at") => timestamp(seconds).into(),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Blob(bytes) => format!("\\x{}", hex::encode(bytes)).into(),
            text => text.as_str()?.into(),
        };
        object.insert(name.to_owned(), value);
    }
    Ok(object.into())
}

fn timestamp(seconds: i64) -> String {
    let date = Day::at_unix_seconds(seconds).date();
    format!("{date} {:02}:{:02}:{:02}Z", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}

/// New rows take ids after all that the file has given out, even to rows that it no longer has.
async fn continue_ids(
    source: &rusqlite::Connection,
    target: &mut PgConnection,
    table: &str,
) -> Result<(), ServerError> {
    if source.column_exists(None, table, "id")? {
        let highest = format!(
            "select coalesce((select seq from sqlite_sequence where name = '{table}'), max(id), 0) from {table}"
        );
        let highest: i64 = source.query_row(&highest, [], |row| row.get(0))?;
        let restart = format!("alter table wordkiln.{table} alter id restart with {}", highest + 1);
        raw_sql(AssertSqlSafe(restart)).execute(target).await?;
    }
    Ok(())
}
