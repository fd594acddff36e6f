//! The page of the site's owner, outside the menu.

mod actions;
mod activity;
mod queue;
mod screen;
mod sign_in;

pub use screen::OwnersPage;
