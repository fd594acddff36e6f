//! The browser's services that no crate covers, one thin file for each. Nothing here knows about the games.

pub mod audio;
pub mod browser;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod history;
mod optional;
pub mod page;
pub mod random;
pub mod text;
pub mod vibration;
pub mod worker;
