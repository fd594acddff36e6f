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

/// The letter of a rack that a key means. `typed` has any accent that the key has, and `wants_accent` is for a keyboard
/// that lacks one. A commit is final, so where the rack has a letter both ways, neither stands in for the other.
pub fn letter_in_rack(typed: Letter, wants_accent: bool, rack: &[Letter]) -> Letter {
    let bare = typed.without_accent();
    let accented = rack.iter().copied().find(|&letter| letter != bare && letter.without_accent() == bare);
    match accented {
        _ if typed != bare && rack.contains(&typed) => typed,
        Some(accented) if wants_accent || !rack.contains(&bare) => accented,
        _ => bare,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_acts_as_its_letter_with_or_without_an_accent() {
        let letter = |character| Letter::from_latin(character).unwrap();
        let meant = |typed, wants_accent, rack: &str| {
            letter_in_rack(letter(typed), wants_accent, &rack.chars().map(letter).collect::<Vec<_>>()).lower()
        };
        assert_eq!([meant('é', false, "en"), meant('ñ', false, "en"), meant('n', true, "en")], ['e', 'n', 'n']);
        assert_eq!([meant('n', false, "eñ"), meant('Ñ', false, "eñ")], ['ñ', 'ñ']);
        assert_eq!(
            [meant('a', false, "aä"), meant('ä', false, "aä"), meant('a', true, "aä"), meant('á', false, "aä")],
            ['a', 'ä', 'ä', 'a']
        );
    }
}
