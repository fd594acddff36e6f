//! The connections that only read, each lent to a blocking thread for one call.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, OpenFlags};
use tokio::sync::Semaphore;

use super::file::connect;
use super::script;
use crate::api::database::Message;
use crate::server::ServerError;

const READERS: u32 = 4;

pub struct Readers {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
    turns: Arc<Semaphore>,
}

impl Readers {
    pub fn new(path: PathBuf) -> Arc<Self> {
        Arc::new(Self { path, idle: Mutex::default(), turns: Arc::new(Semaphore::new(READERS as usize)) })
    }

    pub async fn run(self: Arc<Self>, message: Message) -> Result<String, ServerError> {
        let turn = self.turns.clone().acquire_owned().await?;
        tokio::task::spawn_blocking(move || (self.read(&message), turn).0).await?
    }

    pub async fn close(&self) {
        let _all_idle = self.turns.acquire_many(READERS).await;
        self.idle().clear();
    }

    fn read(&self, message: &Message) -> Result<String, ServerError> {
        let spare = self.idle().pop();
        let mut connection = spare.map_or_else(|| connect(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY), Ok)?;
        let answer = script::run(&*connection.transaction()?, message)?.answer();
        self.idle().push(connection);
        Ok(answer)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
