//! Whether the database is well, and deleting what is no longer needed.

mod health;
pub mod prune;
pub mod write_check;
