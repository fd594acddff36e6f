//! A game set up from a text board, and the steps that a check is written in.

use super::check::{Verdict, ensure, same};
use crate::engine::merge::Merge;
use crate::engine::word::{Guess, Slot, Spelling, Supply, Word, spelling};
use crate::engine::{
    Action, ActionError, Actions, AnyGame, Event, Events, Language, Letter, Mode, Rng, Start, Status, text_board,
};

pub struct Scene {
    pub game: AnyGame,
    /// What the last action did.
    pub events: Vec<Event>,
}

pub type Step = Result<Scene, String>;

pub fn merge(board: &str) -> Scene {
    merge_in(Mode::MergeClassic, board)
}

pub fn merge_in(mode: Mode, board: &str) -> Scene {
    let setup = mode.spec().game.merge().expect("a Merge mode");
    Scene::of(AnyGame::Merge(Box::new(Merge::from_position(setup, text_board::numbers(board), Rng::new(1, "scene")))))
}

/// A Practice game under rules version 2, whose decoys are x and z.
pub fn word(answer: &str, board: &str) -> Step {
    word_in(Mode::WordPractice, answer, board)
}

pub fn word_in(mode: Mode, answer: &str, board: &str) -> Step {
    word_from(Start { lang: Language::English, mode, rules: 2, seed: 1 }, answer, board)
}

/// A Practice game under rules version 1.
pub fn old_word(answer: &str, board: &str) -> Step {
    word_from(Start { lang: Language::English, mode: Mode::WordPractice, rules: 1, seed: 1 }, answer, board)
}

/// A Practice game under rules version 3.
pub fn word_3(answer: &str, board: &str) -> Step {
    word_from(Start { lang: Language::English, mode: Mode::WordPractice, rules: 3, seed: 1 }, answer, board)
}

fn word_from(start: Start, answer: &str, board: &str) -> Step {
    let (answer, grid) = (spelled(answer)?, text_board::letters(board));
    let setup = start.mode.spec().game.word().ok_or("the mode is not one of Word's")?;
    let game =
        Word::from_position(setup, Supply::new(start, answer, letters("xz").collect()), grid, Rng::new(1, "scene"));
    Ok(Scene::of(AnyGame::Word(Box::new(game))))
}

pub fn spelled(word: &str) -> Result<Spelling, String> {
    spelling(word).ok_or_else(|| format!("{word} is not five letters"))
}

pub fn letters(text: &str) -> impl Iterator<Item = Letter> {
    text.chars().filter_map(Letter::from_char)
}

impl Scene {
    pub fn of(game: AnyGame) -> Self {
        Self { game, events: Vec::new() }
    }

    pub fn word(&self) -> Result<&Word, String> {
        if let AnyGame::Word(word) = &self.game { Ok(word) } else { Err("the game is not Word".to_owned()) }
    }

    pub fn merge(&self) -> Result<&Merge, String> {
        if let AnyGame::Merge(merge) = &self.game { Ok(merge) } else { Err("the game is not Merge".to_owned()) }
    }

    fn apply(&mut self, action: &Action) -> Result<(), ActionError> {
        let mut events = Events::kept();
        let result = self.game.apply(action, &mut events);
        self.events = events.into_vec();
        result
    }

    pub fn play(mut self, log: &str) -> Step {
        for action in Actions::new(log) {
            action.and_then(|action| self.apply(&action)).map_err(|reason| format!("{log} was refused: {reason}"))?;
        }
        Ok(self)
    }

    /// Commits a charged tile of each letter in turn.
    pub fn commit(self, text: &str) -> Step {
        letters(text).try_fold(self, |scene, letter| {
            let cell = scene.word()?.charged_cell(letter).ok_or_else(|| format!("no {letter} is charged"))?;
            scene.play(&Action::Commit(cell).to_string())
        })
    }

    /// Lays out another Word board in mid-game.
    pub fn deal(self, board: &str) -> Step {
        Ok(Self::of(AnyGame::Word(Box::new(self.word()?.on_board(text_board::letters(board))))))
    }

    /// The letters that a Word game deals next. The board is cleared before each slide, so that it never fills.
    pub fn dealt(mut self, count: usize) -> Result<String, String> {
        let mut dealt = String::new();
        for _ in 0..count {
            self = self.deal("q")?.play("R")?;
            let Some(&Event::Spawned(cell)) = self.events.last() else { return Err("no tile came".to_owned()) };
            dealt.extend(self.game.faces()[cell.index()].map(|face| face.to_string()));
        }
        Ok(dealt)
    }

    /// The action is refused for this reason, reports nothing and changes nothing, the random state included.
    pub fn refuses(mut self, action: &str, reason: impl ToString) -> Step {
        let before = self.game.clone();
        let result = Actions::new(action).try_for_each(|action| self.apply(&action?));
        same(
            &format!("the refusal of {action}"),
            result.err().map(|found| found.to_string()),
            Some(reason.to_string()),
        )?;
        same("the events of a refused action", &self.events[..], [])?;
        ensure(format!("{before:?}") == format!("{:?}", self.game), "a refused action changed the game")?;
        Ok(self)
    }

    /// The board, less the tiles that the last action added. Empty cells at the end may be left out.
    pub fn shows(self, board: &str) -> Step {
        let mut faces = self.game.faces();
        for event in &self.events {
            if let Event::Spawned(cell) = event {
                faces[cell.index()] = None;
            }
        }
        let found: Vec<_> = faces.iter().map(|face| face.map_or(".".to_owned(), |face| face.to_string())).collect();
        let expected: Vec<_> = board.split_ascii_whitespace().filter(|&face| face != "/").collect();
        let trimmed = |faces: String| faces.trim_end_matches([' ', '.']).to_owned();
        same("the board", trimmed(found.join(" ")), trimmed(expected.join(" ")))?;
        Ok(self)
    }

    /// The guess bar: `_` for an open slot, and a lock in upper case.
    pub fn bar(self, expected: &str) -> Step {
        let face = |slot| match slot {
            Slot::Open => '_',
            Slot::Filled(letter) => letter.lower(),
            Slot::Locked(letter) => letter.upper(),
        };
        same("the bar", self.word()?.bar().map(face).iter().collect::<String>(), expected)?;
        Ok(self)
    }

    /// The marks of all guesses, with a space between them.
    pub fn marks(self, expected: &str) -> Step {
        same("the marks", self.word()?.guesses().iter().map(Guess::symbols).collect::<Vec<_>>().join(" "), expected)?;
        Ok(self)
    }

    /// How many tiles the last action added.
    pub fn spawned(self, expected: usize) -> Step {
        same("new tiles", self.events.iter().filter(|event| matches!(event, Event::Spawned(_))).count(), expected)?;
        Ok(self)
    }

    /// Whether the last action reported the event.
    pub fn reported(self, event: Event, expected: bool) -> Step {
        same(&format!("{event:?} was reported"), self.events.contains(&event), expected)?;
        Ok(self)
    }

    pub fn moves(self, expected: u32) -> Step {
        same("moves", self.game.moves(), expected)?;
        Ok(self)
    }

    pub fn score(self, expected: i64) -> Step {
        same("the score", self.game.score(), expected)?;
        Ok(self)
    }

    /// Every scene ends by saying how the game stands.
    pub fn is(self, status: Status) -> Verdict {
        same("the status", self.game.status(), status)
    }
}
