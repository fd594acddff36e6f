//! `wordkiln copy`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::database::block_on;
use super::output::Outcome;
use crate::server::{self, Location};

#[derive(clap::Args)]
pub struct CopyArguments {
    /// The SQLite file
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// The postgres:// address of a database with no players
    #[arg(long, env = "WORDKILN_DB", hide_env_values = true, value_name = "URL")]
    to: String,
}

pub fn run(CopyArguments { from, to }: CopyArguments) -> Outcome {
    let Ok(Location::Postgres(to)) = to.parse() else { return Err("--to must be a postgres:// address".into()) };
    block_on(async {
        let counts = server::copy(&from, &to).await.map_err(|error| format!("nothing was copied: {error}"))?;
        Ok(counts.iter().try_for_each(|(table, count)| writeln!(io::stdout(), "Copied {table}: {count}"))?)
    })
}
