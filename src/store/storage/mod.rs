//! What the browser keeps between visits.

mod local;
mod rows;
mod saves;
mod stored;
mod values;

pub use rows::Rows;
pub use saves::Saves;
pub use stored::Stored;
pub use values::Storage;
