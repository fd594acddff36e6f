//! Word: the Daily, Practice, Expert and the guided game.

mod advice;
mod ending;
mod game;
mod guess_bar;
mod guided;
mod invitation;
mod letters;
mod parts;
mod past_guesses;
mod rack;

pub use game::WordGame;
pub use guided::GuidedGame;
