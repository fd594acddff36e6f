//! The build's tools include this file too, so that each translation is stored where the app looks.

/// gettext puts this between a message's context and its text.
pub const AFTER_CONTEXT: char = '\u{4}';

/// A catalogue is fetched without its English, which would add half to its size. A test rules out collisions.
pub fn key_of(message: &str) -> u32 {
    message.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(65_599).wrapping_add(byte.into())) >> 4
}
