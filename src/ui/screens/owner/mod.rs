//! The page of the site's owner, outside the menu.

mod actions;
mod activity;
mod groups;
mod queue;
mod screen;
mod search;
mod sign_in;

pub use screen::OwnersPage;
