//! `wordkiln word`.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::output::{Outcome, write_json_line};
use crate::engine::words::{Dictionary, Vocabulary, without_accents};

#[derive(clap::Args)]
pub struct WordArguments {
    /// The version of Stack's rules whose word list is asked
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    rules: u32,
    /// The words, in any case, with or without accents
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
}

#[derive(Serialize)]
struct Lookup {
    word: String,
    playable: bool,
    everyday: bool,
}

pub fn run(WordArguments { rules, words }: WordArguments) -> Outcome {
    if !Dictionary::RULES.contains(&rules) {
        let (first, last) = Dictionary::RULES.into_inner();
        return Err(format!("rules version {rules} is unknown: this release has word lists {first} to {last}").into());
    }
    let dictionary = Dictionary::bundled().under(rules);
    let mut out = BufWriter::new(io::stdout().lock());
    for typed in words {
        let trimmed = typed.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        let word = without_accents(&trimmed.to_lowercase());
        let playable = dictionary.contains(&word, Vocabulary::Full);
        let everyday = dictionary.contains(&word, Vocabulary::Everyday);
        write_json_line(&mut out, &Lookup { word, playable, everyday })?;
    }
    Ok(out.flush()?)
}
