//! Finding words in a name, however they are disguised.
//!
//! Many real names have a blocked word inside them, such as Yamashita or Scunthorpe. So one that is joined to other
//! letters counts only if those make words too.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::words::{Dictionary, Vocabulary, fnv1a, is_blocked, is_blocked_anywhere};

/// Real names that would otherwise be refused. Model-labelled.
const REAL_NAMES: [&str; 6] = ["van dyke", "van dykes", "vandyke", "cumming", "cummings", "pakistan"];
/// The dictionary's words have three letters or more.
const SHORT_WORDS: [&str; 12] = ["u", "ur", "me", "my", "mr", "it", "up", "of", "no", "oh", "go", "x"];
/// As the blocklist has it: the commonest oath, which no name holds by chance.
const NEVER_BY_CHANCE: u32 = 0xe677_4d4a;
/// A shorter word is looked for only as a whole, since initials and syllables spell many of them.
const SHORTEST_HIDDEN: usize = 4;
/// No blocked word is longer.
const LONGEST_HIDDEN: usize = 16;

/// Persian, the scripts of India and emoji all need these two.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Whether a whole word is blocked, in any language. It is quick enough to ask of every row that is shown.
pub fn has_blocked_word(text: &str) -> bool {
    without_real_names(text)
        .split(|c: char| !c.is_alphabetic())
        .any(|word| !word.is_empty() && is_blocked_anywhere(word))
}

/// Also finds an English word that is joined to others, spaced out, drawn out or spelled with digits.
pub fn is_offensive(name: &str) -> bool {
    let parted = part_at_capitals(name);
    let texts = [name, &parted].map(without_real_names);
    has_blocked_word(name) || texts.iter().flat_map(|text| readings(text)).any(|reading| hides_blocked_word(&reading))
}

/// Whether the text's letters run through one of these lower-case words.
pub fn spells(text: &str, words: &[String]) -> bool {
    let mut letters = readings(&fold(text)).into_iter().map(|pieces| pieces.concat());
    letters.any(|letters| words.iter().any(|word| letters.contains(word)))
}

/// Case, accents, joiners and styled alphabets do not disguise a word.
fn fold(text: &str) -> String {
    let bare = text.nfkd().filter(|&c| !is_combining_mark(c) && !is_joiner(c));
    bare.flat_map(char::to_lowercase).collect::<String>().replace('ß', "ss")
}

fn without_real_names(text: &str) -> String {
    let spaced = format!(" {} ", fold(text).replace(['-', '_', '.'], " "));
    REAL_NAMES.iter().fold(spaced, |text, name| text.replace(&format!(" {name} "), " "))
}

/// `BigBad` as `Big Bad`.
fn part_at_capitals(name: &str) -> String {
    let previous = std::iter::once(' ').chain(name.chars());
    let gap = |before: char, c: char| (before.is_lowercase() && c.is_uppercase()).then_some(' ');
    previous.zip(name.chars()).flat_map(|(before, c)| gap(before, c).into_iter().chain([c])).collect()
}

/// Folded text as runs of the letters a to z: as it is written, and with signs read as the letters that they look like.
fn readings(text: &str) -> Vec<Vec<String>> {
    let pieces = |text: &str| {
        let runs = text.split(|c: char| !c.is_ascii_lowercase()).filter(|run| !run.is_empty());
        runs.map(without_repeats).collect::<Vec<_>>()
    };
    let with_one_as = |one: char| {
        let letter = |sign| match sign {
            '1' | '!' | '|' => one,
            '0' => 'o',
            '3' => 'e',
            '4' | '@' => 'a',
            '5' | '$' => 's',
            '7' => 't',
            other => other,
        };
        // A number that stands alone is only a number.
        let words = text.split(' ').filter(|word| word.len() == 1 || !word.bytes().all(|byte| byte.is_ascii_digit()));
        pieces(&words.flat_map(|word| word.chars().map(letter).chain([' '])).collect::<String>())
    };
    vec![pieces(text), with_one_as('i'), with_one_as('l')]
}

/// `baaaad` as `bad`. No word has a letter three times running.
fn without_repeats(word: &str) -> String {
    let runs = word.as_bytes().chunk_by(u8::eq);
    runs.flat_map(|run| if run.len() > 2 { &run[..1] } else { run }).map(|&letter| char::from(letter)).collect()
}

fn hides_blocked_word(pieces: &[String]) -> bool {
    let is_spaced_out = |first: usize| {
        let joined = (first + 2..=pieces.len()).map(|end| pieces[first..end].concat());
        joined
            .take_while(|word| word.len() <= LONGEST_HIDDEN)
            .any(|word| word.len() >= SHORTEST_HIDDEN && is_blocked(&word))
    };
    pieces.iter().any(|piece| is_blocked(piece) || is_joined_up(piece)) || (0..pieces.len()).any(is_spaced_out)
}

fn is_joined_up(piece: &str) -> bool {
    let ends = |start: usize| start + SHORTEST_HIDDEN..=piece.len().min(start + LONGEST_HIDDEN);
    let spans = (0..piece.len()).flat_map(|start| ends(start).map(move |end| (start, end)));
    spans.filter(|&(start, end)| is_blocked(&piece[start..end])).any(|(start, end)| {
        let dictionary = Dictionary::bundled();
        let is_among_words = is_words(&piece[..start], &dictionary) && is_words(&piece[end..], &dictionary);
        fnv1a(piece[start..end].bytes()) == NEVER_BY_CHANCE
            || (is_among_words && !dictionary.contains(piece, Vocabulary::Full))
    })
}

/// Whether the letters are nothing but everyday words, one after another.
fn is_words(letters: &str, dictionary: &Dictionary) -> bool {
    let is_word = |word: &str| SHORT_WORDS.contains(&word) || dictionary.contains(word, Vocabulary::Everyday);
    let mut word_ends = vec![0];
    for end in 1..=letters.len() {
        if word_ends.iter().any(|&start| is_word(&letters[start..end])) {
            word_ends.push(end);
        }
    }
    word_ends.last() == Some(&letters.len())
}
