//! What outlives a visit. `Storage` hands out one typed table for each prefix, so each key has one writer.

mod stored;
mod table;
mod values;

pub use stored::Stored;
pub use table::Table;
pub use values::Storage;
