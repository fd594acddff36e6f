//! Reading an export file and merging it with the device's data. Each job has one answer.

use serde::{Deserialize, Serialize};

use crate::engine::Day;
use crate::formats::envelope::to_json;
use crate::formats::import::{Changes, Choices, Combined, ImportReport, combine};
use crate::formats::{Backup, BackupError};

/// The file travels beside it.
#[derive(Serialize, Deserialize)]
pub struct ImportJob {
    pub ours: Backup,
    pub today: Day,
    /// Until the player has chosen, it asks only for a report.
    pub choices: Option<Choices>,
}

#[derive(Serialize, Deserialize)]
pub enum ImportReply {
    Report(Box<ImportReport>),
    Changes(Box<Changes>),
    Refused(BackupError),
}

impl ImportJob {
    pub fn run(self, file: &[u8]) -> ImportReply {
        let theirs = match Backup::parse(file) {
            Ok(theirs) => theirs,
            Err(error) => return ImportReply::Refused(error),
        };
        let Combined { changes, report } =
            combine(&self.ours, theirs, &self.choices.clone().unwrap_or_default(), self.today);
        match self.choices {
            Some(_) => ImportReply::Changes(Box::new(changes)),
            None => ImportReply::Report(Box::new(report)),
        }
    }
}

/// The worker's part: from a job as JSON, and its file, to the reply as JSON.
pub fn answer(job: &str, file: &[u8]) -> String {
    to_json(&serde_json::from_str::<ImportJob>(job).ok().map(|job| job.run(file)))
}
