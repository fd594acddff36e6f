//! All that Word's rules ask of a language.

use std::sync::OnceLock;

use super::answers::{ANSWER_COUNT, RETIREMENTS, answer_at, daily_answer};
use super::marks::Spelling;
use crate::engine::words::fnv1a_of;
use crate::engine::{Language, Letter, Start};

/// How often a to z appear in English text, per 10,000 letters.
const ENGLISH_FREQUENCIES: [u32; Letter::PLAIN_COUNT as usize] = [
    817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241, 675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15,
    197, 7,
];

/// Each is set once, and only to its frozen list, so a record still gives one game everywhere.
static LISTS: [OnceLock<WordList>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];

#[derive(Debug)]
pub struct WordList {
    language: Language,
    /// By letter. One that the alphabet lacks has 0.
    pub frequencies: [u32; Letter::COUNT],
    /// As on the tiles, in their frozen order.
    pub answers: Vec<Spelling>,
    /// As they are written, accents and all. English has none that differ.
    true_spellings: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotTheList;

impl Start {
    /// `Record::start` refuses a game whose list is not at hand before it comes here.
    pub(super) fn word_list(self) -> &'static WordList {
        WordList::of(self.lang).expect("the language's list has been installed")
    }
}

impl WordList {
    /// `None` in the app, until that language's file has been given to `install`.
    pub fn of(language: Language) -> Option<&'static Self> {
        let cell = &LISTS[language as usize];
        match language.bundled_list() {
            _ if language.is_english() => Some(cell.get_or_init(Self::english)),
            Some(file) => Some(cell.get_or_init(|| Self::read(language, file))),
            None => cell.get(),
        }
    }

    pub fn install(language: Language, file: &str) -> Result<(), NotTheList> {
        if language.is_english() || fnv1a_of(file.as_bytes()) != language.list_checksum() {
            return Err(NotTheList);
        }
        LISTS[language as usize].get_or_init(|| Self::read(language, file));
        Ok(())
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The tile that stands for a letter, which is without its accent unless the alphabet has it.
    pub fn tile_for(&self, letter: Letter) -> Letter {
        if self.frequencies[letter.index()] > 0 { letter } else { letter.without_accent() }
    }

    /// From a to z, and then the others.
    pub fn alphabet(&self) -> Vec<Letter> {
        (0..Letter::COUNT).filter(|&index| self.frequencies[index] > 0).filter_map(Letter::at).collect()
    }

    /// Five letters in any case, with their accents or without.
    pub fn spelling(&self, word: &str) -> Option<Spelling> {
        let tile = |character| Some(self.tile_for(Letter::from_latin(character)?));
        word.chars().map(tile).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    pub fn daily_answer(&self, puzzle: u64) -> Spelling {
        match self.language.is_english() {
            true => daily_answer(puzzle, RETIREMENTS),
            false => self.answers[(puzzle % self.answers.len() as u64) as usize],
        }
    }

    pub fn true_spelling(&self, tiles: Spelling) -> String {
        let place = self.answers.iter().position(|&answer| answer == tiles);
        place.and_then(|place| self.true_spellings.get(place).cloned()).unwrap_or_else(|| Letter::spell(&tiles))
    }

    fn english() -> Self {
        Self {
            language: Language::English,
            frequencies: std::array::from_fn(|index| ENGLISH_FREQUENCIES.get(index).copied().unwrap_or(0)),
            answers: (0..ANSWER_COUNT).map(answer_at).collect(),
            true_spellings: Vec::new(),
        }
    }

    /// The first line has each letter and its frequency, and every other an answer.
    fn read(language: Language, file: &str) -> Self {
        let mut lines = file.lines();
        let mut list =
            Self { language, frequencies: [0; Letter::COUNT], answers: Vec::new(), true_spellings: Vec::new() };
        let mut fields = lines.next().unwrap_or_default().split(' ');
        while let Some(letter) = fields.next().and_then(|field| Letter::from_latin(field.parse().ok()?)) {
            list.frequencies[letter.index()] = fields.next().and_then(|count| count.parse().ok()).unwrap_or(0);
        }
        (list.answers, list.true_spellings) =
            lines.filter_map(|word| Some((list.spelling(word)?, word.to_owned()))).unzip();
        list
    }
}
