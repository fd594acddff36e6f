//! How well a game went: the part of a result that another can beat.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Mode, Ranking};
use crate::formats::{clock_time, guesses_text, moves_text, points_text};
use crate::locale::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Performance {
    Solved { guesses: u32, moves: u32 },
    Moves(u32),
    Time { ms: u64 },
    Score(i64),
}

impl Performance {
    pub fn beats(self, other: Self) -> bool {
        self.best_first(other).is_lt()
    }

    /// For sorting. Results of different kinds tie.
    pub fn best_first(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Solved { guesses, moves }, Self::Solved { guesses: to_beat, moves: tiebreak }) => {
                (guesses, moves).cmp(&(to_beat, tiebreak))
            }
            (Self::Moves(moves), Self::Moves(to_beat)) => moves.cmp(&to_beat),
            (Self::Time { ms }, Self::Time { ms: to_beat }) => ms.cmp(&to_beat),
            (Self::Score(score), Self::Score(to_beat)) => to_beat.cmp(&score),
            _ => Ordering::Equal,
        }
    }

    /// `3 guesses · 41 moves`, `Not solved`, `1,024 points`.
    pub fn text(result: Option<Self>, mode: Mode) -> String {
        match (result, mode.ranking()) {
            (Some(result), _) => result.to_string(),
            (None, Ranking::Guesses) => t!("Not solved").to_owned(),
            (None, Ranking::Moves | Ranking::Time) => t!("Not reached").to_owned(),
            (None, Ranking::Score) => t!("Not cleared").to_owned(),
        }
    }

    /// The same, where it does not begin a line.
    pub fn text_within(result: Option<Self>, mode: Mode) -> String {
        match (result, mode.ranking()) {
            (Some(result), _) => result.to_string(),
            (None, Ranking::Guesses) => t!("not solved").to_owned(),
            (None, Ranking::Moves | Ranking::Score | Ranking::Time) => t!("not cleared").to_owned(),
        }
    }

    /// `3 guesses, 41 moves`.
    pub fn in_a_sentence(self) -> String {
        self.to_string().replace(" ·", ",")
    }

    /// Its text, where it is compared with `other`. A time has as many decimals as it takes to tell the two apart.
    pub fn beside(self, other: Option<Self>) -> String {
        let (Self::Time { ms }, Some(Self::Time { ms: other })) = (self, other) else { return self.to_string() };
        if ms == other || ms / 100 != other / 100 {
            self.to_string()
        } else if ms / 10 != other / 10 {
            format!("{self}{}", ms / 10 % 10)
        } else {
            format!("{self}{:02}", ms % 100)
        }
    }

    /// The value of a link's `beat`.
    pub fn parameter(self) -> String {
        match self {
            Self::Solved { guesses, moves } => format!("{guesses}-{moves}"),
            Self::Moves(moves) => moves.to_string(),
            Self::Time { ms } => ms.to_string(),
            Self::Score(score) => score.to_string(),
        }
    }

    pub fn from_parameter(mode: Mode, text: &str) -> Option<Self> {
        let number = |text: &str| text.parse::<u64>().ok();
        Some(match mode.ranking() {
            Ranking::Time => Self::Time { ms: number(text)? },
            Ranking::Moves => Self::Moves(text.parse().ok()?),
            Ranking::Guesses => {
                let (guesses, moves) = text.split_once('-')?;
                let guesses = number(guesses).filter(|guesses| (1..=6).contains(guesses))? as u32;
                Self::Solved { guesses, moves: number(moves)?.try_into().ok()? }
            }
            // Stack's score can fall below zero.
            Ranking::Score => Self::Score(match text.strip_prefix('-') {
                Some(digits) => 0i64.checked_sub_unsigned(number(digits)?)?,
                None => number(text)?.try_into().ok()?,
            }),
        })
    }
}

impl fmt::Display for Performance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Solved { guesses, moves } => {
                write!(formatter, "{} · {}", guesses_text(guesses), moves_text(moves))
            }
            Self::Moves(moves) => formatter.write_str(&moves_text(moves)),
            Self::Time { ms } => write!(formatter, "{}{}{}", clock_time(ms), t!("decimal mark" => "."), ms / 100 % 10),
            Self::Score(score) => formatter.write_str(&points_text(score)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_reads_as_people_write_it() {
        assert_eq!(Performance::Solved { guesses: 1, moves: 41 }.to_string(), "1 guess · 41 moves");
        assert_eq!(Performance::Time { ms: 83_456 }.to_string(), "1:23.4");
    }

    #[test]
    fn two_times_that_differ_never_read_alike() {
        let beside = |ms, other| Performance::Time { ms }.beside(Some(Performance::Time { ms: other }));
        assert_eq!([beside(9340, 9310), beside(9310, 9340)], ["0:09.34", "0:09.31"]);
        assert_eq!([beside(9301, 9309), beside(9340, 9340), beside(9399, 9400)], ["0:09.301", "0:09.3", "0:09.3"]);
    }

    #[test]
    fn guesses_count_before_moves_and_a_tie_beats_nothing() {
        let solved = |guesses, moves| Performance::Solved { guesses, moves };
        assert!(solved(2, 90).beats(solved(3, 20)) && solved(3, 19).beats(solved(3, 20)));
        assert!(!solved(3, 20).beats(solved(3, 20)));
        assert!(
            Performance::Time { ms: 1 }.beats(Performance::Time { ms: 2 })
                && Performance::Score(2).beats(Performance::Score(1))
        );
    }
}
