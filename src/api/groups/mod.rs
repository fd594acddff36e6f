//! Groups, who is in them, and their weeks.

pub mod group;
mod honours;
mod joining;
mod manage;
mod member;
mod mending;
mod open_result;
mod points;
mod reacting;
pub mod responses;
pub mod seats;
mod streak;
pub mod tables;
#[cfg(test)]
mod text_week;
mod wall;
mod weeks;
