use std::path::Path;

use crate::{Outcome, Words, is_plain, read};

/// `english` holds the words that Britain and America spell alike.
pub const SHARED_SPELLING: [&str; 1] = ["english"];
pub const ALL_SPELLINGS: [&str; 3] = ["english", "american", "british"];
const SIZES: [u32; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];

/// The folder of SCOWL's lists.
pub struct Scowl<'a>(pub &'a Path);

impl Scowl<'_> {
    /// The words of three or more letters, all of them a to z, up to a size.
    pub fn words(&self, spellings: &[&str], largest_size: u32) -> Outcome<Words> {
        let mut words = Words::new();
        for spelling in spellings {
            for size in SIZES.into_iter().filter(|&size| size <= largest_size) {
                let text = read(&self.0.join(format!("{spelling}-words.{size}")))?;
                words.extend(text.lines().filter(|word| word.len() >= 3 && is_plain(word)).map(str::to_owned));
            }
        }
        Ok(words)
    }
}
