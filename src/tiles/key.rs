//! Which letter a key stands for, on any layout.

use crate::engine::Letter;

/// `key` is what the key types, with its accents apart (NFD), and `code` is its place, such as `KeyE`.
pub fn letter_of_key(key: &str, code: &str) -> Option<Letter> {
    // Punctuation never goes by its place: AZERTY has its comma where QWERTY has M.
    if key.is_ascii() {
        return Letter::from_char(key.parse().ok()?);
    }
    // Unicode does not take these apart.
    let base = match key.chars().next()? {
        'ı' => 'i',
        'ø' | 'Ø' => 'o',
        'ł' | 'Ł' => 'l',
        'đ' | 'Đ' => 'd',
        other => other,
    };
    Letter::from_char(base).or_else(|| Letter::from_char(code.strip_prefix("Key")?.parse().ok()?))
}
