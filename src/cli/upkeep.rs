//! The commands that look after a whole database: `backup` and `prune`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::database::DatabaseFlag;
use super::output::Outcome;
use crate::api::{ApiError, MIN_KEEP_DAYS, Upkeep};
use crate::server::{self, Location, now_seconds};

/// Between two steps of pruning, so that a running server can write.
const REST: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub struct BackupArguments {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The copy to make; it must not exist yet
    #[arg(value_name = "FILE")]
    copy: PathBuf,
}

#[derive(clap::Args)]
pub struct PruneArguments {
    #[command(flatten)]
    database: DatabaseFlag,
    /// Results of this many days are all kept
    #[arg(long, env = "WORDKILN_KEEP_DAYS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(MIN_KEEP_DAYS)..))]
    keep_days: u32,
}

pub fn backup(arguments: BackupArguments) -> Outcome {
    let location = arguments.database.location()?;
    let Location::File(source) = &location else {
        return Err("this command copies an SQLite file; for Postgres, use pg_dump --schema wordkiln".into());
    };
    server::back_up(source, &arguments.copy).map_err(|error| format!("cannot back up {location}: {error}"))?;
    Ok(writeln!(io::stdout(), "Copied {} to {}", source.display(), arguments.copy.display())?)
}

pub fn prune(PruneArguments { database, keep_days }: PruneArguments) -> Outcome {
    database.open(async |database| {
        let upkeep = Upkeep { database, now_seconds: now_seconds() };
        let deleted = upkeep.prune(keep_days, async || tokio::time::sleep(REST).await).await.map_err(ApiError::from)?;
        Ok(writeln!(io::stdout(), "Results deleted: {deleted}")?)
    })
}
