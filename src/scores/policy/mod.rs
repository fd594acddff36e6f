//! The API's decisions, apart from any request or database: who is calling, what is accepted, how it ranks, and what
//! is shown.

pub(super) mod claim;
pub(super) mod denial;
pub(super) mod device_name;
pub(super) mod figures;
pub(super) mod key;
pub(super) mod meters;
pub mod name;
mod offence;
pub(super) mod order;
pub(super) mod points;
pub mod secret;
pub(super) mod settings;
pub(super) mod turns;
pub(super) mod verify;
pub(super) mod viewer;
