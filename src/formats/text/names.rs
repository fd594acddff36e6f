//! What a player calls the engine's games, modes and days.

use crate::engine::stack::Tier;
use crate::engine::word::WordDay;
use crate::engine::{Direction, Kind, Mode};
use crate::locale::t;

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Word => t!("game" => "Word"),
            Self::Merge => t!("game" => "Merge"),
            Self::Stack => t!("game" => "Stack"),
        }
    }
}

impl Mode {
    /// Among the modes of its game.
    pub fn name(self) -> &'static str {
        match self {
            Self::WordDaily | Self::MergeDaily | Self::StackDaily => t!("Daily"),
            Self::WordPractice => t!("Practice"),
            Self::WordExpert => t!("Expert"),
            Self::WordCustom => t!("A word of your own"),
            Self::MergeClassic => t!("Classic"),
            Self::MergeBig => t!("Big board"),
            Self::MergeSpeed => t!("Speed run"),
            Self::StackEasy => t!("Easy"),
            Self::StackNormal => t!("Normal"),
            Self::StackHard => t!("Hard"),
        }
    }

    pub fn full_name(self) -> &'static str {
        match self {
            Self::WordDaily => t!("Word Daily"),
            Self::WordPractice => t!("Word Practice"),
            Self::WordExpert => t!("Word Expert"),
            Self::WordCustom => t!("Custom word"),
            Self::MergeDaily => t!("Merge Daily"),
            Self::MergeClassic => t!("Merge Classic"),
            Self::MergeBig => t!("Merge Big board"),
            Self::MergeSpeed => t!("Merge Speed run"),
            Self::StackDaily => t!("Stack Daily"),
            Self::StackEasy => t!("Stack Easy"),
            Self::StackNormal => t!("Stack Normal"),
            Self::StackHard => t!("Stack Hard"),
        }
    }

    /// The rules in a line, for its card. A Daily has no card.
    pub fn blurb(self) -> &'static str {
        match self {
            Self::WordDaily | Self::MergeDaily | Self::StackDaily => "",
            Self::WordPractice => t!("Monday’s rules with a fresh word, as often as you like."),
            Self::WordExpert => t!("Four decoys, three guesses, no shuffles."),
            Self::WordCustom => t!("Hide a word of your own, and send it to a friend."),
            Self::MergeClassic => t!("Reach 2048 on a 4 × 4 board, with three undos."),
            Self::MergeBig => t!("Reach 4096 on a 5 × 5 board, with three undos."),
            Self::MergeSpeed => t!("Reach 512 against the clock, with one undo."),
            Self::StackEasy => t!("Friendly letters and plenty of vowels."),
            Self::StackNormal => t!("The whole alphabet, fairly mixed."),
            Self::StackHard => t!("Awkward letters, few vowels, big scores."),
        }
    }
}

impl WordDay {
    pub fn name(&self) -> &'static str {
        [
            t!("Warm-up"),
            t!("Five tries"),
            t!("The post"),
            t!("Rack of eight"),
            t!("Tight spot"),
            t!("Big rack"),
            t!("Two posts"),
        ][self.weekday]
    }

    /// What is new, in a line.
    pub fn news(&self) -> &'static str {
        [
            t!("Seven letters, and six guesses."),
            t!("Seven letters, and five guesses."),
            t!("A post stands on the board. Tiles stop against it."),
            t!("Eight letters in the rack, and four guesses."),
            t!("Eight letters, four guesses, and a post in the way."),
            t!("Nine letters in the rack, and four guesses."),
            t!("Two posts stand on the board. You have four guesses."),
        ][self.weekday]
    }
}

impl Tier {
    pub fn name(self) -> &'static str {
        [t!("Common"), t!("Uncommon"), t!("Rare"), t!("Epic"), t!("Legendary")][self as usize]
    }
}

impl Direction {
    /// As it follows "Slide".
    pub fn spoken(self) -> &'static str {
        match self {
            Self::Left => t!("direction of a slide" => "left"),
            Self::Up => t!("direction of a slide" => "up"),
            Self::Right => t!("direction of a slide" => "right"),
            Self::Down => t!("direction of a slide" => "down"),
        }
    }
}
