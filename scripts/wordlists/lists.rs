//! Stack's word list under each rules version.

use wordkiln::engine::words::{pack, pack_difference};

use crate::hashes::{BLOCKLIST, WITHHELD};
use crate::scowl::{ALL_SPELLINGS, COMMON_SIZE, EVERYDAY_SIZE, LARGEST_SIZE, Scowl};
use crate::{Outcome, Words, is_plain, listed};

pub struct List {
    pub playable: Words,
    /// The everyday words, and those that would be if they were not withheld.
    familiar: Words,
    pub everyday: Words,
}

impl List {
    pub fn first(scowl: &Scowl) -> Outcome<Self> {
        let words = &scowl.words(&ALL_SPELLINGS, LARGEST_SIZE)? - &listed("not-words.txt")?;
        Self::moderated(words, &scowl.words(&ALL_SPELLINGS, EVERYDAY_SIZE)?, 1)
    }

    pub fn second(scowl: &Scowl, first: &Self) -> Outcome<Self> {
        let everyday = listed("added-everyday.txt")?;
        let added = &listed("added-words.txt")? | &everyday;
        if let Some(entry) = added.iter().find(|entry| entry.len() < 3 || !is_plain(entry)) {
            return Err(format!("the added word {entry:?} is not three or more of the letters a to z"));
        }
        let accented = &scowl.accented_words(LARGEST_SIZE)? - &listed("not-added.txt")?;
        let familiar = &(&first.familiar | &scowl.accented_words(EVERYDAY_SIZE)?) | &everyday;
        Self::moderated(&(&first.playable | &accented) | &added, &familiar, 2)
    }

    fn moderated(words: Words, familiar: &Words, rules: usize) -> Outcome<Self> {
        let playable = BLOCKLIST.remove_from(words, rules)?;
        let familiar = familiar & &playable;
        Ok(Self { everyday: WITHHELD.remove_from(familiar.clone(), rules)?, playable, familiar })
    }

    pub fn pack(&self) -> Vec<u8> {
        pack(&self.flagged(&self.playable))
    }

    /// The bytes that turn the first list into this one.
    pub fn pack_difference(&self, first: &Self, scowl: &Scowl) -> Outcome<Vec<u8>> {
        let withheld = &self.familiar - &self.everyday;
        if !first.playable.is_subset(&self.playable) || !withheld.is_subset(&first.playable) {
            return Err("a difference can neither drop an old word nor withhold a new one".into());
        }
        let changes = &(&(&self.playable - &first.playable) | &(&self.everyday - &first.everyday)) | &withheld;
        let common = &scowl.words(&ALL_SPELLINGS, COMMON_SIZE)? | &scowl.accented_words(COMMON_SIZE)?;
        let is_common: Vec<_> = self.familiar.iter().map(|word| common.contains(word)).collect();
        Ok(pack_difference(&self.flagged(&changes), &is_common))
    }

    fn flagged<'a>(&self, words: &'a Words) -> Vec<(&'a str, bool)> {
        words.iter().map(|word| (word.as_str(), self.everyday.contains(word))).collect()
    }
}
