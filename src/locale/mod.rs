//! The words that a player sees and hears. A message is written in English where it is used, inside `t!` or `tn!`, and
//! that text is its key in each of `assets/locales/*.po`.

mod catalogue;
mod key;
mod message;
#[cfg(feature = "server")]
mod po;

pub use catalogue::{Catalogue, interface};
pub(crate) use message::{argument, t, tn};
pub use message::{fill, grouped, listed, translate, translate_plural};
