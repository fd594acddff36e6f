//! The words that a player sees and hears.

mod message;

pub(crate) use message::{argument, t, tn};
pub use message::{fill, grouped, listed, translate, translate_plural};
