//! A result that another can beat.

use std::fmt;

use crate::engine::{Kind, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Solved { guesses: u32, moves: u32 },
    Time { ms: u64 },
    Score(i64),
}

impl Feat {
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Solved { guesses, moves }, Self::Solved { guesses: to_beat, moves: tiebreak }) => {
                (guesses, moves) < (to_beat, tiebreak)
            }
            (Self::Time { ms }, Self::Time { ms: to_beat }) => ms < to_beat,
            (Self::Score(score), Self::Score(to_beat)) => score > to_beat,
            _ => false,
        }
    }

    /// The value of a link's `beat`.
    pub fn parameter(self) -> String {
        match self {
            Self::Solved { guesses, moves } => format!("{guesses}-{moves}"),
            Self::Time { ms } => ms.to_string(),
            Self::Score(score) => score.to_string(),
        }
    }

    pub fn from_parameter(mode: Mode, text: &str) -> Option<Self> {
        let number = |text: &str| text.parse::<u64>().ok();
        Some(match mode {
            Mode::MergeSpeed => Self::Time { ms: number(text)? },
            _ if mode.kind() == Kind::Word => {
                let (guesses, moves) = text.split_once('-')?;
                let guesses = number(guesses).filter(|guesses| (1..=6).contains(guesses))? as u32;
                Self::Solved { guesses, moves: number(moves)?.try_into().ok()? }
            }
            // Stack's score can fall below zero.
            _ => Self::Score(match text.strip_prefix('-') {
                Some(digits) => 0i64.checked_sub_unsigned(number(digits)?)?,
                None => number(text)?.try_into().ok()?,
            }),
        })
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Solved { guesses, moves } => {
                write!(formatter, "{} · {}", counted(guesses, "guess", "guesses"), counted(moves, "move", "moves"))
            }
            Self::Time { ms } => write!(formatter, "{}.{}", clock_time(ms), ms / 100 % 10),
            Self::Score(1) => formatter.write_str("1 point"),
            Self::Score(score) => write!(formatter, "{} points", grouped(score)),
        }
    }
}

/// `1 move`, `1,024 moves`.
pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count.into()), if count == 1 { one } else { many })
}

/// `3/6`, or `X/6` for a word that was not found.
pub fn out_of(winning_guess: Option<u32>, limit: u8) -> String {
    format!("{}/{limit}", winning_guess.map_or("X".to_owned(), |guess| guess.to_string()))
}

/// With commas between the thousands, and a true minus sign.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `4:07`, or `1:04:07` from an hour up.
pub fn clock_time(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
        assert_eq!([59_999, 247_000, 82_800_000].map(clock_time), ["0:59", "4:07", "23:00:00"]);
        assert_eq!(Feat::Solved { guesses: 1, moves: 41 }.to_string(), "1 guess · 41 moves");
        assert_eq!(Feat::Time { ms: 83_456 }.to_string(), "1:23.4");
    }

    #[test]
    fn guesses_count_before_moves_and_a_tie_beats_nothing() {
        let solved = |guesses, moves| Feat::Solved { guesses, moves };
        assert!(solved(2, 90).beats(solved(3, 20)) && solved(3, 19).beats(solved(3, 20)));
        assert!(!solved(3, 20).beats(solved(3, 20)));
        assert!(Feat::Time { ms: 1 }.beats(Feat::Time { ms: 2 }) && Feat::Score(2).beats(Feat::Score(1)));
    }
}
