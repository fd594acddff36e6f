//! The guided game: ten actions on a real opening, which is a custom word's.

use crate::engine::word::{CustomWord, Spelling, Word, spelling};
use crate::engine::{Action, Direction, Language, Letter, Mode, Record};

const WEDNESDAY: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum GuideStep {
    Slide(Direction),
    Commit(Letter),
}

impl GuideStep {
    pub fn action(self, word: &Word) -> Option<Action> {
        match self {
            Self::Slide(direction) => Some(Action::Slide(direction)),
            Self::Commit(letter) => word.charged_cell(letter).map(Action::Commit),
        }
    }
}

/// A first guess whose fourth letter is a decoy, and the answer, which differs only there.
#[derive(Clone, Copy)]
pub struct Lesson {
    language: Language,
    pub guess: Spelling,
    pub answer: Spelling,
    /// Picks a deal in which these slides charge the letters in time.
    salt: u16,
    slides: [Direction; 4],
}

impl Lesson {
    pub const STEP_COUNT: usize = 10;

    /// A language that has none of its own gets the English one.
    pub fn of(language: Language) -> Self {
        use Direction::{Down, Left, Right, Up};
        let (language, words, salt, slides) = match language {
            Language::Spanish => (language, ["plata", "plaza"], 58_045, [Down, Right, Right, Up]),
            Language::French => (language, ["route", "rouge"], 2_339, [Up, Down, Up, Left]),
            Language::German => (language, ["stein", "stern"], 15_589, [Up, Left, Down, Left]),
            Language::Portuguese => (language, ["barco", "barro"], 8_644, [Up, Left, Up, Left]),
            _ => (Language::English, ["glade", "glaze"], 36_077, [Left, Down, Left, Left]),
        };
        let [guess, answer] = words.map(|word| spelling(word).expect("a lesson's word has five letters"));
        Self { language, guess, answer, salt, slides }
    }

    pub fn steps(self) -> [GuideStep; Self::STEP_COUNT] {
        let slides = self.slides.map(GuideStep::Slide);
        let [first, second, third, decoy, last] = self.guess.map(GuideStep::Commit);
        let missing = GuideStep::Commit(self.answer[3]);
        [slides[0], first, slides[1], second, third, decoy, slides[2], slides[3], last, missing]
    }

    pub(super) fn record(self) -> Record {
        let word = CustomWord { answer: self.answer, weekday: WEDNESDAY, is_in_dictionary: true, salt: self.salt };
        Record { lang: self.language, ..Record::new(Mode::WordCustom, word.seed()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Events, Game, Start, Status};

    /// The steps win, no slide could be left out, and the third letter is ready before the second, as the guide says.
    fn can_be_taught(lesson: Lesson, mut word: Word) -> bool {
        let [first, second, third, _, last] = lesson.guess;
        let take = |(index, step): (usize, GuideStep)| {
            let is_ready = |letter| word.charged_cell(letter).is_some();
            let is_as_told = match index {
                0 => !is_ready(first),
                2 => is_ready(third) && !is_ready(second),
                6 | 7 => !is_ready(last),
                _ => true,
            };
            is_as_told && step.action(&word).is_some_and(|action| word.apply(&action, &mut Events::discarded()).is_ok())
        };
        lesson.steps().into_iter().enumerate().all(take) && word.status() == Status::Won && word.moves() == 4
    }

    fn deal(lesson: Lesson) -> Word {
        Word::of(Start::from(&lesson.record()))
    }

    fn find_deal(lesson: Lesson) -> Option<(u16, [Direction; 4])> {
        (0..=u16::MAX).find_map(|salt| {
            let word = deal(Lesson { salt, ..lesson });
            let mut ways = (0..256).map(|way| [0, 2, 4, 6].map(|shift| Direction::ALL[way >> shift & 3]));
            ways.find(|&slides| can_be_taught(Lesson { slides, ..lesson }, word.clone())).map(|slides| (salt, slides))
        })
    }

    #[test]
    fn each_lesson_goes_as_the_guide_says() {
        let lessons = Language::ALL.iter().copied().map(Lesson::of);
        let unfit = lessons.filter(|&lesson| !can_be_taught(lesson, deal(lesson)));
        let deals: Vec<_> = unfit.map(|lesson| (lesson.language, find_deal(lesson))).collect();
        assert_eq!(deals, [], "take these salts and slides or, where there are none, other words");
    }
}
