//! Postgres. Its logic is in schema.sql, where the edge function finds it too.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, query_scalar, raw_sql};

use super::Failure;
use crate::scores::database::Call;

const SCHEMA: &str = include_str!("../../schema.sql");
/// What `wordkiln.schema_version()` answers once `SCHEMA` has run.
const SCHEMA_VERSION: i32 = 1;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has just worked is not worth a round trip to test.
const TRUSTED_IDLE_TIME: Duration = Duration::from_secs(1);

pub struct Postgres(PgPool);

impl Postgres {
    pub async fn open(url: &str, create: bool, connections: u32) -> Result<Self, Failure> {
        let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect());
        let mut connection = connecting.await.map_err(|_| "it does not answer")??;
        match schema_version(&mut connection).await? {
            0 if !create => return Err("it holds no leaderboard".into()),
            ..SCHEMA_VERSION => _ = raw_sql(SCHEMA).execute(&mut connection).await?,
            SCHEMA_VERSION => {}
            later => return Err(format!("it has schema {later}, from a later release than this one").into()),
        }
        connection.close().await?;
        let pool = PgPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_TIMEOUT);
        let pool = pool.test_before_acquire(false).before_acquire(|connection, state| {
            Box::pin(async move { Ok(state.idle_for < TRUSTED_IDLE_TIME || connection.ping().await.is_ok()) })
        });
        Ok(Self(pool.connect_lazy_with(options)))
    }

    pub async fn call(&self, call: Call) -> Result<String, Failure> {
        let call = serde_json::to_string(&call)?;
        Ok(query_scalar("select wordkiln.api($1)").bind(call).fetch_one(&self.0).await?)
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

async fn schema_version(connection: &mut PgConnection) -> sqlx::Result<i32> {
    let exists = query_scalar("select to_regprocedure('wordkiln.schema_version()') is not null");
    if exists.fetch_one(&mut *connection).await? {
        query_scalar("select wordkiln.schema_version()").fetch_one(connection).await
    } else {
        Ok(0)
    }
}
