//! What travels between devices: an export, and the ledger that linked ones share.

mod backup;
mod ledger;
mod pasted;

pub use backup::{BACKUP_LIMIT, Backup, BackupError};
pub use ledger::{Ledger, LedgerError};
