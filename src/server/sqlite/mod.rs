//! The default database: one file, one writer, a few readers.

pub mod file;
mod readers;
mod script;
mod writer;

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use crate::scores::database::Call;
use readers::Readers;
use script::Script;
use writer::Writer;

pub struct Sqlite {
    writer: Writer,
    readers: Arc<Readers>,
}

impl Sqlite {
    pub fn open(path: &Path, create: bool) -> Result<Self, Failure> {
        Ok(Self { writer: Writer::start(file::open(path, create)?)?, readers: Readers::new(path.to_owned()) })
    }

    pub async fn call(&self, call: Call) -> Result<String, Failure> {
        let script = Script::of(&call)?;
        if script.writes { self.writer.run(script).await } else { self.readers.clone().run(script).await }
    }

    /// The writer goes last, so that it folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
    }
}
