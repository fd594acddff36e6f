use super::deck::Deck;
use super::marks::Spelling;
use super::word_list::WordList;
use crate::engine::rules::numbered;
use crate::engine::{Letter, Rng, Start, WordRules};

/// A game's letters, and where its new tiles come from.
#[derive(Clone, Debug)]
pub struct Supply {
    pub(super) answer: Spelling,
    pub(super) decoys: Vec<Letter>,
    pub(super) rules: WordRules,
    pub(super) words: &'static WordList,
    source: LetterSource,
}

#[derive(Clone, Debug)]
enum LetterSource {
    /// Version 1 picks decoys at random, and deals the answer's letters from these hidden cards.
    Hidden(Vec<Letter>),
    /// From version 2, one deck holds both.
    Open(Box<Deck>),
}

impl Supply {
    pub fn new(start: Start, answer: Spelling, decoys: Vec<Letter>) -> Self {
        let rules = numbered(start.rules);
        let source = match rules {
            WordRules::V1 => LetterSource::Hidden(Vec::new()),
            WordRules::V2 | WordRules::V3 => {
                LetterSource::Open(Box::new(Deck::new([&answer[..], &decoys].concat(), start.side_rng("deck"))))
            }
        };
        Self { answer, decoys, rules, words: start.word_list(), source }
    }

    /// The deck, if the player may see it.
    pub(super) fn open_deck(&self) -> Option<&Deck> {
        if let LetterSource::Open(deck) = &self.source { Some(deck) } else { None }
    }

    pub(super) fn reshuffle_unseen(&mut self, rng: &mut Rng) {
        match &mut self.source {
            LetterSource::Hidden(cards) => rng.shuffle(cards),
            LetterSource::Open(deck) => deck.reshuffle_unseen(rng),
        }
    }

    /// Some letter of the answer must still be live, as one is in any unfinished game.
    pub(super) fn draw(&mut self, rng: &mut Rng, is_live: impl Fn(Letter) -> bool) -> Letter {
        let cards = match &mut self.source {
            LetterSource::Open(deck) => return deck.draw(is_live),
            LetterSource::Hidden(cards) => cards,
        };
        let decoys: Vec<Letter> = self.decoys.iter().copied().filter(|&decoy| is_live(decoy)).collect();
        if !decoys.is_empty() && rng.below(5) >= 3 {
            return decoys[rng.index(decoys.len())];
        }
        loop {
            match cards.pop() {
                Some(card) if is_live(card) => return card,
                Some(_) => {}
                None => {
                    cards.extend(self.answer);
                    rng.shuffle(cards);
                }
            }
        }
    }
}
