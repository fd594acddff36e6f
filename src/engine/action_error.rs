use std::fmt;

/// Why an action cannot be played. It prints in words that a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    NotAnAction,
    OddDigits,
    GameOver,
    WrongGame,
    BlockedSlide,

    // Word.
    EmptyCell,
    NotCharged,
    NoShuffles,
    Post,
    RulesHaveNoGiveUp,

    // Merge and Stack.
    ModeHasNoHint,
    ModeHasNoUndo,
    NoUndos,

    // Merge.
    NothingToUndo,

    // Stack.
    /// With the number of the pile's last tile.
    NoSuchTile(u8),
    TileGone,
    TileNotFree,
    TileUsedTwice,
    WordTooShort,
    EmptySwap,
    RulesHaveNoUndo,
    NoWordToUndo,
    ShuffleWhenSpread,
}

impl fmt::Display for ActionError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotAnAction => "this character is not an action",
            Self::OddDigits => "a tile is written as two digits",
            Self::GameOver => "the game is over",
            Self::WrongGame => "this game has no such action",
            Self::BlockedSlide => "the slide moves nothing",
            Self::EmptyCell => "the cell holds no tile",
            Self::NotCharged => "the tile is not charged",
            Self::NoShuffles => "no shuffles are left",
            Self::Post => "a post is not a tile",
            Self::RulesHaveNoGiveUp => "this game has no such action before rules version 3, which brought Give up",
            Self::ModeHasNoHint => "this mode has no hint",
            Self::ModeHasNoUndo => "this mode has no undo",
            Self::NoUndos => "no undos are left",
            Self::NothingToUndo => "an undo must follow a move",
            Self::NoSuchTile(last) => return write!(formatter, "tiles are numbered 00 to {last}"),
            Self::TileGone => "the tile is already gone",
            Self::TileNotFree => "the tile is not free",
            Self::TileUsedTwice => "a tile is used twice",
            Self::WordTooShort => "a word needs three tiles or more",
            Self::EmptySwap => "a swap needs a tile",
            Self::RulesHaveNoUndo => "this game has no such action under rules version 1, which has no undo",
            Self::NoWordToUndo => "an undo must follow a word, with no shuffle or swap since",
            Self::ShuffleWhenSpread => "a pile that has spread out cannot be shuffled",
        })
    }
}
