//! The `--db` flag, and the commands that look after a whole database: `backup`, `copy` and `prune`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::Outcome;
use crate::scores::MIN_KEEP_DAYS;
use crate::scores::api::{Host, Moderator, Unavailable};
use crate::scores::database::Call;
use crate::server::{self, Database, Failure, Location};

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

    /// Opens the database for one piece of the owner's work.
    pub fn moderate(&self, work: impl AsyncFnOnce(Moderator<Direct>) -> Result<(), Failure>) -> Outcome {
        block_on(async {
            let host = Direct(Database::open(&self.location()?).await?);
            let now_seconds = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() as i64;
            let outcome = work(Moderator { host: &host, now_seconds }).await;
            host.0.close().await;
            outcome
        })
    }
}

/// A database with no server in between, and so with no time limit.
pub struct Direct(Database);

impl Host for Direct {
    async fn call(&self, call: Call) -> Result<String, Unavailable> {
        self.0.call(call).await.map_err(|error| {
            let _ = writeln!(io::stderr(), "error: {error}");
            Unavailable
        })
    }

    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        Ok(work())
    }
}

#[derive(clap::Args)]
pub struct Backup {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The copy to make; it must not exist yet
    #[arg(value_name = "FILE")]
    copy: PathBuf,
}

#[derive(clap::Args)]
pub struct Transfer {
    /// The SQLite file
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// The postgres:// address of a database with no players
    #[arg(long, env = "WORDKILN_DB", hide_env_values = true, value_name = "URL")]
    to: String,
}

#[derive(clap::Args)]
pub struct Prune {
    #[command(flatten)]
    database: DatabaseFlag,
    /// Results of this many days are all kept
    #[arg(long, env = "WORDKILN_KEEP_DAYS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(MIN_KEEP_DAYS)..))]
    keep_days: u32,
}

pub fn backup(arguments: Backup) -> Outcome {
    let location = arguments.database.location()?;
    let Location::File(source) = &location else {
        return Err("this command copies an SQLite file; for Postgres, use pg_dump --schema wordkiln".into());
    };
    server::back_up(source, &arguments.copy).map_err(|error| format!("cannot back up {location}: {error}"))?;
    Ok(writeln!(io::stdout(), "Copied {} to {}", source.display(), arguments.copy.display())?)
}

pub fn copy(Transfer { from, to }: Transfer) -> Outcome {
    let Ok(Location::Postgres(to)) = to.parse() else { return Err("--to must be a postgres:// address".into()) };
    block_on(async {
        let counts = server::copy(&from, &to).await.map_err(|error| format!("nothing was copied: {error}"))?;
        Ok(counts.iter().try_for_each(|(table, count)| writeln!(io::stdout(), "Copied {table}: {count}"))?)
    })
}

pub fn prune(Prune { database, keep_days }: Prune) -> Outcome {
    database.moderate(async |moderator| {
        let mut batch = moderator.prune_some(keep_days, true).await?;
        let mut deleted = batch.deleted;
        while batch.more {
            batch = moderator.prune_some(keep_days, false).await?;
            deleted += batch.deleted;
        }
        Ok(writeln!(io::stdout(), "Results deleted: {deleted}")?)
    })
}

pub fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Outcome {
    tokio::runtime::Runtime::new()?.block_on(work).map_err(|error| error as _)
}
