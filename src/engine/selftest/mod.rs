//! The rules, as one list of named checks. The Selftest screen runs it in the worker, and `cargo test` runs it here.
//!
//! A check reports a failure and never panics, because a panic in wasm would take the other results with it.

mod chance;
mod golden;
mod merge;
mod records;
mod scene;
mod sliding;
mod stack;
mod word;

use std::fmt::Debug;

use super::words::Dictionary;

/// A pass, or what went wrong.
pub type Verdict = Result<(), String>;

type Check = (&'static str, fn(Option<&Dictionary>) -> Verdict);

const GROUPS: &[(&str, &[Check])] = &[
    ("Sliding", sliding::CHECKS),
    ("Word", word::CHECKS),
    ("Merge", merge::CHECKS),
    ("Stack", stack::CHECKS),
    ("Chance", chance::CHECKS),
    ("Records and days", records::CHECKS),
    ("Golden replays", golden::CHECKS),
];

/// Each check's group, name and verdict.
pub fn run(dictionary: Option<&Dictionary>) -> impl Iterator<Item = (&'static str, &'static str, Verdict)> {
    GROUPS
        .iter()
        .flat_map(move |&(group, checks)| checks.iter().map(move |&(name, check)| (group, name, check(dictionary))))
}

fn same<T: PartialEq<U> + Debug, U: Debug>(what: &str, found: T, expected: U) -> Verdict {
    if found == expected { Ok(()) } else { Err(format!("{what}: expected {expected:?}, found {found:?}")) }
}

fn ensure(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_check_passes() {
        let failure = |(group, name, verdict): (_, _, Verdict)| Some(format!("{group}: {name}: {}", verdict.err()?));
        let failures: Vec<_> = run(Some(&Dictionary::bundled())).filter_map(failure).collect();
        assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    }

    #[test]
    fn a_wrong_expectation_fails_and_says_why() {
        let verdict = scene::merge("2 2").play("L").and_then(|scene| scene.shows("2 2").map(drop));
        assert_eq!(verdict, Err(r#"the board: expected "2 2", found "4""#.to_owned()));
        assert!(scene::merge("2 2").refuses("L", "the slide moves nothing").is_err());
    }
}
