//! Expectimax, deepened for as long as the budget lasts.
//!
//! Depth counts what new tiles add to the board, in twos, so a 4 uses two steps. That spends less on the rare tile,
//! and it means that a board is only ever met at one depth, so its value can be remembered exactly.

use super::worth::LOSS;
use crate::engine::Direction;

const CHANCE_OF_FOUR: f32 = 0.1;
/// A board that can only be lost has a small tree at any depth.
const DEEPEST: u8 = 16;
/// However bad a board looks, it keeps this much over a lost game, so that the coach never prefers to lose.
const LEAST_OUTLOOK: f32 = 0.05 * LOSS;

/// What the search needs of a board.
pub trait SearchBoard: Copy + PartialEq {
    /// The board after each of `Direction::ALL`, before the new tile. An illegal slide gives the same board.
    fn slides(self) -> [Self; 4];

    /// One bit for each empty cell.
    fn empty_cells(self) -> u64;

    /// Puts a tile on the cell that a bit of `empty_cells` stands for.
    fn with_tile(self, bit: u32, power: u8) -> Self;

    fn worth(self) -> f32;

    /// Differs between most boards.
    fn fingerprint(self) -> u64;
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub best: Direction,
    /// For each of `Direction::ALL`, how far above a lost game the slide leaves the player, if it is legal.
    outlooks: [Option<f32>; 4],
    /// How many slides the search tried.
    pub searched: u32,
}

impl Advice {
    /// How much worse than the best a slide is, where 1 is as bad as losing a sound position outright.
    pub fn cost(&self, slide: Direction) -> f32 {
        let outlook = |slide| self.outlooks[slide as usize].unwrap_or(0.0);
        ((outlook(self.best) - outlook(slide)) / LOSS).min(1.0)
    }
}

pub(super) fn advise<B: SearchBoard>(board: B, budget: u32) -> Option<Advice> {
    let slides = board.slides().map(|slid| (slid != board).then_some(slid));
    let memory = vec![None; (budget as usize / 16).next_power_of_two()];
    let best_worth = slides.iter().flatten().map(|slid| slid.worth()).reduce(f32::max)?;
    let mut search = Search { memory, lost: best_worth.min(board.worth()) - LOSS, searched: 4, budget };
    let mut outlooks = slides.map(|slid| Some(search.expected(slid?, 0)));
    let mut last_cost = 1;
    for depth in 1..=DEEPEST {
        let before = search.searched;
        let deeper = slides.map(|slid| Some(search.expected(slid?, depth)));
        if search.is_spent() {
            break;
        }
        outlooks = deeper;
        // The tree grows a little less at each step. A pass that is unlikely to finish is not begun.
        let cost = u64::from(search.searched - before);
        let next_cost = (cost * cost / last_cost * 7 / 8).min(cost * 8);
        if next_cost > u64::from(budget - search.searched) || slides.iter().flatten().count() == 1 {
            break;
        }
        last_cost = cost.max(1);
    }
    let legal = Direction::ALL.into_iter().zip(outlooks).filter_map(|(slide, outlook)| Some((slide, outlook?)));
    let (best, _) = legal.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    Some(Advice { best, outlooks, searched: search.searched })
}

struct Search<B> {
    /// Boards with their depth and outlook. A newcomer takes the place of what it collides with.
    memory: Vec<Option<(B, u8, f32)>>,
    /// The worth that stands for a lost game.
    lost: f32,
    searched: u32,
    budget: u32,
}

impl<B: SearchBoard> Search<B> {
    fn is_spent(&self) -> bool {
        self.searched + 4 > self.budget
    }

    /// The outlook of a board that awaits its new tile.
    #[inline]
    fn expected(&mut self, board: B, depth: u8) -> f32 {
        if depth == 0 { (board.worth() - self.lost).max(LEAST_OUTLOOK) } else { self.averaged(board, depth) }
    }

    fn averaged(&mut self, board: B, depth: u8) -> f32 {
        let mixed = (board.fingerprint() ^ board.fingerprint() >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (mixed >> 40) as usize & (self.memory.len() - 1);
        if let Some((known, known_depth, outlook)) = self.memory[slot]
            && (known, known_depth) == (board, depth)
        {
            return outlook;
        }
        let mut cells = board.empty_cells();
        let (mut total, count) = (0.0, cells.count_ones());
        while cells != 0 {
            let bit = cells.trailing_zeros();
            cells &= cells - 1;
            let mut outlook = self.best(board.with_tile(bit, 1), depth - 1);
            if depth > 1 {
                outlook += CHANCE_OF_FOUR * (self.best(board.with_tile(bit, 2), depth - 2) - outlook);
            }
            total += outlook;
        }
        let outlook = total / count as f32;
        self.memory[slot] = Some((board, depth, outlook));
        outlook
    }

    /// The outlook of a board on which the player is to slide: 0 if they cannot.
    #[inline]
    fn best(&mut self, board: B, depth: u8) -> f32 {
        if self.is_spent() {
            return 0.0;
        }
        self.searched += 4;
        let mut best = 0.0;
        for slid in board.slides() {
            if slid != board {
                let outlook = self.expected(slid, depth);
                best = if outlook > best { outlook } else { best };
            }
        }
        best
    }
}
