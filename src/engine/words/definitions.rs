//! Definitions lie in 256 small text files, so that looking one up costs a few kilobytes.
//!
//! After the header, each line is one meaning in four tab-separated fields: the words that it explains (separated by
//! spaces), their base word, WordNet's letter for the part of speech, and the text.

use super::{fnv1a, is_blocked, mentions_blocked};

/// A static host may answer a missing file with a page of HTML, which this tells apart from a shard.
pub const SHARD_HEADER: &str = "Wordkiln definitions 1. From WordNet 3.0, copyright 2006 Princeton University.\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The word that an inflected form comes from.
    pub base: Option<String>,
    /// `noun`, `verb`, `adjective` or `adverb`.
    pub part_of_speech: &'static str,
    pub text: String,
}

/// The name of the file under `definitions/` that would hold the word. It goes by the first four letters, so that most
/// inflected forms share a line with their base word.
pub fn definition_shard(word: &str) -> String {
    let hash = fnv1a(word.bytes().take(4).map(|byte| byte.to_ascii_lowercase()));
    format!("{:02x}.txt", (hash ^ (hash >> 16)) as u8)
}

pub fn find_definition(shard: &str, word: &str) -> Option<Definition> {
    let mut rest = shard.strip_prefix(SHARD_HEADER).filter(|_| !is_blocked(word))?;
    loop {
        // A line with no end was cut short in transit.
        let (line, after) = rest.split_once('\n')?;
        rest = after;
        let mut fields = line.split('\t');
        if !fields.next()?.split(' ').any(|form| form.eq_ignore_ascii_case(word)) {
            continue;
        }
        let (base, part, text) = (fields.next()?, fields.next()?, fields.next()?);
        let part_of_speech = match part {
            "n" => "noun",
            "v" => "verb",
            "a" => "adjective",
            "r" => "adverb",
            _ => return None,
        };
        return (!is_blocked(base) && !mentions_blocked(text)).then(|| Definition {
            base: (!base.eq_ignore_ascii_case(word)).then(|| base.to_owned()),
            part_of_speech,
            text: text.to_owned(),
        });
    }
}
