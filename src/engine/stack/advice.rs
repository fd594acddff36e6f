//! What the game can tell a player about the position. None of it changes the game or is needed to replay one.

use super::game::Stack;
use super::pile::SHORTEST_WORD;
use super::scoring::Breakdown;
use crate::engine::words::{Rack, Vocabulary, is_blocked};
use crate::engine::{Cell, Game, Letter, Status};

/// What the picked tiles would do if they were accepted. It never tells whether they would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub word: String,
    pub breakdown: Breakdown,
    /// One or two tiles would be left, which ends the game unless an Undo can be used.
    pub strands: bool,
}

impl Stack {
    pub fn preview(&self, picked: &[Cell]) -> Preview {
        let letters = self.letters_on(picked);
        Preview {
            word: Letter::spell(&letters),
            breakdown: Breakdown::of(&letters, self.combo()),
            strands: letters.len() >= SHORTEST_WORD && self.strands(letters.len()),
        }
    }

    fn strands(&self, length: usize) -> bool {
        (1..SHORTEST_WORD).contains(&self.tiles_left().saturating_sub(length))
    }

    fn free_rack(&self) -> Rack {
        Rack::of(&self.letters_on(&self.free_tiles()))
    }

    /// The game goes on, but its free tiles spell no word.
    pub fn is_dead_end(&self) -> bool {
        self.status() == Status::Playing && !self.dictionary().can_spell_any(self.free_rack())
    }

    /// The free tiles that bear the letter and are not picked. The one that would free most comes first, and equals are
    /// in the order of their cells.
    pub fn tiles_bearing(&self, letter: Letter, picked: &[Cell]) -> Vec<Cell> {
        let (mut tiles, mut gains) = (Vec::new(), Vec::new());
        for cell in self.free_tiles() {
            if self.letter(cell) == Some(letter) && !picked.contains(&cell) {
                let mut pile = self.now.pile;
                pile.remove(&[picked, &[cell]].concat());
                let gain = pile.free().len();
                let place = gains.iter().take_while(|&&other| other >= gain).count();
                tiles.insert(place, cell);
                gains.insert(place, gain);
            }
        }
        tiles
    }

    /// The tiles that typing the word would pick, if it can be typed.
    pub fn tiles_for(&self, word: &[Letter]) -> Option<Vec<Cell>> {
        let mut picked = Vec::new();
        for &letter in word {
            picked.push(*self.tiles_bearing(letter, &picked).first()?);
        }
        Some(picked)
    }

    /// The tiles of an everyday word that can be played now. While the game has followed the deal's solution, this is
    /// the solution's next word. Otherwise it is the one that scores most, among those that lead to a clear if the pile
    /// is spread, or failing that among those that strand no tile.
    pub fn hint(&self) -> Option<Vec<Cell>> {
        if self.status() != Status::Playing {
            return None;
        }
        if let Some(cells) = self.solution().get(self.words().len())
            && self.now.follows_solution
            && !is_blocked(&Letter::spell(&self.letters_on(cells)))
        {
            return Some(cells.clone());
        }
        let (rack, words) = (self.free_rack(), self.everyday_words());
        let leads_to_clear = |word: &[Letter]| rack.without(word).is_some_and(|rest| can_use_up(rest, &words));
        let is_clearable = self.is_spread() && can_use_up(rack, &words);
        (if is_clearable { self.best_of(&words, &leads_to_clear) } else { None })
            .or_else(|| self.best_of(&words, &|word| !self.strands(word.len())))
            .or_else(|| self.best_of(&words, &|_| true))
    }

    /// Whether everyday words can use up a pile that has spread out. `None` before it has, when that is not known.
    pub fn can_be_cleared(&self) -> Option<bool> {
        self.is_spread().then(|| can_use_up(self.free_rack(), &self.everyday_words()))
    }

    /// The same answer, where the rules show it to everyone: while a game with a lamp goes on.
    pub fn lamp(&self) -> Option<bool> {
        if self.rules.has_lamp && self.status() == Status::Playing { self.can_be_cleared() } else { None }
    }

    /// The tiles of the everyday word that would score most now.
    pub fn best_everyday_word(&self) -> Option<Vec<Cell>> {
        self.best_of(&self.everyday_words(), &|_| true)
    }

    /// Those that the free tiles spell, from a to z.
    pub fn everyday_words(&self) -> Vec<Vec<Letter>> {
        let mut words = Vec::new();
        self.dictionary()
            .spell(self.free_rack(), Vocabulary::Everyday, usize::MAX, &mut |word| words.push(word.to_vec()));
        words
    }

    /// The first of those that score most, among the words that suit. Only a word that would score more is asked.
    fn best_of(&self, words: &[Vec<Letter>], suits: &dyn Fn(&[Letter]) -> bool) -> Option<Vec<Cell>> {
        let (mut best, mut to_beat) = (None, 0);
        for word in words {
            let rarity = Breakdown::of(word, 1).rarity();
            if rarity > to_beat && suits(word) && !is_blocked(&Letter::spell(word)) {
                (best, to_beat) = (Some(word), rarity);
            }
        }
        self.tiles_for(best?)
    }
}

/// Whether some of the words use up the rack exactly. Starting from the letter with fewest words keeps a no quick.
fn can_use_up(rack: Rack, words: &[impl AsRef<[Letter]>]) -> bool {
    let fitting: Vec<&[Letter]> = words.iter().map(AsRef::as_ref).filter(|word| rack.without(word).is_some()).collect();
    let using = |letter: Letter| fitting.iter().filter(move |word| word.contains(&letter));
    let Some(hardest) = rack.distinct().min_by_key(|&letter| using(letter).count()) else { return true };
    using(hardest).any(|word| rack.without(word).is_some_and(|rest| can_use_up(rest, &fitting)))
}
