//! Two devices' data as one: a pure function, with an account of all that it changes.

mod account;
mod games;
mod whole;

pub use account::{Account, Choices, Conflict};
pub use whole::{Merged, merge};
