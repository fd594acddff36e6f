use crate::engine::Letter;

pub const LENGTH: usize = 5;

pub type Spelling = [Letter; LENGTH];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Present => 'Y',
            Self::Correct => 'G',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub letters: Spelling,
    pub marks: [Mark; LENGTH],
}

impl Guess {
    /// Exact places first, then left to right while unmatched copies remain.
    pub fn marked(letters: Spelling, answer: Spelling) -> Self {
        let mut marks = [Mark::Absent; LENGTH];
        let mut unmatched = [0u8; Letter::COUNT];
        for place in 0..LENGTH {
            if letters[place] == answer[place] {
                marks[place] = Mark::Correct;
            } else {
                unmatched[answer[place].index()] += 1;
            }
        }
        for (mark, letter) in marks.iter_mut().zip(letters) {
            if *mark == Mark::Absent && unmatched[letter.index()] > 0 {
                unmatched[letter.index()] -= 1;
                *mark = Mark::Present;
            }
        }
        Self { letters, marks }
    }

    /// The marks as in a state line, such as `--GGY`.
    pub fn symbols(&self) -> String {
        self.marks.iter().map(|mark| mark.symbol()).collect()
    }
}

/// Reads five letters of either case.
pub fn spelling(word: &str) -> Option<Spelling> {
    word.chars().map(Letter::from_char).collect::<Option<Vec<_>>>()?.try_into().ok()
}
