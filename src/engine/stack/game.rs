use super::bag::Bag;
use super::deal::{Deal, Letters, deal};
use super::layout::{LARGE_LAYOUTS, Layout, PYRAMID};
use super::pile::{Pile, SHORTEST_WORD};
use super::rules::RuleSet;
use super::scoring::{Breakdown, CLEAR_BONUS, SHUFFLE_COST, SWAP_COST, TOP_COMBO, Tier, value_of};
use crate::engine::words::{Dictionary, Vocabulary};
use crate::engine::{
    Action, ActionError, Cell, Day, Event, Events, Face, Game, Layouts, Letter, Rng, StackSetup, Start, Status,
};

/// A word that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accepted {
    pub word: String,
    pub breakdown: Breakdown,
    /// It was made before any Swap or Shuffle.
    pub as_dealt: bool,
}

impl Accepted {
    pub fn tier(&self, dictionary: &Dictionary) -> Tier {
        Tier::of(dictionary.commonness(&self.word), self.breakdown.rarity())
    }
}

/// All that a word changes, and an undo takes back.
#[derive(Clone, Copy, Debug)]
pub(super) struct StackPosition {
    letters: Letters,
    pub pile: Pile,
    pub follows_solution: bool,
    longest_run: u32,
    /// The running score, which may be negative.
    points: i64,
}

#[derive(Clone, Debug)]
pub struct Stack {
    pub(super) now: StackPosition,
    /// The position before each word since the last Shuffle or Swap.
    before_words: Vec<StackPosition>,
    setup: StackSetup,
    pub(super) rules: RuleSet,
    rng: Rng,
    dictionary: Dictionary,
    solution: Vec<Vec<Cell>>,
    as_dealt: bool,
    words: Vec<Accepted>,
    combo: u32,
    run: u32,
    undos_left: u8,
    hinted: bool,
    status: Status,
}

impl Stack {
    pub fn new(setup: StackSetup, start: Start, dictionary: &Dictionary) -> Self {
        let (mut rng, rules, dictionary) = (start.rng(), RuleSet::of(start.rules), dictionary.under(start.rules));
        let layout = match setup.layouts {
            Layouts::Weekdays => Layout::for_day(Day((start.seed % 7) as i32)),
            Layouts::Large if rules.draws_layout => &LARGE_LAYOUTS[rng.index(LARGE_LAYOUTS.len())],
            Layouts::Large => PYRAMID,
        };
        let pile = Pile::full(layout, rules.spreads_at);
        let Deal { letters, solution } = deal(pile, Bag::of(setup.bag), &dictionary, &mut rng);
        Self { rng, solution, ..Self::from_position(setup, start, layout, letters, &dictionary) }
    }

    /// A new game, for checks and tools. The mode must be one of Stack's.
    pub fn of(start: Start, dictionary: &Dictionary) -> Self {
        Self::new(start.mode.spec().game.stack().expect("a Stack mode"), start, dictionary)
    }

    /// A game that starts on the given tiles and knows no solution, for checks and illustrations.
    pub fn from_position(
        setup: StackSetup,
        start: Start,
        layout: &'static Layout,
        letters: Letters,
        dictionary: &Dictionary,
    ) -> Self {
        let rules = RuleSet::of(start.rules);
        let mut pile = Pile::full(layout, rules.spreads_at);
        pile.remove(&layout.cells().filter(|cell| letters[cell.index()].is_none()).collect::<Vec<_>>());
        Self {
            now: StackPosition { letters, pile, follows_solution: true, longest_run: 0, points: 0 },
            before_words: Vec::new(),
            setup,
            rules,
            rng: start.rng(),
            dictionary: dictionary.under(start.rules),
            solution: Vec::new(),
            as_dealt: true,
            words: Vec::new(),
            combo: 1,
            run: 0,
            undos_left: rules.undos,
            hinted: false,
            status: Status::Playing,
        }
    }

    pub fn setup(&self) -> StackSetup {
        self.setup
    }

    pub fn layout(&self) -> &'static Layout {
        self.now.pile.layout
    }

    /// The words of the game's rules version.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// `None` once the tile is gone.
    pub fn letter(&self, cell: Cell) -> Option<Letter> {
        self.now.letters.get(cell.index()).copied().flatten()
    }

    pub fn letters_on(&self, cells: &[Cell]) -> Vec<Letter> {
        cells.iter().filter_map(|&cell| self.letter(cell)).collect()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.now.pile.is_free(cell)
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.now.pile.is_covered(cell)
    }

    pub fn free_tiles(&self) -> Vec<Cell> {
        self.now.pile.free()
    }

    pub fn tiles_left(&self) -> usize {
        self.now.pile.left()
    }

    pub fn is_spread(&self) -> bool {
        self.now.pile.is_spread()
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
        self.now.longest_run
    }

    /// `None` under rules that have no Undo.
    pub fn undos_left(&self) -> Option<u8> {
        (self.rules.undos > 0).then_some(self.undos_left)
    }

    pub fn can_undo(&self) -> bool {
        self.status == Status::Playing && self.undos_left > 0 && !self.before_words.is_empty()
    }

    /// One or two tiles are left, which spell nothing.
    pub fn is_stranded(&self) -> bool {
        (1..SHORTEST_WORD).contains(&self.tiles_left())
    }

    /// What the ending added to the score: the bonus for a clear, or minus the penalty for the leftover letters.
    pub fn end_bonus(&self) -> i64 {
        match self.status {
            Status::Playing => 0,
            Status::Won => i64::from(CLEAR_BONUS),
            Status::Lost => -i64::from(value_of(&self.letters_on(&self.remaining())).div_ceil(2)),
        }
    }

    pub fn remaining(&self) -> Vec<Cell> {
        self.layout().cells().filter(|&cell| self.letter(cell).is_some()).collect()
    }

    fn check_picked(&self, picked: &[Cell]) -> Result<(), ActionError> {
        for (index, &cell) in picked.iter().enumerate() {
            if cell.index() >= self.layout().tiles() {
                return Err(ActionError::NoSuchTile(self.layout().tiles() as u8 - 1));
            } else if self.letter(cell).is_none() {
                return Err(ActionError::TileGone);
            } else if !self.is_free(cell) {
                return Err(ActionError::TileNotFree);
            } else if picked[..index].contains(&cell) {
                return Err(ActionError::TileUsedTwice);
            }
        }
        Ok(())
    }

    fn submit(&mut self, picked: &[Cell], events: &mut Events) -> Result<(), ActionError> {
        self.check_picked(picked)?;
        if picked.len() < SHORTEST_WORD {
            return Err(ActionError::WordTooShort);
        }
        let letters = self.letters_on(picked);
        let (word, breakdown) = (Letter::spell(&letters), Breakdown::of(&letters, self.combo));
        if !self.dictionary.contains(&word, Vocabulary::Full) {
            (self.combo, self.run) = ((self.combo - 1).max(1), 0);
            events.emit(|| Event::Rejected { word });
            return Ok(());
        }
        let was_spread = self.is_spread();
        self.before_words.push(self.now);
        self.now.pile.remove(picked);
        picked.iter().for_each(|cell| self.now.letters[cell.index()] = None);
        let is_picked = |next: &Vec<Cell>| next.len() == picked.len() && next.iter().all(|cell| picked.contains(cell));
        self.now.follows_solution &= self.solution.get(self.words.len()).is_some_and(is_picked);
        self.now.points += i64::from(breakdown.score());
        (self.combo, self.run) = ((self.combo + 1).min(TOP_COMBO), self.run + 1);
        self.now.longest_run = self.now.longest_run.max(self.run);
        events.emit(|| Event::Accepted { cells: picked.to_vec(), word: word.clone(), breakdown });
        self.words.push(Accepted { word, breakdown, as_dealt: self.as_dealt });
        if self.is_spread() && !was_spread && self.tiles_left() >= SHORTEST_WORD {
            events.emit(|| Event::Spread);
        }
        self.settle(events);
        Ok(())
    }

    fn undo(&mut self, events: &mut Events) -> Result<(), ActionError> {
        let undos_left =
            self.undos_left().ok_or(ActionError::RulesHaveNoUndo)?.checked_sub(1).ok_or(ActionError::NoUndos)?;
        self.now = self.before_words.pop().ok_or(ActionError::NoWordToUndo)?;
        self.words.pop();
        (self.undos_left, self.combo, self.run) = (undos_left, 1, 0);
        events.emit(|| Event::Undone);
        Ok(())
    }

    fn swap(&mut self, picked: &[Cell], events: &mut Events) -> Result<(), ActionError> {
        self.check_picked(picked)?;
        if picked.is_empty() {
            return Err(ActionError::EmptySwap);
        }
        for cell in picked {
            let barred = self.letter(*cell).filter(|_| !self.rules.swap_may_repeat);
            self.now.letters[cell.index()] = Some(Bag::of(self.setup.bag).redraw(barred, &mut self.rng));
        }
        events.emit(|| Event::Swapped { cells: picked.to_vec() });
        self.pay_for_new_letters(SWAP_COST * picked.len() as u32, events);
        Ok(())
    }

    fn shuffle(&mut self, events: &mut Events) -> Result<(), ActionError> {
        if self.is_spread() && !self.rules.shuffles_when_spread {
            return Err(ActionError::ShuffleWhenSpread);
        }
        let remaining = self.remaining();
        let mut shuffled = remaining.clone();
        self.rng.shuffle(&mut shuffled);
        let (before, mut sources) = (self.now.letters, self.layout().cells().collect::<Vec<_>>());
        for (cell, source) in remaining.into_iter().zip(shuffled) {
            self.now.letters[cell.index()] = before[source.index()];
            sources[cell.index()] = source;
        }
        events.emit(|| Event::Shuffled { sources, rescue: false });
        self.pay_for_new_letters(SHUFFLE_COST, events);
        Ok(())
    }

    fn pay_for_new_letters(&mut self, cost: u32, events: &mut Events) {
        self.now.points -= i64::from(cost);
        (self.combo, self.run) = (1, 0);
        (self.as_dealt, self.now.follows_solution) = (false, false);
        self.before_words.clear();
        self.settle(events);
    }

    /// Sees what the changed tiles leave of the game.
    fn settle(&mut self, events: &mut Events) {
        if self.tiles_left() == 0 {
            self.end(Status::Won, events);
        } else if self.is_stranded() && !self.can_undo() {
            self.end(Status::Lost, events);
        } else if events.are_kept() && self.is_dead_end() {
            events.emit(|| Event::DeadEnd);
        }
    }

    fn end(&mut self, status: Status, events: &mut Events) {
        self.status = status;
        self.now.points = (self.now.points + self.end_bonus()).max(0);
        events.emit(|| Event::Ended(status));
    }
}

impl Game for Stack {
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), ActionError> {
        match action {
            _ if self.status != Status::Playing => return Err(ActionError::GameOver),
            Action::Submit(picked) => self.submit(picked, events)?,
            Action::Swap(picked) => self.swap(picked, events)?,
            Action::Shuffle => self.shuffle(events)?,
            Action::Undo => self.undo(events)?,
            Action::Hint if !self.setup.has_hints => return Err(ActionError::ModeHasNoHint),
            // Legal even with no word to offer: otherwise replay would have to search, and blocking a word could make
            // an old log illegal.
            Action::Hint => {
                self.hinted = true;
                events.emit(|| Event::Hinted { cells: self.hint().unwrap_or_default() });
            }
            Action::GiveUp => self.end(Status::Lost, events),
            _ => return Err(ActionError::WrongGame),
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
        self.now.points
    }

    fn faces(&self) -> Vec<Option<Face>> {
        self.layout().cells().map(|cell| self.letter(cell).map(Face::Letter)).collect()
    }

    fn hinted(&self) -> bool {
        self.hinted
    }
}
