//! The site's root: the day's three tiles, and the player's groups.

mod group;
mod online;
mod screen;
mod tile;

pub use screen::Today;
