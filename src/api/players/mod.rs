//! Players, their keys and names, and the devices that they link.

pub mod actor;
mod codes;
mod device_name;
mod devices;
mod erase;
pub mod key;
mod ledger;
mod merge;
pub mod name;
pub mod offence;
pub mod person;
mod profile;
