//! Keeps offensive, dated and demeaning wording out of the definitions.

use std::path::Path;

use crate::{Outcome, read};

pub struct Screen {
    unshown: Vec<String>,
    /// WordNet's wording, and what is kept of it.
    trims: Vec<(String, String)>,
}

impl Screen {
    pub fn load() -> Outcome<Self> {
        let trims = phrases("trimmed-senses.txt")?.iter().map(|line| parse_trim(line)).collect();
        Ok(Self { unshown: phrases("unshown-senses.txt")?, trims })
    }

    /// What may be shown of a meaning, if anything.
    pub fn pass(&self, meaning: &str) -> Option<String> {
        if self.unshown.iter().any(|phrase| meaning.contains(phrase)) {
            return None;
        }
        Some(self.trims.iter().fold(meaning.to_owned(), |text, (whole, kept)| text.replace(whole, kept)))
    }
}

fn phrases(name: &str) -> Outcome<Vec<String>> {
    let text = read(&Path::new("assets/words/source").join(name))?;
    Ok(text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
}

fn parse_trim(line: &str) -> (String, String) {
    let pieces = line.split(['[', ']']);
    (pieces.clone().collect(), pieces.step_by(2).collect())
}
