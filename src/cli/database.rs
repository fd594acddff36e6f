//! The `--db` flag, and the owner's two commands on a database: `backup` and `hide`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Outcome;
use crate::scores::database::Call;
use crate::scores::parse_player_id;
use crate::server::{Database, Failure, Location, Sqlite};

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
pub struct Hide {
    #[command(flatten)]
    database: DatabaseFlag,
    /// Put the player back on the boards
    #[arg(long)]
    undo: bool,
    /// The player's public id, as a board's rows give it
    #[arg(value_parser = parse_player_id)]
    player: String,
}

pub fn backup(arguments: Backup) -> Outcome {
    block_on(async {
        let location = arguments.database.location()?;
        let Location::File(source) = &location else {
            return Err("this command copies an SQLite file; for Postgres, use pg_dump --schema wordkiln".into());
        };
        let copied = Sqlite::back_up(source, &arguments.copy).await;
        copied.map_err(|error| format!("cannot back up {location}: {error}"))?;
        Ok(writeln!(io::stdout(), "Copied {} to {}", source.display(), arguments.copy.display())?)
    })
}

pub fn hide(Hide { database, undo, player }: Hide) -> Outcome {
    block_on(async {
        let database = Database::open(&database.location()?).await?;
        let answer = database.call(Call::Hide { player: player.clone(), hidden: !undo }).await;
        database.close().await;
        let name: Option<String> = serde_json::from_str(&answer?)?;
        let name = name.ok_or_else(|| format!("no player has the id {player}"))?;
        Ok(writeln!(io::stdout(), "{name} ({player}) is {} the boards", if undo { "back on" } else { "off" })?)
    })
}

pub fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Outcome {
    tokio::runtime::Runtime::new()?.block_on(work).map_err(|error| error as _)
}
