use super::custom::CustomWord;
use super::decoys::draw_decoys;
use super::marks::{Guess, LENGTH, Mark, Spelling};
use super::opening::{self, EXTRA_CARDS};
use super::rescue::{RESCUE_TRIES, rescue, shuffle_around_posts};
use super::supply::Supply;
use super::tile::Tile;
use super::word_list::WordList;
use crate::engine::{
    Action, ActionError, Cell, Direction, Event, Events, Face, Game, Grid, Letter, Rng, Schedule, Start, Status,
    WordRules, WordSetup,
};

/// With so few empty cells, a jam is near.
const NEARLY_FULL: usize = 2;

/// One place of the guess bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Open,
    Filled(Letter),
    Locked(Letter),
}

impl Slot {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Open => None,
            Self::Filled(letter) | Self::Locked(letter) => Some(letter),
        }
    }
}

/// What the player has learned of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Untried,
    In,
    Out,
    AllPlaced,
}

impl Knowledge {
    pub fn is_exhausted(self) -> bool {
        matches!(self, Self::Out | Self::AllPlaced)
    }
}

#[derive(Clone, Debug)]
pub struct Word {
    grid: Grid<Tile>,
    rng: Rng,
    supply: Supply,
    answer: Spelling,
    bar: [Slot; LENGTH],
    guesses: Vec<Guess>,
    knowledge: [Knowledge; Letter::COUNT],
    seen: Vec<Letter>,
    guess_limit: u8,
    shuffles_left: u8,
    moves: u32,
    status: Status,
}

impl Word {
    /// A new game. The mode must be one of Word's and have the version, and the language's list must be at hand.
    pub fn of(start: Start) -> Self {
        let (setup, mut rng) = (start.word_setup().expect("a Word mode"), start.rng());
        let words = start.word_list();
        let answer = match start.mode.spec().schedule {
            Schedule::Daily => words.daily_answer(start.seed),
            Schedule::Anytime => words.answers[rng.index(words.answers.len())],
            Schedule::Custom => CustomWord::in_seed(start.seed).answer_in(words),
        };
        let mut supply = Supply::new(start, answer, draw_decoys(start, answer, setup.decoys, &mut rng));
        let grid = match supply.rules {
            WordRules::V1 | WordRules::V2 => Grid::new(4),
            WordRules::V3 => {
                let count = LENGTH + usize::from(setup.decoys) + EXTRA_CARDS;
                let cards: Vec<_> = (0..count).map(|_| supply.draw(&mut rng, |_| true)).collect();
                opening::lay(setup.posts, &cards, &mut rng)
            }
        };
        let mut game = Self::from_position(setup, supply, grid, rng);
        game.keep_playable(&mut Events::discarded());
        game
    }

    /// A game that starts on the given board, for checks and illustrations.
    pub fn from_position(setup: WordSetup, supply: Supply, grid: Grid<Tile>, rng: Rng) -> Self {
        let mut game = Self {
            grid,
            rng,
            answer: supply.answer,
            supply,
            bar: [Slot::Open; LENGTH],
            guesses: Vec::new(),
            knowledge: [Knowledge::Untried; Letter::COUNT],
            seen: Vec::new(),
            guess_limit: setup.guesses,
            shuffles_left: setup.shuffles,
            moves: 0,
            status: Status::Playing,
        };
        game.note_letters();
        game
    }

    /// The same game on another board, for checks and searches that follow the new tiles alone.
    pub fn on_board(&self, grid: Grid<Tile>) -> Self {
        Self { grid, ..self.clone() }
    }

    /// The same position with other new tiles to come, for a search that must not see the future.
    pub fn with_other_luck(&self, mut rng: Rng) -> Self {
        let mut supply = self.supply.clone();
        supply.reshuffle_unseen(&mut rng);
        Self { rng, supply, ..self.clone() }
    }

    pub fn rules(&self) -> WordRules {
        self.supply.rules
    }

    pub fn word_list(&self) -> &'static WordList {
        self.supply.words
    }

    /// The moves that the reshuffle of a jammed board costs.
    pub fn jam_cost(&self) -> u32 {
        match self.rules() {
            WordRules::V1 | WordRules::V2 => 0,
            WordRules::V3 => 3,
        }
    }

    pub fn risks_jam(&self) -> bool {
        self.status == Status::Playing && self.jam_cost() > 0 && self.grid.empty_cells().count() <= NEARLY_FULL
    }

    pub fn can_give_up(&self) -> bool {
        match self.rules() {
            WordRules::V1 | WordRules::V2 => false,
            WordRules::V3 => true,
        }
    }

    pub fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    pub fn answer(&self) -> Spelling {
        self.answer
    }

    pub fn decoys(&self) -> &[Letter] {
        &self.supply.decoys
    }

    /// The cards of the deck, in alphabetical order. Version 1 shows none.
    pub fn rack(&self) -> Option<&[Letter]> {
        Some(self.supply.open_deck()?.cards())
    }

    /// The letter of the next new tile. Version 1 does not show it.
    pub fn next_letter(&self) -> Option<Letter> {
        Some(self.supply.open_deck()?.peek(|letter| !self.knowledge(letter).is_exhausted()))
    }

    pub fn bar(&self) -> [Slot; LENGTH] {
        self.bar
    }

    /// Whether each letter in the bar is the answer's.
    pub fn is_right_so_far(&self) -> bool {
        self.bar.into_iter().zip(self.answer()).all(|(slot, letter)| slot.letter().is_none_or(|own| own == letter))
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guess_limit(&self) -> u8 {
        self.guess_limit
    }

    pub fn shuffles_left(&self) -> u8 {
        self.shuffles_left
    }

    /// The letters that have been on the board, in order of appearance.
    pub fn seen(&self) -> &[Letter] {
        &self.seen
    }

    pub fn knowledge(&self, letter: Letter) -> Knowledge {
        self.knowledge[letter.index()]
    }

    /// The first charged tile, in reading order, that bears the letter.
    pub fn charged_cell(&self, letter: Letter) -> Option<Cell> {
        self.grid.tiles().find(|(_, tile)| tile.charged && tile.letter == letter).map(|(cell, _)| cell)
    }

    fn slide(&mut self, direction: Direction, events: &mut Events) -> Result<(), ActionError> {
        if !self.grid.slide(direction, events, |_| {}) {
            return Err(ActionError::BlockedSlide);
        }
        self.moves += 1;
        self.spawn(events);
        Ok(())
    }

    fn spawn(&mut self, events: &mut Events) {
        let is_live = |letter: Letter| !self.knowledge[letter.index()].is_exhausted();
        self.grid.spawn(&mut self.rng, events, |rng| Tile { letter: self.supply.draw(rng, is_live), charged: false });
        self.note_letters();
    }

    fn note_letters(&mut self) {
        for (_, tile) in self.grid.tiles() {
            if !self.seen.contains(&tile.letter) {
                self.seen.push(tile.letter);
            }
        }
    }

    fn commit(&mut self, cell: Cell, events: &mut Events) -> Result<(), ActionError> {
        let missing = if self.grid.is_post(cell) { ActionError::Post } else { ActionError::EmptyCell };
        let tile = self.grid.contents().get(cell.index()).copied().flatten().ok_or(missing)?;
        if !tile.charged {
            return Err(ActionError::NotCharged);
        }
        let slot = self.bar.iter().position(|&slot| slot == Slot::Open).ok_or(ActionError::GameOver)?;
        let (letter, in_answer) = (tile.letter, self.answer.contains(&tile.letter));
        self.grid[cell] = None;
        self.bar[slot] = Slot::Filled(letter);
        self.knowledge[letter.index()] = if in_answer { Knowledge::In } else { Knowledge::Out };
        events.emit(|| Event::Committed { cell, slot: slot as u8, letter, in_answer });
        if !self.bar.contains(&Slot::Open) {
            self.submit(self.bar.map(|slot| slot.letter().unwrap_or(letter)), events);
        }
        self.prune(events);
        Ok(())
    }

    fn submit(&mut self, letters: Spelling, events: &mut Events) {
        let guess = Guess::marked(letters, self.answer);
        let mut new_locks = 0;
        for (place, slot) in self.bar.iter_mut().enumerate() {
            let correct = guess.marks[place] == Mark::Correct;
            new_locks += u8::from(correct && !matches!(slot, Slot::Locked(_)));
            *slot = if correct { Slot::Locked(letters[place]) } else { Slot::Open };
        }
        for letter in self.answer {
            if (0..LENGTH).all(|place| self.answer[place] != letter || self.bar[place] != Slot::Open) {
                self.knowledge[letter.index()] = Knowledge::AllPlaced;
            }
        }
        self.guesses.push(guess);
        events.emit(|| Event::Guessed { guess, new_locks });
        if letters == self.answer {
            self.status = Status::Won;
        } else if self.guesses.len() >= usize::from(self.guess_limit) {
            self.status = Status::Lost;
        }
    }

    fn prune(&mut self, events: &mut Events) {
        for cell in self.grid.cells() {
            if let Some(tile) = self.grid[cell].take_if(|tile| self.knowledge[tile.letter.index()].is_exhausted()) {
                events.emit(|| Event::Pruned { cell, letter: tile.letter });
            }
        }
    }

    fn shuffle(&mut self, events: &mut Events) -> Result<(), ActionError> {
        self.shuffles_left = self.shuffles_left.checked_sub(1).ok_or(ActionError::NoShuffles)?;
        let mut sources: Vec<Cell> = self.grid.cells().collect();
        shuffle_around_posts(&self.grid, &mut sources, &mut self.rng);
        self.rearrange(sources, false, events);
        Ok(())
    }

    fn rearrange(&mut self, sources: Vec<Cell>, rescue: bool, events: &mut Events) {
        self.grid = self.grid.permuted(&sources);
        events.emit(|| Event::Shuffled { sources, rescue });
    }

    fn keep_playable(&mut self, events: &mut Events) {
        if self.grid.tiles().next().is_none() {
            self.spawn(events);
            self.spawn(events);
        } else if self.grid.is_stuck() {
            match rescue(&self.grid, RESCUE_TRIES, &mut self.rng) {
                Some(sources) => {
                    self.moves += self.jam_cost();
                    self.rearrange(sources, true, events);
                }
                None => self.status = Status::Lost,
            }
        }
    }
}

impl Game for Word {
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), ActionError> {
        match action {
            _ if self.status != Status::Playing => Err(ActionError::GameOver),
            Action::Slide(direction) => self.slide(*direction, events),
            Action::Commit(cell) => self.commit(*cell, events),
            Action::Shuffle => self.shuffle(events),
            Action::GiveUp if !self.can_give_up() => Err(ActionError::RulesHaveNoGiveUp),
            Action::GiveUp => {
                self.status = Status::Lost;
                Ok(())
            }
            _ => Err(ActionError::WrongGame),
        }?;
        if self.status == Status::Playing {
            self.keep_playable(events);
        }
        if self.status != Status::Playing {
            events.emit(|| Event::Ended(self.status));
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    fn moves(&self) -> u32 {
        self.moves
    }

    /// Word is ranked by guesses and moves, and has no score.
    fn score(&self) -> i64 {
        0
    }

    fn faces(&self) -> Vec<Option<Face>> {
        let face = |tile: Tile| if tile.charged { Face::Charged(tile.letter) } else { Face::Letter(tile.letter) };
        self.grid
            .cells()
            .map(|cell| self.grid[cell].map(face).or(self.grid.is_post(cell).then_some(Face::Post)))
            .collect()
    }
}
