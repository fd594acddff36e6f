//! One player on several devices.

mod codes;
mod linked;
mod name;
mod screen;
mod status;
mod use_code;

pub use screen::Devices;
