use std::fmt::{self, Write};

use super::{ActionError, Cell, Direction};

/// One step of a log. The games share one notation, and each refuses the actions that are not its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `L`, `U`, `R` or `D`.
    Slide(Direction),
    /// The cell as one lower-case hex digit.
    Commit(Cell),
    /// `S`.
    Shuffle,
    /// `Z`.
    Undo,
    /// `H`.
    Hint,
    /// `W`, then two digits a tile.
    Submit(Vec<Cell>),
    /// `X`, then two digits a tile.
    Swap(Vec<Cell>),
    /// `G`.
    GiveUp,
}

impl Action {
    /// The slide that a log begins with.
    pub fn slide_in(log: &str) -> Option<Direction> {
        if let Some(Ok(Self::Slide(direction))) = Actions::new(log).next() { Some(direction) } else { None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (head, tiles): (char, &[Cell]) = match self {
            Self::Slide(Direction::Left) => ('L', &[]),
            Self::Slide(Direction::Up) => ('U', &[]),
            Self::Slide(Direction::Right) => ('R', &[]),
            Self::Slide(Direction::Down) => ('D', &[]),
            Self::Commit(cell) => return write!(formatter, "{:x}", cell.0),
            Self::Shuffle => ('S', &[]),
            Self::Undo => ('Z', &[]),
            Self::Hint => ('H', &[]),
            Self::Submit(tiles) => ('W', tiles),
            Self::Swap(tiles) => ('X', tiles),
            Self::GiveUp => ('G', &[]),
        };
        formatter.write_char(head)?;
        tiles.iter().try_for_each(|tile| write!(formatter, "{:02}", tile.0))
    }
}

/// Reads a log, one action at a time.
pub struct Actions<'a> {
    rest: &'a [u8],
}

impl<'a> Actions<'a> {
    /// How many actions two logs begin with alike.
    pub fn shared(one: &'a str, other: &'a str) -> usize {
        Self::new(one).zip(Self::new(other)).take_while(|(one, other)| one == other).count()
    }

    pub fn new(log: &'a str) -> Self {
        Self { rest: log.as_bytes() }
    }

    fn tiles(&mut self) -> Result<Vec<Cell>, ActionError> {
        let (digits, rest) = self.rest.split_at(self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        self.rest = rest;
        match digits.as_chunks() {
            (pairs, []) => Ok(pairs.iter().map(|[tens, ones]| Cell((tens - b'0') * 10 + (ones - b'0'))).collect()),
            _ => Err(ActionError::OddDigits),
        }
    }
}

impl Iterator for Actions<'_> {
    type Item = Result<Action, ActionError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (&head, rest) = self.rest.split_first()?;
        self.rest = rest;
        Some(match head {
            b'L' => Ok(Action::Slide(Direction::Left)),
            b'U' => Ok(Action::Slide(Direction::Up)),
            b'R' => Ok(Action::Slide(Direction::Right)),
            b'D' => Ok(Action::Slide(Direction::Down)),
            b'0'..=b'9' => Ok(Action::Commit(Cell(head - b'0'))),
            b'a'..=b'f' => Ok(Action::Commit(Cell(head - b'a' + 10))),
            b'S' => Ok(Action::Shuffle),
            b'Z' => Ok(Action::Undo),
            b'H' => Ok(Action::Hint),
            b'W' => self.tiles().map(Action::Submit),
            b'X' => self.tiles().map(Action::Swap),
            b'G' => Ok(Action::GiveUp),
            _ => Err(ActionError::NotAnAction),
        })
    }
}
