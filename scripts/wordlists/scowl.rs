use std::path::Path;

use wordkiln::engine::words::without_accents;

use crate::{Outcome, Words, is_plain, read};

/// `english` holds the words that Britain and America spell alike.
pub const SHARED_SPELLING: [&str; 1] = ["english"];
pub const ALL_SPELLINGS: [&str; 3] = ["english", "american", "british"];
pub const COMMON_SIZE: u32 = 20;
pub const EVERYDAY_SIZE: u32 = 35;
pub const LARGEST_SIZE: u32 = 80;
const SIZES: [u32; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];

/// The folder of SCOWL's lists.
pub struct Scowl<'a>(pub &'a Path);

impl Scowl<'_> {
    /// The words of three or more letters, all of them a to z, up to a size.
    pub fn words(&self, spellings: &[&str], largest_size: u32) -> Outcome<Words> {
        Ok(self.entries(spellings, largest_size)?.into_iter().filter(|entry| is_word(entry)).collect())
    }

    /// The words that `words` leaves out for their accents, spelled without them.
    pub fn accented_words(&self, largest_size: u32) -> Outcome<Words> {
        let accented = self.entries(&ALL_SPELLINGS, largest_size)?.into_iter().filter(|entry| !entry.is_ascii());
        Ok(accented.map(|entry| without_accents(&entry)).filter(|entry| is_word(entry)).collect())
    }

    fn entries(&self, spellings: &[&str], largest_size: u32) -> Outcome<Vec<String>> {
        let mut entries = Vec::new();
        for spelling in spellings {
            for size in SIZES.into_iter().filter(|&size| size <= largest_size) {
                entries.extend(read(&self.0.join(format!("{spelling}-words.{size}")))?.lines().map(str::to_owned));
            }
        }
        Ok(entries)
    }
}

fn is_word(entry: &str) -> bool {
    entry.len() >= 3 && is_plain(entry)
}
