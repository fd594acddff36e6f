//! The rooms of docs/architecture.md: what each folder of `src` may use.

use std::fs;
use std::path::{Path, PathBuf};

/// Each room, and the others that it may use.
const ROOMS: &[(&str, &[&str])] = &[
    ("engine", &[]),
    ("platform", &[]),
    ("jobs", &["engine"]),
    ("formats", &["engine"]),
    ("scores", &["engine"]),
    ("bots", &["engine", "jobs"]),
    ("store", &["engine", "formats", "jobs", "platform", "scores"]),
    ("ui", &["engine", "formats", "jobs", "platform", "scores", "store"]),
    ("server", &["engine", "scores"]),
    ("cli", &["bots", "engine", "formats", "scores", "server"]),
];

const BROWSER: &[&str] = &["js_sys", "leptos", "wasm_bindgen", "web_sys"];
const CLOCK_AND_IO: &[&str] =
    &["Instant", "SystemTime", "env", "eprintln", "fs", "io", "net", "println", "process", "sqlx", "thread", "tokio"];
/// These could give one record different games on different machines.
const UNREPEATABLE: &[&str] = &["f32", "f64", "HashMap", "HashSet"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The words of the code, without its comments, strings and unit tests. A number keeps its decimal point.
fn words(text: &str) -> Vec<String> {
    let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("'\"'", "").replace("\\\"", "");
    let uncommented: Vec<_> = shipped.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = uncommented.join("\n").split('"').step_by(2).collect::<Vec<_>>().join(" ").replace("..", " ");
    let is_part = |character: char| character.is_alphanumeric() || "_.{".contains(character);
    let parts = code.split(|character| !is_part(character)).filter(|part| !part.is_empty());
    let split = |part: &str| match part.starts_with(|first: char| first.is_ascii_digit()) {
        true => vec![part.to_owned()],
        false => part.replace('{', "{.").split('.').map(str::to_owned).collect(),
    };
    parts.flat_map(split).collect()
}

/// What follows each path that climbs to the crate's root from a module `depth` below it.
fn rooms_used(words: &[String], depth: usize) -> Vec<&str> {
    let climbs = |before: &[String]| {
        before.ends_with(&["crate".to_owned()])
            || before.iter().rev().take_while(|word| *word == "super").count() == depth
    };
    // `pub(crate)` and `pub(super)` are not paths.
    let is_path = |index: usize| index < 2 || words[index - 2] != "pub";
    (1..words.len()).filter(|&index| climbs(&words[..index]) && is_path(index)).map(|index| &*words[index]).collect()
}

fn offences(room: &str, offend: impl Fn(&[String], usize) -> Vec<&str>) -> Vec<String> {
    let in_file = |path: PathBuf| {
        let name = path.strip_prefix(source()).unwrap();
        let depth = name.components().count() - usize::from(name.ends_with("mod.rs"));
        let words = words(&fs::read_to_string(&path).unwrap());
        offend(&words, depth).iter().map(|word| format!("{} uses {word}", name.display())).collect::<Vec<_>>()
    };
    rust_files(&source().join(room)).into_iter().flat_map(in_file).collect()
}

fn assert_free_of(room: &str, is_banned: impl Fn(&str) -> bool) {
    let found = offences(room, |words, _| words.iter().map(|word| &**word).filter(|word| is_banned(word)).collect());
    assert_eq!(found, [""; 0]);
}

fn is_float(word: &str) -> bool {
    let has_fraction = word.contains('.') && word.replace('_', "").parse::<f64>().is_ok();
    word.starts_with(|first: char| first.is_ascii_digit())
        && (has_fraction || word.ends_with("f32") || word.ends_with("f64"))
}

#[test]
fn every_folder_is_a_room() {
    for path in rust_files(&source()) {
        let top = path.strip_prefix(source()).unwrap().iter().next().unwrap();
        assert!(
            top == "lib.rs" || top == "bin" || ROOMS.iter().any(|(room, _)| top == *room),
            "{top:?} is not in ROOMS"
        );
    }
}

#[test]
fn each_room_uses_only_those_that_it_may() {
    for (room, allowed) in ROOMS {
        // This also refuses `crate::{…}`, which would hide what it names.
        let is_foreign = |used: &&str| used != room && !allowed.contains(used);
        let found = offences(room, |words, depth| rooms_used(words, depth).into_iter().filter(is_foreign).collect());
        assert_eq!(found, [""; 0]);
    }
}

#[test]
fn the_pure_rooms_have_no_browser_clock_or_io() {
    for room in ["engine", "bots", "formats", "jobs", "scores"] {
        // The limits parse addresses, and name the variables that the server reads.
        let is_excused = |word: &str| room == "scores" && ["env", "net"].contains(&word);
        assert_free_of(room, |word| BROWSER.contains(&word) || CLOCK_AND_IO.contains(&word) && !is_excused(word));
    }
}

#[test]
fn the_engine_has_no_floats_and_no_hash_order() {
    assert_free_of("engine", |word| UNREPEATABLE.contains(&word) || is_float(word));
}

#[test]
fn the_scan_finds_what_it_looks_for() {
    let code = "// crate::cli\nuse crate::ui::X; use super::super::store; use super::near; use crate::{bots};
        pub(crate) fn f() { g(\"crate::server 2.5\", 0..9, pair.0.1, 0.5, 1f32) }";
    let words = words(code);
    assert_eq!(rooms_used(&words, 2), ["ui", "store", "{"]);
    assert_eq!(words.iter().filter(|word| is_float(word)).collect::<Vec<_>>(), ["0.5", "1f32"]);
}
