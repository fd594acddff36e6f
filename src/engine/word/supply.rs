use super::deck::Deck;
use super::marks::Spelling;
use crate::engine::rules::numbered;
use crate::engine::{Letter, Rng, Start, WordRules};

/// How often a to z appear in English text, per 10,000 letters.
pub const FREQUENCIES: [u32; 26] = [
    817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241, 675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15,
    197, 7,
];

/// A game's letters, and where its new tiles come from.
#[derive(Clone, Debug)]
pub struct Supply {
    pub(super) answer: Spelling,
    pub(super) decoys: Vec<Letter>,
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
        let source = match numbered(start.rules) {
            WordRules::V1 => LetterSource::Hidden(Vec::new()),
            WordRules::V2 => {
                LetterSource::Open(Box::new(Deck::new([&answer[..], &decoys].concat(), start.side_rng("deck"))))
            }
        };
        Self { answer, decoys, source }
    }

    /// The deck, if the player may see it.
    pub(super) fn open_deck(&self) -> Option<&Deck> {
        if let LetterSource::Open(deck) = &self.source { Some(deck) } else { None }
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

/// Distinct letters that are not in the answer, the common ones likelier.
pub(super) fn draw_decoys(answer: Spelling, count: u8, rng: &mut Rng) -> Vec<Letter> {
    let mut weights = FREQUENCIES;
    for letter in answer {
        weights[letter.index()] = 0;
    }
    let draw = |_| {
        let index = rng.weighted(&weights);
        weights[index] = 0;
        Letter::all().nth(index)
    };
    (0..count).filter_map(draw).collect()
}
