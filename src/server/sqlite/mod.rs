//! The default database: one file, one writer, a few readers.

mod calls;
mod scripts;
mod writer;

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, SqlitePool, query, query_scalar, raw_sql};

use super::Failure;
use crate::scores::database::Call;
use calls::Script;
use writer::Writer;

/// The file's `user_version` says how many of these it has had.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];
/// "WKLN", in the file's header.
const APPLICATION_ID: i64 = 0x574b_4c4e;
/// An erased player is overwritten where that costs no extra write. The pages that could undo a call stay in memory.
const WRITER_PRAGMAS: &str =
    "pragma journal_mode = wal; pragma secure_delete = fast; pragma temp_store = memory; pragma cache_size = -16000";
const READERS: u32 = 4;
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Sqlite {
    writer: Writer,
    readers: SqlitePool,
}

impl Sqlite {
    pub async fn open(path: &Path, create: bool) -> Result<Self, Failure> {
        let mut connection = options(path).create_if_missing(create).connect().await?;
        migrate(&mut connection).await?;
        raw_sql(WRITER_PRAGMAS).execute(&mut connection).await?;
        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        Ok(Self {
            writer: Writer::start(connection),
            readers: readers.connect_lazy_with(options(path).read_only(true)),
        })
    }

    pub async fn call(&self, call: Call) -> Result<String, Failure> {
        let script = Script::of(&call)?;
        if script.writes {
            self.writer.run(script).await
        } else {
            Ok(script.run(&mut *self.readers.acquire().await?).await?.answer)
        }
    }

    /// The writer goes last, so that it folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
    }

    /// Copies one moment of a database that may be in use. The copy appears whole or not at all.
    pub async fn back_up(source: &Path, target: &Path) -> Result<(), Failure> {
        if target.exists() {
            return Err(format!("{} already exists", target.display()).into());
        }
        let mut connection = options(source).connect().await?;
        if format_of(&mut connection).await? == 0 {
            return Err("it holds no leaderboard".into());
        }
        let partial = target.with_added_extension(format!("partial-{}", std::process::id()));
        let copy = async {
            let name = partial.to_str().ok_or("the copy's name is not UTF-8")?;
            query("vacuum into ?").bind(name).execute(&mut connection).await?;
            File::options().write(true).open(&partial)?.sync_all()?;
            Ok::<_, Failure>(std::fs::rename(&partial, target)?)
        };
        copy.await.inspect_err(|_| drop(std::fs::remove_file(&partial)))?;
        Ok(connection.close().await?)
    }
}

/// With full syncs, an acknowledged score also survives a power cut.
fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT);
    options.synchronous(SqliteSynchronous::Full).disable_statement_logging()
}

/// 0 for an empty file. Another program's file, or a later release's, is refused before anything is written to it.
async fn format_of(connection: &mut SqliteConnection) -> Result<usize, Failure> {
    let application: i64 = query_scalar("pragma application_id").fetch_one(&mut *connection).await?;
    let format: i64 = query_scalar("pragma user_version").fetch_one(&mut *connection).await?;
    let is_empty: bool = query_scalar("select count(*) = 0 from sqlite_schema").fetch_one(connection).await?;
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

async fn migrate(connection: &mut SqliteConnection) -> Result<(), Failure> {
    let mut transaction = connection.begin_with("begin immediate").await?;
    let format = format_of(&mut transaction).await?;
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(format) {
        let stamp = format!("pragma application_id = {APPLICATION_ID}; pragma user_version = {};", index + 1);
        raw_sql(AssertSqlSafe(format!("{migration}{stamp}"))).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}
