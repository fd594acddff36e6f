//! Codes and invites, in Crockford's base 32, which people can read out and type.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::wire::CodeKind;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const INVITE_LENGTH: usize = 16;
/// Of what was typed, in code points. It leaves room for any spacing, and bounds the work.
const MOST_READ: usize = 500;

/// Five bits a character: 40 for a link, and 120 for recovery.
pub fn new_code(kind: CodeKind, random: &[u8; 32]) -> String {
    encode(&random[..if kind == CodeKind::Link { 8 } else { 24 }])
}

pub fn new_invite(random: &[u8; 32]) -> String {
    encode(&random[..INVITE_LENGTH])
}

/// It shares no bits with the invite.
pub fn new_group_id(random: &[u8; 32]) -> String {
    hex::encode(&random[INVITE_LENGTH..][..8])
}

fn encode(random: &[u8]) -> String {
    random.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// As it was handed out, whatever its case, width, spaces and dashes, and the letters that look like digits.
pub fn as_issued(typed: &str) -> String {
    let read = |character: char| match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    typed.chars().take(MOST_READ).nfkc().filter(|character| character.is_alphanumeric()).map(read).collect()
}

/// All that the database learns of a code.
pub fn code_hash(typed: &str) -> String {
    hex::encode(Sha256::new().chain_update("code").chain_update(as_issued(typed)).finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["01AB1CD0", "o1ab-lcdO", " OIab – Lcd0\n", "01ab\u{a0}icdo.", "０１ＡＢ－１ｃｄｏ"] {
            assert_eq!(as_issued(typed), "01AB1CD0");
        }
    }
}
