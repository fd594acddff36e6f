//! Word's answers in the languages other than English. Each has a folder in assets/words/source.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wordkiln::engine::words::{fnv1a, without_accents};
use wordkiln::engine::{Letter, Rng};

use crate::hashes::NAME_BLOCKLIST;
use crate::{Outcome, entries, read, write};

const LENGTH: usize = 5;
/// A letter's frequency is its count in a text of this many letters.
const SAMPLE: u128 = 10_000;

pub struct Language {
    code: String,
    folder: PathBuf,
    /// The letters a to z, then the language's own.
    alphabet: Vec<char>,
    /// Words in small letters, and how often each was counted.
    frequencies: Vec<(String, u64)>,
}

impl Language {
    pub fn load(code: &str, frequencies: &Path) -> Outcome<Self> {
        let folder = Path::new("assets/words/source").join(code);
        let letters = folder.join("letters.txt");
        let mut alphabet: Vec<_> = ('a'..='z').collect();
        if letters.exists() {
            for letter in entries(&letters)?.concat().chars() {
                if Letter::from_latin(letter).map(Letter::lower) != Some(letter) || alphabet.contains(&letter) {
                    return Err(format!("{letter:?} in {} is not a new small letter of Latin-1", letters.display()));
                }
                alphabet.push(letter);
            }
        }
        Ok(Self { code: code.to_owned(), folder, alphabet, frequencies: read_frequencies(frequencies)? })
    }

    /// Prints the words that fit the board, the most frequent first.
    pub fn print_candidates(mut self) {
        self.frequencies.sort_by_key(|&(_, count)| Reverse(count));
        let mut candidates = self.frequencies.iter().filter(|(word, _)| self.tiles(word).is_some());
        // A reader such as `head` may stop early.
        let _ = candidates.try_for_each(|(word, _)| writeln!(io::stdout(), "{word}"));
    }

    pub fn build(&self, out: &Path) -> Outcome {
        let mut answers = self.answers()?;
        Rng::new(0, "answers").shuffle(&mut answers);
        let text = format!("{}\n{}\n", self.letter_frequencies(), answers.join("\n"));
        println!("{}: {} answers, checksum {:#010x}", self.code, answers.len(), fnv1a(text.bytes()));
        write(&out.join(format!("words/languages/{}.txt", self.code)), text.as_bytes())
    }

    /// The screened words in the order of their tiles, so that the order of their file changes no Daily.
    fn answers(&self) -> Outcome<Vec<String>> {
        let path = self.folder.join("answers.txt");
        let attested: HashSet<_> = self.frequencies.iter().map(|(word, _)| word).collect();
        let blocked = NAME_BLOCKLIST.hashes()?;
        let mut answers = BTreeMap::new();
        for word in entries(&path)? {
            let refusal = |reason: &str| format!("{word:?} in {} {reason}", path.display());
            let small = word.to_lowercase();
            let tiles = self.tiles(&small).ok_or_else(|| refusal("is not five letters of one tile each"))?;
            if blocked.contains(&fnv1a(plain(&word).bytes())) {
                return Err(refusal("is on the blocklist"));
            }
            if !attested.contains(&small) {
                return Err(refusal("is not in the frequency file"));
            }
            if let Some(other) = answers.insert(tiles, word.clone()) {
                return Err(refusal(&format!("has the same tiles as {other:?}")));
            }
        }
        if answers.is_empty() {
            return Err(format!("{} has no words", path.display()));
        }
        Ok(answers.into_values().collect())
    }

    fn letter_frequencies(&self) -> String {
        let mut by_character = BTreeMap::new();
        for (word, count) in &self.frequencies {
            for character in word.chars() {
                *by_character.entry(character).or_insert(0) += u128::from(*count);
            }
        }
        let count_of = |tile: char| -> u128 {
            let uses = |character| self.fold(character).matches(tile).count() as u128;
            by_character.iter().map(|(&character, count)| count * uses(character)).sum()
        };
        let counts: Vec<_> = self.alphabet.iter().map(|&tile| (tile, count_of(tile))).collect();
        let total = counts.iter().map(|(_, count)| count).sum::<u128>().max(1);
        let share = |count: u128| ((count * SAMPLE + total / 2) / total).max(1);
        counts.iter().map(|&(tile, count)| format!("{tile} {}", share(count))).collect::<Vec<_>>().join(" ")
    }

    /// A small-letter word's tiles, if it has five letters and each is one tile. That rules out ß, œ and loose accents.
    fn tiles(&self, word: &str) -> Option<String> {
        let tile = |letter| self.fold(letter).parse().ok().filter(|tile| self.alphabet.contains(tile));
        if word.chars().count() == LENGTH { word.chars().map(tile).collect() } else { None }
    }

    fn fold(&self, letter: char) -> String {
        if self.alphabet.contains(&letter) { letter.to_string() } else { plain(&letter.to_string()) }
    }
}

/// The word as the blocklist spells it: in small letters, with no accent at all, and with "ss" for "ß".
pub fn plain(word: &str) -> String {
    without_accents(&word.to_lowercase()).replace('ß', "ss")
}

fn read_frequencies(path: &Path) -> Outcome<Vec<(String, u64)>> {
    let parse = |line: &str| {
        let (word, count) = line.trim_end().rsplit_once([' ', '\t'])?;
        Some((word.trim().to_lowercase(), count.parse().ok()?))
    };
    let text = read(path)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let refusal = |line: &str| format!("{line:?} in {} is not a word and a count", path.display());
    lines.map(|line| parse(line).ok_or_else(|| refusal(line))).collect()
}
