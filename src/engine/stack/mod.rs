//! Stack: spell words from the free tiles of a layered pile until it is gone.

mod advice;
mod bag;
mod deal;
mod layout;
mod scoring;

pub use advice::Preview;
pub use bag::{Bag, is_vowel};
use layout::Pile;
pub use layout::{COLUMNS, LAST_TILES, LAYOUT, Place, ROWS, SHORTEST_WORD, TILES, cells};
pub use scoring::{Breakdown, CLEAR_BONUS, SHUFFLE_COST, SWAP_COST, TOP_COMBO, Tier, letter_value};

use super::words::{Dictionary, Vocabulary, is_blocked};
use super::{Action, Cell, Event, Events, Face, Game, Illegal, Letter, Mode, Rng, StackSetup, Start, Status};

/// A word that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accepted {
    pub word: String,
    pub breakdown: Breakdown,
    /// It was made before any Swap or Shuffle.
    pub as_dealt: bool,
}

#[derive(Clone, Debug)]
pub struct Stack {
    letters: [Option<Letter>; TILES],
    pile: Pile,
    bag: &'static Bag,
    rng: Rng,
    dictionary: Dictionary,
    solution: Vec<Vec<Cell>>,
    follows_solution: bool,
    as_dealt: bool,
    words: Vec<Accepted>,
    combo: u32,
    run: u32,
    longest_run: u32,
    /// The running score, which may be negative.
    points: i64,
    hinted: bool,
    status: Status,
}

impl Stack {
    pub fn new(setup: StackSetup, start: Start, dictionary: &Dictionary) -> Self {
        let dictionary = &dictionary.under(start.rules);
        let mut rng = start.rng();
        let deal = deal::deal(Bag::of(setup.bag), dictionary, &mut rng);
        Self { solution: deal.solution, ..Self::from_position(setup, deal.letters, rng, dictionary) }
    }

    /// A new game, for checks and tools. The mode must be one of Stack's.
    pub fn of(mode: Mode, seed: u64, dictionary: &Dictionary) -> Self {
        Self::new(mode.spec().game.stack().expect("a Stack mode"), Start::new(mode, seed), dictionary)
    }

    /// A game that starts on the given tiles and knows no solution, for checks and illustrations.
    pub fn from_position(
        setup: StackSetup,
        letters: [Option<Letter>; TILES],
        rng: Rng,
        dictionary: &Dictionary,
    ) -> Self {
        let mut pile = Pile::full();
        pile.remove(&cells().filter(|cell| letters[cell.index()].is_none()).collect::<Vec<_>>());
        Self {
            letters,
            pile,
            bag: Bag::of(setup.bag),
            rng,
            dictionary: dictionary.clone(),
            solution: Vec::new(),
            follows_solution: true,
            as_dealt: true,
            words: Vec::new(),
            combo: 1,
            run: 0,
            longest_run: 0,
            points: 0,
            hinted: false,
            status: Status::Playing,
        }
    }

    /// `None` once the tile is gone.
    pub fn letter(&self, cell: Cell) -> Option<Letter> {
        self.letters.get(cell.index()).copied().flatten()
    }

    pub fn letters_on(&self, cells: &[Cell]) -> Vec<Letter> {
        cells.iter().filter_map(|&cell| self.letter(cell)).collect()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.pile.is_free(cell)
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.pile.is_covered(cell)
    }

    pub fn free_tiles(&self) -> Vec<Cell> {
        self.pile.free()
    }

    pub fn tiles_left(&self) -> usize {
        self.pile.left()
    }

    pub fn is_spread(&self) -> bool {
        self.pile.is_spread()
    }

    /// What the next word is multiplied by.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    /// The tiles of each word of one way to clear the pile as it was dealt.
    pub fn solution(&self) -> &[Vec<Cell>] {
        &self.solution
    }

    pub fn words(&self) -> &[Accepted] {
        &self.words
    }

    /// The most words in a row with no rejection, Swap or Shuffle between them.
    pub fn longest_run(&self) -> u32 {
        self.longest_run
    }

    pub fn best_word(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.score())
    }

    pub fn rarest_word(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.rarity())
    }

    /// The word that the game enters on the board of rarest words.
    pub fn rarest_word_as_dealt(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.rarity() * u32::from(word.as_dealt))
    }

    /// The earliest of the words rated highest, leaving out those rated 0 and any that has been blocked since.
    fn top_word(&self, rate: fn(&Accepted) -> u32) -> Option<&Accepted> {
        self.words.iter().rev().filter(|word| rate(word) > 0 && !is_blocked(&word.word)).max_by_key(|word| rate(word))
    }

    /// What the ending added to the score: the bonus for a clear, or minus the penalty for the leftover letters.
    pub fn end_bonus(&self) -> i64 {
        match self.status {
            Status::Playing => 0,
            Status::Won => i64::from(CLEAR_BONUS),
            Status::Lost => -i64::from(scoring::value_of(&self.letters_on(&self.remaining())).div_ceil(2)),
        }
    }

    pub fn remaining(&self) -> Vec<Cell> {
        cells().filter(|&cell| self.letter(cell).is_some()).collect()
    }

    fn check_picked(&self, picked: &[Cell]) -> Result<(), Illegal> {
        for (index, &cell) in picked.iter().enumerate() {
            if cell.index() >= TILES {
                return Err(Illegal::NoSuchTile);
            } else if self.letter(cell).is_none() {
                return Err(Illegal::TileGone);
            } else if !self.is_free(cell) {
                return Err(Illegal::TileNotFree);
            } else if picked[..index].contains(&cell) {
                return Err(Illegal::TileUsedTwice);
            }
        }
        Ok(())
    }

    fn submit(&mut self, picked: &[Cell], events: &mut Events) -> Result<(), Illegal> {
        self.check_picked(picked)?;
        if picked.len() < SHORTEST_WORD {
            return Err(Illegal::WordTooShort);
        }
        let Preview { word, breakdown, strands } = self.preview(picked);
        if !self.dictionary.contains(&word, Vocabulary::Full) {
            (self.combo, self.run) = ((self.combo - 1).max(1), 0);
            events.emit(|| Event::Rejected { word });
            return Ok(());
        }
        let was_spread = self.is_spread();
        self.pile.remove(picked);
        picked.iter().for_each(|cell| self.letters[cell.index()] = None);
        let is_picked = |next: &Vec<Cell>| next.len() == picked.len() && next.iter().all(|cell| picked.contains(cell));
        self.follows_solution &= self.solution.get(self.words.len()).is_some_and(is_picked);
        self.points += i64::from(breakdown.score());
        (self.combo, self.run) = ((self.combo + 1).min(TOP_COMBO), self.run + 1);
        self.longest_run = self.longest_run.max(self.run);
        events.emit(|| Event::Accepted { cells: picked.to_vec(), word: word.clone(), breakdown });
        self.words.push(Accepted { word, breakdown, as_dealt: self.as_dealt });
        if self.tiles_left() == 0 {
            self.end(Status::Won, events);
        } else if strands {
            self.end(Status::Lost, events);
        } else if self.is_spread() && !was_spread {
            events.emit(|| Event::Spread);
        }
        self.announce_dead_end(events);
        Ok(())
    }

    fn swap(&mut self, picked: &[Cell], events: &mut Events) -> Result<(), Illegal> {
        self.check_picked(picked)?;
        if picked.is_empty() {
            return Err(Illegal::EmptySwap);
        }
        for cell in picked {
            self.letters[cell.index()] = Some(self.bag.redraw(&mut self.rng));
        }
        events.emit(|| Event::Swapped { cells: picked.to_vec() });
        self.pay_for_new_letters(SWAP_COST * picked.len() as u32, events);
        Ok(())
    }

    fn shuffle(&mut self, events: &mut Events) {
        let remaining = self.remaining();
        let mut shuffled = remaining.clone();
        self.rng.shuffle(&mut shuffled);
        let (before, mut sources) = (self.letters, cells().collect::<Vec<_>>());
        for (cell, source) in remaining.into_iter().zip(shuffled) {
            self.letters[cell.index()] = before[source.index()];
            sources[cell.index()] = source;
        }
        events.emit(|| Event::Shuffled { sources, rescue: false });
        self.pay_for_new_letters(SHUFFLE_COST, events);
    }

    fn pay_for_new_letters(&mut self, cost: u32, events: &mut Events) {
        self.points -= i64::from(cost);
        (self.combo, self.run) = (1, 0);
        (self.as_dealt, self.follows_solution) = (false, false);
        self.announce_dead_end(events);
    }

    fn announce_dead_end(&self, events: &mut Events) {
        if events.are_kept() && self.is_dead_end() {
            events.emit(|| Event::DeadEnd);
        }
    }

    fn end(&mut self, status: Status, events: &mut Events) {
        self.status = status;
        self.points = (self.points + self.end_bonus()).max(0);
        events.emit(|| Event::Ended(status));
    }
}

impl Game for Stack {
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), Illegal> {
        match action {
            _ if self.status != Status::Playing => return Err(Illegal::GameOver),
            Action::Submit(picked) => self.submit(picked, events)?,
            Action::Swap(picked) => self.swap(picked, events)?,
            Action::Shuffle => self.shuffle(events),
            // Legal even with no word to offer: otherwise replay would have to search, and blocking a word could make
            // an old log illegal.
            Action::Hint => {
                self.hinted = true;
                events.emit(|| Event::Hinted { cells: self.hint().unwrap_or_default() });
            }
            Action::GiveUp => self.end(Status::Lost, events),
            _ => return Err(Illegal::WrongGame),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    /// Accepted words.
    fn moves(&self) -> u32 {
        self.words.len() as u32
    }

    fn score(&self) -> i64 {
        self.points
    }

    fn faces(&self) -> Vec<Option<Face>> {
        self.letters.iter().map(|letter| letter.map(Face::Letter)).collect()
    }

    fn hinted(&self) -> bool {
        self.hinted
    }
}
