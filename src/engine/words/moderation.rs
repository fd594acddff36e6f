//! The blocklist holds hashes, so that no slur is written in the source or the app.

use crate::engine::Letter;

const LIST: &[u8] = include_bytes!("../../../assets/words/blocklist.txt");
const LIST_ABROAD: &[u8] = include_bytes!("../../../assets/words/languages/blocklist.txt");
/// Eight hex digits and a line feed.
const LINE: usize = 9;

/// Parsed while compiling: the app carries four bytes a word, and a damaged list fails the build.
static BLOCKED: [u32; LIST.len() / LINE] = hashes(LIST);
static BLOCKED_ABROAD: [u32; LIST_ABROAD.len() / LINE] = hashes(LIST_ABROAD);

const fn hashes<const COUNT: usize>(list: &[u8]) -> [u32; COUNT] {
    assert!(list.len().is_multiple_of(LINE), "each line of blocklist.txt must be 8 hex digits and a line feed");
    let mut hashes = [0; COUNT];
    let mut line = 0;
    while line < hashes.len() {
        let digits = list.split_at(line * LINE).1.split_at(LINE - 1).0;
        hashes[line] = match u32::from_str_radix(as_text(digits), 16) {
            Ok(hash) => hash,
            Err(_) => panic!("a line of blocklist.txt is not 8 hex digits"),
        };
        line += 1;
    }
    hashes
}

const fn as_text(bytes: &[u8]) -> &str {
    if let Ok(text) = str::from_utf8(bytes) { text } else { "" }
}

/// The 32-bit FNV-1a hash.
pub fn fnv1a(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(FNV_START, fnv_step)
}

/// The same, also while compiling.
pub const fn fnv1a_of(mut bytes: &[u8]) -> u32 {
    let mut hash = FNV_START;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = (fnv_step(hash, *byte), rest);
    }
    hash
}

const FNV_START: u32 = 0x811c_9dc5;

const fn fnv_step(hash: u32, byte: u8) -> u32 {
    (hash ^ byte as u32).wrapping_mul(0x0100_0193)
}

/// Whether a word of small letters with no accents is blocked in any language. Names and hidden words are held to this.
pub fn is_blocked_anywhere(word: &str) -> bool {
    is_blocked(word) || BLOCKED_ABROAD.contains(&fnv1a(word.bytes()))
}

/// Whether one whole word, in any case, must not be shown. No rule depends on this, so a word that is blocked after a
/// release stays valid in records.
pub fn is_blocked(word: &str) -> bool {
    BLOCKED.contains(&fnv1a(word.bytes().map(|byte| byte.to_ascii_lowercase())))
}

/// Whether any run of the letters a to z in the text is a blocked word.
pub fn mentions_blocked(text: &str) -> bool {
    text.split(|character: char| !character.is_ascii_alphabetic()).any(is_blocked)
}

/// The word as it may be shown: a dot for each letter if it is blocked.
pub fn masked(word: &str) -> String {
    if is_blocked(word) { word.bytes().map(|_| '•').collect() } else { word.to_owned() }
}

/// The same, in capitals.
pub fn masked_upper(word: &str) -> String {
    Letter::capitals(&masked(word))
}
