//! Stack's scenes, all on the pyramid.

use super::check::{Verdict, ensure, same};
use super::scene::{Scene, Step, letters};
use crate::engine::stack::{MOST_TILES, PYRAMID, Stack};
use crate::engine::words::Dictionary;
use crate::engine::{Action, AnyGame, Cell, Event, Language, Letter, Mode, RecordError, StackSetup, Start, text_board};

pub const FREE_AT_FIRST: [u8; 26] =
    [0, 5, 6, 13, 14, 23, 24, 33, 34, 41, 42, 47, 48, 51, 52, 57, 58, 63, 64, 67, 68, 69, 70, 73, 74, 75];
pub const ANIMALS: &str = "cat dog pig hen fox owl ant";

pub fn loaded(dictionary: Option<&Dictionary>) -> Result<&Dictionary, String> {
    dictionary.ok_or_else(|| RecordError::NoDictionary.to_string())
}

/// Under a rules version.
pub fn pile(rules: u32, dictionary: Option<&Dictionary>, text: &str) -> Step {
    scene(rules, dictionary, text_board::pile(text))
}

/// A whole pile whose first free tiles bear the text. Every other tile is a q.
pub fn topped(rules: u32, dictionary: Option<&Dictionary>, text: &str) -> Step {
    let mut tiles = [Letter::from_char('q'); MOST_TILES];
    FREE_AT_FIRST.into_iter().zip(letters(text)).for_each(|(cell, letter)| tiles[usize::from(cell)] = Some(letter));
    scene(rules, dictionary, tiles)
}

fn scene(rules: u32, dictionary: Option<&Dictionary>, tiles: [Option<Letter>; MOST_TILES]) -> Step {
    let start = Start { lang: Language::English, mode: Mode::StackNormal, rules, seed: 1 };
    let game = Stack::from_position(StackSetup::STANDARD, start, PYRAMID, tiles, loaded(dictionary)?);
    Ok(Scene::of(AnyGame::Stack(Box::new(game))))
}

impl Scene {
    pub fn stack(&self) -> Result<&Stack, String> {
        if let AnyGame::Stack(stack) = &self.game { Ok(stack) } else { Err("the game is not Stack".to_owned()) }
    }

    pub fn tiles(&self, word: &str) -> Result<Vec<Cell>, String> {
        self.stack()?.tiles_for(&letters(word).collect::<Vec<_>>()).ok_or_else(|| format!("{word} is not free"))
    }

    /// Submits each word in turn.
    pub fn spell(self, words: &str) -> Step {
        words.split(' ').try_fold(self, |scene, word| {
            let action = Action::Submit(scene.tiles(word)?);
            scene.play(&action.to_string())
        })
    }

    pub fn combo(self, expected: u32) -> Step {
        same("the combo", self.stack()?.combo(), expected)?;
        Ok(self)
    }

    pub fn left(self, tiles: usize, free: usize) -> Step {
        same("tiles left, and free", (self.stack()?.tiles_left(), self.stack()?.free_tiles().len()), (tiles, free))?;
        Ok(self)
    }

    pub fn hints(self, expected: &str) -> Verdict {
        let cells = self.stack()?.hint().unwrap_or_default();
        same("the hint", self.stack()?.preview(&cells).word, expected)?;
        ensure(!self.game.hinted(), "the game was unranked before the hint")?;
        let scene = self.play("H")?.reported(Event::Hinted { cells }, true)?.score(0)?;
        ensure(scene.game.hinted(), "the hint left the game ranked")
    }
}
