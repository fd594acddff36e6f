//! Groups, who is in them, and their weeks.

pub mod group;
mod joining;
mod manage;
mod member;
mod points;
pub mod seats;
pub mod tables;
mod weeks;
