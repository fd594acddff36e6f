//! The word lists: the dictionary, moderation and definitions. docs/reference/words.md says how they are made.

#[cfg(feature = "accents")]
mod accents;
mod definitions;
mod dictionary;
mod marks;
mod moderation;
mod rack;
mod trie;

#[cfg(feature = "accents")]
pub use accents::without_accents;
pub use definitions::{Definition, SHARD_HEADER, definition_shard, find_definition};
pub use dictionary::{Commonness, DICTIONARY_BYTES, Dictionary, NotTheDictionary, Vocabulary};
pub use marks::is_stray_mark;
pub use moderation::{fnv1a, fnv1a_of, is_blocked, is_blocked_anywhere, masked, masked_upper, mentions_blocked};
pub use rack::Rack;
pub use trie::{pack, pack_difference};
