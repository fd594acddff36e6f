//! Reads WordNet's database files.

use std::collections::HashMap;
use std::path::Path;

use wordkiln::engine::words::{is_blocked, mentions_blocked};

use crate::screen::Screen;
use crate::{Outcome, is_plain, read};

/// Each part of speech: its letter, the name of its files, and its digits in a sense key.
pub const PARTS: [(char, &str, &str); 4] =
    [('n', "noun", "1"), ('a', "adj", "35"), ('v', "verb", "2"), ('r', "adv", "4")];

/// The synsets that mark a sense as an ethnic slur, an obscenity, a disparagement or a trade name.
const UNSHOWN_USAGES: [&str; 5] = ["06718862", "07124340", "06717170", "06845599", "06851742"];
// WordNet's numbers for some kinds of noun.
const ACTS: &str = "04";
const ANIMALS: &str = "05";
const BODY: &str = "08";
const PEOPLE: &str = "18";

const SHORT_TEXT: usize = 28;
const LONGEST_TEXT: usize = 120;

#[derive(Clone)]
pub struct Sense {
    /// WordNet's own number for it, from 1.
    pub number: usize,
    /// How often it occurs in WordNet's tagged corpus.
    pub uses: u32,
    pub is_animal: bool,
    pub text: String,
}

/// A word as one part of speech, with those of its senses that may be shown, the commonest first.
pub struct Lemma {
    pub word: String,
    pub part: char,
    pub senses: Vec<Sense>,
    pub irregular_forms: Vec<String>,
}

pub fn lemmas(folder: &Path) -> Outcome<Vec<Lemma>> {
    let counts = read(&folder.join("cntlist.rev"))?;
    let screen = Screen::load()?;
    let mut lemmas = Vec::new();
    for (part, name, digits) in PARTS {
        let uses: HashMap<_, _> = counts.lines().filter_map(|line| parse_count(line, digits)).collect();
        let data = read(&folder.join(format!("data.{name}")))?;
        let synsets: HashMap<_, _> = data.lines().filter_map(|line| line.split_once(' ')).collect();
        let exceptions = read(&folder.join(format!("{name}.exc")))?;
        let mut irregular: HashMap<&str, Vec<String>> = HashMap::new();
        for (form, bases) in exceptions.lines().filter_map(|line| line.split_once(' ')) {
            bases.split(' ').for_each(|base| irregular.entry(base).or_default().push(form.to_owned()));
        }
        for line in read(&folder.join(format!("index.{name}")))?.lines() {
            let fields: Vec<_> = line.split(' ').collect();
            let word = fields[0];
            let offsets = fields[1..].iter().filter(|field| field.len() == 8);
            let sense = |(offset, number): (&&str, usize)| {
                let (is_animal, text) = parse_synset(synsets.get(offset)?, word, &screen)?;
                Some(Sense { number, uses: uses.get(&(word, number)).copied().unwrap_or(0), is_animal, text })
            };
            if is_plain(word) && !is_blocked(word) {
                let senses = offsets.zip(1..).filter_map(sense).collect();
                let irregular_forms = irregular.remove(word).unwrap_or_default();
                lemmas.push(Lemma { word: word.to_owned(), part, senses, irregular_forms });
            }
        }
    }
    lemmas.retain(|lemma| !lemma.senses.is_empty());
    Ok(lemmas)
}

/// A line is `word%key number uses`, and the key starts with the part of speech.
fn parse_count<'a>(line: &'a str, digits: &str) -> Option<((&'a str, usize), u32)> {
    let (word, rest) = line.split_once('%')?;
    let [key, number, uses] = rest.split(' ').collect::<Vec<_>>()[..] else { return None };
    digits.contains(key.get(..1)?).then_some(((word, number.parse().ok()?), uses.parse().ok()?))
}

/// Whether a synset is an animal, and its text, unless it is a name or must not be shown.
fn parse_synset(line: &str, word: &str, screen: &Screen) -> Option<(bool, String)> {
    let (head, gloss) = line.split_once(" | ")?;
    let meaning = screen.pass(without_examples(gloss))?;
    let fields: Vec<_> = head.split(' ').collect();
    let count = usize::from_str_radix(fields.get(2)?, 16).ok()?;
    let mut members = fields.iter().skip(3).step_by(2).take(count).filter_map(|member| member.split('(').next());
    // A word for a person, a part of the body or an act that shares its meaning with a blocked word is used as one.
    let is_abuse = [PEOPLE, BODY, ACTS].contains(&fields[0]) && members.clone().any(is_blocked)
        || fields.windows(2).any(|pair| pair[0] == ";u" && UNSHOWN_USAGES.contains(&pair[1]));
    let text = shorten(&meaning);
    let is_shown = members.any(|member| member == word) && !is_abuse && !text.is_empty() && !mentions_blocked(&text);
    is_shown.then(|| (fields[0] == ANIMALS, text))
}

/// Where the gloss has the mark outside brackets.
fn unbracketed(gloss: &str, mark: char) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    let is_mark = move |&(_, character): &(usize, char)| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth <= 0 && character == mark
    };
    gloss.char_indices().filter(is_mark).map(|(index, _)| index)
}

fn without_examples(gloss: &str) -> &str {
    &gloss[..unbracketed(gloss, '"').next().unwrap_or(gloss.len())]
}

/// The fewest clauses that say enough, cut at a word if they are still long.
fn shorten(meaning: &str) -> String {
    let end = unbracketed(meaning, ';').find(|&end| end >= SHORT_TEXT).unwrap_or(meaning.len());
    let text = meaning[..end].trim().trim_end_matches("e.g.,").trim_end_matches([' ', ':', ',', ';']);
    let text = text.replace('`', "'");
    if text.len() <= LONGEST_TEXT {
        return text;
    }
    let cut = text.bytes().take(LONGEST_TEXT).rposition(|byte| byte == b' ').unwrap_or(0);
    text[..cut].to_owned() + "…"
}
