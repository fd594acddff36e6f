use wordkiln::engine::Rng;

use crate::scowl::{ALL_SPELLINGS, EVERYDAY_SIZE, SHARED_SPELLING, Scowl};
use crate::{Outcome, Words, listed};

/// Word's answers, in the order of the Dailies.
pub fn choose(scowl: &Scowl, everyday: &Words) -> Outcome<Vec<String>> {
    let shared = scowl.words(&SHARED_SPELLING, EVERYDAY_SIZE)?;
    let stems = scowl.words(&ALL_SPELLINGS, EVERYDAY_SIZE)?;
    let candidates = &(&shared & everyday) - &listed("not-answers.txt")?;
    let mut answers: Vec<_> =
        candidates.into_iter().filter(|word| word.len() == 5 && !is_plain_inflection(word, &stems)).collect();
    Rng::new(0, "answers").shuffle(&mut answers);
    Ok(answers)
}

fn is_plain_inflection(word: &str, stems: &Words) -> bool {
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")];
    let has_stem =
        |(ending, was)| word.strip_suffix(ending).is_some_and(|stem| stems.contains(&format!("{stem}{was}")));
    !word.ends_with("ss") && endings.into_iter().any(has_stem)
}
