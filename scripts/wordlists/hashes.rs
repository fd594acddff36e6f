//! The moderation lists. Each is a file of hashes that only ever grows at its end.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::path::Path;

use wordkiln::engine::word::{ANSWER_COUNT, answer_at, spelling};
use wordkiln::engine::words::fnv1a;

use crate::{Outcome, Words, is_plain, read, write};

pub struct HashList {
    path: &'static str,
    verb: &'static str,
    /// How many lines it had when each rules version was frozen. Later ones wait for the next version.
    frozen: [usize; 2],
}

/// Words that are in no list.
pub const BLOCKLIST: HashList = HashList { path: "assets/words/blocklist.txt", verb: "blocked", frozen: [435, 435] };
/// Words that can be played, but are never an answer, a hint or part of a solution.
pub const WITHHELD: HashList = HashList { path: "assets/words/withheld.txt", verb: "withheld", frozen: [458, 708] };
/// The other languages' words that are refused in players' names. No list is filtered by it, so no line is frozen.
pub const NAME_BLOCKLIST: HashList =
    HashList { path: "assets/words/languages/blocklist.txt", verb: "blocked in names", frozen: [0, 0] };

impl HashList {
    pub fn hashes(&self) -> Outcome<Vec<u32>> {
        let parse = |line: &str| {
            let hash = u32::from_str_radix(line, 16).ok().filter(|_| line.len() == 8);
            hash.ok_or_else(|| format!("{line:?} in {} is not 8 hex digits", self.path))
        };
        read(Path::new(self.path))?.split_whitespace().map(parse).collect()
    }

    pub fn add(&self, words: &[impl AsRef<str>]) -> Outcome {
        let words: Vec<_> = words.iter().map(|word| word.as_ref().trim().to_ascii_lowercase()).collect();
        if let Some(word) = words.iter().find(|word| !is_plain(word)) {
            return Err(format!("{word:?} is not one word of the letters a to z, so nothing was added"));
        }
        let mut hashes = self.hashes()?;
        for word in &words {
            let hash = fnv1a(word.bytes());
            if hashes.contains(&hash) {
                println!("{hash:08x} is already {}", self.verb);
            } else {
                println!("{hash:08x} is now {}", self.verb);
                hashes.push(hash);
            }
            if word.len() == 5 && (0..ANSWER_COUNT).any(|index| Some(answer_at(index)) == spelling(word)) {
                println!("{word} is one of Word's answers: retire it as docs/contributing.md describes");
            }
        }
        let mut text = String::new();
        for hash in hashes {
            let _ = writeln!(text, "{hash:08x}");
        }
        write(Path::new(self.path), text.as_bytes())
    }

    /// The words that are left once those of the hashes frozen with a rules version are gone.
    pub fn remove_from(&self, mut words: Words, rules: usize) -> Outcome<Words> {
        let hashes: HashSet<_> = self.hashes()?.into_iter().take(self.frozen[rules - 1]).collect();
        words.retain(|word| !hashes.contains(&fnv1a(word.bytes())));
        Ok(words)
    }

    /// Prints what every hash matches, so that a collision shows.
    pub fn report(&self, words: &Words) -> Outcome {
        let mut by_hash: HashMap<u32, Vec<String>> = HashMap::new();
        for word in words {
            by_hash.entry(fnv1a(word.bytes())).or_default().push(word.clone());
        }
        for (line, hash) in self.hashes()?.into_iter().enumerate() {
            let matches = by_hash.remove(&hash).unwrap_or_default();
            let found = if matches.is_empty() { "(no word of the lists)".to_owned() } else { matches.join(" ") };
            let collision = if matches.len() > 1 { " COLLISION" } else { "" };
            let rules = 1 + self.frozen.iter().filter(|&&lines| lines <= line).count();
            println!("{hash:08x} {} {found}{collision} (from rules version {rules})", self.verb);
        }
        Ok(())
    }
}
