//! Characters that come along with pasted text.

/// A direction or zero-width mark that nobody meant to type, and that a name is the same without. The two joiners are
/// not among them, since scripts and emoji need those.
pub fn is_stray_mark(character: char) -> bool {
    let sets_direction =
        matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    sets_direction || matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}
