//! What the API sends and receives. docs/api.md describes each field.

mod account;
mod board;
mod group;

pub use account::*;
pub use board::*;
pub use group::*;
