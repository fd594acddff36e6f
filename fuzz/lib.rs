//! The targets' bodies are those of the seeded tests.

#[path = "../tests/native/inputs/mod.rs"]
pub mod inputs;

use std::path::Path;
use std::{env, fs};

/// Writes sound inputs into the corpus, before libFuzzer reads it.
pub fn sow(samples: Vec<String>) {
    let Some(corpus) = env::args().skip(1).find(|argument| Path::new(argument).is_dir()) else { return };
    for (index, sample) in samples.iter().enumerate() {
        fs::write(format!("{corpus}/sample-{index}"), sample).expect("the corpus is writable");
    }
}
