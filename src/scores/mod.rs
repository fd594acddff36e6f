//! The leaderboard's wire types, and `verify`. Pure.

mod wire;

pub use wire::*;
