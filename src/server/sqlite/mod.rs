//! The default database: one file, one writer, a few readers.

pub mod file;
mod portable;
mod readers;
mod script;
mod writer;

use std::path::Path;
use std::sync::Arc;

use super::ServerError;
use crate::api::database::Message;
use readers::Readers;
pub use writer::SqliteTransaction;
use writer::Writer;

pub struct Sqlite {
    writer: Writer,
    readers: Arc<Readers>,
}

impl Sqlite {
    pub fn open(path: &Path, create: bool) -> Result<Self, ServerError> {
        Ok(Self { writer: Writer::start(file::open(path, create)?)?, readers: Readers::new(path.to_owned()) })
    }

    pub async fn run(&self, message: Message) -> Result<String, ServerError> {
        if script::only_reads(&message) {
            self.readers.clone().run(message).await
        } else {
            self.writer.run(message).await
        }
    }

    pub async fn begin(&self) -> Result<SqliteTransaction, ServerError> {
        self.writer.begin().await
    }

    /// The writer goes last, so that it folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
    }
}
