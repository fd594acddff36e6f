//! The regular forms of a word. They need not all exist: only those in the dictionary are used.

fn is_vowel(byte: u8) -> bool {
    b"aeiou".contains(&byte)
}

/// The plural of a noun, or the third person of a verb.
pub fn with_s(word: &str) -> Vec<String> {
    match word.as_bytes() {
        [.., before, b'y'] if !is_vowel(*before) => vec![format!("{}ies", &word[..word.len() - 1])],
        [.., b's' | b'x' | b'z'] | [.., b's', b'h'] => vec![format!("{word}es")],
        [.., b'o'] | [.., b'c', b'h'] => vec![format!("{word}s"), format!("{word}es")],
        [.., b'm', b'a', b'n'] => vec![format!("{word}s"), format!("{}en", &word[..word.len() - 2])],
        _ => vec![format!("{word}s")],
    }
}

/// The word with `ed`, `ing`, `er` or `est`.
pub fn with_ending(word: &str, ending: &str) -> Vec<String> {
    let (stem, last) = word.split_at(word.len() - 1);
    let plain = format!("{word}{ending}");
    match word.as_bytes() {
        [.., b'e' | b'o' | b'y', b'e'] if ending == "ing" => vec![plain],
        [.., b'e'] => vec![format!("{stem}{ending}")],
        [.., before, b'y'] if !is_vowel(*before) && ending != "ing" => vec![format!("{stem}i{ending}")],
        [start @ .., vowel, end] if is_vowel(*vowel) && !is_vowel(*end) && !b"wxy".contains(end) => {
            let doubled = format!("{word}{last}{ending}");
            // A word of one short syllable always doubles: "hated" is no form of "hat".
            if start.iter().copied().any(is_vowel) { vec![plain, doubled] } else { vec![doubled] }
        }
        _ => vec![plain],
    }
}
