use std::collections::VecDeque;

use crate::engine::{Letter, Rng};

/// Cards that are dealt in turn, and shuffled anew when they run out. Their order follows from the seed alone.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// In alphabetical order.
    cards: Vec<Letter>,
    /// The rest of this run. A whole run always lies at its end, so that any live card can be seen coming.
    coming: VecDeque<Letter>,
    rng: Rng,
}

impl Deck {
    pub fn new(mut cards: Vec<Letter>, rng: Rng) -> Self {
        cards.sort_unstable();
        let mut deck = Self { cards, coming: VecDeque::new(), rng };
        deck.top_up();
        deck
    }

    pub fn cards(&self) -> &[Letter] {
        &self.cards
    }

    /// The card that `draw` would give.
    pub fn peek(&self, is_live: impl Fn(Letter) -> bool) -> Letter {
        self.coming[self.place_of_next(is_live)]
    }

    pub fn draw(&mut self, is_live: impl Fn(Letter) -> bool) -> Letter {
        let place = self.place_of_next(is_live);
        let card = self.coming[place];
        self.coming.drain(..=place);
        self.top_up();
        card
    }

    /// Gives each run another order, but for the card on top.
    pub fn reshuffle_unseen(&mut self, rng: &mut Rng) {
        let last_run = self.coming.len() - self.cards.len();
        let (earlier, later) = self.coming.make_contiguous().split_at_mut(last_run.max(1));
        rng.shuffle(&mut earlier[1..]);
        rng.shuffle(later);
        self.rng = Rng::new(rng.below(u32::MAX).into(), "deck");
    }

    /// Only a game that is over can have no live card.
    fn place_of_next(&self, is_live: impl Fn(Letter) -> bool) -> usize {
        self.coming.iter().position(|&card| is_live(card)).unwrap_or(0)
    }

    fn top_up(&mut self) {
        if self.coming.len() < self.cards.len() {
            let mut run = self.cards.clone();
            self.rng.shuffle(&mut run);
            self.coming.extend(run);
        }
    }
}
