use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// The games' randomness. Only ChaCha's raw words are borrowed, because `rand` changes its ranges and shuffles between
/// versions and a record must never change its meaning.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The key is the seed, little-endian, then `stream` (a mode's id), so a log means nothing in another mode.
    pub fn new(seed: u64, stream: &str) -> Self {
        let mut key = [0; 32];
        for (slot, byte) in key.iter_mut().zip(seed.to_le_bytes().into_iter().chain(stream.bytes())) {
            *slot = byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// How many words have been used.
    pub fn drawn(&self) -> u128 {
        self.0.get_word_pos()
    }

    pub fn rewind(&mut self, drawn: u128) {
        self.0.set_word_pos(drawn);
    }

    /// A uniform number below `bound`, which must not be 0. Words that would favour some results are drawn again.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A uniform index into `length` items, drawn alike on 32-bit and 64-bit machines.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// An index chosen in proportion to its weight. Some weight must not be 0.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut ticket = self.below(weights.iter().sum());
        let mut index = 0;
        while ticket >= weights[index] {
            ticket -= weights[index];
            index += 1;
        }
        index
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
