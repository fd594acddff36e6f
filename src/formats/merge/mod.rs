//! Two devices' data as one: a pure function, with a report of all that it changes.

mod backups;
mod changes;
mod choices;
mod games;
mod preview;
mod report;

pub use backups::{Merged, merge};
pub use changes::Changes;
pub use choices::Choices;
pub use preview::Preview;
pub use report::{Conflict, Report};
