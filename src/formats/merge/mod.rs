//! Two devices' data as one: a pure function, with an account of all that it changes.

mod account;
mod changes;
mod games;
mod preview;
mod whole;

pub use account::{Account, Choices, Conflict};
pub use changes::Changes;
pub use preview::Preview;
pub use whole::{Merged, merge};
