//! An export combined with a device's data: a pure function, with a report of all that it changes.

mod backups;
mod changes;
mod choices;
mod games;
mod player;
mod report;

pub use backups::{Combined, combine};
pub use changes::Changes;
pub use choices::Choices;
pub use report::{Conflict, ImportReport, Replacement};
