//! What the browser keeps between visits.

mod local;
mod saves;
mod stored;
mod values;

pub use saves::Saves;
pub use stored::Stored;
pub use values::Storage;
