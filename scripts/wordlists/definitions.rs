//! Chooses one meaning for each word, and writes the shards that `find_definition` reads.

use std::collections::BTreeMap;
use std::path::Path;

use wordkiln::engine::words::{SHARD_HEADER, definition_shard, is_blocked};

use crate::inflections::{with_ending, with_s};
use crate::wordnet::{self, Lemma, Sense};
use crate::{Outcome, Words, listed, write};

/// One way to explain a word: as a lemma, or as a form of one.
#[derive(Clone, Copy)]
struct Reading<'a> {
    lemma: &'a Lemma,
    sense: &'a Sense,
    /// The highest wins.
    weight: (u32, usize),
}

/// Returns the words that have a definition.
pub fn write_shards(words: &Words, wordnet: &Path, folder: &Path) -> Outcome<Words> {
    let mut lemmas = wordnet::lemmas(wordnet)?;
    let mut corrections = listed("senses.txt")?;
    let unused: Words = corrections.extract_if(.., |entry| !entry.contains('.')).collect();
    lemmas.retain(|lemma| !unused.contains(&lemma.word));
    let mut best: BTreeMap<String, Reading> = BTreeMap::new();
    for lemma in &lemmas {
        let is_named = |sense: &&Sense| corrections.remove(&format!("{}.{}.{}", lemma.word, lemma.part, sense.number));
        let corrected = lemma.senses.iter().find(is_named);
        let sense = corrected.unwrap_or_else(|| usual_sense(lemma));
        for (form, weight) in weighted_forms(lemma, corrected.is_some()) {
            let reading = Reading { lemma, sense, weight: (weight, lemma.senses.len()) };
            if words.contains(&form)
                && !is_blocked(&form)
                && best.get(&form).is_none_or(|other| reading.weight > other.weight)
            {
                best.insert(form, reading);
            }
        }
    }
    if let Some(entry) = corrections.first() {
        return Err(format!("senses.txt names {entry}, which WordNet lacks or which may not be shown"));
    }

    let mut shards: BTreeMap<String, BTreeMap<_, Vec<&str>>> = BTreeMap::new();
    for (form, Reading { lemma, sense, .. }) in &best {
        let lines = shards.entry(definition_shard(form)).or_default();
        lines.entry((&lemma.word, lemma.part, &sense.text)).or_default().push(form);
    }
    for (name, lines) in shards {
        let mut shard = SHARD_HEADER.to_owned();
        for ((base, part, text), forms) in lines {
            shard += &format!("{}\t{base}\t{part}\t{text}\n", forms.join(" "));
        }
        write(&folder.join(name), shard.as_bytes())?;
    }
    Ok(best.into_keys().collect())
}

/// WordNet's first sense. Where that rests on little evidence, an animal is likelier than its fur, its meat, or a
/// person who is like it.
fn usual_sense(lemma: &Lemma) -> &Sense {
    let first = &lemma.senses[0];
    let is_derived =
        ["person", "someone", "fur ", "flesh ", "meat ", "pelt "].iter().any(|word| first.text.contains(word));
    lemma.senses.iter().find(|sense| sense.is_animal && is_derived && first.uses <= 2).unwrap_or(first)
}

/// Each form of the lemma, with how likely this lemma is to be what a player means by it.
fn weighted_forms(lemma: &Lemma, is_corrected: bool) -> Vec<(String, u32)> {
    const CERTAIN: u32 = 1_000_000;
    let word = lemma.word.as_str();
    let uses: u32 = lemma.senses.iter().map(|sense| sense.uses).sum();
    let weight = 2 + uses;
    // A word's own entry beats reading it as a form of another: always if the corpus has it ("building"), and
    // otherwise unless the other is common ("are"). Only "eyes" and its kind are still better read as plurals.
    let own = if uses > 0 && !word.ends_with('s') { weight * 1000 } else { weight * 10 };
    let mut forms = vec![(word.to_owned(), if is_corrected { 100 * CERTAIN } else { own })];
    let mut add = |new: Vec<String>, weight| forms.extend(new.into_iter().map(|form| (form, weight)));
    add(lemma.irregular_forms.clone(), if lemma.part == 'a' { 1 } else { weight });
    // "his" is no plural of "hi".
    if word.len() < 3 && !matches!(word, "do" | "go") {
        return forms;
    }
    match lemma.part {
        'n' => add(with_s(word), if is_corrected { weight + 100 } else { weight }),
        'v' => {
            add(with_s(word), weight);
            add(with_ending(word, "ing"), weight);
            // "singed" is no past of "sing", but "burned" is one of "burn".
            let has_other_past =
                lemma.irregular_forms.iter().any(|form| !form.ends_with("ed") && !form.ends_with("ing"));
            add(with_ending(word, "ed"), if has_other_past { 1 } else { weight });
        }
        'a' => add([with_ending(word, "er"), with_ending(word, "est")].concat(), 1),
        _ => {}
    }
    forms
}
