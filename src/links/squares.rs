//! The small picture of a game that is shared, and that the end card shows. It gives nothing away.

use crate::engine::merge::Merge;
use crate::engine::stack::Stack;
use crate::engine::word::Mark;
use crate::engine::{AnyGame, Number, Record};

/// So many fit a line of any chat.
const ROW_LENGTH: usize = 10;
const LONG_WORD: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// A rung that took one move, or a long word.
    Star,
    Good,
    Middling,
    Poor,
    /// A rung that was not reached, or tiles that were left.
    Missing,
}

impl Square {
    pub fn emoji(self, high_contrast: bool) -> char {
        match (self, high_contrast) {
            (Self::Star, _) => '⭐',
            (Self::Good, false) => '🟩',
            (Self::Middling, false) => '🟨',
            (Self::Good, true) => '🟧',
            (Self::Middling, true) => '🟦',
            (Self::Poor, _) => '⬜',
            (Self::Missing, _) => '⬛',
        }
    }
}

impl From<Mark> for Square {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Correct => Self::Good,
            Mark::Present => Self::Middling,
            Mark::Absent => Self::Poor,
        }
    }
}

/// Row by row. `game` is the replay of `record`. Of Merge and Stack, only the Dailies have a picture.
pub fn squares(record: &Record, game: &AnyGame) -> Vec<Vec<Square>> {
    match game {
        AnyGame::Word(word) => word.guesses().iter().map(|guess| guess.marks.map(Square::from).to_vec()).collect(),
        AnyGame::Merge(_) | AnyGame::Stack(_) if !record.mode.is_daily() => Vec::new(),
        AnyGame::Merge(merge) => vec![rungs(record, merge)],
        AnyGame::Stack(stack) => words(stack).chunks(ROW_LENGTH).map(<[_]>::to_vec).collect(),
    }
}

/// A square for each rung.
fn rungs(record: &Record, end: &Merge) -> Vec<Square> {
    let (mut squares, mut rung, mut since) = (Vec::new(), end.setup().ladder.last().copied(), 0);
    let _ = record.replay_watching(None, |_, game| {
        let reached = game.merge().and_then(Merge::rung).map(Number::value);
        if reached > rung {
            squares.push(if game.moves() - since == 1 { Square::Star } else { Square::Good });
            (rung, since) = (reached, game.moves());
        }
    });
    // Each merge leaves one tile fewer, until the target stands alone.
    squares.resize(end.setup().ladder.len() - 1, Square::Missing);
    squares
}

/// A square for each word.
fn words(stack: &Stack) -> Vec<Square> {
    let square = |length| if length >= LONG_WORD { Square::Star } else { Square::Good };
    let made = stack.words().iter().map(|accepted| square(accepted.word.len()));
    made.chain((stack.tiles_left() > 0).then_some(Square::Missing)).collect()
}
