//! Builds the word lists and definitions under assets/. Run it through scripts/words.

mod answers;
mod definitions;
mod hashes;
mod inflections;
mod languages;
mod lists;
mod scowl;
mod screen;
mod wordnet;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use hashes::{BLOCKLIST, NAME_BLOCKLIST, WITHHELD};
use languages::Language;
use lists::List;
use scowl::Scowl;
use wordkiln::engine::words::fnv1a;

type Words = BTreeSet<String>;
type Outcome<T = ()> = Result<T, String>;

/// Longer words are defined only if they are everyday ones: the rest are hardly ever played.
const LONGEST_DEFINED: usize = 11;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
    let outcome = match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build", scowl, wordnet, out] => build(Path::new(scowl), Path::new(wordnet), Path::new(out)),
        ["language", code, frequencies, out] => {
            Language::load(code, Path::new(frequencies)).and_then(|language| language.build(Path::new(out)))
        }
        ["candidates", code, frequencies] => {
            Language::load(code, Path::new(frequencies)).map(Language::print_candidates)
        }
        ["block", words @ ..] => BLOCKLIST.add(words),
        ["block-name", words @ ..] => {
            NAME_BLOCKLIST.add(&words.iter().map(|word| languages::plain(word)).collect::<Vec<_>>())
        }
        ["withhold", words @ ..] => WITHHELD.add(words),
        _ => Err("run this through scripts/words".into()),
    };
    outcome.map_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build(scowl: &Path, wordnet: &Path, out: &Path) -> Outcome {
    let scowl = Scowl(scowl);
    let first = List::first(&scowl)?;
    let second = List::second(&scowl, &first)?;
    BLOCKLIST.report(&(&scowl.words(&scowl::ALL_SPELLINGS, scowl::LARGEST_SIZE)? | &second.playable))?;
    WITHHELD.report(&second.playable)?;

    let (first_list, difference) = (first.pack(), second.pack_difference(&first, &scowl)?);
    write(&out.join("words/dictionary.bin"), &first_list)?;
    write(&out.join("words/difference-2.bin"), &difference)?;
    for (rules, list) in [(1, &first), (2, &second)] {
        println!("version {rules}: {} words, {} of them everyday", list.playable.len(), list.everyday.len());
    }
    let checksum = fnv1a(first_list.iter().chain(&difference).copied());
    println!("the two files: {} and {} bytes, checksum {checksum:#010x}", first_list.len(), difference.len());

    let answers = answers::choose(&scowl, &first.everyday)?;
    write(&out.join("words/answers.txt"), (answers.join("\n") + "\n").as_bytes())?;

    let everyday = &first.everyday | &second.everyday;
    let mut words = second.playable;
    words.retain(|word| word.len() <= LONGEST_DEFINED || everyday.contains(word));
    let defined = definitions::write_shards(&words, wordnet, &out.join("definitions"))?;
    let count = |words: &mut dyn Iterator<Item = &String>| words.filter(|&word| defined.contains(word)).count();
    println!("answers: {}, {} of them defined", answers.len(), count(&mut answers.iter()));
    println!("definitions: {} words, {} of them everyday", defined.len(), count(&mut second.everyday.iter()));
    Ok(())
}

/// SCOWL has been shipped in UTF-8 and in Latin-1.
fn read(path: &Path) -> Outcome<String> {
    let bytes = fs::read(path).map_err(|error| format!("{} cannot be read: {error}", path.display()))?;
    let text =
        String::from_utf8(bytes).unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| format!("{} cannot be written: {error}", path.display()))
}

/// The entries of a file in assets/words/source, in small letters.
fn listed(name: &str) -> Outcome<Words> {
    Ok(entries(&Path::new("assets/words/source").join(name))?.iter().map(|word| word.to_ascii_lowercase()).collect())
}

/// The words of a file in which `#` starts a comment.
fn entries(path: &Path) -> Outcome<Vec<String>> {
    let text = read(path)?;
    let lines = text.lines().filter_map(|line| line.split('#').next());
    Ok(lines.flat_map(str::split_whitespace).map(str::to_owned).collect())
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}
