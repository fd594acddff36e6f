//! Reports, and what the site's owner can see and do.

mod acts;
mod calls;
pub mod moderator;
mod overview;
mod reports;
mod search;
