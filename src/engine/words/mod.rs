//! The word lists: the dictionary, moderation and definitions. docs/words.md says how they are made.

mod definitions;
mod dictionary;
mod moderation;
mod rack;

pub use definitions::{Definition, SHARD_HEADER, definition_shard, find_definition};
pub use dictionary::{DICTIONARY_BYTES, Dictionary, NotTheDictionary, Vocabulary, pack};
pub use moderation::{fnv1a, is_blocked, masked, mentions_blocked};
pub use rack::Rack;
