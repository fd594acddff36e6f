use super::Spelling;
use crate::engine::{Letter, Rng};

/// How often a to z appear in English text, per 10,000 letters.
pub const FREQUENCIES: [u32; 26] = [
    817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241, 675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15,
    197, 7,
];

/// Where new tiles come from. The answer's letters are dealt from a deck, so no letter keeps the player waiting long.
#[derive(Clone, Debug)]
pub(super) struct Supply {
    answer: Spelling,
    decoys: Vec<Letter>,
    deck: Vec<Letter>,
}

impl Supply {
    pub fn new(answer: Spelling, decoys: Vec<Letter>) -> Self {
        Self { answer, decoys, deck: Vec::new() }
    }

    pub fn decoys(&self) -> &[Letter] {
        &self.decoys
    }

    /// Some letter of the answer must still be live, as one is in any unfinished game.
    pub fn draw(&mut self, rng: &mut Rng, is_live: impl Fn(Letter) -> bool) -> Letter {
        let decoys: Vec<Letter> = self.decoys.iter().copied().filter(|&decoy| is_live(decoy)).collect();
        if !decoys.is_empty() && rng.below(5) >= 3 {
            return decoys[rng.index(decoys.len())];
        }
        loop {
            match self.deck.pop() {
                Some(card) if is_live(card) => return card,
                Some(_) => {}
                None => {
                    self.deck.extend(self.answer);
                    rng.shuffle(&mut self.deck);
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
