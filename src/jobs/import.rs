//! Reading an export file and merging it with the device's data. Each job has one answer.

use serde::{Deserialize, Serialize};

use crate::engine::Day;
use crate::formats::Backup;
use crate::formats::envelope::to_json;
use crate::formats::merge::{Changes, Choices, Preview, merge};

/// Each holds the device's data. The file travels beside it.
#[derive(Serialize, Deserialize)]
pub enum ImportJob {
    Preview(Backup, Day),
    Merge(Backup, Choices),
}

#[derive(Serialize, Deserialize)]
pub enum ImportReply {
    /// `None` if the file holds nothing new.
    Preview(Option<Preview>),
    Changes(Box<Changes>),
    /// In words that a player can read.
    Failed(String),
}

/// The worker's part: from a job as JSON, and its file, to the reply as JSON.
pub fn answer(job: &str, file: &[u8]) -> String {
    to_json(&match (serde_json::from_str(job), Backup::parse(file)) {
        (Err(error), _) => ImportReply::Failed(format!("This device’s data cannot be read: {error}.")),
        (_, Err(error)) => ImportReply::Failed(error.to_string()),
        (Ok(ImportJob::Preview(ours, today)), Ok(theirs)) => {
            ImportReply::Preview(Preview::of(&ours, merge(&ours, &theirs, &Choices::default()), today))
        }
        (Ok(ImportJob::Merge(ours, choices)), Ok(theirs)) => {
            ImportReply::Changes(Box::new(Changes::between(&ours, merge(&ours, &theirs, &choices).data)))
        }
    })
}
