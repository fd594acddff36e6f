//! The fewest moves in which a player who knows the answer spells it on the first guess.
//!
//! Until a guess is missed, the letters come in the same order however the player slides: only a shuffle in version
//! 1, which uses the same random stream, changes them. So each choice of when to shuffle has a floor, the move after
//! two tiles for every letter of the answer have come. A beam search then looks for slides that reach the lowest floor.

use super::line::Line;
use crate::engine::word::{Slot, Word};
use crate::engine::{Action, Cell, Direction, Events, Game, Grid, Letter, Status};

/// The most slides that the search may try.
const BUDGET: u32 = 400_000;
const BEAM_WIDTHS: [usize; 3] = [16, 128, 1024];
const LONGEST_LINE: u32 = 100;
/// The first move that can fill the board, and so bring a free reshuffle, which in version 1 changes the letters too.
const FIRST_RESCUE: u32 = 14;

/// The shortest win found, and whether it is proved that none is shorter.
pub fn shortest(start: &Word) -> Option<(Line<Word>, bool)> {
    let mut forecast = Forecast { plans: Vec::new(), floor: u32::MAX };
    forecast.follow(start.clone(), 0, wanted_tiles(start), Vec::new());
    forecast.plans.sort_by_key(|plan| (plan.floor, plan.shuffles.len()));
    let mut best: Option<Line<Word>> = None;
    let mut budget = BUDGET;
    for width in BEAM_WIDTHS {
        for plan in &forecast.plans {
            let limit = best.as_ref().map_or(LONGEST_LINE, |best| best.game.moves() - 1);
            if plan.floor <= limit {
                // A jam adds moves that are no slides.
                best =
                    search(start, plan, limit, width, &mut budget).filter(|line| line.game.moves() <= limit).or(best);
            }
        }
    }
    let proved = best.as_ref()?.game.moves() <= forecast.floor;
    Some((best?, proved))
}

/// For each letter, how many more tiles must come before the open slots can be filled.
fn wanted_tiles(game: &Word) -> [u8; Letter::COUNT] {
    let mut wanted = [0u8; Letter::COUNT];
    for (letter, slot) in game.answer().into_iter().zip(game.bar()) {
        wanted[letter.index()] += if slot == Slot::Open { 2 } else { 0 };
    }
    for (_, tile) in game.grid().tiles() {
        wanted[tile.letter.index()] = wanted[tile.letter.index()].saturating_sub(1 + u8::from(tile.charged));
    }
    wanted
}

fn total(wanted: [u8; Letter::COUNT]) -> u32 {
    wanted.into_iter().map(u32::from).sum()
}

struct Plan {
    /// How many moves come before each shuffle.
    shuffles: Vec<u32>,
    floor: u32,
}

struct Forecast {
    plans: Vec<Plan>,
    /// No line is shorter, even with the help of a free reshuffle.
    floor: u32,
}

impl Forecast {
    /// Asks the engine for the coming letters, by sliding one tile over an otherwise empty board.
    fn follow(&mut self, mut game: Word, mut moves: u32, mut wanted: [u8; Letter::COUNT], shuffles: Vec<u32>) {
        let mut lone = Grid::new(4);
        lone[Cell(1)] = game.grid().tiles().next().map(|(_, tile)| tile);
        while total(wanted) > 0 {
            if moves == FIRST_RESCUE && game.rack().is_none() {
                self.floor = self.floor.min(moves + total(wanted) + 1);
            }
            let mut shuffled = game.clone();
            if shuffled.apply(&Action::Shuffle, &mut Events::discarded()).is_ok() {
                self.follow(shuffled, moves, wanted, [&shuffles[..], &[moves]].concat());
            }
            game = game.on_board(lone);
            let Ok(()) = game.apply(&Action::Slide(Direction::Left), &mut Events::discarded()) else { return };
            for (_, tile) in game.grid().tiles().skip(1) {
                wanted[tile.letter.index()] = wanted[tile.letter.index()].saturating_sub(1);
            }
            moves += 1;
        }
        self.floor = self.floor.min(moves + 1);
        self.plans.push(Plan { shuffles, floor: moves + 1 });
    }
}

impl Line<Word> {
    /// Commits the answer's next letters for as long as they are charged.
    fn committed(self) -> Option<Self> {
        let slot = self.game.bar().iter().position(|&slot| slot == Slot::Open);
        match slot.and_then(|slot| self.game.charged_cell(self.game.answer()[slot])) {
            Some(cell) => self.then(Action::Commit(cell))?.committed(),
            None => Some(self),
        }
    }

    /// Lower is nearer a win: no tile wasted, then few merges to go, then room to move.
    fn rank(&self) -> (u32, usize, usize) {
        let mut uncharged: Vec<_> = self.game.answer().into_iter().zip(self.game.bar()).collect();
        uncharged.retain(|&(_, slot)| slot == Slot::Open);
        for (_, tile) in self.game.grid().tiles().filter(|(_, tile)| tile.charged) {
            if let Some(place) = uncharged.iter().position(|&(letter, _)| letter == tile.letter) {
                uncharged.swap_remove(place);
            }
        }
        (total(wanted_tiles(&self.game)), uncharged.len(), self.game.grid().tiles().count())
    }
}

/// A win in at most `limit` moves, keeping the `width` best lines at each move.
fn search(start: &Word, plan: &Plan, limit: u32, width: usize, budget: &mut u32) -> Option<Line<Word>> {
    let mut beam = vec![Line::from(start)];
    for moves in 0..limit {
        for _ in plan.shuffles.iter().filter(|&&after| after == moves) {
            beam = beam.into_iter().filter_map(|line| line.then(Action::Shuffle)).collect();
        }
        *budget = budget.checked_sub(4 * beam.len() as u32)?;
        let slid = |line: &Line<Word>| Direction::ALL.map(|slide| line.clone().then(Action::Slide(slide))?.committed());
        beam = beam.iter().flat_map(slid).flatten().collect();
        if let Some(won) = beam.iter().position(|line| line.game.status() == Status::Won) {
            return Some(beam.swap_remove(won));
        }
        beam.sort_by_cached_key(Line::rank);
        beam.truncate(width);
    }
    None
}
