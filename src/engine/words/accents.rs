use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The word as tiles would spell it: "café" is "cafe", and "œuvre" is "oeuvre". Only small letters are unjoined.
pub fn without_accents(word: &str) -> String {
    let bare: String = word.nfkd().filter(|&character| !is_combining_mark(character)).collect();
    bare.replace('œ', "oe").replace('æ', "ae").replace('ø', "o")
}
