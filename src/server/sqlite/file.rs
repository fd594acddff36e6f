//! A database file: opening it, bringing it up to this release's format, and backing it up.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::server::error::{NO_LEADERBOARD, ServerError};

/// The file's `user_version` says how many of these it has had.
const MIGRATIONS: [&str; 4] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];
/// "WKLN", in the file's header.
const APPLICATION_ID: i64 = 0x574b_4c4e;
/// SQLite's own wait grows to 100 ms, and would miss the rests that `wordkiln prune` takes.
const BUSY_WAIT: Duration = Duration::from_millis(1);
const BUSY_TRIES: i32 = 3_000;
/// Room for every statement of the API's.
const CACHED_STATEMENTS: usize = 160;

/// With full syncs, an acknowledged score also survives a power cut. macOS has a second switch for that.
pub fn connect(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_handler(Some(wait_to_retry))?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // Otherwise SQLite compiles a statement anew whenever it has an argument that might change its plan.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch("pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on")?;
    Ok(connection)
}

fn wait_to_retry(tries: i32) -> bool {
    std::thread::sleep(BUSY_WAIT);
    tries < BUSY_TRIES
}

/// SQLite does not wait for this by itself, and two servers that start on a new file both ask for it.
pub fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let is_busy = |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
    let mut tries = 0;
    loop {
        match connection.execute_batch("pragma journal_mode = wal") {
            Err(error) if is_busy(&error) && wait_to_retry(tries) => tries += 1,
            outcome => return outcome,
        }
    }
}

/// The migrations share one transaction, so a file has had all of them or none.
pub fn open(path: &Path, create: bool) -> Result<Connection, ServerError> {
    let creation = if create { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | creation)?;
    let format = format_of(&connection)?;
    if format == 0 && !create {
        return Err(NO_LEADERBOARD.into());
    }
    if format < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another server may have been quicker.
        for migration in &MIGRATIONS[format_of(&transaction)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        transaction.commit()?;
    }
    if format == 0 {
        tracing::warn!(file = %std::path::absolute(path)?.display(), "there was no database, so a new one has been made");
    }
    Ok(connection)
}

/// 0 for an empty file. Another program's file, or a later release's, is refused before anything is written to it.
fn format_of(connection: &Connection) -> Result<usize, ServerError> {
    let sql = "select application_id, user_version, (select count(*) = 0 from sqlite_schema)
               from pragma_application_id, pragma_user_version";
    let (application, format, is_empty): (i64, i64, bool) = connection.query_row(sql, [], |row| row.try_into())?;
    match usize::try_from(format) {
        _ if is_empty => Ok(0),
        _ if application != APPLICATION_ID => Err("it belongs to another program".into()),
        Ok(format) if format <= MIGRATIONS.len() => Ok(format),
        _ => {
            Err(format!("it has format {format}, from a later release; this one reads up to {}", MIGRATIONS.len())
                .into())
        }
    }
}

/// Copies one moment of a database that may be in use. The copy appears whole or not at all.
pub fn back_up(source: &Path, target: &Path) -> Result<(), ServerError> {
    if target.exists() {
        return Err(format!("{} already exists", target.display()).into());
    }
    let connection = connect(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if format_of(&connection)? == 0 {
        return Err(NO_LEADERBOARD.into());
    }
    let partial = target.with_added_extension(format!("partial-{}", std::process::id()));
    let copy = || {
        connection.execute("vacuum into ?", [partial.to_str().ok_or("the copy's name is not UTF-8")?])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        Ok::<_, ServerError>(std::fs::rename(&partial, target)?)
    };
    copy().inspect_err(|_| drop(std::fs::remove_file(&partial)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_switch_to_a_write_ahead_log_waits_for_another_writer() {
        let path = std::env::temp_dir().join(format!("wordkiln-switch-{}.db", std::process::id()));
        let (own, other) = (open(&path, true).unwrap(), open(&path, true).unwrap());
        other.execute_batch("begin immediate").unwrap();
        let writing = std::thread::spawn(move || {
            std::thread::sleep(50 * BUSY_WAIT);
            other.execute_batch("commit").unwrap();
        });
        let switched = use_write_ahead_log(&own);
        writing.join().unwrap();
        drop(own);
        std::fs::remove_file(path).unwrap();
        switched.unwrap();
    }
}
