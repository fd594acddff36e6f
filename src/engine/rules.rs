//! Each game's versions of its rules. A record holds the number; a game matches on the enum, so that the compiler asks
//! about every difference when a version is added.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum WordRules {
    V1,
    V2,
    V3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum MergeRules {
    V1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum StackRules {
    V1,
    V2,
}

/// The version with a number, from 1. `Record::start` refuses a number that its mode lacks before it comes here.
pub(super) fn numbered<Rules: VariantArray + Copy>(number: u32) -> Rules {
    Rules::VARIANTS[number as usize - 1]
}
