//! What a program achieves that knows all there is to know about a game. docs/reference/searches.md has the methods.

mod ladder;
mod line;
mod word;

use line::Line;

use crate::engine::{Action, AnyGame, Events, Game};

pub struct BestLine {
    pub log: String,
    /// Moves in Word and Merge, and the score in Stack.
    pub figure: u32,
    /// No line is better.
    pub proved: bool,
}

/// `start` is a game in which nothing has been played. Of Merge's games, only a ladder has one.
pub fn best_line(start: &AnyGame) -> Option<BestLine> {
    match start {
        AnyGame::Word(word) => word::shortest(word).map(by_moves),
        AnyGame::Merge(merge) => merge.rung().and_then(|_| ladder::shortest(merge)).map(by_moves),
        AnyGame::Stack(stack) => {
            let (mut game, mut log) = (stack.clone(), String::new());
            for word in stack.solution().iter().cloned().map(Action::Submit) {
                game.apply(&word, &mut Events::discarded()).ok()?;
                log += &word.to_string();
            }
            Some(BestLine { log, figure: game.score().try_into().ok()?, proved: false })
        }
    }
}

fn by_moves((Line { game, log }, proved): (Line<impl Game>, bool)) -> BestLine {
    BestLine { log, figure: game.moves(), proved }
}
