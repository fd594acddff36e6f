//! `wordkiln serve`.

use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tracing::level_filters::LevelFilter;

use super::database::{DatabaseFlag, block_on};
use super::output::Outcome;
use crate::api::{OwnerKey, Settings};
use crate::server::{self, Database, Leaderboard, Site};

#[derive(clap::Args)]
pub struct ServeArguments {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "WORDKILN_BIND", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    bind: String,
    #[command(flatten)]
    database: DatabaseFlag,
    /// Serve the site from this folder, in place of the one inside the program
    #[arg(long, env = "WORDKILN_SITE", value_name = "DIR")]
    site: Option<PathBuf>,
    /// The most connections to Postgres
    #[arg(long, env = "WORDKILN_DB_CONNECTIONS", value_name = "N", default_value = "8")]
    db_connections: NonZeroU16,
    /// The most clients connected at once; the longest silent makes way for a new one
    #[arg(long, env = "WORDKILN_MAX_CONNECTIONS", value_name = "N", default_value = "1000")]
    max_connections: NonZeroU16,
    /// The most replays at once [default: one for each core]
    #[arg(long, env = "WORDKILN_REPLAY_THREADS", value_name = "N")]
    replay_threads: Option<NonZeroU16>,
    /// Seconds that a request may take, and that a client may stay silent
    #[arg(long, env = "WORDKILN_TIMEOUT_SECONDS", value_name = "N", default_value = "30")]
    timeout_seconds: NonZeroU16,
    /// What to log on standard error: off, error, warn or info
    #[arg(long, env = "WORDKILN_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: ServeArguments) -> Outcome {
    let logs = tracing_subscriber::fmt().json().flatten_event(true).with_target(false).log_internal_errors(false);
    logs.with_max_level(arguments.log_level).with_writer(io::stderr).init();
    block_on(async {
        let owner_key = OwnerKey::parse(std::env::var_os(OwnerKey::VARIABLE).map(|key| key.to_string_lossy().into()))?;
        let settings = Settings { owner_key, ..arguments.settings };
        let site = Site::new(arguments.site)?;
        if site.is_empty() {
            tracing::warn!("this build holds no site, so only the API is served; pass --site DIR for the rest");
        }
        let bind = arguments.bind.trim();
        let listener = server::listen(bind).await.map_err(|error| format!("cannot listen on {bind}: {error}"))?;
        let database = Database::create(&arguments.database.location()?, arguments.db_connections.get().into()).await?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let replay_threads = arguments.replay_threads.map_or_else(cores, |threads| threads.get().into());
        let leaderboard = Arc::new(Leaderboard::new(database, settings, replay_threads));
        let timeout = Duration::from_secs(arguments.timeout_seconds.get().into());
        let router = server::router(leaderboard.clone(), site, timeout);

        let stop = server::stop_signal()?;
        writeln!(io::stdout(), "Wordkiln is at http://{}", listener.local_addr()?)?;
        server::serve(listener, router, arguments.max_connections.get().into(), timeout, stop).await;
        leaderboard.close().await;
        Ok(())
    })
}
