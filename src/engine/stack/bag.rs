use crate::engine::{BagKind, Letter, Rng};

/// A mode's letters.
#[derive(Debug)]
pub struct Bag {
    /// How many there are of a to z.
    pub counts: [u8; 26],
    /// The share of a deal that is vowels at least.
    pub vowel_percent: usize,
}

const EASY: Bag =
    Bag { counts: [9, 1, 2, 4, 12, 1, 2, 3, 8, 0, 0, 5, 2, 6, 8, 2, 0, 6, 6, 6, 4, 0, 1, 0, 2, 0], vowel_percent: 40 };
const NORMAL: Bag =
    Bag { counts: [8, 2, 2, 3, 11, 2, 3, 2, 8, 1, 1, 4, 2, 5, 7, 2, 1, 5, 4, 5, 4, 2, 2, 1, 2, 1], vowel_percent: 35 };
const HARD: Bag =
    Bag { counts: [5, 2, 3, 3, 7, 3, 3, 3, 5, 2, 2, 3, 3, 4, 5, 3, 1, 4, 3, 4, 3, 3, 3, 2, 3, 2], vowel_percent: 25 };

/// What a consonant becomes when a draw has too few vowels, each vowel as often as it is likely.
const TOP_UP: &[u8] = b"eeeeeaaaaiiioou";

/// Y is a consonant.
pub fn is_vowel(letter: Letter) -> bool {
    matches!(letter.lower(), 'a' | 'e' | 'i' | 'o' | 'u')
}

pub(super) fn count_vowels(letters: &[Letter]) -> usize {
    letters.iter().filter(|&&letter| is_vowel(letter)).count()
}

impl Bag {
    pub fn of(kind: BagKind) -> &'static Self {
        match kind {
            BagKind::Easy => &EASY,
            BagKind::Normal => &NORMAL,
            BagKind::Hard => &HARD,
        }
    }

    /// Draws without replacement, refilling an emptied bag, and then meets the vowel floor.
    pub fn draw(&self, count: usize, rng: &mut Rng) -> Vec<Letter> {
        let (mut letters, mut left) = (Vec::new(), [0; 26]);
        while letters.len() < count {
            if left == [0; 26] {
                left = self.counts.map(u32::from);
            }
            let index = rng.weighted(&left);
            left[index] -= 1;
            letters.push(Letter::wrapping(index as u8));
        }
        while count_vowels(&letters) < (count * self.vowel_percent).div_ceil(100) {
            let letter = &mut letters[rng.index(count)];
            if !is_vowel(*letter) {
                *letter = Letter::wrapping(TOP_UP[rng.index(TOP_UP.len())] - b'a');
            }
        }
        letters
    }

    /// One letter from the full bag, less all of the barred one.
    pub(super) fn redraw(&self, barred: Option<Letter>, rng: &mut Rng) -> Letter {
        let mut weights = self.counts.map(u32::from);
        if let Some(letter) = barred {
            weights[letter.index()] = 0;
        }
        Letter::wrapping(rng.weighted(&weights) as u8)
    }
}
