//! The rules, as one list of named checks. The Selftest screen runs it in the worker, and `cargo test` runs it here.
//!
//! A check reports a failure and never panics, because a panic in wasm would take the other results with it.

mod chance;
mod check;
mod deck;
mod golden;
mod ladder;
mod merge;
mod pile_scene;
mod records;
mod scene;
mod sliding;
mod stack;
mod stack_2;
mod word;
mod word_3;

use check::Check;
pub use check::Verdict;

use super::words::Dictionary;

const GROUPS: &[(&str, &[Check])] = &[
    ("Sliding", sliding::CHECKS),
    ("Word", word::CHECKS),
    ("Word’s deck, from version 2", deck::CHECKS),
    ("Word, from version 3", word_3::CHECKS),
    ("Merge", merge::CHECKS),
    ("Merge Daily", ladder::CHECKS),
    ("Stack", stack::CHECKS),
    ("Stack, from version 2", stack_2::CHECKS),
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
