//! Postgres. Every message goes to the one function of schema.sql, as it does from the edge function.

use std::io::{self, ErrorKind};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgExecutor, PgPool, PgTransaction, query_scalar, raw_sql};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::error::{NO_LEADERBOARD, ServerError};
use crate::api::database::{Message, POSTGRES_SCHEMA, SCHEMA_VERSION};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_secs(1);
/// A connection that has just worked is not worth a round trip to test.
const TRUSTED_IDLE_TIME: Duration = Duration::from_secs(1);
/// Starting up or shutting down, and too many connections.
const BUSY_CODES: [&str; 2] = ["57P03", "53300"];

pub struct Postgres(PgPool);

pub struct PostgresTransaction(Mutex<PgTransaction<'static>>);

impl Postgres {
    /// With `create`, a database that is away is set up once it is back, and calls fail until then.
    pub async fn open(url: &str, create: bool, connections: u32) -> Result<Self, ServerError> {
        let options = parse(url)?;
        match connect(&options, create).await {
            Ok(connection) => connection.close().await?,
            Err(error) if create && is_away(&error) => {
                tracing::warn!(%error, "the database is away; the API will follow when it is back");
                tokio::spawn(set_up_when_back(options.clone()));
            }
            Err(error) => return Err(error),
        }
        let pool = PgPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_TIMEOUT);
        let pool = pool.test_before_acquire(false).before_acquire(|connection, state| {
            Box::pin(async move { Ok(state.idle_for < TRUSTED_IDLE_TIME || connection.ping().await.is_ok()) })
        });
        Ok(Self(pool.connect_lazy_with(options)))
    }

    pub async fn run(&self, message: Message) -> Result<String, ServerError> {
        run(&self.0, message).await
    }

    pub async fn begin(&self, lock: Message) -> Result<PostgresTransaction, ServerError> {
        let transaction = PostgresTransaction(self.0.begin().await?.into());
        transaction.run(lock).await.map(|_| transaction)
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

impl PostgresTransaction {
    pub async fn run(&self, message: Message) -> Result<String, ServerError> {
        run(&mut **self.0.lock().await, message).await
    }

    pub async fn commit(self) -> Result<(), ServerError> {
        Ok(self.0.into_inner().commit().await?)
    }
}

async fn run(executor: impl PgExecutor<'_>, message: Message) -> Result<String, ServerError> {
    let query = query_scalar("select wordkiln.answer($1, $2)").bind(SCHEMA_VERSION).bind(message.to_json());
    Ok(query.fetch_one(executor).await?)
}

/// No float is ever read, and PgBouncer refuses a client that asks for their digits.
pub fn parse(url: &str) -> Result<PgConnectOptions, ServerError> {
    Ok(url.parse::<PgConnectOptions>()?.disable_statement_logging().extra_float_digits(None))
}

/// A connection to a database that has this release's schema.
pub async fn connect(options: &PgConnectOptions, create: bool) -> Result<PgConnection, ServerError> {
    let silent = |_| sqlx::Error::Io(io::Error::new(ErrorKind::TimedOut, "it does not answer"));
    let mut connection = timeout(CONNECT_TIMEOUT, options.connect()).await.map_err(silent)??;
    match schema_version(&mut connection).await? {
        0 if !create => return Err(NO_LEADERBOARD.into()),
        ..SCHEMA_VERSION => _ = raw_sql(POSTGRES_SCHEMA).execute(&mut connection).await?,
        SCHEMA_VERSION => {}
        later => return Err(format!("it has schema {later}, from a later release than this one").into()),
    }
    Ok(connection)
}

/// Waiting would not mend a wrong password or certificate.
fn is_away(error: &ServerError) -> bool {
    match error.downcast_ref() {
        Some(sqlx::Error::Io(error)) => error.kind() != ErrorKind::InvalidData,
        Some(sqlx::Error::Database(error)) => error.code().is_some_and(|code| BUSY_CODES.contains(&&*code)),
        _ => false,
    }
}

async fn set_up_when_back(options: PgConnectOptions) {
    while let Err(error) = connect(&options, true).await {
        if !is_away(&error) {
            tracing::error!(%error, "the database cannot be used");
        }
        sleep(RETRY).await;
    }
    tracing::info!("the database is back");
}

async fn schema_version(connection: &mut PgConnection) -> sqlx::Result<i32> {
    let exists = query_scalar("select to_regprocedure('wordkiln.schema_version()') is not null");
    if exists.fetch_one(&mut *connection).await? {
        query_scalar("select wordkiln.schema_version()").fetch_one(connection).await
    } else {
        Ok(0)
    }
}
